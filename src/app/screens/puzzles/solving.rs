//! Setting a puzzle on the table, and judging the player's answer.

use bevy::prelude::*;

use super::collection::{NamedPuzzle, Puzzles};
use crate::ai::coach::{Analysis, Coach, Reason};
use crate::app::play::{Attempt, PlayerMove, open_local_table};
use crate::app::screens::background::BackgroundTask;
use crate::app::shell::{Clock, Nav, Preferences, Screen, Set, Stage, TableKind, Tuning, Waker};
use crate::cafe::{Puzzle, Topic};
use crate::host::{Host, Move};
use crate::rules::{Card, CardSet};
use crate::store::Change;

/// Sets the next puzzle of a topic that is unsolved or, if none is, simply the next.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct StartPuzzle(pub Topic);

/// The puzzle that is on the table, or was last.
#[derive(Resource)]
pub struct OpenPuzzle {
    pub id: String,
    pub puzzle: Puzzle,
    /// The cards of the solver's hand that have the best card's rank. Suits never matter.
    pub right_cards: CardSet,
    pub answer: Answer,
    analysing: Option<BackgroundTask<Option<Analysis>>>,
    analysis: Option<Analysis>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Awaited,
    Wrong(Card),
    RightAtOnce,
    /// It does not count, so the puzzle comes back.
    RightAfterWrong,
}

impl OpenPuzzle {
    pub fn wrong_card(&self) -> Option<Card> {
        if let Answer::Wrong(card) = self.answer { Some(card) } else { None }
    }

    /// Why the best card is the best, once the coach has worked that out.
    pub fn reason(&self) -> Option<Reason> {
        self.puzzle.reason(self.analysis.as_ref()?, self.wrong_card())
    }
}

pub fn plugin(app: &mut App) {
    let take_analysis = take_analysis.run_if(resource_exists::<OpenPuzzle>);
    app.add_systems(Update, take_analysis.in_set(Stage::Prepare))
        .add_observer(start)
        .add_observer(judge.run_if(resource_equals(TableKind::Puzzle)));
}

fn start(
    start: On<StartPuzzle>,
    mut commands: Commands,
    puzzles: Res<Puzzles>,
    last: Option<Res<OpenPuzzle>>,
    preferences: Res<Preferences>,
    tuning: Res<Tuning>,
    waker: Res<Waker>,
) {
    let StartPuzzle(topic) = *start;
    let last_id = last.as_ref().map(|last| last.id.as_str());
    let next = puzzles.next(topic, last_id, &preferences).cloned();
    let Some(NamedPuzzle { id, puzzle }) = next else { return };
    let record = puzzle.record.clone();

    let coach = Coach::new(&tuning.ai);
    let view = record.game().view(record.header.owner);
    commands.insert_resource(OpenPuzzle {
        id,
        right_cards: view.hand().of_rank(puzzle.best.rank()),
        puzzle,
        answer: Answer::Awaited,
        analysing: Some(BackgroundTask::compute(&waker, async move { coach.analyse(&view) })),
        analysis: None,
    });
    commands.queue(open_local_table(TableKind::Puzzle, Host::scripted(record)));
    commands.trigger(Nav::Go(Screen::Table));
}

fn take_analysis(mut open: ResMut<OpenPuzzle>, mut clock: ResMut<Clock>) {
    let analysis = open.analysing.as_mut().and_then(BackgroundTask::take_result);
    let Some(analysis) = analysis else { return };
    open.analysing = None;
    open.analysis = analysis;
    clock.keep_awake();
}

/// Only a right card is played. Any move that is not a card is passed on.
fn judge(player_move: On<PlayerMove>, mut commands: Commands, mut open: ResMut<OpenPuzzle>) {
    let PlayerMove(made) = *player_move;
    let Move::Play(card) = made else {
        commands.trigger(Attempt(made));
        return;
    };
    if !open.right_cards.contains(card) {
        open.answer = Answer::Wrong(card);
        return;
    }
    commands.trigger(Attempt(made));
    open.answer = match open.answer {
        Answer::Awaited | Answer::RightAtOnce => Answer::RightAtOnce,
        Answer::Wrong(_) | Answer::RightAfterWrong => Answer::RightAfterWrong,
    };
    if open.answer == Answer::RightAtOnce {
        commands.trigger(Set(Change::PuzzleDone(open.id.clone())));
    }
}
