//! Puzzles on the real table: one card to choose, and then the coach's word on it.

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use crate::ai::coach::{Analysis, Coach, Reason};
use crate::app::art::palette;
use crate::app::hud::{Wording, in_prompt, speech_box};
use crate::app::play::{Attempt, Link, Manner, PlayerMove, Rules};
use crate::app::shell::{
    Clock, Dialog, Disk, Library, Nav, Preferences, Screen, Set, Stage, Tuning,
};
use crate::app::table::{Layout, Marks};
use crate::app::widgets::{El, Intent, Look, Panel, Type, Ui, control, plate};
use crate::app::words::say;
use crate::cafe::{Puzzle, Topic};
use crate::host::{Host, Move};
use crate::rules::{Card, CardSet, View};
use crate::store::{Change, Store};

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Solve {
    /// The next of a topic that is unsolved or, if none is, simply the next.
    Next(Topic),
    /// Leaves for the list of topics.
    Done,
}

#[derive(Resource, Default)]
pub struct Puzzles {
    /// Each with its id, the easier of a topic first.
    all: Vec<(String, Puzzle)>,
    current: Option<Try>,
}

struct Try {
    id: String,
    puzzle: Puzzle,
    view: View,
    thought: Option<Task<Option<Analysis>>>,
    analysis: Option<Analysis>,
    answer: Option<Card>,
}

impl Puzzles {
    fn of(&self, topic: Topic) -> impl Iterator<Item = &(String, Puzzle)> + Clone {
        self.all.iter().filter(move |(_, puzzle)| puzzle.topic == topic)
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

fn read(nav: On<Nav>, disk: Res<Disk>, library: Option<Res<Library>>) {
    let (Nav::Open(Dialog::Today), Some(library)) = (*nav, library) else { return };
    let shipped = library
        .folder("puzzles")
        .map(|(name, text)| (name.trim_end_matches(".ronda").to_owned(), text.to_owned()));
    let shipped: Vec<_> = shipped.collect();
    let read = |store: &Store, troubles: &mut Vec<_>| {
        let shipped =
            shipped.into_iter().filter_map(|(id, text)| Some((id, Puzzle::read(&text).ok()?)));
        shipped.chain(store.mistakes(troubles, Puzzle::read)).collect()
    };
    disk.ask(read, |In(all), mut puzzles: ResMut<Puzzles>| puzzles.all = all);
}

fn start(
    solve: On<Solve>,
    mut commands: Commands,
    mut puzzles: ResMut<Puzzles>,
    (preferences, tuning): (Res<Preferences>, Res<Tuning>),
) {
    let Solve::Next(topic) = *solve else {
        commands.trigger(Nav::Go(Screen::Menu));
        return commands.trigger(Nav::Open(Dialog::Today));
    };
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
    let Some(rules) = Rules::new(link, Manner { gives_hints: false, ..Manner::ALONE }) else {
        return;
    };
    let (coach, view) = (Coach::new(&tuning.ai), *rules.view());
    let thought = Some(AsyncComputeTaskPool::get().spawn(async move { coach.analyse(&view) }));
    puzzles.current = Some(Try { id, puzzle, view, thought, analysis: None, answer: None });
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
    if current.answer.is_none() && is_right {
        commands.trigger(Set(Change::PuzzleDone(current.id.clone())));
    }
    current.answer = current.answer.or(Some(card));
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
) {
    let Some(Try { id, puzzle, view, analysis, answer, .. }) = &puzzles.current else { return };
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
    let reason = analysis.as_ref().and_then(|analysis| {
        let greed = |card: Card| view.board().preview(card.rank());
        let tempting = analysis.cards.iter().filter(|it| it.card.rank() != puzzle.best.rank());
        let tempting =
            tempting.max_by_key(|it| (greed(it.card).points(), greed(it.card).takes.len()));
        let other = marks.faulted.and_then(|card| analysis.of_card(card)).or(tempting);
        Some(words.reason(&Reason::between(view, analysis.of_card(puzzle.best)?, other)))
    });
    let reason = reason.unwrap_or_default();
    let speech = match is_right {
        None => speech_box("hint", palette::BRASS, say!(ui, "puzzle-task")),
        Some(true) => {
            speech_box("star", palette::SAFFRON, say!(ui, "puzzle-right", reason = reason))
        }
        Some(false) => {
            speech_box("warning", palette::THEM, say!(ui, "puzzle-wrong", reason = reason))
        }
    };
    let go_on = answer.map(|_| {
        let (key, intent) =
            if done == count { ("done", Solve::Done) } else { ("puzzle-next", Solve::Next(topic)) };
        let button = control(Look::Primary, Intent::from(intent))
            .key(KeyCode::Enter)
            .key(KeyCode::Space)
            .min_height(52.0);
        let column = El::column(0.0).justify(JustifyContent::FlexEnd).at(layout.hand_buttons());
        column.with([button.with([El::prose(say!(ui, key), Type::Strong).centred()])])
    });
    ui.show(Panel::Log, [El::column(0.0).at(layout.side_panel()).with([title])]);
    ui.show(Panel::Prompt, in_prompt(&layout, speech).into_iter().chain(go_on));
}
