//! One match, summed up from its record.

use std::ops::AddAssign;
use std::path::PathBuf;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::luck::Luck;
use super::tendencies::{ChoiceCounter, Tendencies};
use crate::notation::{Header, Record};
use crate::rules::{Action, Award, AwardKind, Call, DarbaLevel, DealerVerdict, Event, Seat};

/// One match, from its owner's side.
///
/// The history's cache stores it. A field that is added here, or counted in another way, makes
/// the cache out of date by itself.
#[derive(Debug, Serialize, Deserialize)]
pub struct Entry {
    #[serde(skip)]
    pub path: PathBuf,
    /// When its file was made, if the file's name tells.
    #[serde(skip)]
    pub began: Option<Timestamp>,
    /// It has the occasion, the seats and the names.
    #[serde(with = "match_line")]
    pub header: Header,
    pub score: Score,
    /// `None` while it is unfinished.
    pub won: Option<bool>,
    pub feats: Feats,
    pub tendencies: Tendencies,
    pub luck: Luck,
}

/// The points of the owner's side, and of the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub us: u16,
    pub them: u16,
}

impl Score {
    /// Below zero if the owner's side is behind.
    pub fn lead(self) -> i32 {
        i32::from(self.us) - i32::from(self.them)
    }
}

impl Entry {
    /// The entry of a record that has no file.
    pub fn unsaved(record: &Record) -> Self {
        let mut header = record.header.clone();
        // A damaged record may have lost its end, and kept the line that tells of it.
        if !record.is_finished() {
            header.finish = None;
        }
        let team = header.owner.team();
        let points = record.game().board().score();
        let score = Score { us: points[team], them: points[!team] };
        let is_won = !header.given_up && score.lead() > 0;

        let mut feats = Feats::default();
        let mut choices = ChoiceCounter::new(header.owner);
        let mut luck = Luck::default();
        for (game, action, events) in record.replay() {
            for event in events.iter() {
                feats.count_event(event, header.owner);
            }
            choices.follow(&game, action, &events);
            if let Action::DealCards(deal) = action {
                luck.count(&game, deal, team);
            }
        }
        Self {
            path: PathBuf::new(),
            began: None,
            header,
            score,
            won: record.is_finished().then_some(is_won),
            feats,
            tendencies: choices.tendencies,
            luck,
        }
    }

    /// Whether the owner played it in person, from its first card.
    pub fn is_own(&self) -> bool {
        self.header.is_own()
    }

    /// Whether it is a whole match of the owner's, and so counts in the statistics.
    pub fn counts(&self) -> bool {
        self.header.counts()
    }

    /// Whether the two differ at most by their files, and by what was noted as they were saved.
    pub fn is_same_match_as(&self, other: &Self) -> bool {
        let header = |entry: &Self| Header { finish: None, ..entry.header.clone() };
        self.score == other.score && self.won == other.won && header(self) == header(other)
    }

    /// When it ended, or else when it began, in local time. Not every record tells its end.
    pub fn local_time(&self) -> Option<DateTime> {
        let ended = self.header.finish.as_ref().map(|finish| finish.ended);
        Some(TimeZone::system().to_datetime(ended.or(self.began)?))
    }

    /// The time that gives it its place in the history, whatever the clock has done.
    pub fn listed_at(&self) -> Option<Timestamp> {
        self.header.finish.as_ref().map(|finish| finish.counts_at).or(self.began)
    }
}

/// A header as its line of the notation.
mod match_line {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::notation::{Header, Line};

    pub fn serialize<S: Serializer>(header: &Header, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(header)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Header, D::Error> {
        match Line::read(&String::deserialize(deserializer)?) {
            Ok(Some(Line::Match(header))) => Ok(*header),
            _ => Err(D::Error::custom("expected a match line")),
        }
    }
}

/// What the owner of a record did in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Feats {
    pub darbas: Darbas,
    pub missas: u32,
    pub rondas: u32,
    pub tringlas: u32,
    pub catches: u32,
    /// Decks that the owner's side ended with the dealer's 12.
    pub kings: u32,
    /// The most points that the owner's side made in one count.
    pub best_count: u32,
}

/// How many darbas of each worth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Darbas {
    pub ones: u32,
    pub fives: u32,
    pub tens: u32,
}

impl Darbas {
    pub const fn total(self) -> u32 {
        self.ones + self.fives + self.tens
    }
}

impl Feats {
    fn count_event(&mut self, event: &Event, owner: Seat) {
        match *event {
            Event::Announced { seat, call: Call::Ronda } if seat == owner => self.rondas += 1,
            Event::Announced { seat, call: Call::Tringla } if seat == owner => self.tringlas += 1,
            Event::Awarded(award) if award.team == owner.team() => self.count_award(award, owner),
            _ => {}
        }
    }

    /// The dealer's 12 and the count belong to the side. The rest must be the owner's own.
    fn count_award(&mut self, award: Award, owner: Seat) {
        let is_own = award.seat == Some(owner);
        match award.kind {
            AwardKind::Dealer { verdict: DealerVerdict::King } => self.kings += 1,
            AwardKind::Count => self.best_count = self.best_count.max(award.points.into()),
            AwardKind::Darba { level, missa } if is_own => {
                match level {
                    DarbaLevel::One => self.darbas.ones += 1,
                    DarbaLevel::Five => self.darbas.fives += 1,
                    DarbaLevel::Ten => self.darbas.tens += 1,
                }
                self.missas += u32::from(missa);
            }
            AwardKind::Missa if is_own => self.missas += 1,
            AwardKind::Challenge if is_own => self.catches += 1,
            _ => {}
        }
    }
}

impl AddAssign for Feats {
    fn add_assign(&mut self, other: Self) {
        self.darbas.ones += other.darbas.ones;
        self.darbas.fives += other.darbas.fives;
        self.darbas.tens += other.darbas.tens;
        self.missas += other.missas;
        self.rondas += other.rondas;
        self.tringlas += other.tringlas;
        self.catches += other.catches;
        self.kings += other.kings;
        self.best_count = self.best_count.max(other.best_count);
    }
}
