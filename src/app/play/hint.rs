//! The hint: the coach's advice from the player's own view. Asked again, it shows every card's worth.

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::local_host::HintGiven;
use super::rules::{Rejected, Rules, TableSet};
use super::stakes::TableStakes;
use crate::ai::coach::{Advice, Coach};
use crate::app::shell::{Clock, Dialog, Nav, Stage, Tuning, at_match};
use crate::app::table::{Marks, Scene};
use crate::cafe::Stakes;
use crate::rules::{Action, CardSet, View};

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct AskHint;

/// The player wants the hint, whatever it does to the rating.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct AcceptHint;

#[derive(Resource, Default)]
pub struct Hint {
    /// The view that it is for.
    view: Option<View>,
    search: Option<Task<Option<Advice>>>,
    pub advice: Option<Advice>,
    pub shows_worths: bool,
}

impl Hint {
    fn start_search(&mut self, view: View, tuning: &Tuning) {
        let coach = Coach::new(&tuning.ai);
        self.search = Some(AsyncComputeTaskPool::get().spawn(async move { coach.advise(&view) }));
        self.view = Some(view);
    }
}

pub fn plugin(app: &mut App) {
    let each_frame = (follow_view, collect_advice, mark_advised_cards).chain();
    app.init_resource::<Hint>()
        .add_systems(Update, each_frame.run_if(at_match).in_set(Stage::Direct))
        .add_observer(forget)
        .add_observer(ask)
        .add_observer(accept);
}

fn forget(_: On<TableSet>, mut hint: ResMut<Hint>) {
    *hint = Hint::default();
}

fn ask(
    _: On<AskHint>,
    mut commands: Commands,
    mut hint: ResMut<Hint>,
    rules: Res<Rules>,
    scene: Res<Scene>,
    stakes: TableStakes,
) {
    let view = *rules.view();
    let screen_has_caught_up = scene.board == *view.board();
    let is_my_turn = scene.is_my_turn() && view.is_my_turn();
    if hint.view == Some(view) {
        hint.shows_worths = !hint.shows_worths;
    } else if !screen_has_caught_up && !is_my_turn {
        commands.trigger(Rejected::NoHintNow);
    } else if stakes.get() == Stakes::Rated {
        commands.trigger(Nav::Open(Dialog::HintWarning));
    } else {
        commands.trigger(AcceptHint);
    }
}

fn accept(
    _: On<AcceptHint>,
    mut commands: Commands,
    mut hint: ResMut<Hint>,
    rules: Res<Rules>,
    tuning: Res<Tuning>,
) {
    commands.trigger(Nav::Drop(Dialog::HintWarning));
    hint.start_search(*rules.view(), &tuning);
}

/// A hint lasts only as long as the choice that it is about.
fn follow_view(mut hint: ResMut<Hint>, rules: Res<Rules>, tuning: Res<Tuning>) {
    let view = *rules.view();
    let Some(old) = hint.view.filter(|&old| old != view) else { return };
    // An announcement leaves the same card to choose, and may change the answer.
    let is_same_choice = old.is_my_turn() && view.is_my_turn() && old.hand() == view.hand();
    if is_same_choice {
        hint.start_search(view, &tuning);
    } else {
        *hint = Hint::default();
    }
}

fn collect_advice(mut commands: Commands, mut hint: ResMut<Hint>, mut clock: ResMut<Clock>) {
    let Some(search) = &mut hint.search else { return };
    clock.keep_awake();
    let Some(advice) = check_ready(search) else { return };
    if advice.is_some() {
        hint.search = None;
        hint.advice = advice;
        commands.trigger(HintGiven);
    } else {
        *hint = Hint::default();
        commands.trigger(Rejected::NoHintNow);
    }
}

fn mark_advised_cards(mut marks: ResMut<Marks>, hint: Res<Hint>, rules: Res<Rules>) {
    marks.advised = match hint.advice.as_ref().map(|advice| advice.action) {
        Some(Action::Play { card, .. }) => CardSet::EMPTY | card,
        Some(Action::Announce { rank, .. }) => rules.view().hand().of_rank(rank),
        _ => CardSet::EMPTY,
    };
}
