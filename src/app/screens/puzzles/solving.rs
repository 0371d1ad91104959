//! Setting a puzzle on the table, and judging the player's answer.

use bevy::prelude::*;

use super::collection::{NamedPuzzle, Puzzles, Status};
use super::playing_on::PlayOnFrom;
use crate::ai::coach::{Coach, Reason};
use crate::app::play::{Attempt, PlayerMove, open_local_table};
use crate::app::screens::background::BackgroundTask;
use crate::app::screens::dates::today;
use crate::app::shell::{Clock, Nav, Preferences, Screen, Set, Stage, TableKind, Tuning, Waker};
use crate::cafe::{Puzzle, Solution, Topic};
use crate::host::{Host, Move};
use crate::rules::Card;
use crate::store::Change;

/// Sets the next puzzle of a topic that would count or, if none would, simply the next.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct StartPuzzle(pub Topic);

/// The puzzle that is on the table, or was last.
#[derive(Resource)]
pub struct OpenPuzzle {
    pub id: String,
    pub puzzle: Puzzle,
    /// As it was when the puzzle was set.
    pub(super) status: Status,
    /// The card that the player has chosen. There is no second try.
    pub answer: Option<Card>,
    /// Why the best card is the best, once the coach has worked that out.
    pub reason: Option<Reason>,
    solving: Option<BackgroundTask<Option<Solution>>>,
}

impl OpenPuzzle {
    pub(super) fn wrong_answer(&self) -> Option<Card> {
        self.answer.filter(|&card| !self.puzzle.is_solved_by(card))
    }
}

pub fn plugin(app: &mut App) {
    let is_asking = || resource_equals(TableKind::Puzzle);
    app.add_systems(Update, take_solution.run_if(is_asking()).in_set(Stage::Prepare))
        .add_observer(start)
        .add_observer(judge.run_if(is_asking()));
}

fn start(
    start: On<StartPuzzle>,
    mut commands: Commands,
    puzzles: Res<Puzzles>,
    last: Option<Res<OpenPuzzle>>,
    preferences: Res<Preferences>,
) {
    let StartPuzzle(topic) = *start;
    let today = today();
    let last_id = last.as_ref().map(|last| last.id.as_str());
    let Some(next) = puzzles.next(topic, last_id, &preferences, today) else { return };
    let status = next.status(&preferences, today);
    let NamedPuzzle { id, puzzle } = next.clone();
    let host = Host::scripted(puzzle.record.clone());

    let open = OpenPuzzle { id, puzzle, status, answer: None, reason: None, solving: None };
    commands.insert_resource(open);
    commands.queue(open_local_table(TableKind::Puzzle, host));
    commands.trigger(Nav::Go(Screen::Table));
}

/// The card stays in the hand until the others' have been turned over. Any move that is not a card
/// is passed on.
fn judge(
    player_move: On<PlayerMove>,
    mut commands: Commands,
    mut open: ResMut<OpenPuzzle>,
    tuning: Res<Tuning>,
    waker: Res<Waker>,
) {
    let PlayerMove(made) = *player_move;
    let Move::Play(card) = made else {
        commands.trigger(Attempt(made));
        return;
    };
    if open.answer.is_some() {
        return;
    }
    open.answer = Some(card);
    if open.status == Status::Open {
        let id = open.id.clone();
        let is_right = open.puzzle.is_solved_by(card);
        let change =
            if is_right { Change::PuzzleDone(id) } else { Change::PuzzleMissed(id, today()) };
        commands.trigger(Set(change));
    }

    let coach = Coach::new(&tuning.ai);
    let puzzle = open.puzzle.clone();
    let work = async move { puzzle.solution(&coach, card) };
    open.solving = Some(BackgroundTask::compute(&waker, work));
}

fn take_solution(mut commands: Commands, mut open: ResMut<OpenPuzzle>, mut clock: ResMut<Clock>) {
    let found = open.solving.as_mut().and_then(BackgroundTask::take_result);
    let Some(found) = found else { return };
    open.solving = None;
    clock.keep_awake();

    let Some(Solution { reason, demonstration }) = found else { return };
    open.reason = Some(reason);
    if let Some(demonstration) = demonstration
        && let Some(chosen) = open.answer
    {
        commands.trigger(PlayOnFrom { demonstration, chosen });
    }
}
