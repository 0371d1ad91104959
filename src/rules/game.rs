//! A whole match, and the one door through which it changes.

use arrayvec::ArrayVec;

use super::past::Past;
use super::{
    Action, Announcement, Board, BySeat, CardSet, Deal, Event, Events, Illegal, Phase, Rank,
    RankSet, Seat, Setup,
};

/// A match with all its secrets. Players get a [`View`](super::View) of it instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) board: Board,
    pub(super) past: Past,
    pub(super) hands: BySeat<CardSet>,
    pub(super) announced: BySeat<RankSet>,
    pub(super) stock: CardSet,
    pub(super) seed: u64,
}

impl Game {
    /// A match that is waiting for its first deal.
    ///
    /// # Errors
    /// If the dealer is not at the table, or a score is already at the target.
    pub fn new(setup: Setup) -> Result<Self, Illegal> {
        let game = Self {
            board: Board::new(&setup),
            past: Past::default(),
            hands: BySeat::default(),
            announced: BySeat::default(),
            stock: CardSet::ALL,
            seed: setup.seed,
        };
        game.board.expect_seat(setup.dealer)?;
        match game.board.winner() {
            Some(_) => Err(Illegal::ScoreAtTarget(game.board.target())),
            None => Ok(game),
        }
    }

    /// What everyone knows.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The cards that a seat holds.
    pub fn hand(&self, seat: Seat) -> CardSet {
        self.hands[seat]
    }

    /// The cards still to be dealt in this deck.
    pub const fn stock(&self) -> CardSet {
        self.stock
    }

    /// Takes one step of the match, and tells what it caused.
    ///
    /// # Errors
    /// If the rules forbid the action, in which case nothing changes.
    pub fn apply(&mut self, action: Action) -> Result<Events, Illegal> {
        let mut events = Events::default();
        self.apply_with(action, |event| events.0.push(event))?;
        Ok(events)
    }

    /// [`Self::apply`], handing each event to `emit`. Events that it ignores cost nothing.
    ///
    /// # Errors
    /// If the rules forbid the action, in which case nothing changes and nothing is emitted.
    #[inline]
    pub fn apply_with(
        &mut self,
        action: Action,
        mut emit: impl FnMut(Event),
    ) -> Result<(), Illegal> {
        let emit = &mut emit;
        match action {
            Action::Deal => {
                self.board.expect_phase(Phase::Deal)?;
                self.deal(&self.shuffled_deal(), emit);
            }
            Action::DealCards(deal) => {
                self.board.expect_phase(Phase::Deal)?;
                self.check_deal(&deal)?;
                self.deal(&deal, emit);
            }
            Action::Play { seat, card } => {
                self.board.check_play(seat, card, self.hands[seat])?;
                if self.board.pays_calls_now() {
                    self.board.pay_early(self.announced_cards(), emit);
                }
                self.hands[seat] -= card;
                self.board.play(card, emit);
            }
            Action::Announce { seat, rank } => self.announce(seat, rank, emit)?,
            Action::Challenge { seat, accused, rank } => {
                self.board.check_challenge(seat, accused, rank)?;
                let was_announced = self.announced[accused].contains(rank);
                self.board.challenge(seat, accused, rank, was_announced, emit);
            }
            Action::Settle => {
                self.board.expect_phase(Phase::Settle)?;
                self.past.add(&self.board);
                self.board.settle(&self.announcements(), emit);
                if self.board.phase == Phase::Deal {
                    self.announced = BySeat::default();
                    self.stock = CardSet::ALL - self.board.seen();
                }
            }
        }
        self.board.declare_winner(emit);
        Ok(())
    }

    /// What [`Action::Deal`] would deal next.
    pub(crate) fn shuffled_deal(&self) -> Deal {
        self.board.shuffled_deal(self.stock, self.seed)
    }

    fn check_deal(&self, deal: &Deal) -> Result<(), Illegal> {
        self.board.check_deal(deal, |seat| self.board.mode.has(seat))
    }

    fn deal(&mut self, deal: &Deal, emit: &mut impl FnMut(Event)) {
        self.hands = deal.hands;
        self.stock -= deal.hands.0.into_iter().fold(deal.table, |all, hand| all | hand);
        self.board.deal(deal.table, emit);
    }

    fn announce(
        &mut self,
        seat: Seat,
        rank: Rank,
        emit: &mut impl FnMut(Event),
    ) -> Result<(), Illegal> {
        let call =
            self.board.check_announcement(seat, rank, self.hands[seat], self.announced[seat])?;
        self.announced[seat] |= rank;
        self.board.hear(seat, call, self.tied_rank(), emit);
        Ok(())
    }

    pub(super) fn tied_rank(&self) -> Option<Rank> {
        self.board.tied_rank(&self.announcements())
    }

    /// The cards behind each seat's announcements, played or not.
    pub(super) fn announced_cards(&self) -> BySeat<CardSet> {
        BySeat::from_fn(|seat| {
            let dealt = self.hands[seat] | self.board.played(seat);
            dealt.iter().filter(|card| self.announced[seat].contains(card.rank())).collect()
        })
    }

    /// The ranks that a seat could still announce.
    pub(crate) fn unannounced(&self, seat: Seat) -> RankSet {
        self.board.intact_pairs(seat, self.hands[seat]) - self.announced[seat]
    }

    fn announcements(&self) -> ArrayVec<Announcement, 8> {
        self.board.announcements(self.announced, |seat| self.hands[seat] | self.board.played(seat))
    }
}
