//! The daily deck: its calendar, and the one sheet on which it ends.

mod calendar;
mod dialog;
mod ending;
mod expert;
mod leaf;

use bevy::prelude::*;
#[cfg(test)]
pub use calendar::ShowDay;
pub use ending::daily_date;

pub fn plugin(app: &mut App) {
    app.add_plugins((dialog::plugin, ending::plugin, expert::plugin));
}
