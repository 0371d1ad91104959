//! The daily deck's dialog: one day's leaf, beside its month.

use std::collections::BTreeMap;

use bevy::prelude::*;
use jiff::civil::Date;

use super::calendar::{Calendar, ShowDay};
use super::expert::ExpertsLead;
use super::leaf::{DayResult, leaf};
use crate::app::play::Begin;
use crate::app::screens::dates::today;
use crate::app::screens::shared_controls::fanned;
use crate::app::screens::standing::CurrentStanding;
use crate::app::shell::{Dialog, Nav, Stage, in_dialog};
use crate::app::widgets::{El, Look, TextStyle, Ui, aside, button, main_button};
use crate::app::words::{Words, say};
use crate::cafe::daily::FirstTry;

/// The date that the player has turned to. With none, it is today.
#[derive(Resource, Default)]
struct ShownDay(Option<Date>);

pub fn plugin(app: &mut App) {
    app.init_resource::<ShownDay>()
        .add_systems(Update, describe.run_if(in_dialog(Dialog::Daily)).in_set(Stage::Describe))
        .add_observer(open_at_today)
        .add_observer(show_day);
}

fn open_at_today(nav: On<Nav>, mut shown: ResMut<ShownDay>) {
    if *nav == Nav::Open(Dialog::Daily) {
        shown.0 = None;
    }
}

fn show_day(show: On<ShowDay>, mut shown: ResMut<ShownDay>) {
    shown.0 = Some(show.0);
}

fn describe(
    mut ui: Ui,
    mut experts_lead: ExpertsLead,
    shown: Res<ShownDay>,
    standing: Res<CurrentStanding>,
) {
    let today = today();
    let date = shown.0.unwrap_or(today);
    let tries = standing.get().map(|standing| &standing.dailies);
    let written = match tries.map(|tries| tries.get(&date)) {
        None => vec![aside(say!(ui, "history-reading")).centred()],
        Some(Some(first_try @ &FirstTry { lead: Some(own), .. })) => {
            let expert = experts_lead.of(first_try);
            let mut written = DayResult { date, own, expert }.written(&ui);
            written.push(button(Look::Ink, say!(ui, "daily-again"), Begin::Daily(date)));
            written
        }
        Some(Some(_)) => vec![
            El::prose(say!(ui, "daily-unfinished"), TextStyle::Body).centred(),
            main_button(say!(ui, "continue"), Begin::Daily(date)),
        ],
        Some(None) if date > today => vec![aside(say!(ui, "daily-not-yet")).centred()],
        Some(None) => invitation(&ui, date, today),
    };
    let last_played = tries.and_then(|tries| tries.keys().next_back().copied());
    let calendar = Calendar {
        shown: date,
        today,
        // A clock that has been put back leaves results in the future.
        latest: last_played.map_or(today, |last| last.max(today)),
        tries: tries
            .map(|tries| tries_in_month(tries, date, &mut experts_lead))
            .unwrap_or_default(),
    };
    let wall = El::row(16.0).with([leaf(&ui, date, written), calendar.sheet(&ui)]);
    ui.hold_up(wall, Nav::Close);
}

/// Each finished one has the expert's lead, as far as that has been worked out.
fn tries_in_month(
    tries: &BTreeMap<Date, FirstTry>,
    date: Date,
    experts_lead: &mut ExpertsLead,
) -> Vec<FirstTry> {
    let in_month = tries.range(date.first_of_month()..=date.last_of_month());
    let mut found: Vec<_> = in_month.map(|(_, first_try)| first_try.clone()).collect();
    for first_try in found.iter_mut().filter(|first_try| first_try.lead.is_some()) {
        first_try.expert = experts_lead.of(first_try);
    }
    found
}

fn invitation(words: &Words, date: Date, today: Date) -> Vec<El> {
    let play_key = if date == today { "daily-play" } else { "daily-play-past" };
    vec![
        El::row(0.0).centred().with([fanned("1o 12c 11e 10b", 54.0)]),
        El::prose(say!(words, "daily-rules"), TextStyle::Small).centred(),
        main_button(say!(words, play_key), Begin::Daily(date)).pad(6.0, 4.0),
    ]
}
