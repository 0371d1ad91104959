//! Which gesture goes with which of the table's events, and with each reaction.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::acting::{Acting, Aim, Cue, Priority};
use super::chair::Chair;
use crate::app::hud::{Moment, Reacted};
use crate::app::play::TableSet;
use crate::app::shell::{Clock, Tuning};
use crate::app::table::events::{
    CallMade, CardDealt, CardLanded, CardLifted, CardPlayed, CardRaised, CardsTaken, ChallengeMade,
    RunGathered,
};
use crate::app::table::{Layout, Side, Zone};
use crate::config::Gesture;
use crate::host::Phrase;
use crate::rules::Seat;

/// Has the figure on a side make a gesture, as a reaction.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Perform {
    pub side: Side,
    pub gesture: Gesture,
}

pub fn plugin(app: &mut App) {
    app.add_observer(reset)
        .add_observer(perform)
        .add_observer(on_reaction)
        .add_observer(on_deal)
        .add_observer(on_lift)
        .add_observer(on_raise)
        .add_observer(on_play)
        .add_observer(on_landing)
        .add_observer(on_gather)
        .add_observer(on_take)
        .add_observer(on_call)
        .add_observer(on_challenge);
}

#[derive(SystemParam)]
struct Actors<'w, 's> {
    figures: Query<'w, 's, (&'static Chair, &'static mut Acting)>,
    layout: Res<'w, Layout>,
}

impl Actors<'_, '_> {
    fn on(&mut self, side: Side) -> Option<Mut<'_, Acting>> {
        self.figures.iter_mut().find(|(chair, _)| chair.0 == side).map(|(_, acting)| acting)
    }

    fn in_seat(&mut self, seat: Seat) -> Option<Mut<'_, Acting>> {
        self.on(self.layout.side(seat))
    }

    /// Starts a gesture that keeps time with the cards.
    fn cue(&mut self, seat: Seat, gesture: Gesture, aim: Option<Aim>) {
        if let Some(mut acting) = self.in_seat(seat) {
            acting.cue(Cue { gesture, priority: Priority::Cards, aim });
        }
    }

    fn is_making(&mut self, seat: Seat, gesture: Gesture) -> bool {
        let current = self.in_seat(seat).and_then(|acting| acting.current());
        current.is_some_and(|cue| cue.gesture == gesture)
    }
}

fn reset(_: On<TableSet>, mut figures: Query<&mut Acting>) {
    for mut acting in &mut figures {
        *acting = Acting::default();
    }
}

fn perform(perform: On<Perform>, mut actors: Actors, clock: Res<Clock>, tuning: Res<Tuning>) {
    let Perform { side, gesture } = *perform;
    let Some(mut acting) = actors.on(side) else { return };
    let config = &tuning.animation;
    acting.cue(Cue { gesture, priority: Priority::Reaction, aim: None });
    acting.linger(
        config.people.gestures.get(gesture).face,
        clock.now + f64::from(config.player.talk.0),
    );
}

fn on_reaction(reacted: On<Reacted>, mut commands: Commands, mut actors: Actors) {
    let side = actors.layout.side(reacted.seat);
    if reacted.moment == Moment::Wait {
        // The player is thinking, so this must ask for no frames of its own.
        if let Some(mut acting) = actors.on(side) {
            acting.cue(Cue { gesture: Gesture::Drum, priority: Priority::Fidget, aim: None });
        }
    } else if let Some(gesture) = gesture_for(reacted.moment, side) {
        commands.trigger(Perform { side, gesture });
    }
}

fn gesture_for(moment: Moment, side: Side) -> Option<Gesture> {
    let gesture = match moment {
        // The table's own events cue these, or there is only a word to them.
        Moment::Call | Moment::Catch | Moment::Deal | Moment::Wait => return None,
        Moment::Greet if side == Side::Top => Gesture::Wave,
        Moment::Greet | Moment::Reply(Phrase::Hello | Phrase::GoodGame) => Gesture::Greet,
        Moment::Bye => Gesture::Wave,
        Moment::Darba | Moment::Run | Moment::Missa => Gesture::Gloat,
        Moment::Answer | Moment::Comeback | Moment::Cheer | Moment::Win => Gesture::Cheer,
        Moment::King { is_ours: true } => Gesture::Cheer,
        Moment::Hit => Gesture::Wince,
        Moment::Answered | Moment::Caught | Moment::King { is_ours: false } => Gesture::Gasp,
        Moment::Robbed | Moment::Loss => Gesture::Sulk,
        Moment::Console | Moment::Retort | Moment::Reply(Phrase::Oops | Phrase::Ouch) => {
            Gesture::Shrug
        }
        Moment::Close => Gesture::Think,
        Moment::Reply(Phrase::Laugh) => Gesture::Laugh,
        Moment::Agree | Moment::Reply(_) => Gesture::Nod,
    };
    Some(gesture)
}

fn on_deal(dealt: On<CardDealt>, mut actors: Actors) {
    if !actors.is_making(dealt.dealer, Gesture::Deal) {
        actors.cue(dealt.dealer, Gesture::Deal, None);
    }
}

fn on_lift(lifted: On<CardLifted>, mut actors: Actors) {
    actors.cue(lifted.seat, Gesture::Lift, None);
}

fn on_raise(raised: On<CardRaised>, mut actors: Actors) {
    actors.cue(raised.seat, Gesture::WindUp, None);
}

fn on_play(played: On<CardPlayed>, mut actors: Actors) {
    let (gesture, zone) = match played.darba {
        Some(_) => (Gesture::Slap, Zone::Darba),
        None => (Gesture::Play, Zone::Table(played.card.rank())),
    };
    actors.cue(played.seat, gesture, Some(Aim::Zone(zone)));
}

fn on_landing(landed: On<CardLanded>, mut actors: Actors) {
    if landed.captures {
        actors.cue(landed.seat, Gesture::Reach, Some(Aim::Zone(Zone::Table(landed.card.rank()))));
    }
}

fn on_gather(gathered: On<RunGathered>, mut actors: Actors) {
    actors.cue(gathered.seat, Gesture::Reach, Some(Aim::Zone(Zone::Table(gathered.to))));
}

fn on_take(taken: On<CardsTaken>, mut actors: Actors) {
    // A darba that is closed by the next card is raked in from wherever the arm is.
    if let Some(seat) = taken.by {
        actors.cue(seat, Gesture::Rake, None);
    }
}

fn on_call(made: On<CallMade>, mut actors: Actors) {
    actors.cue(made.seat, Gesture::Shout, None);
}

fn on_challenge(made: On<ChallengeMade>, mut actors: Actors) {
    let accused = actors.layout.side(made.accused);
    let gesture = match accused {
        Side::Bottom => Gesture::PointNear,
        Side::Right => Gesture::PointRight,
        Side::Left | Side::Top => Gesture::PointLeft,
    };
    actors.cue(made.seat, gesture, Some(Aim::Face(accused)));
}
