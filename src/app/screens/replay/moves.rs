//! The replay's list of moves, in which each line leads to its position.

use bevy::prelude::*;

use super::playback::{Replay, seek_to};
use crate::app::hud::MoveList;
use crate::app::play::Rules;
use crate::app::shell::{Dialog, Stage, TableKind, in_dialog};
use crate::app::table::Layout;
use crate::app::widgets::{El, Panel, Ui, plate};

pub fn plugin(app: &mut App) {
    let describe = (describe_panel, describe_dialog.run_if(in_dialog(Dialog::Log)));
    app.add_systems(
        Update,
        describe.run_if(resource_equals(TableKind::Replay)).in_set(Stage::Describe),
    );
}

fn describe_panel(mut ui: Ui, replay: Res<Replay>, rules: Res<Rules>, layout: Res<Layout>) {
    let room = layout.side_panel();
    let list = move_list(&replay, &rules).for_side_panel(&ui, &rules, room);
    ui.show(Panel::Log, [plate(El::column(0.0).centred()).at(room).with([list])]);
}

fn describe_dialog(mut ui: Ui, replay: Res<Replay>, rules: Res<Rules>) {
    move_list(&replay, &rules).show_dialog(&mut ui, &rules);
}

fn move_list<'a>(replay: &'a Replay, rules: &Rules) -> MoveList<'a> {
    let current = replay.lines.iter().rposition(|line| line.position <= rules.position());
    MoveList { lines: &replay.lines, current, go_to: Some(seek_to) }
}
