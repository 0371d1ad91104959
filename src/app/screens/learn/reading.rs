//! Reads the lessons from the assets.

use std::path::Path;

use bevy::prelude::*;

use super::course::Course;
use super::lesson::parse_lesson;
use super::playing::{OpenLesson, open_lesson};
use crate::app::shell::{Library, Nav, ReadAssets, Screen, TableKind};

const FOLDER: &str = "lessons";

pub fn plugin(app: &mut App) {
    app.init_resource::<Course>().add_systems(ReadAssets, read_lessons);
}

fn read_lessons(mut commands: Commands, mut course: ResMut<Course>, library: Res<Library>) {
    let mut lessons = Vec::new();
    for (file_name, text) in library.folder(FOLDER).filter(|(name, _)| name.ends_with(".ronda")) {
        match parse_lesson(&Path::new(FOLDER).join(file_name), text) {
            Ok(lesson) => lessons.push(lesson),
            Err(error) => error!("{error}"),
        }
    }
    *course = Course(lessons);
    commands.run_system_cached(update_open_lesson);
}

/// The lesson on the table starts again if it has changed, and is left if it has gone.
fn update_open_lesson(
    mut commands: Commands,
    course: Res<Course>,
    open: Option<Res<OpenLesson>>,
    kind: Res<TableKind>,
) {
    if *kind != TableKind::Lesson {
        return;
    }
    let Some(open) = open else { return };
    match course.by_id(&open.lesson.id) {
        Some(lesson) if *lesson == open.lesson => {}
        Some(lesson) => open_lesson(lesson, &mut commands),
        None => commands.trigger(Nav::Go(Screen::Menu)),
    }
}
