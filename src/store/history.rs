//! Past matches, each summed up from its record.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use super::save::{CURRENT, HISTORY, open};
use super::{STAMP, Store, Trouble};
use crate::notation::{Header, Occasion, Player, Record};
use crate::rules::{AwardKind, Call, DealerVerdict, Event, Seat};

/// One match, as its owner lived it.
#[derive(Debug)]
pub struct Entry {
    pub path: PathBuf,
    /// When it began, in local time, if the file's name tells.
    pub began: Option<DateTime>,
    pub header: Header,
    /// The owner's side first.
    pub score: [u16; 2],
    /// `None` while it is unfinished.
    pub won: Option<bool>,
    pub feats: Feats,
    stamp: Option<(SystemTime, u64)>,
}

/// What the owner of a record did in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Feats {
    /// Darbas of 1, 5 and 10.
    pub darbas: [u32; 3],
    pub missas: u32,
    pub rondas: u32,
    pub tringlas: u32,
    pub catches: u32,
    /// Decks that the owner's side ended with the dealer's 12.
    pub kings: u32,
    /// The most points that the owner's side made in one count.
    pub best_count: u32,
}

/// The entries that have been read, so that the next reading opens only what has changed.
#[derive(Default)]
pub struct HistoryCache(HashMap<PathBuf, Arc<Entry>>);

impl Store {
    /// Hands over every match, newest first, the one in progress included. Thousands take a
    /// moment, so call it off the main thread.
    pub fn read_history(
        &self,
        cache: &mut HistoryCache,
        troubles: &mut Vec<Trouble>,
        mut found: impl FnMut(Arc<Entry>),
    ) {
        let (zone, mut before) = (TimeZone::system(), std::mem::take(&mut cache.0));
        let mut paths = [HISTORY, CURRENT].map(|folder| self.records(folder)).concat();
        paths.sort_by_cached_key(|path| path.file_name().map(ToOwned::to_owned));
        for path in paths.into_iter().rev() {
            let known = before.remove(&path).filter(|entry| entry.stamp == stamp(&path));
            let read = || Some(Arc::new(Entry::of(&path, &open(&path, troubles)?, &zone)));
            if let Some(entry) = known.or_else(read) {
                found(entry.clone());
                cache.0.insert(path, entry);
            }
        }
    }

    /// Whether any match has ever been finished or left.
    pub fn has_history(&self) -> bool {
        self.dir.join(HISTORY).exists()
    }
}

fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    let found = path.metadata().ok()?;
    Some((found.modified().ok()?, found.len()))
}

impl Entry {
    fn of(path: &Path, record: &Record, zone: &TimeZone) -> Self {
        let began = || {
            let (stamp, _) = path.file_stem()?.to_str()?.rsplit_once('-')?;
            let universal = DateTime::strptime(STAMP, stamp).ok()?.to_zoned(TimeZone::UTC).ok()?;
            Some(universal.with_time_zone(zone.clone()).datetime())
        };
        Self { path: path.to_owned(), began: began(), stamp: stamp(path), ..Self::unsaved(record) }
    }

    pub fn unsaved(record: &Record) -> Self {
        let (header, board) = (record.header.clone(), record.game().board());
        let team = header.owner.team();
        let score = [team, !team].map(|team| board.score()[team]);
        let mut feats = Feats::default();
        for (.., events) in record.replay() {
            events.iter().for_each(|event| feats.count(event, header.owner));
        }
        let won = record.is_finished().then_some(!header.given_up && score[0] > score[1]);
        Self { path: PathBuf::new(), began: None, header, score, won, feats, stamp: None }
    }

    /// Whether the owner played it in person, from its first card.
    pub fn is_own(&self) -> bool {
        let header = &self.header;
        !header.practice && header.player(header.owner).and_then(Player::profile).is_none()
    }

    /// Whether it is a whole match of the owner's, and so counts in the statistics.
    pub fn counts(&self) -> bool {
        self.is_own() && !matches!(self.header.occasion, Some(Occasion::Daily(_)))
    }

    /// The profile of the opponent who plays after the owner, if that is a bot.
    pub fn level(&self) -> Option<&str> {
        let header = &self.header;
        header.player(header.setup.mode.after(header.owner, 1))?.profile()
    }
}

impl Feats {
    fn count(&mut self, event: &Event, owner: Seat) {
        match *event {
            Event::Announced { seat, call: Call::Ronda } if seat == owner => self.rondas += 1,
            Event::Announced { seat, call: Call::Tringla } if seat == owner => self.tringlas += 1,
            Event::Awarded(award) if award.team == owner.team() => match award.kind {
                AwardKind::Dealer { verdict: DealerVerdict::King } => self.kings += 1,
                AwardKind::Count => self.best_count = self.best_count.max(award.points.into()),
                _ if award.seat != Some(owner) => {}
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

    pub(super) fn add(&mut self, other: &Self) {
        self.darbas = std::array::from_fn(|level| self.darbas[level] + other.darbas[level]);
        self.missas += other.missas;
        self.rondas += other.rondas;
        self.tringlas += other.tringlas;
        self.catches += other.catches;
        self.kings += other.kings;
        self.best_count = self.best_count.max(other.best_count);
    }
}
