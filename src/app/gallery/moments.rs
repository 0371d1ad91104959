//! Tells when a moment that a shot waits for has come.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::plan::Awaited;
use crate::app::play::{Director, Friends, Hint};
use crate::app::room::NearTarget;
use crate::app::screens::Reviewer;
use crate::app::shell::Dialogs;
use crate::app::table::Scene;
use crate::app::table::events::{
    CallMade, CardDealt, CardsCounted, ChallengeMade, ContestDecided, DarbaMade, DealerCaptured,
    MatchWon, MissaMade, TieChanged,
};

/// The moments that the table has shown in this shot.
#[derive(Resource, Default)]
pub struct Happened(pub Vec<Awaited>);

#[derive(SystemParam)]
pub struct Moments<'w> {
    happened: Res<'w, Happened>,
    scene: Res<'w, Scene>,
    director: Res<'w, Director>,
    near_target: Res<'w, NearTarget>,
    hint: Res<'w, Hint>,
    reviewer: Res<'w, Reviewer>,
    friends: Res<'w, Friends>,
    dialogs: Res<'w, Dialogs>,
}

impl Moments<'_> {
    pub fn has_come(&self, moment: Awaited) -> bool {
        match moment {
            Awaited::MyTurn => self.scene.is_my_turn() && self.director.is_idle(),
            Awaited::NearTarget => self.near_target.0,
            Awaited::Hinted => self.hint.advice.is_some(),
            Awaited::Reviewed => self.reviewer.review.is_some(),
            Awaited::Seated => self.friends.table.lobby.is_some(),
            Awaited::Shown(dialog) => self.dialogs.top() == Some(dialog),
            at_the_table => self.happened.0.contains(&at_the_table),
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Happened>()
        .add_observer(note(|_: &CardDealt| Awaited::Deal))
        .add_observer(note(|DarbaMade(darba): &DarbaMade| Awaited::Darba(darba.level.points())))
        .add_observer(note(|_: &MissaMade| Awaited::Missa))
        .add_observer(note(|_: &CallMade| Awaited::Call))
        .add_observer(note(|_: &TieChanged| Awaited::Tie))
        .add_observer(note(|_: &ChallengeMade| Awaited::Challenge))
        .add_observer(note(|_: &ContestDecided| Awaited::Contest))
        .add_observer(note(|_: &CardsCounted| Awaited::Count))
        .add_observer(note(|_: &DealerCaptured| Awaited::Dealer))
        .add_observer(note(|_: &MatchWon| Awaited::Won));
}

fn note<E: Event>(moment_of: fn(&E) -> Awaited) -> impl Fn(On<E>, ResMut<Happened>) {
    move |event, mut happened| happened.0.push(moment_of(event.event()))
}
