//! The game around the table. Each screen or dialog is described under a run condition, and
//! observes the events of its own controls.

mod auto_dialog;
mod background;
mod daily;
mod dates;
mod friends;
mod give_up;
mod help;
mod hint_warning;
mod history;
mod home;
mod house_rules;
mod launch;
mod learn;
mod paging;
mod past_matches;
mod pause;
mod points_table;
mod puzzle_book;
mod puzzles;
mod reference;
mod replay;
mod result;
mod reviewer;
mod settings;
mod setup;
mod shared_controls;
mod standing;
mod summary;
mod table_top;
mod tables;
mod things;
mod tour;
mod workshop;

use bevy::prelude::*;
pub use history::{Spread, TurnTo};
pub use house_rules::{RuleGroup, ShowRules};
pub use learn::{StartLesson, parse_lesson};
pub use puzzles::{StartPuzzle, parse_puzzle};
pub use reference::parse_reference;
pub use replay::{OpenReplay, Playback};
pub use reviewer::Reviewer;
pub use setup::{ChooseFor, Place};
pub use workshop::{Loop, OpenWorkshopPage, WorkshopPage, parse_moment};
#[cfg(test)]
pub use {
    daily::ShowDay,
    friends::{CopyInvitation, ForgetTable, JoinAction, LookNearby},
    give_up::GiveUp,
    home::Welcome,
    house_rules::ChooseRules,
    learn::OpenLesson,
    paging::NextPage,
    past_matches::{PastMatches, RefreshPastMatches},
    pause::TakeBreak,
    puzzles::{OpenPuzzle, Puzzles, WatchCard},
    replay::{CopyRecord, LookAt},
    setup::Invite,
    standing::{CurrentStanding, LastReward},
    workshop::{BotAction, Moments, Trial},
};

pub fn plugin(app: &mut App) {
    // What several screens draw on.
    app.add_plugins((
        auto_dialog::plugin,
        daily::plugin,
        paging::plugin,
        past_matches::plugin,
        reviewer::plugin,
        standing::plugin,
    ));
    // Home, and where it leads.
    app.add_plugins((
        launch::plugin,
        home::plugin,
        setup::plugin,
        house_rules::plugin,
        settings::plugin,
        tables::plugin,
        history::plugin,
        friends::plugin,
        tour::plugin,
        puzzle_book::plugin,
    ));
    // The dialogs over a table.
    app.add_plugins((
        pause::plugin,
        give_up::plugin,
        hint_warning::plugin,
        help::plugin,
        reference::plugin,
        summary::plugin,
        result::plugin,
    ));
    // The tables at which no match is played.
    app.add_plugins((learn::plugin, puzzles::plugin, replay::plugin, workshop::plugin));
}
