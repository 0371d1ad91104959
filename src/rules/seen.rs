//! A match as one seat witnesses it.
//!
//! A [`View`] never comes ready-made from another machine. It is built from what the seat has
//! [`Seen`], by the same rules that move the game, so it cannot be invalid whoever is reporting.

use serde::{Deserialize, Serialize};

use super::{Action, Board, BySeat, Call, Card, CardSet, Deal, Event, Events, Game, Illegal};
use super::{Phase, Rank, RankSet, Seat, View};

/// An [`Action`] without what the seat cannot know of it, and with what it made public.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum Seen {
    Deal {
        hand: CardSet,
        table: CardSet,
        /// Every hand, in a replay. It never goes on a wire.
        #[serde(skip)]
        open: Option<BySeat<CardSet>>,
    },
    Play {
        seat: Seat,
        card: Card,
        /// The cards of the early contest that it brings about.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        shown: Option<BySeat<CardSet>>,
    },
    Announce {
        seat: Seat,
        call: Call,
        /// Only of the seat's own announcement.
        rank: Option<Rank>,
        tie: Option<Rank>,
    },
    Challenge {
        seat: Seat,
        accused: Seat,
        rank: Rank,
        right: bool,
    },
    Settle {
        announced: BySeat<RankSet>,
    },
}

/// Why a report cannot be true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Impossible {
    #[error(transparent)]
    Illegal(#[from] Illegal),
    #[error("the cards do not bear out what was said of them")]
    Untrue,
}

impl Game {
    /// What `viewer` saw of the action that led from `before` to this game. With none, it is what
    /// everyone saw.
    pub(crate) fn seen(&self, before: &Self, action: Action, viewer: Option<Seat>) -> Seen {
        match action {
            Action::Deal | Action::DealCards(_) => {
                let table = self.board.table() - before.board.table();
                let hand = viewer.map_or(CardSet::EMPTY, |seat| self.hands[seat]);
                Seen::Deal { hand, table, open: None }
            }
            Action::Play { seat, card } => {
                let shown = before.board.shows_calls_now().then(|| before.announced_cards());
                Seen::Play { seat, card, shown }
            }
            Action::Announce { seat, rank } => Seen::Announce {
                seat,
                call: Call::for_copies(self.hands[seat].count(rank)),
                rank: (Some(seat) == viewer).then_some(rank),
                tie: self.board.tie(),
            },
            Action::Challenge { seat, accused, rank } => {
                let right = self.board.caught(accused).contains(rank);
                Seen::Challenge { seat, accused, rank, right }
            }
            Action::Settle => Seen::Settle { announced: before.announced },
        }
    }
}

impl View {
    /// Whether the seat can do this now. Every refusal of a seat's own action can be foreseen.
    #[cfg(any(feature = "gui", test))]
    pub(crate) fn check(&self, action: Action) -> Result<(), Illegal> {
        let board = &self.board;
        match action {
            Action::Play { seat, card } => board.check_play(seat, card, self.hand),
            Action::Announce { seat, rank } => {
                board.check_announcement(seat, rank, self.hand, self.announced)?;
                Ok(())
            }
            Action::Challenge { seat, accused, rank } => board.check_challenge(seat, accused, rank),
            Action::Deal | Action::DealCards(_) => board.expect_phase(Phase::Deal),
            Action::Settle => board.expect_phase(Phase::Settle),
        }
    }

    /// Takes in the next thing that the seat saw, and tells what it caused. An impossible report
    /// changes nothing.
    pub(crate) fn follow(&mut self, seen: Seen) -> Result<Events, Impossible> {
        let mut events = Events::default();
        let emit = &mut |event| events.0.push(event);
        let own_seat = self.own_seat();
        let is_own = |seat| Some(seat) == own_seat;
        match seen {
            Seen::Deal { hand, table, .. } => {
                let hands =
                    BySeat::from_fn(|seat| if is_own(seat) { hand } else { CardSet::EMPTY });
                self.board.expect_phase(Phase::Deal)?;
                self.board.check_deal(&Deal { hands, table }, is_own)?;
                expect(own_seat.is_some() || hand.is_empty())?;
                self.hand = hand;
                self.board.deal(table, emit);
            }
            Seen::Play { seat, card, shown } => {
                let held = if is_own(seat) { self.hand } else { self.unseen() };
                self.board.check_play(seat, card, held)?;
                expect(shown.is_some() == self.board.shows_calls_now())?;
                expect(shown.is_none_or(|shown| self.could_be_shown(shown)))?;
                if self.board.pays_calls_now() {
                    self.board.pay_early(shown.unwrap_or_default(), emit);
                }
                self.hand -= card;
                self.board.play(card, emit);
            }
            Seen::Announce { seat, call, rank, tie } => self.hear(seat, call, rank, tie, emit)?,
            Seen::Challenge { seat, accused, rank, right } => {
                self.board.check_challenge(seat, accused, rank)?;
                expect(!right || self.board.played(accused).count(rank) >= 2)?;
                self.board.challenge(seat, accused, rank, !right, emit);
            }
            Seen::Settle { announced } => {
                self.board.expect_phase(Phase::Settle)?;
                let are_own_as_known =
                    own_seat.is_none_or(|seat| announced[seat] == self.announced);
                expect(are_own_as_known && self.board.bears_out(announced))?;
                let all = self.board.announcements(announced, |seat| self.board.played(seat));
                self.past.add(&self.board);
                self.board.settle(&all, emit);
                if self.board.phase == Phase::Deal {
                    self.announced = RankSet::EMPTY;
                }
            }
        }
        self.board.declare_winner(emit);
        Ok(events)
    }

    /// Whether these can be the cards behind each seat's calls.
    fn could_be_shown(&self, shown: BySeat<CardSet>) -> bool {
        let mut unseen = self.unseen();
        Seat::ALL.into_iter().all(|seat| {
            let cards = shown[seat];
            let held = cards - self.board.played(seat);
            let is_possible = if Some(seat) == self.own_seat() {
                cards.ranks() == self.announced && (held - self.hand).is_empty()
            } else {
                (held - unseen).is_empty() && held.len() <= self.board.hand_size(seat)
            };
            unseen -= held;
            let calls = cards.ranks().iter().map(|rank| Call::for_copies(cards.count(rank)));
            is_possible && cards.ranks() == cards.pairs() && calls.eq(self.board.calls(seat))
        })
    }

    fn hear(
        &mut self,
        seat: Seat,
        call: Call,
        rank: Option<Rank>,
        tie: Option<Rank>,
        emit: &mut impl FnMut(Event),
    ) -> Result<(), Impossible> {
        let is_own = Some(seat) == self.own_seat();
        let board = &mut self.board;
        board.expect_phase(Phase::Play)?;
        board.expect_seat(seat)?;
        // A hand holds two rondas or one tringla.
        let has_room = match board.calls(seat).len() {
            0 => true,
            1 => call == Call::Ronda && board.calls(seat).all(|first| first == Call::Ronda),
            _ => false,
        };
        expect(
            has_room
                && board.takes_calls_from(seat)
                && board.hand_size(seat) >= 2
                && rank.is_some() == is_own,
        )?;
        if let Some(rank) = rank {
            expect(board.check_announcement(seat, rank, self.hand, self.announced)? == call)?;
            self.announced |= rank;
        }
        board.hear(seat, call, tie, emit);
        Ok(())
    }
}

impl Board {
    fn shows_calls_now(&self) -> bool {
        self.pays_calls_now() && self.is_contested()
    }

    /// Whether the round's played cards show these ranks to be behind its calls.
    fn bears_out(&self, announced: BySeat<RankSet>) -> bool {
        Seat::ALL.into_iter().all(|seat| {
            let ranks = announced[seat];
            let played = self.played(seat);
            let calls = ranks.iter().map(|rank| Call::for_copies(played.count(rank)));
            (ranks - played.pairs()).is_empty() && calls.eq(self.calls(seat))
        })
    }
}

fn expect(is_true: bool) -> Result<(), Impossible> {
    is_true.then_some(()).ok_or(Impossible::Untrue)
}
