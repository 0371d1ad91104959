//! What kind of table is set. Everything that differs between tables asks this one value.

use bevy::prelude::*;

use super::navigation::Screen;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TableKind {
    /// No table is set.
    #[default]
    Empty,
    /// A match against bots, saved after every action.
    Alone(PlayedBy),
    /// The same, on the day's deals and with no hints: its result is set against the expert's,
    /// who would be giving them.
    Daily(PlayedBy),
    Friends {
        played_by: PlayedBy,
        has_hints: bool,
    },
    /// A match of friends in which the viewer has no seat.
    Watching,
    Lesson,
    Puzzle,
    /// A puzzle that has been answered, and plays on with every hand open.
    Solution,
    Replay,
    /// One of the workshop's moments, played again and again.
    Workshop {
        is_slow: bool,
    },
}

/// Who plays the seat at the bottom of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayedBy {
    Person,
    /// Under `--autoplay`, or during a break.
    Bot,
}

impl TableKind {
    /// Whether it is a real match, and not a lesson, a puzzle or a replay.
    pub fn is_match(self) -> bool {
        self.is_alone() || self.is_with_friends()
    }

    /// Whether it is a match against this machine's bots alone.
    pub fn is_alone(self) -> bool {
        matches!(self, Self::Alone(_) | Self::Daily(_))
    }

    pub fn is_with_friends(self) -> bool {
        matches!(self, Self::Friends { .. } | Self::Watching)
    }

    pub fn is_workshop(self) -> bool {
        matches!(self, Self::Workshop { .. })
    }

    /// Whether the cards at the bottom are the viewer's to play.
    pub fn is_playing(self) -> bool {
        match self {
            Self::Alone(played_by) | Self::Daily(played_by) | Self::Friends { played_by, .. } => {
                played_by == PlayedBy::Person
            }
            Self::Lesson | Self::Puzzle => true,
            Self::Empty
            | Self::Watching
            | Self::Solution
            | Self::Replay
            | Self::Workshop { .. } => false,
        }
    }

    pub fn gives_hints(self) -> bool {
        matches!(self, Self::Alone(PlayedBy::Person) | Self::Friends { has_hints: true, .. })
    }

    /// Whether the table waits while the viewer reads a dialog.
    pub fn pauses_for_dialogs(self) -> bool {
        !self.is_with_friends()
    }
}

/// A run condition: a table of any kind is on screen.
pub fn at_table(screen: Res<State<Screen>>) -> bool {
    *screen == Screen::Table
}

/// A run condition: a real match is on screen.
pub fn at_match(screen: Res<State<Screen>>, kind: Res<TableKind>) -> bool {
    at_table(screen) && kind.is_match()
}
