//! Things to tell the player that stop nothing.

use std::path::PathBuf;

use bevy::prelude::*;

use super::clock::Clock;
use super::fatal::print_error;
use crate::config::ConfigError;
use crate::store::Trouble;

/// More than this would cover the table. Warnings wait their turn, and older notices are dropped.
const MOST_SHOWN: usize = 3;
/// "Copied" is read at a glance, so it stays for this share of another notice's time.
const BRIEF_SHARE: f32 = 0.25;
/// Whatever the config says, so that it cannot hide a failed save, or its own mistakes.
const LEAST_SECONDS_OF_A_WARNING: f32 = 10.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Config(ConfigError),
    Asset(ConfigError),
    Store(Trouble),
    NothingToResume,
    ConfigWritten(PathBuf),
    /// With where the old file is.
    ConfigReset(PathBuf),
    /// These files or packs have been read again.
    Reloaded(String),
    PackInstalled(String),
    PackExported(PathBuf),
    PackRefused(ConfigError),
    PackNotExported(ConfigError),
    /// A match's bot of this profile has left the config.
    RegularGone(String),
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

impl Notice {
    pub fn config_error(&self) -> Option<&ConfigError> {
        match self {
            Self::Config(error)
            | Self::Asset(error)
            | Self::PackRefused(error)
            | Self::PackNotExported(error) => Some(error),
            _ => None,
        }
    }

    fn is_a_warning(&self) -> bool {
        self.config_error().is_some() || matches!(self, Self::Store(Trouble::CannotWrite { .. }))
    }

    /// For how long it is shown, if that is usually for so many seconds.
    fn seconds(&self, usual: f32) -> f32 {
        match self {
            Self::Copied | Self::Reloaded(_) => usual * BRIEF_SHARE,
            _ if self.is_a_warning() => usual.max(LEAST_SECONDS_OF_A_WARNING),
            _ => usual,
        }
    }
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
        if let Some(error) = notice.config_error() {
            warn!("{error}");
            print_error(error);
        }
        match &notice {
            // The store has logged it, without the line of a record that it may quote.
            Notice::Store(trouble) => print_error(trouble),
            Notice::NothingToResume => print_error("There is no saved match to resume."),
            _ => {}
        }
        self.shown.retain(|shown| shown.notice != notice);
        // A failed save is never pushed out of sight.
        let place = if matches!(notice, Notice::Store(Trouble::CannotWrite { .. })) {
            0
        } else {
            self.shown.len()
        };
        self.shown.insert(place, ShownNotice { notice, until: None });
        let lesser: Vec<_> = (0..self.shown.len())
            .filter(|&place| !self.shown[place].notice.is_a_warning())
            .collect();
        if lesser.len() > MOST_SHOWN {
            self.shown.remove(lesser[0]);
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

    /// Shows the config's and the packs' errors as they are now, in place of those that were.
    pub fn replace_config_errors<'a>(&mut self, errors: impl Iterator<Item = &'a ConfigError>) {
        self.shown.retain(|shown| !matches!(shown.notice, Notice::Config(_)));
        for error in errors {
            self.post(Notice::Config(error.clone()));
        }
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
        for shown in self.shown.iter_mut().take(MOST_SHOWN) {
            let until =
                *shown.until.get_or_insert(clock.now + f64::from(shown.notice.seconds(seconds)));
            if clock.now < until {
                clock.wake_at(until);
            }
        }
        self.shown.retain(|shown| shown.until.is_none_or(|until| clock.now < until));
    }

    /// Those that are in sight. The others take their turns.
    pub fn in_sight(&self) -> impl Iterator<Item = &Notice> {
        self.iter().take(MOST_SHOWN)
    }

    pub fn waiting(&self) -> usize {
        self.shown.len().saturating_sub(MOST_SHOWN)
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
