//! A match under way: the viewer's side of the rules, the host behind it, the player's hand, and
//! the director that shows what happens.

mod autosave;
mod company;
mod connection;
mod director;
mod feedback;
mod friends;
mod friends_actions;
mod friends_news;
mod gestures;
mod hand;
mod hint;
mod local_host;
mod new_scene;
mod open_table;
mod options;
mod progress;
mod rules;
mod stakes;
mod start;

use bevy::prelude::*;
pub use company::{Company, HOUSE_PLAYERS, Seated, house_player};
pub use connection::{Connection, NetworkInUse};
pub use director::Director;
pub use feedback::Feedback;
pub use friends::{Friends, FriendsTable};
pub use friends_actions::{FriendsAction, host_at};
pub use friends_news::SaidInLobby;
pub use hand::{Announce, Challenge, Continue, PlayCard, PlayerMove};
pub use hint::{AcceptHint, AskHint, Hint};
#[cfg(test)]
pub use local_host::LocalHost;
pub use local_host::{Dictate, Resign, owners_knowledge};
pub use open_table::open_local_table;
pub use options::company;
#[cfg(test)]
pub use rules::UpdateArrived;
pub use rules::{Attempt, Rejected, Rules, Said, SendRequest, TableSet};
pub use stakes::TableStakes;
pub use start::{Begin, PlayOn};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        director::plugin,
        rules::plugin,
        local_host::plugin,
        new_scene::plugin,
        open_table::plugin,
        progress::plugin,
        hand::plugin,
        feedback::plugin,
        gestures::plugin,
        hint::plugin,
        start::plugin,
        friends::plugin,
        friends_news::plugin,
        friends_actions::plugin,
    ));
}
