//! Every day: the daily deck and the player's rating.

use bevy::prelude::*;
use jiff::civil::Date;

use super::daily::{ExpertsLead, daily_result};
use super::standing::CurrentStanding;
use crate::app::art::palette;
use crate::app::play::Begin;
use crate::app::shell::{Dialog, Stage, in_dialog};
use crate::app::widgets::{Axes, El, Intent, Look, Sheet, TextStyle, Ui, button};
use crate::app::words::{Words, say};
use crate::cafe::{Standing, rating};

const COLUMN_WIDTH: f32 = 440.0;
/// The chart shows so many of the latest ratings.
const CHART_POINTS: usize = 60;
/// The chart's scale begins and ends on a multiple of this.
const RATING_STEP: f32 = 50.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(in_dialog(Dialog::Today)).in_set(Stage::Describe));
}

fn describe(mut ui: Ui, mut experts_lead: ExpertsLead, standing: Res<CurrentStanding>) {
    let date = jiff::Zoned::now().date();
    let standing = standing.get();

    let date_label = El::label(date, TextStyle::Small).muted();
    let deck_and_rating = El::column(8.0)
        .with([heading(&ui, "sun", "daily").with([El::spacer(), date_label])])
        .with(standing.map_or(Vec::new(), |it| daily_deck(&ui, date, it, &mut experts_lead)))
        .with([El::row(0.0).min_height(4.0)])
        .with(rating_rows(&ui, standing));
    Sheet::new(say!(ui, "today"), COLUMN_WIDTH + 60.0, [deck_and_rating]).show(&mut ui);
}

fn heading(words: &Words, icon: &'static str, key: &str) -> El {
    let title = El::label(say!(words, key), TextStyle::Strong);
    El::row(8.0).ink(palette::BRASS).with([El::icon(icon, 24.0), title])
}

/// The way to play the date's deck or to go on with it, or else its result.
fn daily_deck(
    words: &Words,
    date: Date,
    standing: &Standing,
    experts_lead: &mut ExpertsLead,
) -> Vec<El> {
    let play_button =
        |key| button(Look::Primary, say!(words, key), Begin::Daily(date)).default_focus(true);
    let Some(first_try) = standing.dailies.get(&date) else {
        let about = El::prose(say!(words, "daily-about"), TextStyle::Body);
        return vec![about, play_button("daily-play")];
    };
    let Some(lead) = first_try.lead else { return vec![play_button("continue")] };
    let Some(experts_lead) = experts_lead.of(first_try) else { return Vec::new() };
    let [comparison, copy] = daily_result(words, date, lead, experts_lead);
    let again = button(Look::Quiet, say!(words, "daily-again"), Begin::Daily(date));
    vec![comparison, copy, again]
}

fn rating_rows(words: &Words, standing: Option<&Standing>) -> Vec<El> {
    let title = heading(words, "chart", "rating");
    let note = |key| El::prose(say!(words, key), TextStyle::Body).muted();
    let Some(standing) = standing else { return vec![title, note("history-reading")] };
    let adjourned = (standing.adjourned > 0).then(|| {
        El::label(say!(words, "rating-adjourned", count = standing.adjourned), TextStyle::Small)
    });
    let title = title.with([El::spacer()]).with(adjourned.map(El::muted));
    if standing.rated() == 0 {
        return vec![title, note("rating-none")];
    }
    let current = El::label(standing.rating().round(), TextStyle::Heading).ink(palette::SAFFRON);
    vec![title.with([current]), rating_chart(words, &standing.ratings)]
}

fn rating_chart(words: &Words, after_each_match: &[f32]) -> El {
    let ratings = [&[rating::FIRST], after_each_match].concat();
    let first_shown = ratings.len().saturating_sub(CHART_POINTS);
    let last_shown = ratings.len() - 1;
    let shown = &ratings[first_shown..];

    let round_down = |rating: f32| (rating / RATING_STEP).floor() * RATING_STEP;
    let bottom = round_down(shown.iter().copied().fold(f32::MAX, f32::min));
    let top = round_down(shown.iter().copied().fold(0.0, f32::max)) + RATING_STEP;
    let axes = Axes {
        title: say!(words, "rating-chart"),
        vertical: [bottom, bottom.midpoint(top), top].map(|value| value.to_string()),
        horizontal: [first_shown, last_shown]
            .map(|number| say!(words, "stat-match", number = number)),
    };
    let points = shown.iter().enumerate().map(|(index, rating)| {
        let along = index as f32 / (shown.len() - 1) as f32;
        let up = (rating - bottom) / (top - bottom);
        Vec2::new(along, up)
    });
    axes.chart(Vec2::new(COLUMN_WIDTH, 110.0), points, palette::US)
}
