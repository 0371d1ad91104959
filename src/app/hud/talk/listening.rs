//! The events that the people at the table react to. Everyone sees each of them.

use std::cmp::Ordering;

use bevy::prelude::*;

use super::conversation::Conversation;
use super::moment::{Moment, Reacted};
use super::tension::{Tension, Twist};
use crate::app::hud::phrases::phrase_key;
use crate::app::play::{Rules, Said, TableSet};
use crate::app::shell::{Dialogs, Preferences, Stage, at_match};
use crate::app::table::Scene;
use crate::app::table::events::{
    AwardEarned, CallMade, CardsTaken, ChallengeMade, DarbaMade, MatchEnded, MatchWon, RoundBegan,
    Scored, TurnBegan,
};
use crate::rules::Team;
use crate::store::Toggle;

/// When someone will remark on the player's long thought.
#[derive(Resource, Default)]
struct ImpatientAt(Option<f64>);

pub fn plugin(app: &mut App) {
    app.init_resource::<ImpatientAt>()
        .init_resource::<Tension>()
        .add_systems(Update, grow_impatient.run_if(at_match).in_set(Stage::Act))
        .add_observer(reset)
        .add_observer(on_round)
        .add_observer(on_call)
        .add_observer(on_darba)
        .add_observer(on_capture)
        .add_observer(on_challenge)
        .add_observer(on_award)
        .add_observer(on_score)
        .add_observer(on_win)
        .add_observer(on_end)
        .add_observer(on_turn)
        .add_observer(on_phrase);
}

fn reset(
    _: On<TableSet>,
    mut tension: ResMut<Tension>,
    mut impatient_at: ResMut<ImpatientAt>,
    scene: Res<Scene>,
) {
    *tension = Tension::at(scene.board.score());
    impatient_at.0 = None;
}

fn on_round(began: On<RoundBegan>, mut table: Conversation) {
    table.repertoire.begin_round();
    table.react(table.audience().on_round(*began));
}

fn on_call(call: On<CallMade>, mut table: Conversation) {
    table.react(vec![Reacted { seat: call.seat, moment: Moment::Call }]);
}

fn on_darba(made: On<DarbaMade>, mut table: Conversation) {
    table.react(table.audience().on_darba(made.0));
}

fn on_capture(taken: On<CardsTaken>, mut table: Conversation) {
    table.react(table.audience().on_capture(*taken));
}

fn on_challenge(challenge: On<ChallengeMade>, mut table: Conversation) {
    table.react(table.audience().on_challenge(*challenge));
}

fn on_award(earned: On<AwardEarned>, mut table: Conversation) {
    table.react(table.audience().on_award(earned.0));
}

fn on_score(scored: On<Scored>, mut table: Conversation, mut tension: ResMut<Tension>) {
    let Scored(award) = *scored;
    let twist = tension.add_points(award.team, award.points, table.scene.board.target());
    match twist {
        Some(Twist::Comeback(team)) => table.react(table.audience().on_comeback(team)),
        Some(Twist::CloseFinish) => table.react(table.audience().everyone(|_| Moment::Close)),
        None => {}
    }
}

fn on_win(won: On<MatchWon>, mut table: Conversation) {
    table.react(table.audience().on_win(won.team));
}

/// A match that is given up, and a daily deck, end with nobody at the target.
fn on_end(_: On<MatchEnded>, mut table: Conversation, rules: Res<Rules>) {
    let board = table.scene.board;
    let Some(header) = rules.finished_record().map(|record| &record.header) else { return };
    if board.winner().is_some() {
        return;
    }
    let winner = match board.score()[Team::Even].cmp(&board.score()[Team::Odd]) {
        _ if header.given_up => !header.owner.team(),
        Ordering::Greater => Team::Even,
        Ordering::Less => Team::Odd,
        Ordering::Equal => return,
    };
    table.react(table.audience().on_win(winner));
}

fn on_phrase(said: On<Said>, mut table: Conversation, preferences: Res<Preferences>) {
    let Said(seat, phrase) = *said;
    let is_own = seat == table.scene.viewer && !table.scene.is_watching;
    let is_muted = !is_own && preferences.is_on(Toggle::MutePhrases);
    if !is_muted {
        table.speak(seat, phrase_key(phrase).to_owned());
        table.react(table.audience().on_phrase(seat, phrase, &table.scene));
    }
}

fn on_turn(turn: On<TurnBegan>, table: Conversation, mut impatient_at: ResMut<ImpatientAt>) {
    if turn.seat == table.scene.viewer {
        let patience = f64::from(table.tuning.animation.player.long_think.0);
        impatient_at.0 = Some(table.clock.now + patience);
    }
}

/// Nobody hurries a player who has opened a dialog.
fn grow_impatient(
    mut table: Conversation,
    mut impatient_at: ResMut<ImpatientAt>,
    dialogs: Res<Dialogs>,
) {
    let Some(time) = impatient_at.0 else { return };
    if !table.scene.is_my_turn() || dialogs.is_open() {
        impatient_at.0 = None;
    } else if table.clock.now < time {
        table.clock.wake_at(time);
    } else {
        impatient_at.0 = None;
        table.react(table.audience().all_but_the_player(Moment::Wait));
    }
}
