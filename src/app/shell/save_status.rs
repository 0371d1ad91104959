//! Whether the match is safe, for the pause menu and for the game's last words.

use std::sync::{Arc, Condvar, Mutex};
use std::time::Duration;

use bevy::prelude::Resource;

/// Whether the disk has the match that is on the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SaveState {
    #[default]
    NoMatch,
    Saved,
    Failed,
}

/// The [`SaveState`], and how many writes are under way, for any thread to read.
#[derive(Resource, Clone, Default)]
pub struct SaveStatus(Arc<(Mutex<(SaveState, usize)>, Condvar)>);

impl SaveStatus {
    pub fn begin_write(&self) {
        if let Ok(mut status) = self.0.0.lock() {
            status.1 += 1;
        }
    }

    pub fn end_write(&self, state: SaveState) {
        if let Ok(mut status) = self.0.0.lock() {
            *status = (state, status.1.saturating_sub(1));
        }
        self.0.1.notify_all();
    }

    /// As of the last write that has ended.
    pub fn state(&self) -> SaveState {
        self.0.0.lock().map_or(SaveState::Failed, |status| status.0)
    }

    /// What to tell a player whose game is ending. It gives a write under way a moment to end.
    pub(super) fn reassurance(&self) -> &'static str {
        let (status, changed) = &*self.0;
        let wait =
            |status| changed.wait_timeout_while(status, Duration::from_secs(2), is_writing).ok();
        match status.lock().ok().and_then(wait).map(|(status, _)| *status) {
            Some((SaveState::NoMatch, 0)) => "",
            Some((SaveState::Saved, 0)) => " Your match is saved.",
            _ => " The last moves of your match could not be saved.",
        }
    }
}

fn is_writing(&mut (_, writes): &mut (SaveState, usize)) -> bool {
    writes > 0
}

#[test]
fn a_match_is_said_to_be_saved_only_if_it_is() {
    let status = SaveStatus::default();
    assert_eq!(status.reassurance(), "");
    for (state, words) in [(SaveState::Saved, "is saved"), (SaveState::Failed, "could not")] {
        status.begin_write();
        let writer = status.clone();
        std::thread::spawn(move || writer.end_write(state));
        assert!(status.reassurance().contains(words));
    }
}
