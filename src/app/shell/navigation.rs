//! Where the player is: a screen, and the dialogs over it.

use std::mem::discriminant;

use bevy::prelude::*;

use crate::rules::Seat;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Loading,
    /// An asset could not be loaded.
    Failed,
    Menu,
    Match,
    Lesson,
    Puzzle,
    Replay,
}

/// A panel over the screen. While one is open, a table that waits for its player waits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Setup,
    HouseRules,
    Settings,
    Lessons,
    /// At this page, from 0.
    Reference(usize),
    History,
    Pause,
    Help,
    Picker(Seat),
    LastCapture,
    Log,
    Summary,
    Result,
    BadRecord,
    Friends,
    Lobby,
    /// Whether to leave a table with friends.
    Leave,
    /// Why the player is no longer at one.
    Parted,
    Phrases,
    GiveUp,
    Tour,
    Today,
    /// The tour's café at this place, from 0.
    Cafe(usize),
    Review,
}

/// The open dialogs. Only the last is shown.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Dialogs {
    stack: Vec<Dialog>,
    /// A press before this time was meant for what was there before.
    pub ignores_presses_until: f64,
}

impl Dialogs {
    pub fn top(&self) -> Option<Dialog> {
        self.stack.last().copied()
    }

    /// Which dialog is shown, whatever its page.
    pub fn kind(&self) -> Option<std::mem::Discriminant<Dialog>> {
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

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Nav {
    /// Show a dialog, in place of any of its kind.
    Open(Dialog),
    Close,
    /// Close this dialog, even if it lies under another.
    Drop(Dialog),
    /// Leave for another screen, closing every dialog.
    Go(Screen),
    Quit,
}

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_resource::<Dialogs>().add_observer(navigate);
}

fn navigate(
    nav: On<Nav>,
    mut dialogs: ResMut<Dialogs>,
    mut screen: ResMut<NextState<Screen>>,
    mut exit: MessageWriter<AppExit>,
) {
    let stack = &mut dialogs.stack;
    match *nav {
        Nav::Open(dialog) => {
            stack.retain(|other| discriminant(other) != discriminant(&dialog));
            stack.push(dialog);
        }
        Nav::Close => drop(stack.pop()),
        Nav::Drop(dialog) => stack.retain(|&other| other != dialog),
        Nav::Go(next) => {
            stack.clear();
            screen.set(next);
        }
        Nav::Quit => drop(exit.write(AppExit::Success)),
    }
}
