//! The review of the record being replayed, made in the background, and its costliest moves.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::JoinHandle;

use bevy::prelude::*;

use super::Transport;
use crate::ai::review::{Mistake, Review};
use crate::app::art::palette;
use crate::app::hud::{Wording, in_prompt, speech_box};
use crate::app::play::{Director, Rules};
use crate::app::shell::{Clock, Screen, Stage};
use crate::app::table::{Layout, Marks};
use crate::app::widgets::{Panel, Ui};
use crate::app::words::say;
use crate::notation::Record;

#[derive(Resource)]
pub struct Coach {
    worker: Option<JoinHandle<Option<Review>>>,
    /// The moves begun so far. The worker stops when this is dropped.
    _begun: Arc<AtomicUsize>,
    found: Option<Review>,
    /// Whether to go to the costliest move once it is known.
    shows_worst: bool,
}

impl Coach {
    pub fn review(record: &Record, shows_worst: bool) -> Self {
        let begun = Arc::<AtomicUsize>::default();
        let (record, count) = (record.clone(), Arc::downgrade(&begun));
        let go_on = move || count.upgrade().map(|n| n.fetch_add(1, Ordering::Relaxed)).is_some();
        let worker = std::thread::spawn(move || Review::of(&record, record.header.owner, go_on));
        Self { worker: Some(worker), _begun: begun, found: None, shows_worst }
    }

    pub fn chances(&self) -> impl Iterator<Item = (usize, f32)> {
        self.found.iter().flat_map(|review| &review.chances).map(|it| (it.action, it.chance))
    }

    pub fn faults(&self) -> impl Iterator<Item = usize> {
        self.found.iter().flat_map(|review| &review.mistakes).map(|mistake| mistake.action)
    }

    /// The winning chance as last judged by this position.
    pub fn chance(&self, position: usize) -> Option<f32> {
        let judged = self.found.as_ref()?.chances.iter().rfind(|moment| moment.action <= position);
        judged.map(|moment| moment.chance)
    }

    fn mistake_at(&self, position: usize) -> Option<&Mistake> {
        self.found.as_ref()?.mistakes.iter().find(|mistake| mistake.action == position)
    }
}

pub fn plugin(app: &mut App) {
    let in_replay = || in_state(Screen::Replay);
    app.add_systems(Update, collect.run_if(in_replay()).in_set(Stage::Prepare))
        .add_systems(Update, mark_cards.run_if(in_replay()).in_set(Stage::Direct))
        .add_systems(Update, describe.run_if(in_replay()).in_set(Stage::Describe))
        .add_systems(Update, dismiss.run_if(not(in_replay())).in_set(Stage::Prepare));
}

fn dismiss(mut commands: Commands, coach: Option<Res<Coach>>, next: Res<NextState<Screen>>) {
    if coach.is_some() && matches!(*next, NextState::Unchanged) {
        commands.remove_resource::<Coach>();
    }
}

fn collect(
    mut commands: Commands,
    (mut coach, mut clock): (ResMut<Coach>, ResMut<Clock>),
    rules: Res<Rules>,
) {
    if coach.worker.is_some() {
        clock.keep_awake();
    }
    if let Some(worker) = coach.worker.take_if(|worker| worker.is_finished()) {
        let review = worker.join().ok().flatten().unwrap_or_default();
        // A player who has started to look round is left where they are.
        let worst = review.mistakes.first().filter(|_| coach.shows_worst && rules.position() <= 1);
        if let Some(worst) = worst {
            commands.trigger(Transport::Seek(worst.action));
        }
        coach.found = Some(review);
    }
}

fn mark_cards(mut marks: ResMut<Marks>, coach: Res<Coach>, rules: Res<Rules>) {
    let mistake = coach.mistake_at(rules.position());
    marks.advised = mistake.map(|mistake| mistake.better).into_iter().collect();
    marks.faulted = mistake.map(|mistake| mistake.played);
    marks.takes = mistake.map_or(default(), |m| rules.board().preview(m.better.rank()).takes);
}

fn describe(
    mut ui: Ui,
    coach: Res<Coach>,
    (rules, director, layout): (Res<Rules>, Res<Director>, Res<Layout>),
) {
    if let Some(mistake) = coach.mistake_at(rules.position()).filter(|_| director.is_idle()) {
        let words = Wording::new(&ui, &rules);
        let (played, cost) = (words.card(mistake.played), format!("{:.1}", mistake.cost));
        let reason = words.reason(mistake.better, mistake.reason);
        let text = say!(ui, "review-mistake", played = played, cost = cost, reason = reason);
        ui.show(Panel::Prompt, in_prompt(&layout, speech_box("hint", palette::US, text)));
    }
}
