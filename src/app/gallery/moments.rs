//! Tells when a moment that a shot waits for has come.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::plan::Moment;
use crate::app::play::{Director, Friends, Hint};
use crate::app::screens::Reviewer;
use crate::app::shell::Dialogs;
use crate::app::table::Scene;
use crate::app::table::events::{
    CallMade, CardDealt, CardsCounted, ChallengeMade, DarbaMade, DealerCaptured, MatchWon,
    MissaMade, Scored, TieChanged,
};

/// The moments that the table has shown in this shot.
#[derive(Resource, Default)]
pub struct Happened(pub Vec<Moment>);

#[derive(SystemParam)]
pub struct Moments<'w> {
    happened: Res<'w, Happened>,
    scene: Res<'w, Scene>,
    director: Res<'w, Director>,
    hint: Res<'w, Hint>,
    reviewer: Res<'w, Reviewer>,
    friends: Res<'w, Friends>,
    dialogs: Res<'w, Dialogs>,
}

impl Moments<'_> {
    pub fn has_come(&self, moment: Moment) -> bool {
        match moment {
            Moment::MyTurn => self.scene.is_my_turn() && self.director.is_idle(),
            Moment::Hinted => self.hint.advice.is_some(),
            Moment::Reviewed => self.reviewer.review.is_some(),
            Moment::Seated => self.friends.table.lobby.is_some(),
            Moment::Shown(dialog) => self.dialogs.top() == Some(dialog),
            at_the_table => self.happened.0.contains(&at_the_table),
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Happened>()
        .add_observer(note(|_: &CardDealt| Moment::Deal))
        .add_observer(note(|DarbaMade(darba): &DarbaMade| Moment::Darba(darba.level.points())))
        .add_observer(note(|_: &MissaMade| Moment::Missa))
        .add_observer(note(|_: &CallMade| Moment::Call))
        .add_observer(note(|_: &TieChanged| Moment::Tie))
        .add_observer(note(|_: &ChallengeMade| Moment::Challenge))
        .add_observer(note(|_: &CardsCounted| Moment::Count))
        .add_observer(note(|_: &DealerCaptured| Moment::Dealer))
        .add_observer(note(|_: &Scored| Moment::Scored))
        .add_observer(note(|_: &MatchWon| Moment::Won));
}

fn note<E: Event>(moment_of: fn(&E) -> Moment) -> impl Fn(On<E>, ResMut<Happened>) {
    move |event, mut happened| happened.0.push(moment_of(event.event()))
}
