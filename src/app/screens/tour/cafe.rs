//! Arriving at a café: its regulars at their table, its rule on the wall, and what can be won.

use bevy::prelude::*;

use super::stars::goal_line;
use crate::app::art::palette;
use crate::app::figures::{Cast, Perform};
use crate::app::play::{Begin, HOUSE_PLAYERS};
use crate::app::screens::house_rules::unusual_rules;
use crate::app::screens::standing::CurrentStanding;
use crate::app::screens::table_top::scene_box;
use crate::app::shell::{CurrentTour, Dialog, Nav, Stage, Tuning, in_dialog_with};
use crate::app::table::{Layout, Side};
use crate::app::widgets::{
    El, Intent, Look, TextStyle, Ui, aside, button, main_button, signboard, slate, slip, tacked,
};
use crate::app::words::{Words, say};
use crate::cafe::{Cafe, Stakes, Standing, Tour};
use crate::config::Gesture;
use crate::rules::Mode;

const SIGN: Rect = scene_box(-566.0, 16.0, -206.0, 96.0);
const NOTICE: Rect = scene_box(206.0, 18.0, 566.0, 146.0);
const CLOTH: Rect = scene_box(-376.0, 296.0, 376.0, 712.0);
/// Where a café's first and second regular sit.
const REGULARS_SIDES: [Side; 2] = [Side::Right, Side::Left];

pub fn plugin(app: &mut App) {
    let describe = in_dialog_with(Dialog::cafe_place).pipe(describe);
    app.add_systems(Update, describe.in_set(Stage::Describe)).add_observer(greet);
}

fn greet(nav: On<Nav>, mut commands: Commands) {
    if let Nav::Open(Dialog::Cafe(_)) = *nav {
        for side in REGULARS_SIDES {
            commands.trigger(Perform { side, gesture: Gesture::Greet });
        }
    }
}

fn describe(
    In(place): In<usize>,
    mut ui: Ui,
    mut commands: Commands,
    mut cast: ResMut<Cast>,
    standing: Res<CurrentStanding>,
    tour: Res<CurrentTour>,
    tuning: Res<Tuning>,
    layout: Res<Layout>,
) {
    let Some(cafe) = tour.cafes.get(place) else {
        commands.trigger(Nav::Close);
        return;
    };
    seat_people(&mut cast, &ui, cafe);

    let standing = standing.get();
    let is_open = standing.is_some_and(|standing| standing.is_open(place));
    let is_retuned = Stakes::before_match(&cafe.header(0), &tour, &tuning.ai) == Stakes::Retuned;
    let prospect = match standing {
        Some(_) if is_open && is_retuned => "rating-retuned",
        Some(standing) if standing.is_won(place) => "cafe-won",
        Some(_) if is_open => "cafe-prize",
        Some(_) => "cafe-locked",
        None => "history-reading",
    };
    let [right, left] = cafe.regulars.each_ref().map(|id| introduction(&ui, &tour, standing, id));
    let introductions = El::row(14.0).align(AlignItems::Stretch).unshrinkable();
    let in_reading_order = if ui.is_right_to_left() { [right, left] } else { [left, right] };

    let buttons = El::row(12.0).centred().with([
        button(Look::Chalk, say!(ui, "back"), Nav::Close).key(KeyCode::Escape),
        main_button(say!(ui, "cafe-sit"), Intent::when(is_open, Begin::Cafe(place))),
    ]);
    let chalked = El::column(8.0)
        .pad(14.0, 8.0)
        .with(standing.map(|standing| goals(&ui, cafe, standing.stars(place))))
        .with([El::prose(say!(ui, prospect), TextStyle::Small)
            .centred()
            .ink(palette::PALE_SAFFRON)])
        .with([buttons]);
    let cloth = El::column(8.0)
        .justify(JustifyContent::SpaceEvenly)
        .with([introductions.with(in_reading_order), slate(chalked).unshrinkable()]);

    let name = El::prose(ui.name("cafe", &cafe.id), TextStyle::Heading).centred();
    let scene = El::column(0.0).size(ui.canvas.size.x, ui.canvas.size.y).with([
        signboard(El::column(0.0).pad(16.0, 0.0)).with([name]).at(layout.place_mirrored(SIGN)),
        rule_notice(&ui, cafe).at(layout.place_mirrored(NOTICE)),
        cloth.at(layout.place(CLOTH)),
    ]);
    ui.lay_on_table(scene, Intent::NONE);
}

/// As they will sit for the match.
fn seat_people(cast: &mut Cast, words: &Words, cafe: &Cafe) {
    let [_, right, partner, left] = HOUSE_PLAYERS;
    let [first, second] = &cafe.regulars;
    cast.seat(Side::Right, words.regular(first).unwrap_or(right));
    cast.seat(Side::Top, words.regular(&cafe.partner).unwrap_or(partner));
    cast.seat(Side::Left, words.regular(second).unwrap_or(left));
}

/// A regular's name, rating and story. Their habit is told only once the player has met them.
fn introduction(words: &Words, tour: &Tour, standing: Option<&Standing>, id: &str) -> El {
    let name = El::label(words.name("name", id), TextStyle::Strong).ink(palette::RED_INK);
    let rating = tour.ratings.get(id).map(|&rating| say!(words, "rated", rating = rating));
    let rating = rating.map(|text| El::label(text, TextStyle::Small).ink(palette::FADED_INK));
    let habit = standing.map(|standing| {
        if standing.has_met(id) {
            El::prose(words.name("habit", id), TextStyle::Small).ink(palette::GREEN_INK)
        } else {
            aside(say!(words, "cafe-unmet", who = words.character(id)))
        }
    });
    slip(El::column(0.0).grow().pad(12.0, 6.0))
        .with([El::row(10.0).with([name, El::spacer()]).with(rating)])
        .with([El::prose(words.name("about", id), TextStyle::Small)])
        .with(habit)
}

fn rule_notice(words: &Words, cafe: &Cafe) -> El {
    let rules = unusual_rules(words, cafe.rules.0, Mode::TwoVsTwo);
    if rules.is_empty() {
        return El::row(0.0);
    }
    let heading = El::prose(say!(words, "cafe-rule"), TextStyle::Small).ink(palette::RED_INK);
    let text = El::prose(rules.join(" "), TextStyle::Small);
    let notice = slip(El::column(0.0).pad(12.0, 11.0)).with([heading.centred(), text.centred()]);
    El::column(0.0).with([tacked(notice)])
}

fn goals(words: &Words, cafe: &Cafe, earned: [bool; 3]) -> El {
    let goals = cafe.stars.into_iter().zip(earned);
    El::row(12.0).with(goals.map(|(goal, is_earned)| goal_line(words, goal, is_earned).grow()))
}
