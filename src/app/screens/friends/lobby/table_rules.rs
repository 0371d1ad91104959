//! The table's rules, as the host chooses them and as a guest reads them.

use bevy::prelude::*;

use crate::app::art::palette;
use crate::app::play::{Friends, FriendsAction};
use crate::app::screens::house_rules::{preset_choices, preset_name, unusual_rules};
use crate::app::screens::shared_controls::levels_on_offer;
use crate::app::shell::{Dialog, Nav, Stage, Tuning, in_dialog};
use crate::app::widgets::{
    Choice, El, Intent, Look, Sheet, TextStyle, Ui, button, choices, control, main_button, setting,
    stepper, tacked, toggle,
};
use crate::app::words::{Words, say};
use crate::net::{InviterRequest, Lobby, TableRules};
use crate::notation::Player;
use crate::rules::{Mode, RuleSet, Team};

/// The turn clocks that are on offer, in seconds.
const TURN_CLOCKS: [Option<u16>; 5] = [None, Some(15), Some(30), Some(60), Some(120)];

/// The room for a line of the notice.
const NOTICE_WIDTH: f32 = 232.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(in_dialog(Dialog::TableRules)).in_set(Stage::Describe));
}

/// What hangs on the lobby's wall.
pub fn rules_notice(words: &Words, tuning: &Tuning, table: &TableRules) -> El {
    let line = |text, style| El::label(text, style).truncated(NOTICE_WIDTH);
    let mode = say!(words, &format!("mode-{}", table.mode));
    let target = say!(words, "seat-target", points = table.rules.0.target(table.mode));
    let text = El::column(0.0).centred().with([
        line(say!(words, "lobby-rules"), TextStyle::Small).ink(palette::RED_INK),
        line(preset_name(words, tuning, table.rules.0), TextStyle::Strong),
        line(target, TextStyle::Small),
        line(format!("{mode} · {}", clock_name(words, table.turn_clock)), TextStyle::Small),
    ]);
    let notice = control(Look::Paper, Nav::Open(Dialog::TableRules));
    tacked(notice.filled(palette::PAPER, 3.0).with([text]))
}

fn describe(mut ui: Ui, friends: Res<Friends>, tuning: Res<Tuning>) {
    let table = &friends.table;
    let body = match &table.lobby {
        Some(lobby) if table.is_host && !table.is_in_mid_match() => {
            vec![rules_for_host(&ui, &tuning, lobby)]
        }
        Some(lobby) => rules_for_guest(&ui, lobby),
        None => Vec::new(),
    };
    let done = main_button(say!(ui, "done"), Nav::Close);
    Sheet::new(say!(ui, "lobby-rules"), 860.0, body).footer([done]).show(&mut ui);
}

/// For a watcher it is the side that they stand behind.
fn own_team(lobby: &Lobby) -> Team {
    lobby.viewer().team()
}

fn change_to(table: TableRules) -> FriendsAction {
    FriendsAction::Inviter(InviterRequest::Change(table))
}

fn rules_for_host(ui: &Ui, tuning: &Tuning, lobby: &Lobby) -> El {
    let table = &lobby.table;
    let ours = own_team(lobby);
    let flip_hints = change_to(TableRules { hints: !table.hints, ..table.clone() });
    El::column(0.0)
        .with([mode_row(ui, lobby)])
        .with(bot_level_row(ui, tuning, lobby, ours))
        .with(bot_level_row(ui, tuning, lobby, !ours))
        .with([house_rules_row(ui, tuning, table.rules.0), turn_clock_row(ui, table)])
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
    let chosen = &table.levels[team];
    let levels = levels_on_offer(words, &tuning.ai, Some(chosen)).into_iter().map(|level| {
        let mut changed = table.clone();
        changed.levels[team] = level.clone();
        Choice::new(words.level(&level), level == *chosen, change_to(changed))
    });
    let key = if team == own_team(lobby) { "lobby-our-bot" } else { "lobby-their-bots" };
    Some(setting(say!(words, key), choices(words, levels)))
}

/// The presets, and the way to each rule.
fn house_rules_row(ui: &Ui, tuning: &Tuning, rules: RuleSet) -> El {
    let presets = preset_choices(ui, tuning, rules);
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

fn rules_for_guest(words: &Words, lobby: &Lobby) -> Vec<El> {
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
