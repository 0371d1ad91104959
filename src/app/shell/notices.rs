//! Things to tell the player that stop nothing.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{Clock, Intent, Stage, Tuning, complain};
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
}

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
            Notice::ConfigWritten(_) => {}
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

    pub fn iter(&self) -> impl Iterator<Item = &Notice> {
        self.shown.iter().map(|(notice, _)| notice)
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_systems(Update, expire.in_set(Stage::Animate))
        .add_observer(dismiss);
}

fn expire(mut notices: ResMut<Notices>, mut clock: ResMut<Clock>, tuning: Res<Tuning>) {
    let end = clock.now + f64::from(tuning.animation.player.notice.0);
    notices.shown.retain_mut(|(_, until)| clock.is_before(*until.get_or_insert(end)));
}

fn dismiss(intent: On<Intent>, mut notices: ResMut<Notices>) {
    if let Intent::Dismiss(place) = *intent
        && place < notices.shown.len()
    {
        notices.shown.remove(place);
    }
}
