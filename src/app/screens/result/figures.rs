//! The points of the match that has ended, and the ways to look at it again.

use bevy::prelude::*;

use crate::app::hud::{Scoreboard, Wording};
use crate::app::play::Rules;
use crate::app::screens::points_table::points_table;
use crate::app::screens::replay::OpenReplay;
use crate::app::screens::table_top::table_top;
use crate::app::shell::{Dialog, Nav, Stage, in_dialog};
use crate::app::table::Scene;
use crate::app::widgets::{Look, Slate, Ui, button, main_button};
use crate::app::words::say;

const WIDTH: f32 = 560.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(in_dialog(Dialog::Figures)).in_set(Stage::Describe));
}

fn describe(mut ui: Ui, scene: Res<Scene>, scoreboard: Res<Scoreboard>, rules: Res<Rules>) {
    let points = points_table(Wording::new(&ui, &rules), scoreboard.score(), &scene.awards);
    let buttons = [
        button(Look::Chalk, say!(ui, "replay"), OpenReplay::Finished),
        main_button(say!(ui, "back"), Nav::Close),
    ];
    let room = table_top(&ui, WIDTH);
    Slate::new(say!(ui, "result-figures"), [points]).footer(buttons).show(&mut ui, room);
}
