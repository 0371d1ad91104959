//! What the expert makes of a date's deck, for a try whose record does not say.

use std::collections::HashMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use jiff::civil::Date;

use crate::app::screens::background::BackgroundTask;
use crate::app::shell::{Clock, Stage, Waker};
use crate::cafe::daily::{self, FirstTry};

/// The expert's play of those decks whose records do not keep its lead.
#[derive(Resource, Default)]
struct ExpertsTries {
    task: Option<BackgroundTask<(Date, Option<i32>)>>,
    leads: HashMap<Date, Option<i32>>,
}

/// The lead that the expert makes of a date's deck.
#[derive(SystemParam)]
pub struct ExpertsLead<'w> {
    tries: ResMut<'w, ExpertsTries>,
    waker: Res<'w, Waker>,
}

impl ExpertsLead<'_> {
    /// The one that a try was set against. If its record does not tell, the expert plays the deck
    /// in the background, one deck at a time, so ask again in each frame.
    pub fn of(&mut self, first_try: &FirstTry) -> Option<i32> {
        let date = first_try.date;
        if first_try.expert.is_some() {
            return first_try.expert;
        }
        if let Some(&lead) = self.tries.leads.get(&date) {
            return lead;
        }
        if self.tries.task.is_none() {
            // The expert has only ten cards to choose, so this is short enough for one piece.
            let work = async move { (date, daily::experts_lead(date)) };
            self.tries.task = Some(BackgroundTask::compute(&self.waker, work));
        }
        None
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<ExpertsTries>().add_systems(Update, take_lead.in_set(Stage::Prepare));
}

fn take_lead(mut tries: ResMut<ExpertsTries>, mut clock: ResMut<Clock>) {
    let played = tries.task.as_mut().and_then(BackgroundTask::take_result);
    let Some((date, lead)) = played else { return };
    tries.task = None;
    tries.leads.insert(date, lead);
    clock.keep_awake();
}
