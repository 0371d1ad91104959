//! What each seat is saying now.

use bevy::prelude::*;

use crate::app::shell::Clock;
use crate::rules::{BySeat, Seat};

/// No more people than this speak at once.
const MOST_SPEAKERS: usize = 2;

/// A line or a set phrase, and its times by the `Clock`.
#[derive(Clone, Debug, PartialEq)]
pub struct Speech {
    /// The key of its message.
    pub key: String,
    pub since: f64,
    pub until: f64,
}

#[derive(Resource, Default)]
pub struct TableTalk {
    speeches: BySeat<Option<Speech>>,
}

impl TableTalk {
    pub fn speech(&self, seat: Seat) -> Option<&Speech> {
        self.speeches[seat].as_ref()
    }

    /// If too many would be speaking, whoever began first stops.
    pub(super) fn begin(&mut self, speaker: Seat, speech: Speech) {
        self.speeches[speaker] = None;
        let since = |seat| Some((seat, self.speech(seat)?.since));
        let others: Vec<_> = Seat::ALL.into_iter().filter_map(since).collect();
        if others.len() >= MOST_SPEAKERS
            && let Some(&(first, _)) = others.iter().min_by(|a, b| a.1.total_cmp(&b.1))
        {
            self.speeches[first] = None;
        }
        self.speeches[speaker] = Some(speech);
    }

    /// Ends what has had its time, and asks for a frame when the rest will have.
    pub(super) fn expire(&mut self, clock: &mut Clock) {
        for seat in Seat::ALL {
            match &self.speeches[seat] {
                Some(speech) if clock.now < speech.until => clock.wake_at(speech.until),
                _ => self.speeches[seat] = None,
            }
        }
    }
}
