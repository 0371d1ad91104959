//! The table's rules, as the host chooses them and as a guest reads them.

use bevy::prelude::*;

use crate::app::art::palette;
use crate::app::play::{Friends, FriendsAction};
use crate::app::screens::house_rules::{preset_choices, unusual_rules};
use crate::app::screens::shared_controls::levels_on_offer;
use crate::app::shell::{Dialog, Nav, Preferences, Stage, Tuning};
use crate::app::widgets::{
    Choice, El, Intent, Look, TextStyle, Ui, button, choices, setting, stepper, toggle,
};
use crate::app::words::{Words, say};
use crate::net::{InviterRequest, Lobby, TableRules};
use crate::notation::Player;
use crate::rules::{Mode, Team};

/// The turn clocks that are on offer, in seconds.
const TURN_CLOCKS: [Option<u16>; 5] = [None, Some(15), Some(30), Some(60), Some(120)];

pub fn plugin(app: &mut App) {
    let follow = follow_house_rules.run_if(resource_changed::<Preferences>);
    app.add_systems(Update, follow.in_set(Stage::Act));
}

/// The host edits the house rules where they always are, and the table takes them over.
fn follow_house_rules(
    mut commands: Commands,
    friends: Res<Friends>,
    preferences: Res<Preferences>,
) {
    let Some(Lobby { table, .. }) = &friends.table.lobby else { return };
    if friends.table.is_host && table.rules != preferences.rules {
        commands.trigger(change_to(TableRules { rules: preferences.rules, ..table.clone() }));
    }
}

fn change_to(table: TableRules) -> FriendsAction {
    FriendsAction::Inviter(InviterRequest::Change(table))
}

pub fn rules_for_host(ui: &Ui, tuning: &Tuning, lobby: &Lobby) -> El {
    let table = &lobby.table;
    let ours = lobby.seat.team();
    let flip_hints = change_to(TableRules { hints: !table.hints, ..table.clone() });
    El::column(0.0)
        .with([mode_row(ui, lobby)])
        .with(bot_level_row(ui, tuning, lobby, ours))
        .with(bot_level_row(ui, tuning, lobby, !ours))
        .with([house_rules_row(ui, tuning), turn_clock_row(ui, table)])
        .with([toggle(say!(ui, "lobby-hints"), table.hints, flip_hints)])
}

fn mode_row(words: &Words, lobby: &Lobby) -> El {
    let table = &lobby.table;
    let people = lobby.places.iter().filter(|place| place.player == Player::Human).count();
    let modes = Mode::ALL.map(|mode| {
        let seats_everyone = people <= usize::from(mode.seat_count());
        let intent = Intent::when(seats_everyone, change_to(TableRules { mode, ..table.clone() }));
        Choice::new(say!(words, &format!("mode-{mode}")), mode == table.mode, intent)
    });
    setting(say!(words, "setup-mode"), choices(words, modes))
}

/// A side with no bot has no such row.
fn bot_level_row(words: &Words, tuning: &Tuning, lobby: &Lobby, team: Team) -> Option<El> {
    let table = &lobby.table;
    let mut seats = table.mode.seats().zip(&lobby.places);
    let has_bot = seats.any(|(seat, place)| seat.team() == team && place.player != Player::Human);
    if !has_bot {
        return None;
    }
    let chosen = &table.levels[team as usize];
    let levels = levels_on_offer(words, &tuning.ai, Some(chosen)).into_iter().map(|level| {
        let mut changed = table.clone();
        changed.levels[team as usize] = level.clone();
        Choice::new(words.level(&level), level == *chosen, change_to(changed))
    });
    let key = if team == lobby.seat.team() { "lobby-our-bot" } else { "lobby-their-bots" };
    Some(setting(say!(words, key), choices(words, levels)))
}

/// The presets, and the way to each rule.
fn house_rules_row(ui: &Ui, tuning: &Tuning) -> El {
    let presets = preset_choices(ui, tuning, ui.preferences.rules.0);
    let each_rule = button(Look::Plain, say!(ui, "setup-each-rule"), Nav::Open(Dialog::HouseRules));
    setting(say!(ui, "house-rules"), El::row(10.0).with([presets, each_rule.min_height(38.0)]))
}

fn turn_clock_row(words: &Words, table: &TableRules) -> El {
    let clocks = TURN_CLOCKS.map(|turn_clock| {
        let intent = change_to(TableRules { turn_clock, ..table.clone() });
        Choice::new(clock_name(words, turn_clock), turn_clock == table.turn_clock, intent)
    });
    setting(say!(words, "lobby-clock"), stepper(words, clocks))
}

fn clock_name(words: &Words, turn_clock: Option<u16>) -> String {
    match turn_clock {
        Some(seconds) => say!(words, "seconds", count = seconds),
        None => say!(words, "lobby-no-clock"),
    }
}

pub fn rules_for_guest(words: &Words, lobby: &Lobby) -> Vec<El> {
    let table = &lobby.table;
    let row =
        |key, value| setting(say!(words, key), El::label(value, TextStyle::Body)).min_height(28.0);
    let unusual = unusual_rules(words, table.rules.0, table.mode);
    let preset = if unusual.is_empty() { words.name("preset", "standard") } else { String::new() };
    let mut rows = vec![
        row("lobby-clock", clock_name(words, table.turn_clock)),
        row("lobby-hints", say!(words, if table.hints { "yes" } else { "no" })),
        row("house-rules", preset),
    ];
    for rule in unusual {
        rows.push(El::prose(rule, TextStyle::Small).ink(palette::PALE_SAFFRON));
    }
    let fairness_key = if lobby.fixed_deals { "lobby-fixed-deals" } else { "lobby-trust" };
    rows.push(El::prose(say!(words, fairness_key), TextStyle::Small).muted());
    rows
}
