//! After a puzzle's answer the hands turn over, and the round plays on: first with the card that
//! was chosen, and then with the one that it is set against.

use bevy::prelude::*;

use crate::ai::coach::{Continuation, Demonstration};
use crate::app::play::{Dictate, Director, Rules, open_local_table};
use crate::app::shell::{Clock, Stage, TableKind, Tuning, no_dialog};
use crate::host::Host;
use crate::rules::{Action, Card};

/// The table's seconds in which to read the coach's reason, before the first card.
const TO_READ: f32 = 4.5;
/// The table's seconds at the end of the first continuation, and at the start of any other.
const TO_LOOK: f32 = 2.0;

#[derive(Event)]
pub struct PlayOnFrom {
    pub demonstration: Demonstration,
    pub chosen: Card,
}

/// Plays the round on again, with this of the two cards.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct WatchCard(pub Card);

#[derive(Resource)]
pub struct PlayingOn {
    pub demonstration: Demonstration,
    /// The card whose continuation is on the table.
    pub card: Card,
    /// The card whose continuation follows by itself.
    following: Option<Card>,
    /// For how many of the table's seconds nothing has moved.
    waited: f32,
}

/// How far a continuation has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    NotBegun,
    Underway,
    Over,
}

impl PlayingOn {
    pub fn progress(&self, rules: &Rules, director: &Director) -> Progress {
        if self.actions_made(rules) == 0 {
            Progress::NotBegun
        } else if self.next_action(rules).is_none() && director.is_idle() {
            Progress::Over
        } else {
            Progress::Underway
        }
    }

    fn continuation(&self) -> &Continuation {
        let Demonstration { advised, other, .. } = &self.demonstration;
        if self.card == advised.card { advised } else { other }
    }

    fn actions_made(&self, rules: &Rules) -> usize {
        rules.position().saturating_sub(self.demonstration.start.actions().len())
    }

    fn next_action(&self, rules: &Rules) -> Option<Action> {
        self.continuation().actions.get(self.actions_made(rules)).copied()
    }

    /// Sets the table back to the puzzle's position, with every hand open.
    fn set_table(&self) -> impl Command + use<> {
        open_local_table(TableKind::Solution, Host::replaying(self.demonstration.start.clone()))
    }
}

pub fn plugin(app: &mut App) {
    let is_playing_on = || resource_equals(TableKind::Solution);
    app.add_systems(Update, play_on.run_if(is_playing_on()).run_if(no_dialog).in_set(Stage::Act))
        .add_observer(turn_hands_over)
        .add_observer(watch.run_if(is_playing_on()));
}

fn turn_hands_over(from: On<PlayOnFrom>, mut commands: Commands) {
    let demonstration = from.demonstration.clone();
    let cards = [demonstration.advised.card, demonstration.other.card];
    let following = cards.into_iter().find(|&card| card != from.chosen);
    let playing = PlayingOn { demonstration, card: from.chosen, following, waited: 0.0 };
    let set_table = playing.set_table();
    commands.insert_resource(playing);
    commands.queue(set_table);
}

fn watch(watch: On<WatchCard>, mut commands: Commands, mut playing: ResMut<PlayingOn>) {
    let WatchCard(card) = *watch;
    playing.card = card;
    playing.following = None;
    playing.waited = 0.0;
    commands.queue(playing.set_table());
}

fn play_on(
    mut commands: Commands,
    mut playing: ResMut<PlayingOn>,
    mut clock: ResMut<Clock>,
    rules: Res<Rules>,
    director: Res<Director>,
    tuning: Res<Tuning>,
) {
    let is_first = playing.following.is_some();
    let pause = match playing.progress(&rules, &director) {
        Progress::NotBegun if is_first => TO_READ,
        Progress::NotBegun => TO_LOOK,
        Progress::Underway if director.is_idle() => tuning.animation.pauses.step.0,
        Progress::Over if is_first => TO_LOOK,
        Progress::Underway | Progress::Over => return,
    };
    clock.keep_awake();
    playing.waited += clock.table_delta();
    if playing.waited < pause {
        return;
    }
    playing.waited = 0.0;
    if let Some(action) = playing.next_action(&rules) {
        commands.trigger(Dictate(action));
    } else if let Some(card) = playing.following {
        commands.trigger(WatchCard(card));
    }
}
