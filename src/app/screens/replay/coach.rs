//! The review of the record being replayed, made in the background, and its costliest moves.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::JoinHandle;

use bevy::prelude::*;

use crate::ai::review::{Mistake, Review};
use crate::app::hud::{speech_box, wording};
use crate::app::play::{Director, Rules};
use crate::app::shell::{Clock, Intent, Screen, Stage};
use crate::app::table::{Layout, Marks, PLAYER};
use crate::app::theme::widgets::{control, plate};
use crate::app::theme::{El, Look, Panel, Type, Ui, Words, palette, say};
use crate::notation::Record;

const LISTED: usize = 4;

#[derive(Resource)]
pub struct Coach {
    worker: Option<JoinHandle<Option<Review>>>,
    /// The moves begun so far. The worker stops when this is dropped.
    begun: Arc<AtomicUsize>,
    moves: usize,
    found: Option<Review>,
    /// Whether to go to the costliest move once it is known.
    shows_worst: bool,
}

impl Coach {
    pub fn review(record: &Record, shows_worst: bool) -> Self {
        let (begun, moves) = (Arc::<AtomicUsize>::default(), Review::moves(record, PLAYER).count());
        let (record, count) = (record.clone(), Arc::downgrade(&begun));
        let go_on = move || count.upgrade().map(|n| n.fetch_add(1, Ordering::Relaxed)).is_some();
        let worker = std::thread::spawn(move || Review::of(&record, PLAYER, go_on));
        Self { worker: Some(worker), begun, moves, found: None, shows_worst }
    }

    pub fn found(&self) -> &Option<Review> {
        &self.found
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
            commands.trigger(Intent::Seek(worst.action));
        }
        coach.found = Some(review);
    }
}

fn mark_cards(mut marks: ResMut<Marks>, coach: Res<Coach>, rules: Res<Rules>) {
    let mistake = coach.mistake_at(rules.position());
    marks.advised = mistake.map(|mistake| mistake.better);
    marks.takes = mistake.map_or(default(), |m| rules.board().preview(m.better.rank()).takes);
}

fn describe(
    mut ui: Ui,
    coach: Res<Coach>,
    (rules, director, layout): (Res<Rules>, Res<Director>, Res<Layout>),
) {
    let note = |key| El::column(0.0).pad(6.0, 0.0).with([El::prose(say!(ui, key), Type::Small)]);
    let lines = match &coach.found {
        None => {
            let share = coach.begun.load(Ordering::Relaxed) as f32 / coach.moves.max(1) as f32;
            let bar = El::row(0.0).size(268.0 * share, 8.0).filled(palette::SAFFRON, 4.0);
            let track = El::row(0.0).size(268.0, 8.0).filled(palette::HOVERED, 4.0).with([bar]);
            vec![note("review-working"), El::row(0.0).centred().pad(0.0, 6.0).with([track])]
        }
        Some(review) if review.mistakes.is_empty() => vec![note("review-clean")],
        Some(review) => {
            let listed = review.mistakes.iter().take(LISTED);
            let rows = listed.map(|mistake| row(&ui, mistake, rules.position()));
            [note("review-costliest").muted()].into_iter().chain(rows).collect()
        }
    };
    let list = plate(El::column(1.0).pad(6.0, 5.0)).with(lines);
    ui.show(Panel::Review, [El::column(0.0).at(layout.side_panel()).with([list])]);

    if let Some(mistake) = coach.mistake_at(rules.position()).filter(|_| director.is_idle()) {
        let (played, cost) = (wording::card(&ui, mistake.played), tenths(&ui, mistake.cost));
        let reason = wording::reason(&ui, mistake.better, mistake.reason);
        let text = say!(ui, "review-mistake", played = played, cost = cost, reason = reason);
        let speech = speech_box("hint", palette::US, text);
        ui.show(Panel::Prompt, [El::column(0.0).centred().at(layout.prompt()).with([speech])]);
    }
}

fn tenths(words: &Words, cost: f32) -> String {
    let tenths = (10.0 * cost).round() as u32;
    say!(words, "decimal", whole = tenths / 10, tenth = tenths % 10)
}

fn row(words: &Words, mistake: &Mistake, position: usize) -> El {
    let [played, better] = [mistake.played, mistake.better].map(|card| card.rank().number());
    let look = if mistake.action == position { Look::Primary } else { Look::Quiet };
    control(look, Intent::Seek(mistake.action)).pad(6.0, 1.0).with([
        El::label(say!(words, "review-row", played = played, better = better), Type::Small),
        El::spacer(),
        El::label(tenths(words, mistake.cost), Type::Small),
    ])
}
