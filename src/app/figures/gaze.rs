//! Each figure's expression, and where it looks: at a card as it lands, or at whoever is to play.

use bevy::prelude::*;

use super::acting::{Acting, Aim, Surroundings};
use super::chair::Chair;
use super::idling::Idling;
use crate::app::art::Gaze;
use crate::app::shell::{Clock, Tuning};
use crate::app::table::events::{CallMade, CardPlayed, ChallengeMade};
use crate::app::table::{Layout, Side, Zone};
use crate::config::{Gesture, Mood};

/// The seconds for which a card, a call or an accusation holds everyone's eyes.
const GLANCE: f64 = 0.9;
/// What is nearer than this, across and down, is straight ahead.
const STRAIGHT_AHEAD: Vec2 = Vec2::new(90.0, 110.0);

#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Expression {
    pub mood: Mood,
    pub gaze: Gaze,
}

/// What has just drawn everyone's eyes.
#[derive(Resource, Default)]
pub struct Attention {
    on: Option<Aim>,
    until: f64,
}

pub fn plugin(app: &mut App) {
    let card = |played: &CardPlayed, _: &Layout| match played.darba {
        Some(_) => Aim::Zone(Zone::Darba),
        None => Aim::Zone(Zone::Table(played.card.rank())),
    };
    app.init_resource::<Attention>()
        .add_observer(attend(card))
        .add_observer(attend(|made: &CallMade, layout| Aim::Face(layout.side(made.seat))))
        .add_observer(attend(|made: &ChallengeMade, layout| Aim::Face(layout.side(made.accused))));
}

fn attend<E: Event>(
    aim_of: fn(&E, &Layout) -> Aim,
) -> impl Fn(On<E>, ResMut<Attention>, Res<Layout>, Res<Clock>) {
    move |event, mut attention, layout, clock| {
        let on = Some(aim_of(event.event(), &layout));
        *attention = Attention { on, until: clock.now + GLANCE };
    }
}

pub fn look(
    mut figures: Query<(&Chair, &Acting, &Idling, &mut Expression)>,
    surroundings: Surroundings,
    attention: Res<Attention>,
    clock: Res<Clock>,
    tuning: Res<Tuning>,
) {
    let sight = attention.on.filter(|_| clock.now < attention.until);
    let aim = sight.or(surroundings.turn().map(Aim::Face));
    for (&chair, acting, idling, mut expression) in &mut figures {
        let mood = acting.mood(&tuning.animation.people);
        let gesture = acting.current().map(|cue| cue.gesture);
        let is_at_own_cards = aim == Some(Aim::Face(*chair)) && sight.is_none();
        *expression = match mood {
            Mood::Calm | Mood::Thinking if idling.is_blinking() => {
                Expression { mood: Mood::Blink, gaze: Gaze::default() }
            }
            // These eyes are shut, or have a gaze of their own.
            Mood::Glad | Mood::Sorry | Mood::Blink => Expression { mood, gaze: Gaze::default() },
            _ if is_at_own_cards || gesture == Some(Gesture::Peek) => {
                Expression { mood: Mood::Calm, gaze: Gaze { across: 0, down: 1 } }
            }
            Mood::Thinking => Expression { mood, gaze: Gaze::default() },
            _ => Expression { mood, gaze: gaze_towards(aim, chair, &surroundings) },
        };
    }
}

fn gaze_towards(aim: Option<Aim>, chair: Chair, surroundings: &Surroundings) -> Gaze {
    // The player is where the picture is seen from, so looking at them is looking straight out.
    let aim = aim.filter(|&aim| aim != Aim::Face(Side::Bottom));
    let Some(point) = aim.and_then(|aim| surroundings.locate(aim)) else { return Gaze::default() };
    let way = point - surroundings.layout.face(*chair).center();
    Gaze {
        across: if way.x.abs() < STRAIGHT_AHEAD.x { 0 } else { way.x.signum() as i8 },
        down: i8::from(way.y > STRAIGHT_AHEAD.y),
    }
}
