//! A position with one clearly best card: a record that ends where its solver is to move.
//!
//! ```text
//! #! topic darba
//! #! level 2
//! #! best 5c
//! ```

use std::fmt;

use crate::ai::coach::{Analysis, Coach, Demonstration, Grade, Reason};
use crate::notation::{Header, Record};
use crate::rules::{Card, Phase, Setup, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
pub enum Topic {
    Darba,
    Run,
    Count,
    Dealer,
    Announcement,
    /// The player's own mistake.
    Own,
}

impl Topic {
    pub const MINED: [Self; 5] =
        [Self::Darba, Self::Run, Self::Count, Self::Dealer, Self::Announcement];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Darba => "darba",
            Self::Run => "run",
            Self::Count => "count",
            Self::Dealer => "dealer",
            Self::Announcement => "announcement",
            Self::Own => "own",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// Its owner is the solver.
    pub record: Record,
    pub topic: Topic,
    /// From 1, the easiest, to 3.
    pub level: u8,
    pub best: Card,
}

/// Why a puzzle's best card beats one other.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    pub reason: Reason,
    /// `None` in the rare case that the coach finds no deal that fits.
    pub demonstration: Option<Demonstration>,
}

impl Puzzle {
    pub fn read(text: &str) -> Result<Self, String> {
        let mut record = Record::read(text.as_bytes()).map_err(|error| error.to_string())?;
        let solver = record.game().board().turn().ok_or("nobody is to move at its end")?;
        record.header.owner = solver;

        let best = note(text, "best")
            .and_then(|card| card.parse().ok())
            .filter(|&card| record.game().hand(solver).contains(card))
            .ok_or("its last line must be `#! best CARD`, with a card of the solver's")?;
        let topic = Topic::MINED.into_iter().find(|topic| note(text, "topic") == Some(topic.id()));
        let level = note(text, "level").and_then(|level| level.parse().ok());
        Ok(Self { record, topic: topic.unwrap_or(Topic::Own), level: level.unwrap_or(1), best })
    }

    /// A position at which the player went wrong, if one card stands out there.
    pub fn of_a_mistake(coach: &Coach, record: &Record, position: usize) -> Option<Self> {
        let record = deck_up_to(record, position)?;
        let analysis = coach.analyse(&record.game().view(record.header.owner))?;
        let second = analysis.second_best()?;
        let stands_out = !second.is_as_good && second.cost > Grade::FAULT_FROM;
        stands_out.then(|| Self { record, topic: Topic::Own, level: 1, best: analysis.best().card })
    }

    /// What its solver knows.
    pub fn view(&self) -> View {
        self.record.game().view(self.record.header.owner)
    }

    /// Suits never matter, so any card of the best one's rank is right.
    pub fn is_solved_by(&self, card: Card) -> bool {
        card.rank() == self.best.rank()
    }

    /// Sets the best card against the one that was `chosen` or, if that is right, against the most
    /// tempting. `None` if the hand has no other rank.
    pub fn solution(&self, coach: &Coach, chosen: Card) -> Option<Solution> {
        let view = self.view();
        let analysis = coach.analyse(&view)?;
        let (right, wrong) = if self.is_solved_by(chosen) {
            (chosen, most_tempting(&view, &analysis, self.best)?)
        } else {
            (self.best, chosen)
        };
        let reason = Reason::between(&view, analysis.of_card(right)?, analysis.of_card(wrong));
        let demonstration = coach.demonstrate(&self.record, &reason, right, wrong);
        Some(Solution { reason, demonstration })
    }

    /// A number that the same position always gets.
    pub fn hash(&self) -> u64 {
        fnv1a(&self.record.to_string())
    }

    /// A name that the same position always gets.
    pub fn fingerprint(&self) -> String {
        format!("{}-{:016x}", self.topic.id(), self.hash())
    }
}

/// Of the cards other than the `best`, the one that takes most. Of equals, the least costly.
pub(super) fn most_tempting(view: &View, analysis: &Analysis, best: Card) -> Option<Card> {
    let costliest_first = analysis.cards.iter().rev().map(|worth| worth.card);
    let others = costliest_first.filter(|card| card.rank() != best.rank());
    others.max_by_key(|card| view.board().preview(card.rank()).lure())
}

/// The value in the first line of the form `#! NAME VALUE`.
pub fn note<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    text.lines().find_map(|line| Some(line.strip_prefix("#! ")?.strip_prefix(name)?.trim()))
}

/// The position after so many actions of a match, as a record from the start of its deck. Its
/// owner is the seat to play.
pub(super) fn deck_up_to(record: &Record, position: usize) -> Option<Record> {
    let boards = record.replay().take(position).map(|(before, ..)| *before.board());
    let deck_starts =
        boards.enumerate().filter(|(_, board)| board.phase() == Phase::Deal && board.round() == 0);
    let (start, board) = deck_starts.last()?;

    let setup =
        Setup { dealer: board.dealer(), score: board.score(), seed: 0, ..record.header.setup };
    let mut deck = Record::with_header(Header::from(setup)).ok()?;
    for &action in &record.actions()[start..position] {
        deck.apply(action).ok()?;
    }
    deck.header.owner = deck.game().board().turn()?;
    Some(deck)
}

/// The standard library's hash may change between versions, and this one cannot.
fn fnv1a(text: &str) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01b3;
    text.bytes().fold(OFFSET_BASIS, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME))
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { record, topic, level, best } = self;
        writeln!(f, "{record}#! topic {}\n#! level {level}\n#! best {best}", topic.id())
    }
}
