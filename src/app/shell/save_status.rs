//! Whether the match is safe, for the pause menu and for a fatal error's message.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bevy::prelude::Resource;

/// How long a game that is ending waits for a write that is under way.
const LAST_WRITE_WAIT: Duration = Duration::from_secs(2);

/// Whether the disk has the match that is on the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SaveState {
    #[default]
    NoMatch,
    Saved,
    Failed,
}

/// The [`SaveState`], for any thread to read.
#[derive(Resource, Clone, Default)]
pub struct SaveStatus(Arc<Shared>);

#[derive(Default)]
struct Shared {
    progress: Mutex<Progress>,
    write_ended: Condvar,
}

#[derive(Default)]
struct Progress {
    /// As of the last write that has ended.
    state: SaveState,
    writes_under_way: usize,
}

impl SaveStatus {
    fn progress(&self) -> MutexGuard<'_, Progress> {
        self.0.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn begin_write(&self) {
        self.progress().writes_under_way += 1;
    }

    pub fn end_write(&self, state: SaveState) {
        let mut progress = self.progress();
        progress.state = state;
        progress.writes_under_way = progress.writes_under_way.saturating_sub(1);
        self.0.write_ended.notify_all();
    }

    pub fn state(&self) -> SaveState {
        self.progress().state
    }

    /// What to tell a player whose game is ending. It gives a write under way a moment to end.
    pub(super) fn reassurance(&self) -> &'static str {
        let is_writing = |progress: &mut Progress| progress.writes_under_way > 0;
        let waited =
            self.0.write_ended.wait_timeout_while(self.progress(), LAST_WRITE_WAIT, is_writing);
        let (progress, _) = waited.unwrap_or_else(PoisonError::into_inner);
        match (progress.state, progress.writes_under_way) {
            (SaveState::NoMatch, 0) => "",
            (SaveState::Saved, 0) => " Your match is saved.",
            _ => " The last moves of your match could not be saved.",
        }
    }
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
