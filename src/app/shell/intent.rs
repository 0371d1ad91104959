//! Where the player is, and all that they can ask for. Buttons and keys both trigger an
//! [`Intent`], and each feature observes its own.

use std::mem::{Discriminant, discriminant};
use std::path::PathBuf;

use bevy::prelude::*;

use crate::rules::{Rank, Seat};
use crate::store::Change;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Loading,
    Menu,
    Match,
    Lesson,
    Replay,
}

/// A panel over the screen. While one is open the table waits. A number is a page, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Setup,
    HouseRules(usize),
    Settings,
    Lessons,
    Reference(usize),
    History(usize),
    Pause,
    Help,
    Picker(Seat),
    LastCapture,
    Log(usize),
    Summary,
    Result,
    BadRecord,
}

/// The open dialogs. Only the last is shown.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Dialogs {
    stack: Vec<Dialog>,
    /// Until this time, presses are taken to be meant for what was there before.
    pub deaf_until: f64,
}

impl Dialogs {
    pub fn top(&self) -> Option<Dialog> {
        self.stack.last().copied()
    }

    /// Which dialog is shown, whatever its page.
    pub fn kind(&self) -> Option<Discriminant<Dialog>> {
        self.stack.last().map(discriminant)
    }

    /// Whether this dialog is open, even under another.
    pub fn holds(&self, dialog: Dialog) -> bool {
        self.stack.contains(&dialog)
    }

    pub fn is_open(&self) -> bool {
        !self.stack.is_empty()
    }
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum Intent {
    Open(Dialog),
    /// Replace the open dialog, as in turning its page.
    Turn(Dialog),
    Close,
    /// Leave for another screen, closing every dialog.
    Go(Screen),
    Quit,
    Set(Change),
    WriteConfig,
    Dismiss(usize),

    NewMatch,
    Rematch,
    Resume,
    /// `None` is the higher pair.
    Announce(Option<Rank>),
    Challenge(Seat, Rank),
    Hint,
    /// Hurry what is on screen, or go on from it.
    Continue,

    Lesson(usize),

    OpenRecord(PathBuf),
    /// Replay the match just finished, or the good part of a bad record.
    Replay,
    Review,
    /// Show the replay after so many actions.
    Seek(usize),
    StepOn,
    PlayPause,
    PlayFromHere,
}

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_resource::<Dialogs>().add_observer(navigate);
}

fn navigate(
    intent: On<Intent>,
    mut dialogs: ResMut<Dialogs>,
    mut screen: ResMut<NextState<Screen>>,
    mut exit: MessageWriter<AppExit>,
) {
    let stack = &mut dialogs.stack;
    match *intent {
        Intent::Open(dialog) => {
            stack.retain(|other| discriminant(other) != discriminant(&dialog));
            stack.push(dialog);
        }
        Intent::Turn(dialog) => {
            stack.pop();
            stack.push(dialog);
        }
        Intent::Close => drop(stack.pop()),
        Intent::Go(next) => {
            stack.clear();
            screen.set(next);
        }
        Intent::Quit => drop(exit.write(AppExit::Success)),
        _ => {}
    }
}
