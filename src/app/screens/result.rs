//! The result of the match.

use bevy::prelude::*;

use super::replay::OpenReplay;
use super::summary::points_table;
use crate::app::art::palette;
use crate::app::hud::Wording;
use crate::app::play::{Begin, Performed, Rules};
use crate::app::shell::{Clock, Dialog, Dialogs, Flags, Nav, Screen, Stage, Tuning};
use crate::app::table::{Scene, Step};
use crate::app::widgets::{El, Intent, Look, Sheet, Type, Ui, button, main_button};
use crate::app::words::say;

/// How long the result has been up, in the table's seconds.
#[derive(Resource, Default)]
struct Shown(f32);

pub fn plugin(app: &mut App) {
    app.init_resource::<Shown>()
        .add_systems(Update, quit_when_over.in_set(Stage::Act))
        .add_systems(Update, describe.in_set(Stage::Describe))
        .add_observer(open);
}

fn open(
    step: On<Performed>,
    mut commands: Commands,
    (mut dialogs, mut shown): (ResMut<Dialogs>, ResMut<Shown>),
    (screen, clock, tuning): (Res<State<Screen>>, Res<Clock>, Res<Tuning>),
) {
    if step.0 == Step::Result && *screen == Screen::Match {
        shown.0 = 0.0;
        dialogs.ignores_presses_until =
            clock.now + f64::from(tuning.animation.player.fresh_press.0);
        commands.trigger(Nav::Open(Dialog::Result));
    }
}

fn quit_when_over(
    mut commands: Commands,
    (mut shown, mut clock): (ResMut<Shown>, ResMut<Clock>),
    (dialogs, flags, tuning): (Res<Dialogs>, Res<Flags>, Res<Tuning>),
) {
    if flags.quit_when_over && dialogs.top() == Some(Dialog::Result) {
        clock.keep_awake();
        if shown.0 > tuning.animation.pauses.result.0 {
            commands.trigger(Nav::Quit);
        }
        shown.0 += clock.table_delta();
    }
}

fn describe(mut ui: Ui, (dialogs, scene, rules): (Res<Dialogs>, Res<Scene>, Res<Rules>)) {
    if dialogs.top() != Some(Dialog::Result) {
        return;
    }
    let words = Wording::new(&ui, &rules);
    let has_won = scene.board.winner() == Some(scene.viewer.team());
    let (key, colour) =
        if has_won { ("victory", palette::SAFFRON) } else { ("defeat", palette::IVORY) };
    let crown = has_won.then(|| El::icon("crown", 48.0));
    let verdict = El::row(14.0).centred().ink(colour).with(crown);
    let leave = Nav::Go(Screen::Menu);
    let plain = |key, intent: Intent| button(Look::Plain, say!(words, key), intent);
    let body = [
        verdict.with([El::label(say!(words, key), Type::Title)]),
        points_table(words, &scene, &scene.awards),
    ];
    let buttons = [
        plain("main-menu", leave.into()),
        plain("replay", OpenReplay::Finished.into()),
        plain("review", OpenReplay::Review.into()),
        main_button(say!(words, "rematch"), Begin::Rematch),
    ];
    Sheet::new(say!(words, "result"), 720.0, body)
        .footer(buttons)
        .leaving_by(leave)
        .asking()
        .show(&mut ui);
}
