//! Puzzles on the real table: one card to choose, and then the coach's word on it.

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::today::BackToToday;
use crate::ai::coach::{Analysis, Coach};
use crate::app::art::palette;
use crate::app::hud::{Wording, go_on_button, in_prompt, speech_box};
use crate::app::play::{Attempt, Feedback, Link, Manner, PlayerMove, Rules};
use crate::app::shell::{
    Clock, Dialog, Disk, Library, Nav, Preferences, Screen, Set, Stage, Tuning,
};
use crate::app::table::{Layout, Marks};
use crate::app::widgets::{El, Panel, Type, Ui, plate};
use crate::app::words::say;
use crate::cafe::{Puzzle, Topic};
use crate::host::{Host, Move};
use crate::rules::{Card, CardSet, View};
use crate::store::Change;

/// Sets the next puzzle of a topic that is unsolved or, if none is, simply the next.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Solve(pub Topic);

#[derive(Resource, Default)]
pub struct Puzzles {
    /// Each with its id, the easier of a topic first.
    shipped: Vec<(String, Puzzle)>,
    own: Vec<(String, Puzzle)>,
    current: Option<Try>,
}

struct Try {
    id: String,
    puzzle: Puzzle,
    view: View,
    thought: Option<Task<Option<Analysis>>>,
    analysis: Option<Analysis>,
    answer: Option<Card>,
    is_missed: bool,
}

impl Puzzles {
    fn of(&self, topic: Topic) -> impl Iterator<Item = &(String, Puzzle)> + Clone {
        self.shipped.iter().chain(&self.own).filter(move |(_, puzzle)| puzzle.topic == topic)
    }

    /// How many of a topic are solved, and how many there are.
    pub fn count(&self, topic: Topic, preferences: &Preferences) -> (usize, usize) {
        (
            self.of(topic).filter(|(id, _)| preferences.puzzles_done.contains(id)).count(),
            self.of(topic).count(),
        )
    }

    #[cfg(test)]
    pub fn best(&self) -> Card {
        self.current.as_ref().unwrap().puzzle.best
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Puzzles>()
        .add_systems(
            Update,
            (think, describe).chain().run_if(in_state(Screen::Puzzle)).in_set(Stage::Describe),
        )
        .add_observer(read)
        .add_observer(start)
        .add_observer(judge);
}

fn read(nav: On<Nav>, (puzzles, disk): (Res<Puzzles>, Res<Disk>), library: Option<Res<Library>>) {
    let (Nav::Open(Dialog::Today), Some(library)) = (*nav, library) else { return };
    if puzzles.shipped.is_empty() {
        let files = library.folder("puzzles");
        let files: Vec<_> =
            files.map(|(name, text)| (name.replace(".ronda", ""), text.to_owned())).collect();
        let read = |(id, text): (String, String)| Some((id, Puzzle::read(&text).ok()?));
        disk.ask(
            move |_, _| files.into_iter().filter_map(read).collect(),
            |In(shipped), mut puzzles: ResMut<Puzzles>| puzzles.shipped = shipped,
        );
    }
    disk.ask(
        |store, troubles| store.mistakes(troubles, Puzzle::read),
        |In(own), mut puzzles: ResMut<Puzzles>| puzzles.own = own,
    );
}

fn start(
    solve: On<Solve>,
    mut commands: Commands,
    mut puzzles: ResMut<Puzzles>,
    (preferences, tuning): (Res<Preferences>, Res<Tuning>),
) {
    let Solve(topic) = *solve;
    let last = puzzles.current.take().map(|it| it.id);
    let after = puzzles
        .of(topic)
        .position(|(id, _)| Some(id) == last.as_ref())
        .map_or(0, |place| place + 1);
    let mut in_turn = puzzles.of(topic).skip(after).chain(puzzles.of(topic));
    let unsolved = in_turn.clone().find(|(id, _)| !preferences.puzzles_done.contains(id));
    let Some((id, puzzle)) = unsolved.or(in_turn.next()).cloned() else { return };
    drop(in_turn);
    let link = Link::to(Host::scripted(puzzle.record.clone()));
    let Some(rules) = Rules::new(link, Manner::UNAIDED) else {
        return;
    };
    let (coach, view) = (Coach::new(&tuning.ai), *rules.view());
    let thought = Some(AsyncComputeTaskPool::get().spawn(async move { coach.analyse(&view) }));
    puzzles.current =
        Some(Try { id, puzzle, view, thought, analysis: None, answer: None, is_missed: false });
    rules.put_on_table(&mut commands);
    commands.trigger(Nav::Go(Screen::Puzzle));
}

fn judge(
    made: On<PlayerMove>,
    mut commands: Commands,
    mut puzzles: ResMut<Puzzles>,
    screen: Res<State<Screen>>,
) {
    let Some(current) = puzzles.current.as_mut().filter(|_| *screen == Screen::Puzzle) else {
        return;
    };
    let Move::Play(card) = made.0 else { return commands.trigger(Attempt(made.0)) };
    let is_right = card.rank() == current.puzzle.best.rank();
    if is_right {
        commands.trigger(Attempt(made.0));
    }
    // Only the first answer counts, so a puzzle that was missed comes back.
    if is_right && !current.is_missed {
        commands.trigger(Set(Change::PuzzleDone(current.id.clone())));
    }
    (current.answer, current.is_missed) = (Some(card), current.is_missed || !is_right);
}

fn think(mut puzzles: ResMut<Puzzles>, mut clock: ResMut<Clock>) {
    let Some(current) = &mut puzzles.current else { return };
    if let Some(thought) = &mut current.thought {
        clock.keep_awake();
        if let Some(analysis) = check_ready(thought) {
            (current.analysis, current.thought) = (analysis, None);
        }
    }
}

fn describe(
    mut ui: Ui,
    (puzzles, rules, layout, mut marks): (Res<Puzzles>, Res<Rules>, Res<Layout>, ResMut<Marks>),
    feedback: Res<Feedback>,
) {
    let Some(Try { id, puzzle, view, analysis, answer, is_missed, .. }) = &puzzles.current else {
        return;
    };
    let (topic, words) = (puzzle.topic, Wording::new(&ui, &rules));
    let number = 1 + puzzles.of(topic).position(|(other, _)| other == id).unwrap_or(0);
    let (done, count) = puzzles.count(topic, &ui.preferences);
    let mut place = say!(ui, "puzzle-number", number = number, count = count);
    if topic != Topic::Own {
        place = format!(
            "{place} · {}",
            say!(ui, &format!("puzzle-level-{}", puzzle.level.clamp(1, 3)))
        );
    }
    let title = plate(El::column(0.0).pad(12.0, 4.0)).with([
        El::prose(place, Type::Small).muted(),
        El::prose(say!(ui, &format!("topic-{}", topic.id())), Type::Strong).ink(palette::BRASS),
    ]);

    let is_right = answer.map(|card| card.rank() == puzzle.best.rank());
    marks.faulted = answer.filter(|_| is_right == Some(false));
    marks.advised =
        marks.faulted.map_or(CardSet::EMPTY, |_| view.hand().of_rank(puzzle.best.rank()));
    let reason = analysis.as_ref().and_then(|analysis| puzzle.reason(analysis, marks.faulted));
    let reason = reason.map(|reason| words.reason(&reason)).unwrap_or_default();
    let speech = match is_right {
        _ if let Some((refusal, _)) = feedback.refusal => {
            speech_box("warning", palette::THEM, words.refusal(refusal))
        }
        Some(true) if *is_missed => speech_box("check", palette::US, say!(ui, "puzzle-again")),
        None => speech_box("hint", palette::BRASS, say!(ui, "puzzle-task")),
        Some(true) => {
            speech_box("star", palette::SAFFRON, say!(ui, "puzzle-right", reason = reason))
        }
        Some(false) => {
            speech_box("warning", palette::THEM, say!(ui, "puzzle-wrong", reason = reason))
        }
    };
    let go_on = answer.map(|_| match done == count {
        true => go_on_button(&layout, say!(ui, "done"), BackToToday),
        false => go_on_button(&layout, say!(ui, "puzzle-next"), Solve(topic)),
    });
    ui.show(Panel::Log, [El::column(0.0).at(layout.side_panel()).with([title])]);
    ui.show(Panel::Prompt, in_prompt(&layout, speech).into_iter().chain(go_on));
}
