//! A parting word, called after a player who leaves the table. It is shown on the menu, so that it
//! is seen and holds nobody up.

use bevy::prelude::*;

use super::conversation::Conversation;
use super::moment::Moment;
use crate::app::art::{Mood, Picture, palette};
use crate::app::shell::{Clock, Nav, Screen, Stage, TableKind, at_match, no_dialog};
use crate::app::widgets::{El, Panel, TextStyle, Ui};
use crate::app::words::say;

const FACE_WIDTH: f32 = 84.0;
/// Its distance from the window's corner.
const MARGIN: f32 = 14.0;

#[derive(Resource)]
pub struct Farewell {
    regular: &'static str,
    key: String,
    until: f64,
}

pub fn plugin(app: &mut App) {
    let describe = describe.run_if(in_state(Screen::Menu)).run_if(no_dialog);
    app.add_systems(Update, describe.in_set(Stage::Describe))
        .add_observer(say_goodbye.run_if(at_match));
}

fn say_goodbye(
    nav: On<Nav>,
    mut commands: Commands,
    kind: Res<TableKind>,
    mut table: Conversation,
) {
    // With friends the way to the lobby leads there too, and the goodbyes are theirs to say.
    if *nav != Nav::Go(Screen::Menu) || kind.is_with_friends() {
        return;
    }
    let Some(remark) = table.react_aside(&table.audience().all_but_the_player(Moment::Bye)) else {
        return;
    };
    let until = table.clock.now + f64::from(table.tuning.animation.player.talk.0);
    commands.insert_resource(Farewell { regular: remark.regular, key: remark.key, until });
}

fn describe(mut ui: Ui, mut clock: ResMut<Clock>, farewell: If<Res<Farewell>>) {
    if clock.now >= farewell.until {
        return;
    }
    clock.wake_at(farewell.until);

    let name = ui.name("name", farewell.regular);
    let line = say!(ui, &farewell.key);
    let spoken = say!(ui, "spoken-line", who = &name, what = &line);
    let face = El::picture(Picture::Portrait(farewell.regular, Mood::Glad), FACE_WIDTH);
    let bubble = El::column(0.0)
        .pad(16.0, 8.0)
        .filled(palette::IVORY, 16.0)
        .edged(palette::NIGHT, 2.0)
        .ink(palette::NIGHT)
        .with([El::prose(name, TextStyle::Small), El::prose(line, TextStyle::Strong)]);
    let room = Rect::from_corners(Vec2::ZERO, ui.canvas.size).inflate(-MARGIN);
    let corner = El::row(0.0).at(room).align(AlignItems::FlexEnd);
    let said = El::row(6.0).spoken(spoken).with([face, bubble]);
    ui.show(Panel::Notices, [corner.with([said])]);
}
