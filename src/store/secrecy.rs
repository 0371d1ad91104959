//! Which hands of a record may be shown, wherever the record has come from.

use std::path::{Path, PathBuf};

use super::Store;
use super::cache::{HistoryCache, stamp};
use super::folder::{CURRENT, FRIENDS, HISTORY};
use super::save::good_part;
use crate::notation::Record;
use crate::rules::Seat;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Secrecy {
    /// Every hand may be shown.
    Open,
    /// The player can go on with this match, in this seat, and it would count.
    Adjourned(Seat),
    /// The table that the player hosts in this file is playing it. The file does not tell which
    /// seat is theirs.
    Hosted(PathBuf),
}

impl Store {
    /// A match is known by its first deal, so a copy of a save is as secret as the save, whatever
    /// its name and however much of it is left. This changes no file.
    pub fn secrecy_of(&self, record: &Record) -> Secrecy {
        let first_deal = record.actions().first();
        if record.is_finished() || first_deal.is_none() {
            return Secrecy::Open;
        }
        let same_match_in = |path: &Path| {
            let other = good_part(path)?;
            (!other.is_finished() && other.actions().first() == first_deal).then_some(other)
        };
        let mut tables = self.records(FRIENDS).into_iter();
        if let Some(table) = tables.find(|path| same_match_in(path).is_some()) {
            return Secrecy::Hosted(table);
        }

        let cache = self.load_cache();
        let left = self.records(HISTORY).into_iter().rev();
        let left = left.filter(|path| !is_known_to_be_finished(path, &cache));
        let paths = self.records(CURRENT).into_iter().chain(left);
        let mut saves = paths.filter_map(|path| same_match_in(&path));
        match saves.find(|save| save.header.is_own()) {
            Some(save) => Secrecy::Adjourned(save.header.owner),
            None => Secrecy::Open,
        }
    }
}

fn is_known_to_be_finished(path: &Path, cache: &HistoryCache) -> bool {
    let cached = path.file_name().and_then(|name| cache.0.get(name));
    let (Some(cached), Ok(file)) = (cached, path.metadata()) else { return false };
    cached.stamp == stamp(&file) && cached.entry.won.is_some()
}
