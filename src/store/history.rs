//! Past matches, and the statistics that are computed from their records.

use std::collections::BTreeMap;
use std::path::PathBuf;

use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use super::save::{HISTORY, open};
use super::{STAMP, Store, Trouble};
use crate::notation::{Player, Record};
use crate::rules::{AwardKind, ByTeam, Call, Event, Mode, Seat};

/// Whose history it is.
const PLAYER: Seat = Seat::ALL[0];

#[derive(Debug, Default)]
pub struct History {
    /// Newest first.
    pub entries: Vec<Entry>,
    pub statistics: Statistics,
    pub troubles: Vec<Trouble>,
}

/// One past match.
#[derive(Debug)]
pub struct Entry {
    pub path: PathBuf,
    /// When it began, in local time, if the file's name tells.
    pub began: Option<DateTime>,
    pub mode: Mode,
    /// The opponents' profile, if the record tells.
    pub level: Option<String>,
    pub score: ByTeam<u16>,
    /// `None` if it was left unfinished.
    pub won: Option<bool>,
    /// Whether the player played it from its first card.
    pub counts: bool,
}

/// The totals of the finished matches that count.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// Whether each match was won, oldest first.
    pub results: Vec<bool>,
    /// Wins and matches, by the opponents' level, for 2v2 and then 1v1.
    pub by_level: BTreeMap<String, [(u32, u32); 2]>,
    /// The player's own darbas of 1, 5 and 10.
    pub darbas: [u32; 3],
    pub missas: u32,
    pub rondas: u32,
    pub tringlas: u32,
    pub catches: u32,
}

impl Store {
    /// Reads every record, which for thousands takes a moment: call it off the main thread.
    pub fn history(&self) -> History {
        let mut history = History::default();
        let zone = TimeZone::system();
        for path in self.records(HISTORY) {
            match open(&path) {
                Ok(record) => {
                    let entry = Entry::of(path, &record, &zone);
                    if let Some(won) = entry.won.filter(|_| entry.counts) {
                        history.statistics.add(&entry, &record, won);
                    }
                    history.entries.push(entry);
                }
                Err(trouble) => history.troubles.push(trouble),
            }
        }
        history.entries.reverse();
        history
    }

    /// Whether any match has ever been started.
    pub fn has_history(&self) -> bool {
        self.dir.join(HISTORY).exists()
    }
}

impl Entry {
    fn of(path: PathBuf, record: &Record, zone: &TimeZone) -> Self {
        let (header, board) = (&record.header, record.game().board());
        let began = || {
            let (stamp, _) = path.file_stem()?.to_str()?.rsplit_once('-')?;
            let universal = DateTime::strptime(STAMP, stamp).ok()?.to_zoned(TimeZone::UTC).ok()?;
            Some(universal.with_time_zone(zone.clone()).datetime())
        };
        Self {
            began: began(),
            mode: board.mode(),
            level: match header.seats.get(1) {
                Some(Player::Bot(level)) => Some(level.clone()),
                _ => None,
            },
            score: board.score(),
            won: board.winner().map(|winner| winner == PLAYER.team()),
            counts: !header.practice && !matches!(header.seats.first(), Some(Player::Bot(_))),
            path,
        }
    }
}

impl Statistics {
    fn add(&mut self, entry: &Entry, record: &Record, won: bool) {
        self.results.push(won);
        if let Some(level) = &entry.level {
            let (wins, matches) = &mut self.by_level.entry(level.clone()).or_default()
                [usize::from(entry.mode == Mode::OneVsOne)];
            *wins += u32::from(won);
            *matches += 1;
        }
        for (.., events) in record.replay() {
            events.iter().for_each(|event| self.count(event));
        }
    }

    fn count(&mut self, event: &Event) {
        match *event {
            Event::Announced { seat: PLAYER, call: Call::Ronda } => self.rondas += 1,
            Event::Announced { seat: PLAYER, call: Call::Tringla } => self.tringlas += 1,
            Event::Awarded(award) if award.seat == Some(PLAYER) => match award.kind {
                AwardKind::Darba { level, missa } => {
                    self.darbas[level as usize] += 1;
                    self.missas += u32::from(missa);
                }
                AwardKind::Missa => self.missas += 1,
                AwardKind::Challenge => self.catches += 1,
                _ => {}
            },
            _ => {}
        }
    }

    pub fn wins(&self) -> usize {
        self.results.iter().filter(|&&won| won).count()
    }

    /// The wins in a row up to now, and the most ever.
    pub fn streaks(&self) -> (usize, usize) {
        let mut runs = self.results.split(|&won| !won).map(<[bool]>::len);
        (runs.clone().next_back().unwrap_or(0), runs.by_ref().max().unwrap_or(0))
    }
}
