//! A whole match, and the one door through which it changes.

use super::past::Past;
use super::{
    Action, Board, BySeat, ByTeam, Card, CardSet, Event, Events, Illegal, Mode, Phase, Stream,
};
use super::{RankSet, RuleSet, Seat, draw_below};

/// How a match starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// How many play.
    pub mode: Mode,
    /// The house rules.
    pub rules: RuleSet,
    /// Who deals first.
    pub dealer: Seat,
    /// The score before the first card.
    pub score: ByTeam<u16>,
    /// What the shuffles are drawn from.
    pub seed: u64,
}

impl Setup {
    /// A standard match from 0-0, its first dealer drawn from the seed.
    pub fn new(mode: Mode, seed: u64) -> Self {
        let dealer = draw_below(&mut Stream::Dealer.rng(seed), mode.seat_count().into());
        Self {
            mode,
            rules: RuleSet::default(),
            dealer: Seat::ALL[dealer],
            score: ByTeam::default(),
            seed,
        }
    }
}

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
}

impl Board {
    pub(super) fn expect_phase(&self, wanted: Phase) -> Result<(), Illegal> {
        match self.phase {
            phase if phase == wanted => Ok(()),
            Phase::Deal => Err(Illegal::NotDealt),
            Phase::Play => Err(Illegal::RoundInPlay),
            Phase::Settle => Err(Illegal::NotSettled),
            Phase::Over => Err(Illegal::MatchOver),
        }
    }

    pub(super) fn expect_seat(&self, seat: Seat) -> Result<(), Illegal> {
        if self.mode.has(seat) { Ok(()) } else { Err(Illegal::NoSuchSeat(seat)) }
    }

    /// Whether a seat that may hold these cards can play this one now.
    #[inline]
    pub(super) fn check_play(&self, seat: Seat, card: Card, held: CardSet) -> Result<(), Illegal> {
        self.expect_phase(Phase::Play)?;
        self.expect_seat(seat)?;
        if seat != self.next_to_play() {
            Err(Illegal::OutOfTurn(self.next_to_play()))
        } else if !held.contains(card) {
            Err(Illegal::NotHeld(seat, card))
        } else {
            Ok(())
        }
    }

    /// Ends an action's events.
    #[inline]
    pub(super) fn declare_winner(&self, emit: &mut impl FnMut(Event)) {
        if self.phase == Phase::Over
            && let Some(team) = self.winner()
        {
            emit(Event::Won { team });
        }
    }
}
