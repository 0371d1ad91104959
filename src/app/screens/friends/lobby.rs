//! The lobby: who sits where, and by which rules. Only the host can change either.

use bevy::prelude::*;

use crate::app::art::{Mood, Picture, palette};
use crate::app::hud::{HOUSE_PLAYERS, portrait};
use crate::app::play::{Friends, FriendsAction, FriendsTable};
use crate::app::screens::setup::{level, rules_row};
use crate::app::shell::{CopyText, Dialog, Dialogs, Nav, Preferences, Stage, Tuning};
use crate::app::widgets::{
    Choice, El, Intent, Look, Sheet, Type, Ui, button, choices, icon_button,
};
use crate::app::widgets::{main_button, setting, stepper, toggle};
use crate::app::words::{Words, say};
use crate::net::{InviterRequest, Lobby, Occupant, TableRules};
use crate::notation::Player;
use crate::rules::{Mode, Seat};

/// The turn clocks that are on offer, in seconds.
const CLOCKS: [Option<u16>; 5] = [None, Some(15), Some(30), Some(60), Some(120)];

#[derive(Event, Clone, Debug, PartialEq)]
pub struct CopyInvitation;

pub fn plugin(app: &mut App) {
    let follow = follow_house_rules.run_if(resource_changed::<Preferences>);
    app.add_systems(Update, follow.in_set(Stage::Act))
        .add_systems(Update, describe.in_set(Stage::Describe))
        .add_observer(copy);
}

fn copy(
    _: On<CopyInvitation>,
    mut commands: Commands,
    (friends, words): (Res<Friends>, Res<Words>),
) {
    if let Some(invitation) = &friends.table.invitation {
        commands.trigger(CopyText(format!("{}\n{invitation}", say!(words, "invitation-message"))));
    }
}

/// The host edits the house rules where they always are, and the table takes them over.
fn follow_house_rules(
    mut commands: Commands,
    friends: Res<Friends>,
    preferences: Res<Preferences>,
) {
    let lobby = friends.table.lobby.as_ref().filter(|_| friends.table.is_host);
    if let Some(Lobby { table, .. }) = lobby.filter(|it| it.table.rules != preferences.rules) {
        commands.trigger(change(TableRules { rules: preferences.rules, ..table.clone() }));
    }
}

fn change(table: TableRules) -> FriendsAction {
    FriendsAction::Command(InviterRequest::Change(table))
}

fn describe(mut ui: Ui, (dialogs, friends, tuning): (Res<Dialogs>, Res<Friends>, Res<Tuning>)) {
    if dialogs.top() != Some(Dialog::Lobby) {
        return;
    }
    let table = &friends.table;
    let Some(lobby) = table.lobby.as_ref().filter(|_| !table.is_reconnecting) else {
        let key = match table {
            FriendsTable { is_host: true, .. } => "lobby-opening",
            FriendsTable { is_reconnecting: true, .. } => "reconnecting",
            FriendsTable { has_knocked: true, .. } => "lobby-knocked",
            _ => "lobby-reaching",
        };
        let body = [El::prose(say!(ui, key), Type::Body).centred()];
        let sheet =
            Sheet::new(say!(ui, "friends"), 520.0, body).leaving_by(FriendsAction::Leave).asking();
        return sheet
            .footer([button(Look::Plain, say!(ui, "cancel"), FriendsAction::Leave)])
            .show(&mut ui);
    };
    let teams = [lobby.seat.team(), !lobby.seat.team()].map(|team| {
        let seats = lobby.table.mode.seats().filter(|seat| seat.team() == team);

        El::column(6.0).grow().with(seats.map(|seat| place(&ui, lobby, seat, table.is_host)))
    });
    let [ours, theirs] = teams;
    let versus = El::label(say!(ui, "lobby-versus"), Type::Body).muted();
    let mut body = invitation_rows(&ui, table);
    body.push(El::row(10.0).with([ours, versus, theirs]));
    let leave = Intent::from(Nav::Open(Dialog::Leave));
    let mut buttons = vec![button(Look::Plain, say!(ui, "leave-table"), leave.clone())];
    if table.is_host {
        body.push(choices_of_the_host(&ui, &tuning, lobby));
        buttons.push(main_button(
            say!(ui, "setup-start"),
            FriendsAction::Command(InviterRequest::Start),
        ));
    } else {
        body.extend(terms(&ui, lobby));
        buttons.push(El::label(say!(ui, "lobby-waiting"), Type::Body).muted());
    }
    let sheet = Sheet::new(say!(ui, "friends"), 860.0, body);
    sheet.footer(buttons).leaving_by(leave).asking().show(&mut ui);
}

fn invitation_rows(ui: &Ui, table: &FriendsTable) -> Vec<El> {
    let invitation = table.invitation.iter().map(|invitation| {
        let key = if invitation.has_relay() { "lobby-invite" } else { "lobby-invite-near" };
        setting(say!(ui, key), button(Look::Primary, say!(ui, "lobby-copy"), CopyInvitation))
    });
    let knocks = table.knocks.iter().map(|knock| {
        let answer =
            |look, key, command| button(look, say!(ui, key), FriendsAction::Command(command));
        let answers = El::row(8.0).with([
            answer(Look::Plain, "lobby-turn-away", InviterRequest::TurnAway(knock.peer)),
            answer(Look::Primary, "lobby-admit", InviterRequest::Admit(knock.peer)),
        ]);
        let name = name_or(ui, &knock.name, say!(ui, "lobby-someone"));
        setting(say!(ui, "lobby-knock", name = name), answers).ink(palette::SAFFRON)
    });
    invitation.chain(knocks).collect()
}

fn name_or(words: &Words, name: &str, fallback: String) -> String {
    let name = words.letters.shortened(words.letters.drawable(name).trim(), 9.0);
    if name.is_empty() { fallback } else { name }
}

fn place(ui: &Ui, lobby: &Lobby, seat: Seat, is_host: bool) -> El {
    let number = usize::from(seat.number());
    let Occupant { player, name, portrait: picked, connected, .. } = &lobby.places[number];
    let (face, name, role) = match player {
        Player::Bot(level) => {
            let role = say!(ui, "lobby-bot", level = ui.name("level", level));
            (
                Picture::Portrait(HOUSE_PLAYERS[number], Mood::Calm),
                ui.name("name", HOUSE_PLAYERS[number]),
                role,
            )
        }
        Player::Human => {
            let role = match (seat == lobby.seat, connected) {
                (true, _) => "you",
                (_, true) => "lobby-here",
                (_, false) => "away",
            };
            let name = name_or(ui, name, say!(ui, "player-number", number = number + 1));
            (portrait(picked, seat, Mood::Calm), name, say!(ui, role))
        }
    };
    let colour = if seat.team() == lobby.seat.team() { palette::US } else { palette::THEM };
    let tool = |icon, key, command| {
        let tool = icon_button(Look::Plain, icon, FriendsAction::Command(command));
        tool.tip(say!(ui, key, name = name.clone()))
    };
    let is_movable = is_host && *player == Player::Human;
    let swap = InviterRequest::Swap(seat, lobby.table.mode.after(seat, 1));
    let tools = [
        is_movable.then(|| tool("swap", "lobby-move", swap)),
        (is_movable && seat != lobby.seat)
            .then(|| tool("close", "lobby-remove", InviterRequest::Remove(seat))),
    ];
    let words = El::column(0.0)
        .align(AlignItems::FlexStart)
        .grow()
        .with([El::label(&name, Type::Strong).ink(colour), El::label(role, Type::Small).muted()]);
    let row = El::row(8.0).pad(8.0, 2.0).filled(palette::RAISED, 10.0);
    row.with([El::picture(face, 52.0), words]).with(tools.into_iter().flatten())
}

fn clock_name(ui: &Ui, clock: Option<u16>) -> String {
    clock.map_or_else(|| say!(ui, "lobby-no-clock"), |seconds| say!(ui, "seconds", count = seconds))
}

fn choices_of_the_host(ui: &Ui, tuning: &Tuning, lobby: &Lobby) -> El {
    let table = &lobby.table;
    let people = lobby.places.iter().filter(|place| place.player == Player::Human).count();
    let modes = Mode::ALL.map(|mode| {
        let fits = people <= mode.seat_count().into();
        let intent = Intent::when(fits, change(TableRules { mode, ..table.clone() }));
        Choice::new(say!(ui, &format!("mode-{mode}")), mode == table.mode, intent)
    });
    let has_bot = |team| {
        let mut seats = table.mode.seats().zip(&lobby.places);
        seats.any(|(seat, place)| seat.team() == team && place.player != Player::Human)
    };
    let sides = [(lobby.seat.team(), "lobby-our-bot"), (!lobby.seat.team(), "lobby-their-bots")];
    let levels = sides.into_iter().filter(|&(team, _)| has_bot(team)).map(|(team, key)| {
        let choose = |name| {
            let mut table = table.clone();
            table.levels[team as usize] = name;
            change(table).into()
        };
        setting(say!(ui, key), level(ui, &tuning.ai, &table.levels[team as usize], &[], choose))
    });
    let clocks = CLOCKS.map(|turn_clock| {
        let intent = change(TableRules { turn_clock, ..table.clone() });
        Choice::new(clock_name(ui, turn_clock), turn_clock == table.turn_clock, intent)
    });
    let hints = change(TableRules { hints: !table.hints, ..table.clone() });
    El::column(0.0)
        .with([setting(say!(ui, "setup-mode"), choices(ui, modes))])
        .with(levels)
        .with([rules_row(ui, tuning), setting(say!(ui, "lobby-clock"), stepper(ui, clocks))])
        .with([toggle(say!(ui, "lobby-hints"), table.hints, hints)])
}

/// The same choices, as a guest reads them.
fn terms(ui: &Ui, lobby: &Lobby) -> Vec<El> {
    let row = |key, value| setting(say!(ui, key), El::label(value, Type::Body)).min_height(28.0);
    let table = &lobby.table;
    let mut rows = vec![
        row("lobby-clock", clock_name(ui, table.turn_clock)),
        row("lobby-hints", say!(ui, if table.hints { "yes" } else { "no" })),
    ];
    let rules = crate::app::screens::house_rules::unusual(ui, table.rules.0, table.mode);
    let standard = rules.is_empty().then(|| ui.name("preset", "standard"));
    rows.push(row("house-rules", standard.unwrap_or_default()));
    rows.extend(
        rules.into_iter().map(|rule| El::prose(rule, Type::Small).ink(palette::PALE_SAFFRON)),
    );
    let key = if lobby.fixed_deals { "lobby-fixed-deals" } else { "lobby-trust" };
    rows.push(El::prose(say!(ui, key), Type::Small).muted());
    rows
}
