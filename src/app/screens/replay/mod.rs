//! A record on the table with every hand open, to be stepped through, reviewed or taken over.

mod bad_record;
mod bar;
mod comments;
mod graph;
mod moves;
mod opening;
mod playback;
mod review;

use bevy::prelude::*;
pub use comments::comment_on;
pub use opening::OpenReplay;
#[cfg(test)]
pub use playback::CopyRecord;
pub use playback::Playback;
#[cfg(test)]
pub use review::LookAt;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        opening::plugin,
        bad_record::plugin,
        playback::plugin,
        bar::plugin,
        moves::plugin,
        comments::plugin,
        review::plugin,
    ));
}
