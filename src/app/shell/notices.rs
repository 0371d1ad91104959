//! Things to tell the player that stop nothing.

use std::path::PathBuf;

use bevy::prelude::*;

use super::clock::Clock;
use super::crash::complain;
use crate::config::ConfigError;
use crate::store::Trouble;

/// More than this would cover the table.
const MOST_SHOWN: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Config(ConfigError),
    Store(Trouble),
    NothingToResume,
    ConfigWritten(PathBuf),
    Copied,
    NoClipboard,
    /// What was pasted holds no record, for this cause.
    NoRecord(String),
}

/// Takes down the notice at this place.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Dismiss(pub usize);

#[derive(Resource, Default)]
pub struct Notices {
    /// Each with the time at which it goes, set when it is first shown.
    shown: Vec<(Notice, Option<f64>)>,
    /// A full disk fails at every card, and saying so once is enough.
    told: Vec<Trouble>,
}

impl Notices {
    pub fn post(&mut self, notice: Notice) {
        match &notice {
            Notice::Config(error) => complain(error),
            Notice::Store(trouble) => complain(trouble),
            Notice::NothingToResume => complain("There is no saved match to resume."),
            _ => {}
        }
        self.shown.retain(|(other, _)| *other != notice);
        self.shown.push((notice, None));
        self.shown.drain(..self.shown.len().saturating_sub(MOST_SHOWN));
    }

    /// Posts those of the troubles that are news.
    pub fn report(&mut self, troubles: impl IntoIterator<Item = Trouble>) {
        for trouble in troubles {
            if !self.told.contains(&trouble) {
                self.told.push(trouble.clone());
                self.post(Notice::Store(trouble));
            }
        }
    }

    /// Takes down what was said of a config file, which has been saved again.
    pub fn withdraw(&mut self, file: &str) {
        self.shown.retain(|(n, _)| !matches!(n, Notice::Config(e) if e.path.ends_with(file)));
    }

    /// Takes down those that have been shown for so many seconds.
    pub fn expire(&mut self, clock: &mut Clock, seconds: f32) {
        self.shown.retain_mut(|(notice, until)| {
            let share = if *notice == Notice::Copied { 0.25 } else { 1.0 };
            clock.is_before(*until.get_or_insert(clock.now + f64::from(seconds * share)))
        });
    }

    pub fn iter(&self) -> impl Iterator<Item = &Notice> {
        self.shown.iter().map(|(notice, _)| notice)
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
