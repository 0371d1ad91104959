//! The way from the review to the moment that it speaks of.

use bevy::prelude::*;

use crate::app::screens::replay::playback::Playback;
use crate::app::shell::{Dialog, Nav};

/// Closes the review, and sets the table to this position.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct LookAt(pub usize);

pub fn plugin(app: &mut App) {
    app.add_observer(look_at);
}

fn look_at(look: On<LookAt>, mut commands: Commands) {
    let LookAt(position) = *look;
    commands.trigger(Nav::Drop(Dialog::Review));
    commands.trigger(Playback::Seek(position));
}
