//! A position with one clearly best card: a record that ends where its solver is to move.
//!
//! ```text
//! #! topic darba
//! #! level 2
//! #! best 5c
//! ```

use std::fmt;

use crate::ai::coach::{Analysis, Coach, Grade, Reason, Why};
use crate::notation::{Header, Record};
use crate::rules::{Action, Card, Phase, Setup, View};

/// The best card of a mined puzzle beats every other by so many points, by two searches.
const CLEAR: f32 = 0.9;
/// The margins from which a puzzle is of level 1, and of level 2.
const EASY_FROM: f32 = 2.0;
const MIDDLING_FROM: f32 = 1.3;
/// Within so many points of the target the score must be read too, which is never easy.
const ENDGAME: u16 = 6;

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

    fn of(reason: &Reason) -> Option<Self> {
        Some(match reason.why {
            Why::DarbaRaised | Why::DarbaRisk | Why::DarbaGiven if reason.has_announced => {
                Self::Announcement
            }
            Why::DarbaRaised | Why::DarbaRisk | Why::Bait | Why::DarbaAhead | Why::DarbaGiven => {
                Self::Darba
            }
            Why::RunLeftOpen | Why::MissaGiven | Why::MissaAhead => Self::Run,
            Why::Count | Why::LastCapture | Why::Takes => Self::Count,
            Why::DealerWon | Why::DealerLost => Self::Dealer,
            _ => return None,
        })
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

    /// The puzzle at a position of a match, if a greedy player would clearly go wrong there.
    pub fn mined(coach: &Coach, record: &Record, position: usize) -> Option<Self> {
        let record = deck_up_to(record, position)?;
        let view = record.game().view(record.header.owner);
        let captures = |card: Card| !view.board().preview(card.rank()).takes.is_empty();
        let is_tempted = view.hand().iter().any(captures);
        let may_announce = view.announceable().next().is_some();
        if !is_tempted || may_announce {
            return None;
        }

        let first = ClearBest::find(coach, &view)?;
        let second = ClearBest::find(&coach.clone().with_seed(1), &view)?;
        if first.card != second.card {
            return None;
        }
        let topic = Topic::of(&first.reason)?;
        let level = level(&view, first.margin.min(second.margin));
        Some(Self { record, topic, level, best: first.card })
    }

    /// A position at which the player went wrong, if one card stands out there.
    pub fn of_a_mistake(coach: &Coach, record: &Record, position: usize) -> Option<Self> {
        let record = deck_up_to(record, position)?;
        let analysis = coach.analyse(&record.game().view(record.header.owner))?;
        let second = analysis.second_best()?;
        let stands_out = !second.is_as_good && second.cost > Grade::FAULT_FROM;
        stands_out.then(|| Self { record, topic: Topic::Own, level: 1, best: analysis.best().card })
    }

    /// Why its best card beats the one that was `played` in error or, if none was, the most
    /// tempting of those that bring out its topic.
    pub fn reason(&self, analysis: &Analysis, played: Option<Card>) -> Option<Reason> {
        let view = self.record.game().view(self.record.header.owner);
        let best = analysis.of_card(self.best)?;
        let others = analysis.cards.iter().filter(|other| other.card != best.card);
        let reasons = others.map(|other| Reason::between(&view, best, Some(other)));
        reasons.max_by_key(|reason| {
            let was_played = played.map(Card::rank) == Some(reason.other_rank);
            let is_on_topic = Topic::of(reason) == Some(self.topic);
            let lure = view.board().preview(reason.other_rank).lure();
            (was_played, is_on_topic, lure)
        })
    }

    /// A name that the same position always gets.
    pub fn fingerprint(&self) -> String {
        format!("{}-{:016x}", self.topic.id(), fnv1a(&self.record.to_string()))
    }
}

/// A card that a greedy player would miss, and that clearly beats every other.
struct ClearBest {
    card: Card,
    reason: Reason,
    margin: f32,
}

impl ClearBest {
    fn find(coach: &Coach, view: &View) -> Option<Self> {
        let advice = coach.advise(view)?;
        let Action::Play { card, .. } = advice.action else { return None };
        let margin = advice.analysis?.hidden_margin(view)?;
        (margin >= CLEAR).then_some(Self { card, reason: advice.reason, margin })
    }
}

fn level(view: &View, margin: f32) -> u8 {
    let board = view.board();
    let is_endgame = board.score().0.iter().any(|score| score + ENDGAME > board.target());
    match margin {
        _ if is_endgame => 3,
        EASY_FROM.. => 1,
        MIDDLING_FROM.. => 2,
        _ => 3,
    }
}

/// The value in the first line of the form `#! NAME VALUE`.
fn note<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    text.lines().find_map(|line| Some(line.strip_prefix("#! ")?.strip_prefix(name)?.trim()))
}

/// The position after so many actions of a match, as a record from the start of its deck. Its
/// owner is the seat to play.
fn deck_up_to(record: &Record, position: usize) -> Option<Record> {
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
