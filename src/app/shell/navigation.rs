//! Where the player is: a screen, and the dialogs over it.

use std::mem::{Discriminant, discriminant};

use bevy::ecs::system::{RunSystemError, SystemParamValidationError};
use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use crate::rules::Seat;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Loading,
    /// An asset could not be loaded.
    Failed,
    Menu,
    /// Cards are on the table. `TableKind` says what for.
    Table,
}

/// A panel over the screen. While one is open, a table that waits for its player waits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
pub enum Dialog {
    Setup,
    HouseRules,
    Settings,
    Workshop,
    /// The tables and the card backs.
    Tables,
    Lessons,
    /// At this page, from 0.
    Reference(usize),
    History,
    Pause,
    Help,
    /// Which rank to challenge this seat for.
    Picker(Seat),
    LastCapture,
    Log,
    Summary,
    Result,
    /// The points of the match that has ended, by kind.
    Figures,
    BadRecord,
    Friends,
    /// Who sees what at a table with friends.
    Privacy,
    Lobby,
    /// The mode, the clock and the rest of such a table.
    TableRules,
    /// Everyone who is at it, and their results.
    People,
    /// Whether its host really means to quit.
    Quit,
    /// Whether to leave a table with friends.
    Leave,
    /// Why the player is no longer at one.
    Parted,
    Phrases,
    GiveUp,
    /// Whether to take a rated match's first hint.
    HintWarning,
    Tour,
    /// The daily deck's calendar.
    Daily,
    DailyResult,
    /// The tour's café at this place, from 0.
    Cafe(usize),
    Review,
    Puzzles,
}

impl Dialog {
    pub fn reference_page(self) -> Option<usize> {
        if let Self::Reference(page) = self { Some(page) } else { None }
    }

    pub fn picker_seat(self) -> Option<Seat> {
        if let Self::Picker(seat) = self { Some(seat) } else { None }
    }

    pub fn cafe_place(self) -> Option<usize> {
        if let Self::Cafe(place) = self { Some(place) } else { None }
    }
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
    pub fn kind(&self) -> Option<Discriminant<Dialog>> {
        self.stack.last().map(discriminant)
    }

    /// Whether this dialog is open, even under another.
    pub fn holds(&self, dialog: Dialog) -> bool {
        self.stack.contains(&dialog)
    }

    /// The place of the café whose page is open, even under another dialog.
    pub fn cafe_place(&self) -> Option<usize> {
        self.stack.iter().find_map(|dialog| dialog.cafe_place())
    }

    pub fn is_open(&self) -> bool {
        !self.stack.is_empty()
    }
}

/// A run condition: this dialog is the one shown.
pub fn in_dialog(dialog: Dialog) -> impl Fn(Res<Dialogs>) -> bool + Clone {
    move |dialogs| dialogs.top() == Some(dialog)
}

/// The same for a dialog that carries a page, a seat or a place, which the system is handed.
/// `in_dialog_with(Dialog::cafe_place).pipe(describe)` runs `describe` only on a café's page.
pub fn in_dialog_with<T: 'static>(
    carried: fn(Dialog) -> Option<T>,
) -> impl System<In = (), Out = T> {
    IntoSystem::into_system(move |dialogs: Res<Dialogs>| -> Result<T, RunSystemError> {
        let not_shown = || SystemParamValidationError::skipped::<Dialogs>("it is not shown");
        dialogs.top().and_then(carried).ok_or_else(|| RunSystemError::Skipped(not_shown()))
    })
}

/// A run condition: this dialog is open, even under another.
pub fn dialog_is_open(dialog: Dialog) -> impl Fn(Res<Dialogs>) -> bool + Clone {
    move |dialogs| dialogs.holds(dialog)
}

/// A run condition: nothing lies over the screen.
pub fn no_dialog(dialogs: Res<Dialogs>) -> bool {
    !dialogs.is_open()
}

/// Whether others would lose something if the game quit now, so that it asks first.
#[derive(Resource, Default, PartialEq)]
pub struct AsksBeforeQuitting(pub bool);

/// A request to go somewhere else.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Nav {
    /// Show a dialog, in place of any of its kind.
    Open(Dialog),
    /// Close the dialog that is shown.
    Close,
    /// Close this dialog, even if it lies under another.
    Drop(Dialog),
    /// Leave for another screen, closing every dialog.
    Go(Screen),
    /// Leave for the menu, and show this dialog over it.
    MenuWith(Dialog),
    Quit,
}

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_resource::<Dialogs>()
        .init_resource::<AsksBeforeQuitting>()
        .add_systems(PreUpdate, quit.run_if(on_message::<WindowCloseRequested>))
        .add_observer(navigate);
}

fn quit(mut commands: Commands) {
    commands.trigger(Nav::Quit);
}

fn navigate(
    nav: On<Nav>,
    mut commands: Commands,
    mut dialogs: ResMut<Dialogs>,
    mut screen: ResMut<NextState<Screen>>,
    mut exit: MessageWriter<AppExit>,
    asks_first: Res<AsksBeforeQuitting>,
) {
    let stack = &mut dialogs.stack;
    match *nav {
        Nav::Open(dialog) => {
            stack.retain(|other| discriminant(other) != discriminant(&dialog));
            stack.push(dialog);
        }
        Nav::Close => {
            stack.pop();
        }
        Nav::Drop(dialog) => stack.retain(|&other| other != dialog),
        Nav::Go(next) => {
            stack.clear();
            screen.set(next);
        }
        Nav::MenuWith(dialog) => {
            commands.trigger(Nav::Go(Screen::Menu));
            commands.trigger(Nav::Open(dialog));
        }
        Nav::Quit if asks_first.0 && !stack.contains(&Dialog::Quit) => stack.push(Dialog::Quit),
        Nav::Quit => {
            exit.write(AppExit::Success);
        }
    }
}
