//! The review of the match that has ended or is being replayed, made in the background.

use std::sync::Arc;
use std::thread::JoinHandle;

use bevy::prelude::*;

use crate::ai::coach::{Coach, Decision, Grade, Review};
use crate::app::shell::{Clock, Disk, Stage, Tuning};
use crate::cafe::Puzzle;
use crate::notation::Record;
use crate::rules::Action;
use crate::store::Entry;

/// So many of a match's mistakes come back as puzzles, at most.
const MISTAKES_KEPT: usize = 3;

type Findings = Option<(Review, Vec<Puzzle>)>;

#[derive(Event)]
pub struct StartReview {
    pub record: Record,
    /// Only the player's own matches bring puzzles.
    pub keeps_mistakes: bool,
}

#[derive(Resource, Default)]
pub struct Reviewer {
    record: Option<Record>,
    /// The worker stops when its `Arc` is dropped.
    worker: Option<(JoinHandle<Findings>, Arc<()>)>,
    pub review: Option<Review>,
}

impl Reviewer {
    /// The costliest of the decisions at a position.
    pub fn decision_at(&self, position: usize) -> Option<&Decision> {
        let there = self.review.as_ref()?.decisions.iter().filter(|it| it.position == position);
        there.max_by(|a, b| a.cost.total_cmp(&b.cost))
    }

    pub fn worst(&self) -> Option<&Decision> {
        self.review.as_ref()?.faults().first().copied()
    }

    /// The winning chance as last judged by this position.
    pub fn chance(&self, position: usize) -> Option<f32> {
        let judged =
            self.review.as_ref()?.chances.iter().rfind(|judged| judged.position <= position);
        judged.map(|judged| judged.chance)
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Reviewer>()
        .add_systems(Update, collect.in_set(Stage::Prepare))
        .add_observer(start);
}

fn start(start: On<StartReview>, mut reviewer: ResMut<Reviewer>, tuning: Res<Tuning>) {
    if reviewer.record.as_ref() == Some(&start.record) {
        return;
    }
    let (record, coach, wanted) = (start.record.clone(), Coach::new(&tuning.ai), Arc::new(()));
    let (is_wanted, keeps_mistakes) = (Arc::downgrade(&wanted), start.keeps_mistakes);
    let worker = std::thread::spawn(move || {
        let review = coach.review(&record, record.header.owner, || is_wanted.strong_count() > 0)?;
        let is_own = keeps_mistakes && Entry::unsaved(&record).is_own();
        let is_bad_card = |it: &&Decision| {
            is_own && it.grade >= Grade::Mistake && matches!(it.advice, Some(Action::Play { .. }))
        };
        let faults = review.faults().into_iter().filter(is_bad_card);
        let puzzles = faults.filter_map(|it| Puzzle::of_a_mistake(&coach, &record, it.position));
        let puzzles = puzzles.take(MISTAKES_KEPT).collect();

        Some((review, puzzles))
    });
    *reviewer = Reviewer {
        record: Some(start.record.clone()),
        worker: Some((worker, wanted)),
        review: None,
    };
}

fn collect(mut reviewer: ResMut<Reviewer>, mut clock: ResMut<Clock>, disk: Res<Disk>) {
    let Some((worker, _)) = reviewer.worker.take_if(|(worker, _)| worker.is_finished()) else {
        if reviewer.worker.is_some() {
            let soon = clock.now + 0.25;
            clock.is_before(soon);
        }
        return;
    };
    let (review, puzzles) = worker.join().ok().flatten().unwrap_or_default();
    reviewer.review = Some(review);
    clock.keep_awake();
    disk.run(move |store, troubles| {
        let keep =
            |puzzle: &Puzzle| store.keep_mistake(&puzzle.fingerprint(), &puzzle.to_string()).err();
        troubles.extend(puzzles.iter().filter_map(keep));
    });
}
