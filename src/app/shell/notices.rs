//! Things to tell the player that stop nothing.

use std::path::PathBuf;

use bevy::prelude::*;

use super::clock::Clock;
use super::fatal::print_error;
use crate::config::ConfigError;
use crate::store::Trouble;

/// More than this would cover the table.
const MOST_SHOWN: usize = 3;
/// "Copied" is read at a glance, so it stays for this share of another notice's time.
const COPIED_SHARE: f32 = 0.25;

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Config(ConfigError),
    Asset(ConfigError),
    Store(Trouble),
    NothingToResume,
    ConfigWritten(PathBuf),
    LogIsAt(PathBuf),
    Copied,
    NoClipboard,
    /// The host has ended a match before its time.
    MatchAbandoned,
    InvitationRenewed,
    /// A screen reader's first action has turned that setting on.
    CountdownDropped,
    /// What was pasted holds no record, for this cause.
    NoRecord(String),
}

/// Takes down the notice at this place.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Dismiss(pub usize);

#[derive(Resource, Default)]
pub struct Notices {
    shown: Vec<ShownNotice>,
    /// A full disk fails at every card, and saying so once is enough.
    reported: Vec<Trouble>,
}

struct ShownNotice {
    notice: Notice,
    /// Set when it is first on screen.
    until: Option<f64>,
}

impl Notices {
    pub fn post(&mut self, notice: Notice) {
        match &notice {
            Notice::Config(error) | Notice::Asset(error) => {
                warn!("{error}");
                print_error(error);
            }
            // The store has logged it, without the line of a record that it may quote.
            Notice::Store(trouble) => print_error(trouble),
            Notice::NothingToResume => print_error("There is no saved match to resume."),
            _ => {}
        }
        self.shown.retain(|shown| shown.notice != notice);
        self.shown.push(ShownNotice { notice, until: None });
        if self.shown.len() > MOST_SHOWN {
            self.shown.remove(0);
        }
    }

    /// Posts those of the troubles that have not been posted before.
    pub fn report(&mut self, troubles: impl IntoIterator<Item = Trouble>) {
        for trouble in troubles {
            if !self.reported.contains(&trouble) {
                self.reported.push(trouble.clone());
                self.post(Notice::Store(trouble));
            }
        }
    }

    /// Takes down what was said of a config file, which has been saved again.
    pub fn withdraw_config_error(&mut self, file: &str) {
        self.shown.retain(|shown| match &shown.notice {
            Notice::Config(error) => !error.path.ends_with(file),
            _ => true,
        });
    }

    /// Shows the assets that are broken now, in place of those that were.
    pub fn replace_asset_errors(&mut self, errors: impl IntoIterator<Item = ConfigError>) {
        self.shown.retain(|shown| !matches!(shown.notice, Notice::Asset(_)));
        for error in errors {
            self.post(Notice::Asset(error));
        }
    }

    /// Takes down those that have been shown for so many seconds, and asks for a frame when the
    /// next is to go.
    pub fn expire(&mut self, clock: &mut Clock, seconds: f32) {
        for shown in &mut self.shown {
            let share = if shown.notice == Notice::Copied { COPIED_SHARE } else { 1.0 };
            let until = *shown.until.get_or_insert(clock.now + f64::from(seconds * share));
            if clock.now < until {
                clock.wake_at(until);
            }
        }
        self.shown.retain(|shown| shown.until.is_some_and(|until| clock.now < until));
    }

    pub fn iter(&self) -> impl Iterator<Item = &Notice> {
        self.shown.iter().map(|shown| &shown.notice)
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_observer(dismiss);
}

fn dismiss(dismiss: On<Dismiss>, mut notices: ResMut<Notices>) {
    if dismiss.0 < notices.shown.len() {
        notices.shown.remove(dismiss.0);
    }
}
