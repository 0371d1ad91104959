//! Who sits at the table at home, and where each thing lies.

use bevy::prelude::*;

use super::cloth::{daily_leaf, play_buttons, small_things, tour_postcard};
use super::left_off::LeftOff;
use super::wall::{own_slate, sign, tools};
use super::welcome::{self, is_newcomer};
use crate::app::art::Themes;
use crate::app::figures::Cast;
use crate::app::hud::BubbleSpot;
use crate::app::play::{Friends, company};
use crate::app::screens::setup::side_of;
use crate::app::screens::standing::CurrentStanding;
use crate::app::screens::table_top::scene_box;
use crate::app::shell::{CurrentTour, Dialog, Dialogs, Screen, Stage, Tuning, no_dialog};
use crate::app::table::{Grips, Layout, Side};
use crate::app::widgets::{Panel, TextStyle, Ui};
use crate::app::words::say;

const SLATE: Rect = scene_box(-566.0, 8.0, -266.0, 150.0);
const SIGN: Rect = scene_box(296.0, 52.0, 556.0, 148.0);
const POSTCARD: Rect = scene_box(-372.0, 300.0, -142.0, 494.0);
const PLAY: Rect = scene_box(-140.0, 312.0, 140.0, 570.0);
const LEAF: Rect = scene_box(142.0, 300.0, 372.0, 494.0);
const SMALL_THINGS: Rect = scene_box(-470.0, 578.0, 470.0, 716.0);
const WELCOME: Rect = scene_box(-340.0, 320.0, 340.0, 700.0);

pub fn plugin(app: &mut App) {
    let at_home = || in_state(Screen::Menu);
    let describe = (
        describe_wall,
        describe_cloth.run_if(not(is_newcomer)),
        describe_welcome.run_if(is_newcomer),
    );
    let describe = describe.chain().run_if(at_home()).run_if(no_dialog);
    app.add_systems(Update, seat_company.run_if(at_home()).in_set(Stage::Act))
        .add_systems(Update, describe.in_set(Stage::Describe))
        .add_observer(welcome::answer);
}

/// They are the people whom Play deals in. A café of the tour and a lobby seat their own, and the
/// rug with the tables would hide them up to the eyes.
fn seat_company(mut cast: ResMut<Cast>, ui: Ui, tuning: Res<Tuning>, dialogs: Res<Dialogs>) {
    let has_own_people = dialogs.cafe_place().is_some() || dialogs.holds(Dialog::Lobby);
    if has_own_people || dialogs.holds(Dialog::Tables) {
        return;
    }
    for seated in company(ui.preferences.mode, &ui.preferences, &tuning, &ui).seated {
        cast.seat(side_of(seated.chair), seated.face);
    }
}

fn describe_wall(
    mut ui: Ui,
    layout: Res<Layout>,
    standing: Res<CurrentStanding>,
    tour: Res<CurrentTour>,
) {
    let parts = [
        sign(&ui).at(layout.place_mirrored(SIGN)),
        own_slate(&ui, standing.get(), &tour).at(layout.place_mirrored(SLATE)),
        tools(&ui).at(layout.toolbar()),
    ];
    ui.show(Panel::Menu, parts);
}

fn describe_cloth(
    mut ui: Ui,
    layout: Res<Layout>,
    left_off: Res<LeftOff>,
    standing: Res<CurrentStanding>,
    tour: Res<CurrentTour>,
    themes: Res<Themes>,
    tuning: Res<Tuning>,
    friends: Res<Friends>,
) {
    let standing = standing.get();
    let parts = [
        play_buttons(&ui, *left_off, &tuning).at(layout.place(PLAY)),
        tour_postcard(&ui, standing, &tour, &themes).at(layout.place_mirrored(POSTCARD)),
        daily_leaf(&ui, standing).at(layout.place_mirrored(LEAF)),
        small_things(&ui, &friends).at(layout.place(SMALL_THINGS)),
    ];
    ui.show(Panel::Menu, parts);
}

fn describe_welcome(mut ui: Ui, layout: Res<Layout>, grips: Res<Grips>) {
    let spot = BubbleSpot::of(Side::Left, &layout, &grips);
    let greeting = spot.speech(say!(ui, "welcome-greeting"), TextStyle::Body, 1.0);
    let has_left_chair = ui.preferences.mode.seat_count() > 2;
    let question = welcome::question(&ui).at(layout.place(WELCOME));
    ui.show(Panel::Menu, has_left_chair.then_some(greeting));
    ui.show(Panel::Menu, [question]);
}
