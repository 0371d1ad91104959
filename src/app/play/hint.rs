//! The hint: an expert's card from the player's own view, and why.

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::{Refusal, Rules, TableSet};
use crate::ai::Bot;
use crate::ai::reason::Reason;
use crate::app::shell::{Clock, Intent, Screen, Stage, Tuning};
use crate::app::table::{Marks, PLAYER, Scene};
use crate::rules::Card;

#[derive(Resource, Default)]
pub struct Hint {
    thought: Option<Task<Option<(Card, Reason)>>>,
    pub advice: Option<(Card, Reason)>,
    /// The position that was asked about.
    position: usize,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Hint>()
        .add_systems(Update, follow.run_if(not(in_state(Screen::Replay))).in_set(Stage::Direct))
        .add_observer(|_: On<TableSet>, mut hint: ResMut<Hint>| *hint = Hint::default())
        .add_observer(ask);
}

fn ask(
    intent: On<Intent>,
    mut commands: Commands,
    mut hint: ResMut<Hint>,
    (rules, scene, tuning): (Res<Rules>, Res<Scene>, Res<Tuning>),
) {
    let (Intent::Hint, Ok(profile)) = (&*intent, tuning.ai.profile(&tuning.ai.seating.hint)) else {
        return;
    };
    let (bot, view) = (Bot::new(profile, rules.bot_seed()), rules.view(PLAYER));
    if scene.turn != Some(PLAYER) || !view.is_my_turn() {
        return commands.trigger(Refusal::NoHintNow);
    }
    let advise = async move {
        bot.card(&view).map(|card| (card, Reason::of(&view, card, view.hand().iter())))
    };
    hint.thought = Some(AsyncComputeTaskPool::get().spawn(advise));
    hint.position = rules.position();
}

fn follow(
    mut hint: ResMut<Hint>,
    (mut marks, mut clock): (ResMut<Marks>, ResMut<Clock>),
    rules: Res<Rules>,
) {
    if hint.position != rules.position() {
        *hint = Hint::default();
    } else if let Some(thought) = &mut hint.thought {
        clock.keep_awake();
        if let Some(advice) = check_ready(thought) {
            (hint.advice, hint.thought) = (advice, None);
        }
    }
    marks.advised = hint.advice.map(|(card, _)| card);
}
