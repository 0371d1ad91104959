//! The picture of the road, with a stop for each café.

use bevy::prelude::*;

use super::stars::star;
use crate::app::art::Picture;
use crate::app::screens::standing::CurrentStanding;
use crate::app::shell::{CurrentTour, Dialog, Nav, Stage, in_dialog};
use crate::app::widgets::{El, Look, Sheet, TextStyle, Ui, control, main_button};
use crate::app::words::{Words, say};
use crate::cafe::{Cafe, Standing};

const ROAD_SIZE: Vec2 = Vec2::new(1000.0, 260.0);
const STOP_SIZE: Vec2 = Vec2::new(148.0, 64.0);
/// From a café's place on the picture to the middle of its stop.
const STOP_OFFSET: Vec2 = Vec2::new(0.0, 20.0);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(in_dialog(Dialog::Tour)).in_set(Stage::Describe));
}

fn describe(mut ui: Ui, standing: Res<CurrentStanding>, tour: Res<CurrentTour>) {
    let cafes = &tour.cafes;
    let standing = standing.get();
    let stops = cafes.iter().enumerate().map(|(place, cafe)| stop(&ui, standing, place, cafe));
    let road = El::row(0.0)
        .size(ROAD_SIZE.x, ROAD_SIZE.y)
        .unmirrored()
        .with([El::picture(Picture::Road, ROAD_SIZE.x)])
        .with(stops);
    let about = if standing.is_some() { "tour-about" } else { "history-reading" };
    let body = [
        El::prose(say!(ui, about), TextStyle::Body).muted().centred(),
        El::row(0.0).centred().with([road]),
    ];
    let go_to_next = standing.map(|standing| standing.next_cafe(&tour)).map(|next| {
        main_button(say!(ui, &format!("cafe-{}", cafes[next].id)), Nav::Open(Dialog::Cafe(next)))
    });
    Sheet::new(say!(ui, "tour"), ROAD_SIZE.x + 60.0, body).footer(go_to_next).show(&mut ui);
}

/// A café's town, over its stars or a lock.
fn stop(words: &Words, standing: Option<&Standing>, place: usize, cafe: &Cafe) -> El {
    let town = say!(words, &format!("theme-{}", cafe.id));
    let button = control(Look::Plain, Nav::Open(Dialog::Cafe(place)))
        .style(|node| node.flex_direction = FlexDirection::Column)
        .style(|node| node.row_gap = px(0))
        .at(Rect::from_center_size(Vec2::from(cafe.place) + STOP_OFFSET, STOP_SIZE))
        .with([El::label(&town, TextStyle::Body).truncated(140.0)]);
    let Some(standing) = standing else { return button };
    if standing.is_open(place) {
        let stars = standing.stars(place);
        let earned = stars.iter().filter(|&&is_earned| is_earned).count();
        button
            .spoken(say!(words, "spoken-stars", name = town, count = earned))
            .with([El::row(2.0).with(stars.map(|is_earned| star(is_earned, 20.0)))])
    } else {
        button
            .spoken(say!(words, "spoken-locked", name = town))
            .with([El::row(2.0).with([El::icon("lock", 20.0)])])
    }
}
