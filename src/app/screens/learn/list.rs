//! The list of lessons.

use bevy::prelude::*;

use super::course::Course;
use super::lesson::Lesson;
use super::playing::StartLesson;
use crate::app::art::palette;
use crate::app::screens::shared_controls::fanned;
use crate::app::shell::{Dialog, Nav, Preferences, Stage, in_dialog};
use crate::app::widgets::{El, Frame, Look, Sheet, TextStyle, Ui, button, control, main_button};
use crate::app::words::say;

const CARD_WIDTH: f32 = 36.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(in_dialog(Dialog::Lessons)).in_set(Stage::Describe));
}

fn describe(mut ui: Ui, course: Res<Course>) {
    let half = course.len().div_ceil(2);
    let columns = [0..half, half..course.len()].map(|places| {
        let buttons = places.map(|place| lesson_button(&ui, place, &course[place]));
        El::column(6.0).grow().with(buttons)
    });
    let body = [
        El::prose(say!(ui, "learn-about"), TextStyle::Body).centred().ink(palette::FADED_INK),
        El::row(14.0).align(AlignItems::FlexStart).with(columns),
    ];
    let next = course.iter().position(|lesson| !is_done(lesson, &ui.preferences)).unwrap_or(0);
    let buttons = [
        button(Look::Ink, say!(ui, "rules"), Nav::Open(Dialog::Reference(0))),
        main_button(say!(ui, "learn-start", number = next + 1), StartLesson(next)),
    ];
    Sheet::new(say!(ui, "learn"), 880.0, body)
        .framed(Frame::Notebook)
        .footer(buttons)
        .show(&mut ui);
}

fn is_done(lesson: &Lesson, preferences: &Preferences) -> bool {
    preferences.lessons_done.contains(&lesson.id)
}

fn lesson_button(ui: &Ui, place: usize, lesson: &Lesson) -> El {
    let is_done = is_done(lesson, &ui.preferences);
    let number = El::label(place + 1, TextStyle::Heading).ink(palette::RED_INK);
    let title = El::prose(say!(ui, &format!("lesson-{}", lesson.id)), TextStyle::Body).grow();
    let picture = lesson.picture.as_deref().map(|cards| fanned(cards, CARD_WIDTH));
    let tick = El::icon("check", 22.0).ink(palette::GREEN_INK).faded(f32::from(is_done));
    control(Look::Ink, StartLesson(place)).pad(10.0, 3.0).min_height(64.0).checked(is_done).with([
        El::row(0.0).centred().width(42.0).with([number]),
        El::row(0.0).centred().width(2.0 * CARD_WIDTH).with(picture),
        title,
        tick,
    ])
}
