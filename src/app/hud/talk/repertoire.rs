//! Which of a regular's lines comes next. It remembers what was said in every match since launch.

use bevy::prelude::*;
use rand::Rng;
use rand::seq::IteratorRandom;

use super::moment::Moment;
use crate::app::words::Words;

/// A regular takes at least so many rounds, about four matches, to get through their lines for a
/// common moment. So the fewer lines a moment has, the more seldom it gets one.
const ROUNDS_TO_SAY_ALL: usize = 32;

#[derive(Resource, Default)]
pub struct Repertoire {
    /// Each line once, the least recent first.
    said: Vec<Said>,
    /// How many matches and rounds have begun since launch.
    matches: usize,
    rounds: usize,
}

struct Said {
    key: String,
    in_match: usize,
    in_round: usize,
}

impl Repertoire {
    pub fn begin_match(&mut self) {
        self.matches += 1;
    }

    pub fn begin_round(&mut self) {
        self.rounds += 1;
    }

    /// The key of a line that has not been said, or else of the least recent. There is none if
    /// it is too soon for that.
    pub fn next_line(
        &self,
        words: &Words,
        regular: &str,
        moment: Moment,
        rng: &mut impl Rng,
    ) -> Option<String> {
        let prefix = moment.key_prefix(regular);
        let numbered = (1..).map(|number| format!("{prefix}-{number}"));
        let keys: Vec<String> = numbered.take_while(|key| words.has(key)).collect();
        let said: Vec<&Said> = self.said.iter().filter(|said| keys.contains(&said.key)).collect();

        if let Some(latest) = said.last()
            && moment.is_common()
            && (self.rounds - latest.in_round) * keys.len() < ROUNDS_TO_SAY_ALL
        {
            return None;
        }
        let unsaid = keys.iter().filter(|&key| said.iter().all(|said| said.key != *key));
        if let Some(key) = unsaid.choose(rng) {
            return Some(key.clone());
        }
        // To be ignored is worse than to get the same answer twice.
        let must_speak = moment.is_reply() || moment == Moment::Bye;
        let least_recent = said.first()?;
        (must_speak || least_recent.in_match != self.matches).then(|| least_recent.key.clone())
    }

    pub fn note_said(&mut self, key: &str) {
        self.said.retain(|said| said.key != key);
        self.said.push(Said { key: key.to_owned(), in_match: self.matches, in_round: self.rounds });
    }
}
