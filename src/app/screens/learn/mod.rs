//! Lessons, played on the real table through the real rules.

mod lesson;

use bevy::prelude::*;

use self::lesson::{Beat, Lesson, meets};
use crate::app::hud::speech_box;
use crate::app::play::{Attempt, Choice, Director, Refusal, Rules};
use crate::app::shell::{Clock, Dialog, Dialogs, Intent, Library, Preferences, Screen};
use crate::app::shell::{Stage, Tuning};
use crate::app::table::Layout;
use crate::app::theme::widgets::{button, control, dialog, footer, main_button, plate};
use crate::app::theme::{El, Look, Panel, Type, Ui, palette, say};
use crate::store::Change;

/// The lessons, and how far the learner is in one.
#[derive(Resource)]
pub struct Course {
    lessons: Vec<Lesson>,
    current: usize,
    beat: usize,
    waited: f32,
    /// Whether the last move missed the goal.
    missed: bool,
}

impl Course {
    fn beat(&self) -> Option<&Beat> {
        self.lessons[self.current].beats.get(self.beat)
    }

    fn advance(&mut self) {
        (self.beat, self.waited, self.missed) = (self.beat + 1, 0.0, false);
    }

    fn is_at_end(&self) -> bool {
        self.beat + 1 >= self.lessons[self.current].beats.len()
    }

    /// What follows the current lesson.
    fn next(&self) -> (&'static str, Intent) {
        match self.current + 1 {
            next if next < self.lessons.len() => ("lesson-next", Intent::Lesson(next)),
            _ => ("lesson-play", Intent::NewMatch),
        }
    }
}

#[cfg(test)]
impl Course {
    pub fn goal(&self) -> Option<crate::rules::Action> {
        self.beat().and_then(|beat| if let Beat::Goal(_, goal) = beat { Some(*goal) } else { None })
    }
}

pub fn plugin(app: &mut App) {
    let in_lesson = || in_state(Screen::Lesson);
    app.add_systems(OnExit(Screen::Loading), read_lessons)
        .add_systems(Update, play_on.run_if(in_lesson()).in_set(Stage::Act))
        .add_systems(Update, (coach.run_if(in_lesson()), list).in_set(Stage::Describe))
        .add_observer(follow_intent)
        .add_observer(judge);
}

fn read_lessons(mut commands: Commands, library: Res<Library>) {
    let files = library.folder("lessons").filter(|(name, _)| name.ends_with(".ronda"));
    let lessons = files.map(|(name, text)| Lesson::read(name, text).expect("a test plays it"));
    let lessons = lessons.collect();
    commands.insert_resource(Course { lessons, current: 0, beat: 0, waited: 0.0, missed: false });
}

fn follow_intent(
    intent: On<Intent>,
    mut commands: Commands,
    course: Option<ResMut<Course>>,
    (director, screen): (Res<Director>, Res<State<Screen>>),
) {
    let Some(mut course) = course else { return };
    let is_listening = *screen == Screen::Lesson && director.is_idle();
    match *intent {
        Intent::Lesson(number) => {
            (course.current, course.beat, course.waited, course.missed) = (number, 0, 0.0, false);
            commands.trigger(Intent::Go(Screen::Lesson));
            Rules::unsaved(course.lessons[number].start.clone()).set_table(&mut commands);
        }
        Intent::Continue if is_listening && matches!(course.beat(), Some(Beat::Say(_))) => {
            if course.is_at_end() { commands.trigger(course.next().1) } else { course.advance() }
        }
        _ => {}
    }
}

fn judge(
    choice: On<Choice>,
    mut commands: Commands,
    mut course: ResMut<Course>,
    screen: Res<State<Screen>>,
) {
    if *screen != Screen::Lesson {
        return;
    }
    // A learner who plays the next goal before pressing Continue has understood.
    let ahead = course.lessons[course.current].beats.iter().enumerate().skip(course.beat);
    let next = ahead.clone().find(|(_, beat)| !matches!(beat, Beat::Say(_)));
    match next {
        Some((place, &Beat::Goal(_, goal))) if meets(goal, choice.0) => {
            course.beat = place;
            course.advance();
            commands.trigger(Attempt(choice.0));
        }
        Some((place, Beat::Goal(..))) if place == course.beat => course.missed = true,
        _ => commands.trigger(Refusal::NotYetInLesson),
    }
}

fn play_on(
    mut commands: Commands,
    (mut course, mut clock): (ResMut<Course>, ResMut<Clock>),
    (director, dialogs): (Res<Director>, Res<Dialogs>),
    (tuning, preferences): (Res<Tuning>, Res<Preferences>),
) {
    let id = &course.lessons[course.current].id;
    if course.is_at_end() && !preferences.lessons_done.contains(id) {
        commands.trigger(Intent::Set(Change::LessonDone(id.clone())));
    }
    if let Some(&Beat::Show(action)) = course.beat()
        && director.is_idle()
        && !dialogs.is_open()
    {
        clock.keep_awake();
        course.waited += clock.show;
        if course.waited >= tuning.animation.pauses.step.0 {
            course.advance();
            commands.trigger(Attempt(action));
        }
    }
}

fn coach(mut ui: Ui, (course, director, layout): (Res<Course>, Res<Director>, Res<Layout>)) {
    let (number, count) = (course.current + 1, course.lessons.len());
    let id = &course.lessons[course.current].id;
    let title = plate(El::column(0.0).pad(14.0, 8.0)).with([
        El::prose(say!(ui, "lesson-number", number = number, count = count), Type::Small).muted(),
        El::prose(say!(ui, &format!("lesson-{id}")), Type::Strong).ink(palette::BRASS),
    ]);
    ui.show(Panel::Log, [El::column(0.0).at(layout.side_panel()).with([title])]);

    let speech = match course.beat().filter(|_| director.is_idle()) {
        Some(Beat::Say(key)) => {
            let label = if course.is_at_end() { course.next().0 } else { "continue" };
            let go_on = button(Look::Primary, say!(ui, label), Intent::Continue).pad(14.0, 4.0);
            let go_on = go_on.style(|node| node.flex_shrink = 0.0).key(KeyCode::Enter);
            speech_box("book", palette::BRASS, say!(ui, key)).with([go_on])
        }
        Some(Beat::Goal(key, _)) if course.missed => {
            speech_box("warning", palette::THEM, say!(ui, &format!("{key}-wrong")))
        }
        Some(Beat::Goal(key, _)) => speech_box("hint", palette::US, say!(ui, key)),
        _ => return,
    };
    ui.show(Panel::Prompt, [El::column(0.0).centred().at(layout.prompt()).with([speech])]);
}

fn list(mut ui: Ui, (dialogs, course, preferences): (Res<Dialogs>, Res<Course>, Res<Preferences>)) {
    if dialogs.top() != Some(Dialog::Lessons) {
        return;
    }
    let is_done = |lesson: &Lesson| preferences.lessons_done.contains(&lesson.id);
    let mut entries = course.lessons.iter().enumerate().map(|(place, lesson)| {
        let number = El::label(place + 1, Type::Heading).ink(palette::BRASS);
        control(Look::Plain, Intent::Lesson(place)).pad(14.0, 2.0).min_height(52.0).with([
            El::row(0.0).centred().width(32.0).with([number]),
            El::prose(say!(ui, &format!("lesson-{}", lesson.id)), Type::Body).grow(),
            El::icon("check", 22.0).ink(palette::US).faded(f32::from(is_done(lesson))),
        ])
    });
    let half = course.lessons.len().div_ceil(2);
    let first = El::column(8.0).grow().with(entries.by_ref().take(half));
    let columns = [first, El::column(8.0).grow().with(entries)];
    let next = course.lessons.iter().position(|lesson| !is_done(lesson)).unwrap_or(0);
    let body = [
        El::prose(say!(ui, "learn-about"), Type::Body).centred().muted(),
        El::row(14.0).align(AlignItems::FlexStart).with(columns),
        footer([
            button(Look::Plain, say!(ui, "rules"), Intent::Open(Dialog::Reference(0))),
            main_button(say!(ui, "learn-start", number = next + 1), Intent::Lesson(next)),
        ]),
    ];
    let shown = dialog(say!(ui, "learn"), 880.0, Intent::Close, body);
    ui.show(Panel::Dialog, [shown]);
}
