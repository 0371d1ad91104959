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
use crate::rules::{Action, Card, Phase, Setup};

/// The best card of a mined puzzle beats every other by so many points, by two searches.
const CLEAR: f32 = 0.9;
/// A puzzle is easier from each of these margins on.
const EASIER_FROM: [f32; 2] = [1.3, 2.0];
/// Within so many points of the target the score must be read too, which is never easy.
const ENDGAME: u16 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
        let note = |name: &str| {
            text.lines().find_map(|line| Some(line.strip_prefix("#! ")?.strip_prefix(name)?.trim()))
        };
        let solver = record.game().board().turn().ok_or("nobody is to move at its end")?;
        record.header.owner = solver;
        let best = note("best").and_then(|card| card.parse().ok());
        let best = best.filter(|&card| record.game().hand(solver).contains(card));
        let topic = Topic::MINED.into_iter().find(|topic| note("topic") == Some(topic.id()));
        Ok(Self {
            topic: topic.unwrap_or(Topic::Own),
            level: note("level").and_then(|level| level.parse().ok()).unwrap_or(1),
            best: best
                .ok_or("its last line must be `#! best CARD`, with a card of the solver's")?,
            record,
        })
    }

    /// The position after so many actions of a match, from the start of its deck.
    fn cut(record: &Record, position: usize) -> Option<Record> {
        let replay = record.replay().take(position).enumerate();
        let starts = replay.filter(|(_, (game, ..))| {
            game.board().phase() == Phase::Deal && game.board().round() == 0
        });
        let (first, (game, ..)) = starts.last()?;
        let (board, setup) = (game.board(), record.header.setup);
        let setup = Setup { dealer: board.dealer(), score: board.score(), seed: 0, ..setup };
        let mut cut = Record::with_header(Header::from(setup)).ok()?;
        record.actions()[first..position]
            .iter()
            .try_for_each(|&action| cut.apply(action).map(drop))
            .ok()?;
        cut.header.owner = cut.game().board().turn()?;
        Some(cut)
    }

    /// The puzzle at a position of a match, if a greedy player would clearly go wrong there.
    pub fn mined(coach: &Coach, record: &Record, position: usize) -> Option<Self> {
        let record = Self::cut(record, position)?;
        let view = record.game().view(record.header.owner);
        let is_tempted =
            view.hand().iter().any(|card| !view.board().preview(card.rank()).takes.is_empty());
        let margin = |coach: &Coach| {
            let advice = coach.advise(&view).filter(|_| view.announceable().next().is_none())?;
            let margin = advice.analysis?.hidden_margin(&view).filter(|&margin| margin >= CLEAR)?;
            Some((advice.action, advice.reason, margin))
        };
        let (action, reason, first) = is_tempted.then(|| margin(coach))??;
        let (again, _, second) = margin(&coach.clone().with_seed(1))?;
        let Action::Play { card: best, .. } = action else { return None };
        let board = view.board();
        let is_endgame = board.score().0.iter().any(|score| score + ENDGAME > board.target());
        let is_easier = |&from: &f32| first.min(second) >= from && !is_endgame;
        let level = 3 - EASIER_FROM.into_iter().filter(is_easier).count() as u8;
        (again == action).then_some(Self { topic: Topic::of(&reason)?, level, best, record })
    }

    /// A position at which the player went wrong, if one card stands out there.
    pub fn of_a_mistake(coach: &Coach, record: &Record, position: usize) -> Option<Self> {
        let record = Self::cut(record, position)?;
        let analysis = coach.analyse(&record.game().view(record.header.owner))?;
        let stands_out = analysis
            .cards
            .get(1)
            .is_some_and(|next| !next.is_as_good && next.cost > Grade::FAULT_FROM);
        stands_out.then(|| Self { topic: Topic::Own, level: 1, best: analysis.best().card, record })
    }

    /// Why its best card beats the one that was `played` in error or, if none was, the most
    /// tempting of those that bring out its topic.
    pub fn reason(&self, analysis: &Analysis, played: Option<Card>) -> Option<Reason> {
        let (view, best) =
            (self.record.game().view(self.record.header.owner), analysis.of_card(self.best)?);
        let others = analysis.cards.iter().filter(|it| it.card != best.card);
        let reasons =
            others.map(|other| (other.card.rank(), Reason::between(&view, best, Some(other))));
        let chosen = reasons.max_by_key(|(rank, reason)| {
            (
                played.map(Card::rank) == Some(*rank),
                Topic::of(reason) == Some(self.topic),
                view.board().preview(*rank).lure(),
            )
        });
        chosen.map(|(_, reason)| reason)
    }

    /// A name that the same position always gets.
    pub fn fingerprint(&self) -> String {
        // FNV-1a, since the standard library's hash may change between versions.
        let hash = self.record.to_string().bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        });
        format!("{}-{hash:016x}", self.topic.id())
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { record, topic, level, best } = self;
        writeln!(f, "{record}#! topic {}\n#! level {level}\n#! best {best}", topic.id())
    }
}
