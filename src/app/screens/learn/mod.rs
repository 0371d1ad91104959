//! Lessons, played on the real table through the real rules.

mod lesson;

use bevy::prelude::*;

use self::lesson::{Beat, Lesson, meets};
use crate::app::art::palette;
use crate::app::hud::{Wording, go_on_button, in_prompt};
use crate::app::play::{Attempt, Begin, Continue, Dictate, Director, Feedback, Link, Manner};
use crate::app::play::{PlayerMove, Refusal, Rules};
use crate::app::shell::{Clock, Dialog, Dialogs, LOADED, Library, Nav, Preferences, Screen, Set};
use crate::app::shell::{Stage, Tuning};
use crate::app::table::{Layout, Marks};
use crate::app::widgets::{El, Intent, Look, Panel, Sheet, Type, Ui, button, control};
use crate::app::widgets::{main_button, plate};
use crate::app::words::say;
use crate::host::Host;
use crate::rules::CardSet;
use crate::store::Change;

/// Starts the lesson at this place, from 0.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct StartLesson(pub usize);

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
            next if next < self.lessons.len() => ("lesson-next", StartLesson(next).into()),
            _ => ("lesson-play", Begin::New.into()),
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
    app.add_systems(LOADED, read_lessons)
        .add_systems(Update, play_on.run_if(in_lesson()).in_set(Stage::Act))
        .add_systems(Update, (coach.run_if(in_lesson()), list).in_set(Stage::Describe))
        .add_observer(start)
        .add_observer(go_on)
        .add_observer(judge);
}

fn read_lessons(mut commands: Commands, library: Res<Library>) {
    let files = library.folder("lessons").filter(|(name, _)| name.ends_with(".ronda"));
    let lessons = files.map(|(name, text)| Lesson::read(name, text).expect("a test plays it"));
    let lessons = lessons.collect();
    commands.insert_resource(Course { lessons, current: 0, beat: 0, waited: 0.0, missed: false });
}

fn start(start: On<StartLesson>, mut commands: Commands, mut course: ResMut<Course>) {
    (course.current, course.beat, course.waited, course.missed) = (start.0, 0, 0.0, false);
    let link = Link::to(Host::scripted(course.lessons[start.0].start.clone()));
    if let Some(rules) = Rules::new(link, Manner::UNAIDED) {
        rules.put_on_table(&mut commands);
        commands.trigger(Nav::Go(Screen::Lesson));
    }
}

fn go_on(
    _: On<Continue>,
    mut commands: Commands,
    mut course: ResMut<Course>,
    (director, screen): (Res<Director>, Res<State<Screen>>),
) {
    let is_listening = *screen == Screen::Lesson && director.is_idle();
    if is_listening && matches!(course.beat(), Some(Beat::Say(_))) {
        if course.is_at_end() {
            let (_, next) = course.next();
            commands.queue(move |world: &mut World| next.trigger(world));
        } else {
            course.advance();
        }
    }
}

fn judge(
    made: On<PlayerMove>,
    mut commands: Commands,
    mut course: ResMut<Course>,
    (screen, rules): (Res<State<Screen>>, Res<Rules>),
) {
    if *screen != Screen::Lesson {
        return;
    }
    // A learner who plays the next goal before pressing Continue has understood.
    let ahead = course.lessons[course.current].beats.iter().enumerate().skip(course.beat);
    let next = ahead.clone().find(|(_, beat)| !matches!(beat, Beat::Say(_)));
    match next {
        Some((place, &Beat::Goal(_, goal))) if meets(goal, made.0.by(rules.seat())) => {
            course.beat = place;
            course.advance();
            commands.trigger(Attempt(made.0));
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
        commands.trigger(Set(Change::LessonDone(id.clone())));
    }
    if let Some(&Beat::Show(action)) = course.beat()
        && director.is_idle()
        && !dialogs.is_open()
    {
        clock.keep_awake();
        course.waited += clock.table_delta();
        if course.waited >= tuning.animation.pauses.step.0 {
            course.advance();
            commands.trigger(Dictate(action));
        }
    }
}

fn coach(
    mut ui: Ui,
    (course, director, layout): (Res<Course>, Res<Director>, Res<Layout>),
    (rules, feedback, mut marks): (Res<Rules>, Res<Feedback>, ResMut<Marks>),
) {
    let (number, count) = (course.current + 1, course.lessons.len());
    let id = &course.lessons[course.current].id;
    // A refusal must not hide the words that the learner is to follow.
    let aside = plate(El::column(0.0).pad(12.0, 4.0));
    let aside = match feedback.refusal {
        Some((refusal, _)) => {
            let why = El::prose(Wording::new(&ui, &rules).refusal(refusal), Type::Small);
            aside.edged(palette::THEM, 2.0).with([why.ink(palette::THEM)])
        }
        None => aside.with([
            El::prose(say!(ui, "lesson-number", number = number, count = count), Type::Small)
                .muted(),
            El::prose(say!(ui, &format!("lesson-{id}")), Type::Strong).ink(palette::BRASS),
        ]),
    };
    ui.show(Panel::Log, [El::column(0.0).at(layout.side_panel()).with([aside])]);

    marks.advised = CardSet::EMPTY;
    let (words, colour, is_missed) = match course.beat().filter(|_| director.is_idle()) {
        Some(Beat::Say(words)) => {
            let label = say!(ui, if course.is_at_end() { course.next().0 } else { "continue" });
            ui.show(Panel::Prompt, [go_on_button(&layout, label, Continue)]);
            (words, palette::BRASS, false)
        }
        Some(Beat::Goal(words, _)) if course.missed => (words, palette::THEM, true),
        Some(Beat::Goal(words, _)) => (words, palette::US, false),
        _ => return,
    };
    marks.advised = words.cards;
    let text = say!(ui, &format!("{}{}", words.key, if is_missed { "-wrong" } else { "" }));
    let speech = plate(El::row(0.0).pad(12.0, 3.0))
        .edged(colour, 2.0)
        .style(|node| node.max_width = percent(100));
    ui.show(
        Panel::Prompt,
        in_prompt(&layout, speech.with([El::prose(text, Type::Body).centred()])),
    );
    let rings = words.spots.iter().map(|spot| {
        El::row(0.0)
            .at(spot.room(&layout).inflate(4.0))
            .filled(Color::NONE, 16.0)
            .edged(palette::US, 3.5)
    });
    ui.show(Panel::Banners, rings);
}

fn list(mut ui: Ui, (dialogs, course, preferences): (Res<Dialogs>, Res<Course>, Res<Preferences>)) {
    if dialogs.top() != Some(Dialog::Lessons) {
        return;
    }
    let is_done = |lesson: &Lesson| preferences.lessons_done.contains(&lesson.id);
    let mut entries = course.lessons.iter().enumerate().map(|(place, lesson)| {
        let number = El::label(place + 1, Type::Heading).ink(palette::BRASS);
        control(Look::Plain, StartLesson(place))
            .pad(14.0, 2.0)
            .min_height(52.0)
            .with([
                El::row(0.0).centred().width(42.0).with([number]),
                El::prose(say!(ui, &format!("lesson-{}", lesson.id)), Type::Body).grow(),
                El::icon("check", 22.0).ink(palette::US).faded(f32::from(is_done(lesson))),
            ])
            .checked(is_done(lesson))
    });
    let half = course.lessons.len().div_ceil(2);
    let first = El::column(8.0).grow().with(entries.by_ref().take(half));
    let columns = [first, El::column(8.0).grow().with(entries)];
    let next = course.lessons.iter().position(|lesson| !is_done(lesson)).unwrap_or(0);
    let body = [
        El::prose(say!(ui, "learn-about"), Type::Body).centred().muted(),
        El::row(14.0).align(AlignItems::FlexStart).with(columns),
    ];
    let buttons = [
        button(Look::Plain, say!(ui, "rules"), Nav::Open(Dialog::Reference(0))),
        main_button(say!(ui, "learn-start", number = next + 1), StartLesson(next)),
    ];
    Sheet::new(say!(ui, "learn"), 880.0, body).footer(buttons).show(&mut ui);
}
