//! The player's result on a daily deck, beside the expert's.

use std::cmp::Ordering;
use std::collections::HashMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use jiff::civil::Date;

use super::background::BackgroundTask;
use crate::app::shell::{Clock, CopyText, Stage, Waker};
use crate::app::widgets::{El, Look, TextStyle, button, without_direction_marks};
use crate::app::words::{Words, say};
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

/// A number with its sign.
pub fn signed(number: i32) -> String {
    format!("{number:+}").replace('-', "−")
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
