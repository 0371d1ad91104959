//! The player's result on a daily deck, beside the expert's.

use std::cmp::Ordering;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use jiff::civil::Date;

use super::background::BackgroundTask;
use crate::app::shell::{Clock, CopyText, Stage, Waker};
use crate::app::widgets::{El, Look, TextStyle, button, without_direction_marks};
use crate::app::words::{Words, say};
use crate::cafe::daily;

/// The expert's play of the deck that was last asked about.
#[derive(Resource, Default)]
struct ExpertsTry {
    date: Option<Date>,
    task: Option<BackgroundTask<Option<i32>>>,
    lead: Option<i32>,
}

/// The lead that the expert makes of a date's deck.
#[derive(SystemParam)]
pub struct ExpertsLead<'w> {
    latest: ResMut<'w, ExpertsTry>,
    waker: Res<'w, Waker>,
}

impl ExpertsLead<'_> {
    /// Has the expert play this date's deck in the background, unless that has been done.
    pub fn request(&mut self, date: Date) {
        if self.latest.date != Some(date) {
            // The expert has only ten cards to choose, so this is short enough for one piece.
            let work = async move { daily::experts_lead(date) };
            let task = BackgroundTask::compute(&self.waker, work);
            *self.latest = ExpertsTry { date: Some(date), task: Some(task), lead: None };
        }
    }

    /// The answer to the last request, once it is known.
    pub fn get(&self) -> Option<i32> {
        self.latest.lead
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<ExpertsTry>().add_systems(Update, take_lead.in_set(Stage::Prepare));
}

fn take_lead(mut expert: ResMut<ExpertsTry>, mut clock: ResMut<Clock>) {
    let Some(lead) = expert.task.as_mut().and_then(BackgroundTask::take_result) else { return };
    expert.task = None;
    expert.lead = lead;
    clock.keep_awake();
}

/// A number with its sign, which stays on its left in Arabic.
pub fn signed(number: i32) -> String {
    format!("\u{2066}{number:+}\u{2069}").replace('-', "−")
}

/// The player's lead beside the expert's, and the button that copies them.
pub fn daily_result(words: &Words, date: Date, own: i32, expert: i32) -> [El; 2] {
    let key = match own.cmp(&expert) {
        Ordering::Less => "daily-behind",
        Ordering::Equal => "daily-level",
        Ordering::Greater => "daily-ahead",
    };
    let own = signed(own);
    let expert = signed(expert);
    let comparison = say!(words, key, own = own.clone(), expert = expert.clone());
    let line = say!(words, "daily-line", date = date.to_string(), own = own, expert = expert);
    // Only Arabic needs the invisible marks of direction wherever it is pasted.
    let copied = if words.is_right_to_left() { line } else { without_direction_marks(&line) };
    let copy = button(Look::Plain, say!(words, "daily-copy"), CopyText(copied));
    [El::prose(comparison, TextStyle::Body), copy]
}
