//! One bot against another, over some hundreds of matches.

use bevy::prelude::*;
use bevy::tasks::AsyncComputeTaskPool;

use crate::ai::arena::{Contest, Tally};
use crate::app::screens::background::{BackgroundTask, yield_now};
use crate::app::shell::{Dialog, Stage, Waker, dialog_is_open};
use crate::config::Profile;
use crate::rules::{Mode, RuleSet};

pub const MATCHES: u64 = 400;

#[derive(Resource, Default)]
pub struct Trial {
    /// It sends each pair of matches.
    task: Option<BackgroundTask<Tally>>,
    pub tally: Tally,
}

impl Trial {
    /// The deals are always the same, so that two trials differ only by the bots.
    pub fn start(waker: &Waker, bot: Profile, rival: Profile, mode: Mode) -> Self {
        let task =
            BackgroundTask::spawn(AsyncComputeTaskPool::get(), waker, |results| async move {
                let contest = Contest {
                    a: [&bot; 2],
                    b: [&rival; 2],
                    mode,
                    rules: RuleSet::default(),
                    pairs: MATCHES / 2,
                    seed: 1,
                };
                for pair in 0..contest.pairs {
                    results.send(contest.play_pair(pair));
                    yield_now().await;
                }
            });
        Self { task: Some(task), tally: Tally::default() }
    }

    pub fn is_running(&self) -> bool {
        self.task.is_some()
    }

    /// What has been played so far still counts.
    pub fn stop(&mut self) {
        self.task = None;
    }
}

pub fn plugin(app: &mut App) {
    let stop =
        (|mut trial: ResMut<Trial>| trial.stop()).run_if(not(dialog_is_open(Dialog::Workshop)));
    app.init_resource::<Trial>().add_systems(Update, (collect, stop).in_set(Stage::Prepare));
}

fn collect(mut trial: ResMut<Trial>) {
    while let Some(pair) = trial.task.as_mut().and_then(BackgroundTask::take_result) {
        trial.tally = std::mem::take(&mut trial.tally).merged(pair);
    }
    if trial.tally.matches() >= MATCHES {
        trial.stop();
    }
}
