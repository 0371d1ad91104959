//! The hint: an expert's card from the player's own view, and why.

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::rules::{Refusal, Rules, TableSet};
use crate::ai::Bot;
use crate::ai::reason::Reason;
use crate::app::shell::{Clock, Screen, Stage, Tuning};
use crate::app::table::{Marks, Scene};
use crate::rules::Card;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct AskHint;

#[derive(Resource, Default)]
pub struct Hint {
    thought: Option<Task<Option<(Card, Reason)>>>,
    pub advice: Option<(Card, Reason)>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Hint>()
        .add_systems(Update, follow.run_if(in_state(Screen::Match)).in_set(Stage::Direct))
        .add_observer(|_: On<TableSet>, mut hint: ResMut<Hint>| *hint = Hint::default())
        .add_observer(ask);
}

fn ask(
    _: On<AskHint>,
    mut commands: Commands,
    (mut hint, mut rules): (ResMut<Hint>, ResMut<Rules>),
    (scene, tuning): (Res<Scene>, Res<Tuning>),
) {
    let Ok(profile) = tuning.ai.profile(&tuning.ai.seating.hint) else { return };
    let (bot, view) = (Bot::new(profile, 0), *rules.view());
    if !scene.is_my_turn() || !view.is_my_turn() {
        return commands.trigger(Refusal::NoHintNow);
    }
    let advise = async move {
        bot.card(&view).map(|card| (card, Reason::of(&view, card, view.hand().iter())))
    };
    hint.thought = Some(AsyncComputeTaskPool::get().spawn(advise));
    rules.link.note_hint();
}

fn follow(
    mut hint: ResMut<Hint>,
    (mut marks, mut clock): (ResMut<Marks>, ResMut<Clock>),
    rules: Res<Rules>,
) {
    if !rules.view().is_my_turn() {
        *hint = Hint::default();
    } else if let Some(thought) = &mut hint.thought {
        clock.keep_awake();
        if let Some(advice) = check_ready(thought) {
            (hint.advice, hint.thought) = (advice, None);
        }
    }
    marks.advised = hint.advice.map(|(card, _)| card).into_iter().collect();
}
