//! The workshop, to keep open beside an editor. It shows what the files do, and edits none.

mod book;
mod bots;
mod files;
mod looping;
mod moment;
mod packs;
mod trial;
mod values;

use bevy::prelude::*;
pub use book::{OpenWorkshopPage, WorkshopPage};
pub use looping::Loop;
pub use moment::parse_moment;
#[cfg(test)]
pub use {bots::BotAction, moment::Moments, trial::Trial};

pub fn plugin(app: &mut App) {
    app.add_plugins((moment::plugin, looping::plugin, trial::plugin, bots::plugin, book::plugin));
}
