//! The review of the match that has ended or is being replayed, made in the background.

use bevy::prelude::*;

use super::background::{BackgroundTask, yield_now};
use crate::ai::coach::{Coach, Decision, Grade, Review};
use crate::app::shell::{Clock, Disk, Stage, Tuning, Waker};
use crate::cafe::Puzzle;
use crate::notation::Record;
use crate::rules::Action;
use crate::store::Entry;

/// So many of a match's mistakes come back as puzzles, at most.
const MISTAKES_KEPT: usize = 3;

#[derive(Event)]
pub struct StartReview {
    pub record: Record,
    /// Only the player's own matches bring puzzles.
    pub keeps_mistakes: bool,
}

#[derive(Resource, Default)]
pub struct Reviewer {
    record: Option<Record>,
    task: Option<BackgroundTask<Findings>>,
    /// `None` until it is ready.
    pub review: Option<Review>,
}

struct Findings {
    review: Review,
    mistakes: Vec<Puzzle>,
}

impl Reviewer {
    /// The costliest of the decisions at a position, unless it was forced.
    pub fn choice_at(&self, position: usize) -> Option<&Decision> {
        let decisions = self.review.as_ref()?.decisions.iter();
        let at_position = decisions.filter(|decision| decision.position == position);
        let costliest = at_position.max_by(|a, b| a.cost.total_cmp(&b.cost))?;
        costliest.is_a_choice().then_some(costliest)
    }

    pub fn worst_fault(&self) -> Option<&Decision> {
        self.review.as_ref()?.faults().first().copied()
    }

    /// The winning chance as last judged by this position.
    pub fn chance_at(&self, position: usize) -> Option<f32> {
        let chances = &self.review.as_ref()?.chances;
        let latest = chances.iter().rfind(|judged| judged.position <= position)?;
        Some(latest.chance)
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Reviewer>()
        .add_systems(Update, take_findings.in_set(Stage::Prepare))
        .add_observer(start);
}

fn start(
    start: On<StartReview>,
    mut reviewer: ResMut<Reviewer>,
    tuning: Res<Tuning>,
    waker: Res<Waker>,
) {
    if reviewer.record.as_ref() == Some(&start.record) {
        return;
    }
    let work = examine(Coach::new(&tuning.ai), start.record.clone(), start.keeps_mistakes);
    *reviewer = Reviewer {
        record: Some(start.record.clone()),
        task: Some(BackgroundTask::compute(&waker, work)),
        review: None,
    };
}

async fn examine(coach: Coach, record: Record, keeps_mistakes: bool) -> Findings {
    let review = review_in_pieces(&coach, &record).await;
    let mistakes = if keeps_mistakes && Entry::unsaved(&record).is_own() {
        puzzles_of_mistakes(&coach, &record, &review).await
    } else {
        Vec::new()
    };
    Findings { review, mistakes }
}

/// The same as [`Coach::review`], with one search at a time.
async fn review_in_pieces(coach: &Coach, record: &Record) -> Review {
    let seat = record.header.owner;
    let mut decisions = Vec::new();
    for situation in Review::situations(record, seat) {
        let judged = situation.judge(coach);
        // Most actions are other seats', and cost nothing.
        if !judged.is_empty() {
            decisions.extend(judged);
            yield_now().await;
        }
    }
    Review::of(record, seat, decisions)
}

/// Puzzles made of the costliest wrong cards.
async fn puzzles_of_mistakes(coach: &Coach, record: &Record, review: &Review) -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    for fault in review.faults() {
        let is_about_a_card = matches!(fault.advice, Some(Action::Play { .. }));
        if is_about_a_card && fault.grade >= Grade::Mistake {
            puzzles.extend(Puzzle::of_a_mistake(coach, record, fault.position));
            yield_now().await;
        }
        if puzzles.len() == MISTAKES_KEPT {
            break;
        }
    }
    puzzles
}

fn take_findings(mut reviewer: ResMut<Reviewer>, mut clock: ResMut<Clock>, disk: Res<Disk>) {
    let findings = reviewer.task.as_mut().and_then(BackgroundTask::take_result);
    let Some(Findings { review, mistakes }) = findings else { return };
    reviewer.task = None;
    reviewer.review = Some(review);
    clock.keep_awake();
    disk.run(move |store, troubles| {
        for puzzle in mistakes {
            if let Err(trouble) = store.keep_mistake(&puzzle.fingerprint(), &puzzle.to_string()) {
                troubles.push(trouble);
            }
        }
    });
}

#[cfg(test)]
mod tests {
    use std::pin::pin;
    use std::task::{Context, Poll};

    use super::*;
    use crate::config::AiConfig;

    #[test]
    fn a_review_yields_after_each_search_and_is_the_coachs_own() {
        let lines = "match 1v1 dealer=1\ndeal 1o 3o 6o 12o / 2c 4c 7c 11c\n\
                     play 0 1o\nplay 1 4c\nplay 0 6o\nplay 1 2c\n";
        let record = Record::read(lines.as_bytes()).unwrap();
        let coach = Coach::new(&AiConfig::default());

        let mut work = pin!(review_in_pieces(&coach, &record));
        let mut context = Context::from_waker(std::task::Waker::noop());
        let mut yields = 0;
        let review = loop {
            match work.as_mut().poll(&mut context) {
                Poll::Ready(review) => break review,
                Poll::Pending => yields += 1,
            }
        };
        assert_eq!(yields, 2);
        assert_eq!(Some(review), coach.review(&record, record.header.owner, || true));
    }
}
