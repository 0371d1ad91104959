//! Taking a lesson, beat by beat.

use bevy::prelude::*;

use super::course::Course;
use super::lesson::{Beat, Lesson};
use crate::app::play::{
    Attempt, Begin, Continue, Dictate, Director, PlayerMove, Rejected, Rules, open_local_table,
};
use crate::app::shell::{
    Clock, Nav, Preferences, Screen, Set, Stage, TableKind, Tuning, no_dialog,
};
use crate::host::Host;
use crate::rules::Action;
use crate::store::Change;

/// Starts the lesson at this place, from 0.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct StartLesson(pub usize);

/// The lesson that is on the table, or was last, and how far the learner is in it.
#[derive(Resource)]
pub struct OpenLesson {
    pub(super) lesson: Lesson,
    beat_index: usize,
    /// The table's seconds that a [`Beat::Show`] has waited.
    waited: f32,
    /// Whether the learner has made a wrong move at this beat.
    pub(super) has_missed_goal: bool,
}

impl OpenLesson {
    pub(super) fn beat(&self) -> Option<&Beat> {
        self.lesson.beats.get(self.beat_index)
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.beat_index + 1 >= self.lesson.beats.len()
    }

    fn go_past(&mut self, beat_index: usize) {
        self.beat_index = beat_index + 1;
        self.waited = 0.0;
        self.has_missed_goal = false;
    }

    fn advance(&mut self) {
        self.go_past(self.beat_index);
    }

    /// The index and action of the next goal, if only words come before it.
    fn next_goal(&self) -> Option<(usize, Action)> {
        for (index, beat) in self.lesson.beats.iter().enumerate().skip(self.beat_index) {
            match beat {
                Beat::Say(_) => {}
                Beat::Goal(_, action) => return Some((index, *action)),
                Beat::Show(_) => return None,
            }
        }
        None
    }

    /// The action that the learner is being asked for.
    #[cfg(test)]
    pub fn goal(&self) -> Option<Action> {
        if let Beat::Goal(_, action) = self.beat()? { Some(*action) } else { None }
    }
}

pub fn plugin(app: &mut App) {
    let play = (mark_as_done, show_action.run_if(no_dialog)).chain();
    app.add_systems(Update, play.run_if(resource_equals(TableKind::Lesson)).in_set(Stage::Act))
        .add_observer(start)
        .add_observer(go_on.run_if(resource_equals(TableKind::Lesson)))
        .add_observer(judge.run_if(resource_equals(TableKind::Lesson)));
}

fn start(start: On<StartLesson>, mut commands: Commands, course: Res<Course>) {
    let StartLesson(place) = *start;
    if let Some(lesson) = course.get(place) {
        open_lesson(lesson, &mut commands);
    }
}

/// Puts a lesson on the table, at its first beat.
pub fn open_lesson(lesson: &Lesson, commands: &mut Commands) {
    commands.insert_resource(OpenLesson {
        lesson: lesson.clone(),
        beat_index: 0,
        waited: 0.0,
        has_missed_goal: false,
    });
    commands.queue(open_local_table(TableKind::Lesson, Host::scripted(lesson.start.clone())));
    commands.trigger(Nav::Go(Screen::Table));
}

/// The learner has read the coach's words. The last lead to the next lesson, or else to a match.
fn go_on(
    _: On<Continue>,
    mut commands: Commands,
    mut open: ResMut<OpenLesson>,
    course: Res<Course>,
    director: Res<Director>,
) {
    let are_words_shown = director.is_idle() && matches!(open.beat(), Some(Beat::Say(_)));
    if !are_words_shown {
        return;
    }
    if !open.is_at_end() {
        open.advance();
    } else if let Some(next) = course.place_after(&open.lesson.id) {
        commands.trigger(StartLesson(next));
    } else {
        commands.trigger(Begin::New);
    }
}

/// Only the move that the lesson asks for is made.
fn judge(
    player_move: On<PlayerMove>,
    mut commands: Commands,
    mut open: ResMut<OpenLesson>,
    rules: Res<Rules>,
) {
    let PlayerMove(made) = *player_move;
    match open.next_goal() {
        // A learner who plays the next goal before pressing Continue has understood.
        Some((index, goal)) if meets_goal(made.by(rules.seat()), goal) => {
            open.go_past(index);
            commands.trigger(Attempt(made));
        }
        Some((index, _)) if index == open.beat_index => open.has_missed_goal = true,
        _ => commands.trigger(Rejected::NotYetInLesson),
    }
}

/// Suits never matter.
fn meets_goal(chosen: Action, goal: Action) -> bool {
    match (chosen, goal) {
        (Action::Play { card, .. }, Action::Play { card: wanted, .. }) => {
            card.rank() == wanted.rank()
        }
        _ => chosen == goal,
    }
}

fn mark_as_done(mut commands: Commands, open: Res<OpenLesson>, preferences: Res<Preferences>) {
    let id = &open.lesson.id;
    if open.is_at_end() && !preferences.lessons_done.contains(id) {
        commands.trigger(Set(Change::LessonDone(id.clone())));
    }
}

/// Plays an action that is not the learner's, after a pause.
fn show_action(
    mut commands: Commands,
    mut open: ResMut<OpenLesson>,
    mut clock: ResMut<Clock>,
    director: Res<Director>,
    tuning: Res<Tuning>,
) {
    let Some(&Beat::Show(action)) = open.beat() else { return };
    if !director.is_idle() {
        return;
    }
    clock.keep_awake();
    open.waited += clock.table_delta();
    if open.waited >= tuning.animation.pauses.step.0 {
        open.advance();
        commands.trigger(Dictate(action));
    }
}
