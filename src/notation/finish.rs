//! The keys of a `match` line that tell when the match ended, and what it was set against then.

use std::fmt;

use jiff::Timestamp;

use super::words::{KeyValue, SyntaxError, number};
use crate::rules::{BySeat, Mode, Seat};

/// What a match's actions cannot tell, and a later release must not change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Finish {
    /// By the machine's clock.
    pub ended: Timestamp,
    /// When it counts among the owner's other matches. That is after `ended` only if the clock
    /// stood before the end of one of them.
    pub counts_at: Timestamp,
    /// Of each bot that had one.
    pub ratings: BySeat<Option<u16>>,
    /// Those of its café's stars that it earned.
    pub stars: [bool; 3],
    /// The expert's lead on the same daily deck.
    pub expert: Option<i32>,
}

impl Finish {
    pub(super) const KEYS: [&str; 5] = ["ended", "counts-at", "ratings", "stars", "expert"];

    /// That of a match which was set against nothing.
    pub fn at(ended: Timestamp) -> Self {
        Self {
            ended,
            counts_at: ended,
            ratings: BySeat::default(),
            stars: [false; 3],
            expert: None,
        }
    }

    /// Finds its keys among all those of a `match` line.
    pub(super) fn read(pairs: &[KeyValue], mode: Mode) -> Result<Option<Self>, SyntaxError> {
        let find = |key: &str| pairs.iter().find(|pair| pair.key == key);
        let Some(ended) = find("ended") else {
            return match Self::KEYS.into_iter().find_map(find) {
                Some(other) => Err(SyntaxError::NotEnded(other.key.clone())),
                None => Ok(None),
            };
        };
        let mut finish = Self::at(read_time(ended.value)?);
        if let Some(counts_at) = find("counts-at") {
            finish.counts_at = read_time(counts_at.value)?;
        }
        if let Some(ratings) = find("ratings") {
            let ratings = ratings.one_for_each_seat(mode, "rating or gap", read_rating)?;
            for (seat, rating) in Seat::ALL.into_iter().zip(ratings) {
                finish.ratings[seat] = rating;
            }
        }
        if let Some(stars) = find("stars") {
            finish.stars = read_stars(stars.value)?;
        }
        if let Some(expert) = find("expert") {
            finish.expert = Some(read_lead(expert.value)?);
        }
        Ok(Some(finish))
    }

    /// Writes the keys that have something to say, each after a space.
    pub(super) fn write(&self, f: &mut fmt::Formatter<'_>, mode: Mode) -> fmt::Result {
        write!(f, " ended={}", self.ended)?;
        if self.counts_at != self.ended {
            write!(f, " counts-at={}", self.counts_at)?;
        }
        if self.ratings != BySeat::default() {
            let word = |seat| self.ratings[seat].map_or(String::new(), |it| it.to_string());
            write!(f, " ratings={}", mode.seats().map(word).collect::<Vec<_>>().join(","))?;
        }
        let earned = STARS.into_iter().zip(self.stars).filter(|&(_, is_earned)| is_earned);
        let earned: Vec<_> = earned.map(|(star, _)| star).collect();
        if !earned.is_empty() {
            write!(f, " stars={}", earned.join(","))?;
        }
        match self.expert {
            Some(lead) => write!(f, " expert={lead}"),
            None => Ok(()),
        }
    }
}

/// The word for each of a café's stars.
const STARS: [&str; 3] = ["1", "2", "3"];

fn read_time(word: &str) -> Result<Timestamp, SyntaxError> {
    word.parse().map_err(|_| SyntaxError::unexpected("a time such as 2027-01-31T20:15:00Z", word))
}

fn read_rating(word: &str) -> Result<Option<u16>, SyntaxError> {
    if word.is_empty() {
        return Ok(None);
    }
    number(word).map(Some).ok_or_else(|| SyntaxError::unexpected("a rating such as 1500", word))
}

fn read_stars(list: &str) -> Result<[bool; 3], SyntaxError> {
    if !list.split(',').all(|word| STARS.contains(&word)) {
        return Err(SyntaxError::unexpected("stars from 1 to 3, such as 1,3", list));
    }
    Ok(STARS.map(|star| list.split(',').any(|word| word == star)))
}

fn read_lead(word: &str) -> Result<i32, SyntaxError> {
    let lead = word.parse::<i16>().map_err(|_| SyntaxError::unexpected("a lead such as -2", word));
    lead.map(i32::from)
}
