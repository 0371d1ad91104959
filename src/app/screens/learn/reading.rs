//! Reads the lessons from the assets.

use std::path::Path;

use bevy::prelude::*;

use super::course::Course;
use super::lesson::{lesson_id, parse_lesson};
use super::playing::{OpenLesson, open_lesson};
use crate::app::shell::{LOADED, Library, Nav, Notice, Notices, Screen};

const FOLDER: &str = "lessons";

pub fn plugin(app: &mut App) {
    app.init_resource::<Course>().add_systems(LOADED, read_lessons);
}

/// It may be run again at any time. A lesson whose file is broken keeps its last good version.
pub fn read_lessons(
    mut commands: Commands,
    mut course: ResMut<Course>,
    mut notices: ResMut<Notices>,
    library: Res<Library>,
) {
    let mut lessons = Vec::new();
    for (file_name, text) in library.folder(FOLDER).filter(|(name, _)| name.ends_with(".ronda")) {
        let path = format!("{FOLDER}/{file_name}");
        notices.withdraw(&path);
        let path = Path::new(&path);
        match parse_lesson(path, text) {
            Ok(lesson) => lessons.push(lesson),
            Err(error) => {
                notices.post(Notice::Config(error));
                let last_good = lesson_id(path).and_then(|id| course.by_id(id));
                lessons.extend(last_good.cloned());
            }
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
    screen: Res<State<Screen>>,
) {
    if *screen != Screen::Lesson {
        return;
    }
    let Some(open) = open else { return };
    match course.by_id(&open.lesson.id) {
        Some(lesson) if *lesson == open.lesson => {}
        Some(lesson) => open_lesson(lesson, &mut commands),
        None => commands.trigger(Nav::Go(Screen::Menu)),
    }
}
