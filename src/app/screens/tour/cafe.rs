//! A café's page: its regulars, its rules and its stars.

use bevy::prelude::*;

use super::stars::goal_line;
use crate::app::art::{Mood, Picture, palette};
use crate::app::play::Begin;
use crate::app::screens::house_rules::unusual_rules;
use crate::app::screens::standing::CurrentStanding;
use crate::app::shell::{CurrentTour, Dialog, Library, Nav, Stage, Tuning, in_dialog_with};
use crate::app::widgets::{El, Intent, Look, Sheet, TextStyle, Ui, button, main_button};
use crate::app::words::{Words, say};
use crate::cafe::{Cafe, Stakes, Tour};
use crate::rules::Mode;

const POSTCARD_WIDTH: f32 = 880.0;
/// What the dialog's frame takes of the window's width.
const FRAME_WIDTH: f32 = 72.0;
/// What the gaps take of a row of regulars or of goals.
const GAPS_WIDTH: f32 = 28.0;
const FACE_WIDTH: f32 = 104.0;
const FACE_GAP: f32 = 12.0;

pub fn plugin(app: &mut App) {
    let describe = in_dialog_with(Dialog::cafe_place).pipe(describe);
    app.add_systems(Update, describe.in_set(Stage::Describe));
}

fn describe(
    In(place): In<usize>,
    mut ui: Ui,
    mut commands: Commands,
    standing: Res<CurrentStanding>,
    tour: Res<CurrentTour>,
    library: Res<Library>,
    tuning: Res<Tuning>,
) {
    let Some(cafe) = tour.cafes.get(place) else {
        commands.trigger(Nav::Close);
        return;
    };
    let standing = standing.get();
    let is_open = standing.is_some_and(|standing| standing.is_open(place));
    let row_width =
        ui.scaled_with_text(POSTCARD_WIDTH).min(ui.canvas.size.x - FRAME_WIDTH) - GAPS_WIDTH;
    let is_retuned = Stakes::before_match(&cafe.header(0), &tour, &tuning.ai) == Stakes::Retuned;
    let prize = match standing {
        Some(_) if is_open && is_retuned => say!(ui, "rating-retuned"),
        Some(_) if is_open => say!(ui, "cafe-prize"),
        Some(_) => say!(ui, "cafe-locked"),
        None => say!(ui, "history-reading"),
    };

    let mut body = Vec::new();
    body.extend(postcard(&library, cafe));
    body.push(regulars(&ui, &tour, cafe, row_width));
    for rule in unusual_rules(&ui, cafe.rules.0, Mode::TwoVsTwo) {
        let text = say!(ui, "cafe-rule", rule = rule);
        body.push(El::prose(text, TextStyle::Body).ink(palette::PALE_SAFFRON));
    }
    body.extend(standing.map(|standing| goals(&ui, cafe, standing.stars(place), row_width)));
    body.push(El::prose(prize, TextStyle::Small).muted());

    let buttons = [
        button(Look::Plain, say!(ui, "back"), Nav::Close),
        main_button(say!(ui, "cafe-sit"), Intent::when(is_open, Begin::Cafe(place))),
    ];
    let title = say!(ui, &format!("cafe-{}", cafe.id));
    Sheet::new(title, POSTCARD_WIDTH + 56.0, body).footer(buttons).show(&mut ui);
}

fn postcard(library: &Library, cafe: &Cafe) -> Option<El> {
    let room = library.drawing_id("rooms", &cafe.id)?;
    Some(El::row(0.0).centred().with([El::picture(Picture::Postcard(room), POSTCARD_WIDTH)]))
}

fn regulars(words: &Words, tour: &Tour, cafe: &Cafe, row_width: f32) -> El {
    let width = row_width / cafe.regulars.len() as f32;
    let introductions = cafe.regulars.iter().map(|id| introduction(words, tour, id, width));
    El::row(16.0).align(AlignItems::FlexStart).with(introductions)
}

/// A regular's face, name, rating and habit.
fn introduction(words: &Words, tour: &Tour, id: &str, width: f32) -> El {
    let face =
        words.regular(id).map(|id| El::picture(Picture::Portrait(id, Mood::Calm), FACE_WIDTH));
    let name = El::label(words.name("name", id), TextStyle::Strong).ink(palette::THEM);
    let rating = tour.ratings.get(id).copied();
    let rating = rating.map(|rating| say!(words, "rated", rating = rating));
    let text = El::column(2.0).width(width - FACE_WIDTH - FACE_GAP).with([
        El::row(10.0)
            .with([name])
            .with(rating.map(|text| El::label(text, TextStyle::Small).muted())),
        El::prose(words.name("about", id), TextStyle::Small).muted(),
        El::prose(words.name("habit", id), TextStyle::Small),
    ]);
    El::row(FACE_GAP).width(width).align(AlignItems::FlexStart).with(face).with([text])
}

fn goals(words: &Words, cafe: &Cafe, earned: [bool; 3], row_width: f32) -> El {
    let width = row_width / cafe.stars.len() as f32;
    let goals = cafe.stars.into_iter().zip(earned);
    El::row(12.0)
        .with(goals.map(|(goal, is_earned)| goal_line(words, goal, is_earned).width(width)))
}
