//! The tour's road, with a sign beside each stop, and the player on their way to the next.

use bevy::math::cubic_splines::{CubicCardinalSpline, CubicGenerator};
use bevy::prelude::*;

use super::stars::stars_in_a_row;
use crate::app::art::{Mood, Picture, Prop, ROAD_SIZE, palette};
use crate::app::hud::portrait;
use crate::app::screens::standing::CurrentStanding;
use crate::app::shell::{CurrentTour, Dialog, Nav, Stage, Tuning, in_dialog};
use crate::app::widgets::{Arrival, El, Look, TextStyle, Ui, close_button, control, signboard};
use crate::app::words::{Words, say};
use crate::cafe::{Cafe, Standing, Tour};
use crate::rules::Seat;

const PIN: Prop = Prop::new("traveller", 72, 92);
const PIN_FACE: Rect = Rect { min: Vec2::splat(8.0), max: Vec2::splat(64.0) };
const SIGN_SIZE: Vec2 = Vec2::new(190.0, 62.0);
/// From a stop on the road to the middle of its sign, which stands clear of the road.
const TO_SIGN: Vec2 = Vec2::new(0.0, 58.0);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(in_dialog(Dialog::Tour)).in_set(Stage::Describe));
}

fn describe(
    mut ui: Ui,
    standing: Res<CurrentStanding>,
    tour: Res<CurrentTour>,
    arrival: Res<Arrival>,
    tuning: Res<Tuning>,
) {
    let standing = standing.get();
    let next = standing.map(|standing| standing.next_cafe(&tour));
    let signs = tour.cafes.iter().enumerate().map(|(place, cafe)| {
        let room = Rect::from_center_size(Vec2::from(cafe.place) + TO_SIGN, SIGN_SIZE);
        sign(&ui, standing, place, cafe, next == Some(place)).at(room)
    });
    let progress = arrival.progress(tuning.animation.screens.journey.0);
    let traveller = next.map(|next| traveller(&ui, on_the_way(&tour, next, progress)));

    let whole = Rect::from_corners(Vec2::ZERO, ROAD_SIZE);
    let map = El::column(0.0)
        .size(ROAD_SIZE.x, ROAD_SIZE.y)
        .with([El::picture(Picture::Road, ROAD_SIZE.x).at(whole)])
        .with([heading(&ui, standing.is_some())])
        .with(signs)
        .with(traveller);
    ui.hold_up(map, Nav::Close);
}

fn heading(words: &Words, is_known: bool) -> El {
    let key = if is_known { "tour" } else { "history-reading" };
    let title = signboard(El::row(0.0).pad(30.0, 0.0));
    let close = close_button(words, Look::Plain, Nav::Close);
    El::row(0.0).pad(18.0, 14.0).with([
        El::spacer(),
        title.with([El::label(say!(words, key), TextStyle::Heading)]),
        El::spacer().justify(JustifyContent::FlexEnd).with([close]),
    ])
}

/// A café's town, over its stars or a lock.
fn sign(
    words: &Words,
    standing: Option<&Standing>,
    place: usize,
    cafe: &Cafe,
    is_next: bool,
) -> El {
    let town = words.name("theme", &cafe.id);
    let is_open = standing.is_some_and(|standing| standing.is_open(place));
    let look = match (is_next, is_open) {
        (true, _) => Look::Primary,
        (false, true) => Look::Paper,
        (false, false) => Look::Plain,
    };
    let button = control(look, Nav::Open(Dialog::Cafe(place)))
        .default_focus(is_next)
        .style(|node| {
            node.flex_direction = FlexDirection::Column;
            node.row_gap = px(0);
        })
        .with([El::label(&town, TextStyle::Strong).truncated(SIGN_SIZE.x - 12.0)]);
    let Some(standing) = standing else { return button };
    if !is_open {
        let lock = El::row(0.0).with([El::icon("lock", 20.0)]);
        return button.spoken(say!(words, "spoken-locked", name = town)).with([lock]);
    }
    let stars = standing.stars(place);
    let earned = stars.iter().filter(|&&is_earned| is_earned).count();
    button.spoken(say!(words, "spoken-stars", name = town, count = earned)).with([stars_in_a_row(
        stars,
        20.0,
        palette::RED_INK,
    )])
}

/// The point that is this share of the way to a café from the one before.
fn on_the_way(tour: &Tour, place: usize, share: f32) -> Vec2 {
    let cafe = &tour.cafes[place];
    let from = tour.cafes[place.saturating_sub(1)].place;
    let points = [&[from], &cafe.way[..], &[cafe.place]].concat();
    let spline = CubicCardinalSpline::new_catmull_rom(points.into_iter().map(Vec2::from));
    let Ok(road) = spline.to_curve() else { return cafe.place.into() };
    road.position(EaseFunction::SineInOut.sample_clamped(share) * road.segments().len() as f32)
}

/// The player's portrait, on a pin whose tip is at this point.
fn traveller(ui: &Ui, tip: Vec2) -> El {
    let face = portrait(&ui.preferences.portrait, Seat::ALL[0], Mood::Glad);
    let size = PIN.size();
    let room = Rect::from_center_size(tip - Vec2::Y * size.y / 2.0, size);
    El::row(0.0).at(room).with([El::prop(PIN), El::picture(face, PIN_FACE.width()).at(PIN_FACE)])
}
