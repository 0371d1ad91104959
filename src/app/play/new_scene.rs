//! Lowers the curtain when the room or the people in it change.

use bevy::prelude::*;

use super::rules::Rules;
use crate::app::art::Venue;
use crate::app::shell::{Clock, Screen, Stage, is_loaded};
use crate::app::table::Curtain;
use crate::notation::Player;
use crate::rules::Mode;

/// What decides the pictures of a scene. A rematch or a seek in a replay changes none of it.
#[derive(PartialEq)]
struct Setting {
    venue: Option<String>,
    /// `None` away from a table.
    company: Option<Players>,
}

#[derive(PartialEq)]
struct Players {
    mode: Mode,
    players: Vec<Player>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        lower_curtain.after(Stage::Act).before(Stage::Direct).run_if(is_loaded),
    );
}

fn lower_curtain(
    mut curtain: ResMut<Curtain>,
    mut shown: Local<Option<Setting>>,
    clock: Res<Clock>,
    venue: Res<Venue>,
    rules: Res<Rules>,
    screen: Res<State<Screen>>,
) {
    let terms = rules.terms();
    let company = (*screen == Screen::Table)
        .then(|| Players { mode: terms.mode, players: terms.players.clone() });
    let setting = Some(Setting { venue: venue.0.clone(), company });
    if *shown != setting {
        *shown = setting;
        curtain.lower(&clock);
    }
}
