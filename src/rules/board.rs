//! What everyone at the table knows.

use serde::Serialize;

use super::{BySeat, ByTeam, Call, Card, CardSet, Darba, Mode, Rank, RankSet, RuleSet};
use super::{Seat, Setup, Team};

/// What a match is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The next round's deal.
    Deal,
    /// A card.
    Play,
    /// The end of the challenge window.
    Settle,
    /// Nothing: a team has won.
    Over,
}

/// Who captured last in this deck, and with what.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LastCapture {
    /// Who captured.
    pub seat: Seat,
    /// The rank played.
    pub rank: Rank,
}

/// The part of the board that one round hands to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Carryover {
    pub table: CardSet,
    pub piles: ByTeam<CardSet>,
    pub score: ByTeam<u16>,
    pub last_capture: Option<LastCapture>,
    /// The rank that the previous player has just laid, and so the one open to a darba.
    pub just_laid: Option<Rank>,
}

/// The part of the board that is forgotten when a round is settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Round {
    pub cards_each: u8,
    pub play_count: u8,
    /// The first `play_count` are the cards played, in order.
    pub plays: [Card; 16],
    pub played: BySeat<CardSet>,
    pub darba: Option<Darba>,
    /// How many announcements each seat has made, and whether one is a tringla. Four cards hold
    /// two rondas or one tringla, never both.
    pub calls: BySeat<Option<(Call, u8)>>,
    /// How many cards had been played when each seat last announced.
    pub last_called_after: BySeat<u8>,
    /// The ranks that an early contest has shown.
    pub shown: BySeat<RankSet>,
    pub tie: Option<Rank>,
    pub caught: BySeat<RankSet>,
    pub barred: BySeat<bool>,
    /// How things stood before the first card.
    pub opening: Carryover,
}

impl Round {
    pub fn new(cards_each: u8, opening: Carryover) -> Self {
        Self {
            cards_each,
            play_count: 0,
            plays: [Card::from_index(0); 16],
            played: BySeat::default(),
            darba: None,
            calls: BySeat::default(),
            last_called_after: BySeat::default(),
            shown: BySeat::default(),
            tie: None,
            caught: BySeat::default(),
            barred: BySeat::default(),
            opening,
        }
    }
}

/// The public state of a match: all that an attentive onlooker knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) mode: Mode,
    pub(super) rules: RuleSet,
    pub(super) phase: Phase,
    pub(super) dealer: Seat,
    pub(super) deck: u16,
    pub(super) rounds_dealt: u8,
    pub(super) carryover: Carryover,
    pub(super) round: Round,
}

impl Board {
    pub(super) fn new(setup: &Setup) -> Self {
        let carryover = Carryover { score: setup.score, ..Carryover::default() };
        Self {
            mode: setup.mode,
            rules: setup.rules,
            phase: Phase::Deal,
            dealer: setup.dealer,
            deck: 1,
            rounds_dealt: 0,
            carryover,
            round: Round::new(0, carryover),
        }
    }

    /// How many play.
    pub const fn mode(&self) -> Mode {
        self.mode
    }

    /// The house rules in force.
    pub const fn rules(&self) -> &RuleSet {
        &self.rules
    }

    /// The score that wins.
    pub const fn target(&self) -> u16 {
        self.rules.target(self.mode)
    }

    /// What the match is waiting for.
    pub const fn phase(&self) -> Phase {
        self.phase
    }

    /// Who deals this deck.
    pub const fn dealer(&self) -> Seat {
        self.dealer
    }

    /// The deck's number, from 1.
    pub const fn deck(&self) -> u16 {
        self.deck
    }

    /// How many rounds of this deck have been dealt, and so the current round's number.
    pub const fn round(&self) -> u8 {
        self.rounds_dealt
    }

    /// How many rounds of this deck are still to be dealt.
    pub const fn rounds_left(&self) -> u8 {
        self.rules.rounds(self.mode).len() as u8 - self.rounds_dealt
    }

    /// Whose turn it is, while cards are being played.
    pub fn turn(&self) -> Option<Seat> {
        (self.phase == Phase::Play).then(|| self.next_to_play())
    }

    pub(crate) const fn next_to_play(&self) -> Seat {
        self.mode.after(self.dealer, 1 + self.round.play_count)
    }

    /// The seats in this deck's order of play, the dealer last.
    pub fn order(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        let Self { mode, dealer, .. } = *self;
        (1..=mode.seat_count()).map(move |steps| mode.after(dealer, steps))
    }

    /// The score, without a pending darba.
    pub const fn score(&self) -> ByTeam<u16> {
        self.carryover.score
    }

    /// The team that has won.
    pub fn winner(&self) -> Option<Team> {
        Team::ALL.into_iter().find(|&team| self.carryover.score[team] >= self.target())
    }

    /// The cards on the table, without a pending darba's.
    pub const fn table(&self) -> CardSet {
        self.carryover.table
    }

    /// The cards that each team has captured in this deck, without a pending darba's.
    pub const fn piles(&self) -> ByTeam<CardSet> {
        self.carryover.piles
    }

    /// The darba that can still grow.
    pub const fn darba(&self) -> Option<Darba> {
        self.round.darba
    }

    /// The rank on which the next card would make or raise a darba.
    pub fn darba_rank(&self) -> Option<Rank> {
        self.round.darba.map(|darba| darba.rank).or(self.carryover.just_laid)
    }

    /// The card that has just been laid, while a darba can hit it, and who laid it.
    #[cfg(feature = "gui")]
    pub(crate) fn open_card(&self) -> Option<(Seat, Card)> {
        let outlives_round = self.rules.darba_across_deal && self.rounds_left() > 0;
        let can_be_hit = self.winner().is_none() && (self.turn().is_some() || outlives_round);
        let card = self.table().of_rank(self.darba_rank()?).first().filter(|_| can_be_hit)?;
        Some((self.plays().last().map_or(self.dealer(), |(seat, _)| seat), card))
    }

    /// The deck's last capture so far. A pending darba counts.
    pub const fn last_capture(&self) -> Option<LastCapture> {
        self.carryover.last_capture
    }

    /// The cards that have been face up in this deck.
    pub fn seen(&self) -> CardSet {
        let pending = self.round.darba.map_or(CardSet::EMPTY, |darba| darba.cards);
        let ByTeam([even, odd]) = self.carryover.piles;
        self.carryover.table | even | odd | pending
    }

    /// How many cards a seat holds.
    pub fn hand_size(&self, seat: Seat) -> u8 {
        if self.mode.has(seat) { self.round.cards_each - self.round.played[seat].len() } else { 0 }
    }

    /// How many cards are still to be dealt in this deck.
    pub fn stock_size(&self) -> u8 {
        (CardSet::ALL - self.seen()).len() - self.cards_in_hands()
    }

    pub(crate) const fn cards_in_hands(&self) -> u8 {
        self.round.cards_each * self.mode.seat_count() - self.round.play_count
    }

    /// The cards played in this round, in order, with who played each.
    pub fn plays(&self) -> impl Iterator<Item = (Seat, Card)> + Clone + '_ {
        let cards = &self.round.plays[..usize::from(self.round.play_count)];
        self.order().cycle().zip(cards.iter().copied())
    }

    /// The cards that a seat has played in this round.
    pub fn played(&self, seat: Seat) -> CardSet {
        self.round.played[seat]
    }

    /// What a seat has announced in this round.
    pub fn calls(&self, seat: Seat) -> impl ExactSizeIterator<Item = Call> + Clone + use<> {
        let (call, count) = self.round.calls[seat].unwrap_or((Call::Ronda, 0));
        std::iter::repeat_n(call, usize::from(count))
    }

    /// How many of the round's cards had been played when a seat last announced.
    pub(crate) fn last_called_after(&self, seat: Seat) -> Option<u8> {
        self.round.calls[seat].map(|_| self.round.last_called_after[seat])
    }

    /// The ranks of a seat's announcements, once an early contest has shown them.
    pub fn shown(&self, seat: Seat) -> RankSet {
        self.round.shown[seat]
    }

    /// The rank on which the teams' strongest announcements are tied.
    pub const fn tie(&self) -> Option<Rank> {
        self.round.tie
    }

    /// The ranks of a seat's hidden pairs that have been caught in this round.
    pub fn caught(&self, seat: Seat) -> RankSet {
        self.round.caught[seat]
    }

    /// Whether a seat has guessed wrong in this round, and so cannot challenge.
    pub fn is_barred(&self, seat: Seat) -> bool {
        self.round.barred[seat]
    }

    /// Whether a round has been dealt and is not yet settled, and so a pair can be challenged.
    pub(crate) const fn is_in_round(&self) -> bool {
        matches!(self.phase, Phase::Play | Phase::Settle)
    }

    /// The board before this round's first card, with the announcements already made.
    pub(crate) fn rewound(&self) -> Self {
        let Round { cards_each, opening, calls, tie, .. } = self.round;
        Self {
            phase: Phase::Play,
            carryover: opening,
            round: Round { calls, tie, ..Round::new(cards_each, opening) },
            ..*self
        }
    }
}
