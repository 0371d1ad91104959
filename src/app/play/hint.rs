//! The hint: the coach's advice from the player's own view. Asked again, it shows every card's worth.

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::rules::{Refusal, Rules, TableSet};
use crate::ai::coach::{Advice, Coach};
use crate::app::shell::{Clock, Screen, Stage, Tuning};
use crate::app::table::{Marks, Scene};
use crate::rules::{Action, CardSet, View};

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct AskHint;

#[derive(Resource, Default)]
pub struct Hint {
    /// The view that it is for.
    view: Option<View>,
    thought: Option<Task<Option<Advice>>>,
    pub advice: Option<Advice>,
    pub shows_worths: bool,
}

impl Hint {
    fn think(&mut self, view: View, tuning: &Tuning) {
        let coach = Coach::new(&tuning.ai);
        self.thought = Some(AsyncComputeTaskPool::get().spawn(async move { coach.advise(&view) }));
        self.view = Some(view);
    }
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
    mut hint: ResMut<Hint>,
    (rules, scene, tuning): (Res<Rules>, Res<Scene>, Res<Tuning>),
) {
    let view = *rules.view();
    if hint.view == Some(view) {
        hint.shows_worths ^= true;
    } else if scene.board == *view.board() || scene.is_my_turn() && view.is_my_turn() {
        hint.think(view, &tuning);
    } else {
        commands.trigger(Refusal::NoHintNow);
    }
}

fn follow(
    mut commands: Commands,
    (mut hint, mut rules): (ResMut<Hint>, ResMut<Rules>),
    (mut marks, mut clock): (ResMut<Marks>, ResMut<Clock>),
    tuning: Res<Tuning>,
) {
    let view = *rules.view();
    if let Some(old) = hint.view.filter(|&old| old != view) {
        // An announcement leaves the same card to choose, and may change the answer.
        if old.is_my_turn() && view.is_my_turn() && old.hand() == view.hand() {
            hint.think(view, &tuning);
        } else {
            *hint = Hint::default();
        }
    } else if let Some(thought) = &mut hint.thought {
        clock.keep_awake();
        match check_ready(thought) {
            None => {}
            Some(None) => {
                *hint = Hint::default();
                commands.trigger(Refusal::NoHintNow);
            }
            Some(advice) => {
                (hint.advice, hint.thought) = (advice, None);
                rules.link.note_hint();
            }
        }
    }
    marks.advised = match hint.advice.as_ref().map(|advice| advice.action) {
        Some(Action::Play { card, .. }) => CardSet::EMPTY | card,
        Some(Action::Announce { rank, .. }) => rules.view().hand().of_rank(rank),
        _ => CardSet::EMPTY,
    };
}
