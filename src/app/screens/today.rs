//! Every day: the daily deck, the puzzles and the player's rating.

use bevy::prelude::*;
use jiff::civil::Date;

use super::archive::Archive;
use super::puzzles::{Puzzles, Solve};
use super::standing::Standing;
use crate::app::art::palette;
use crate::app::play::Begin;
use crate::app::shell::{CopyText, Dialog, Dialogs, Disk, Nav, Screen, Stage};
use crate::app::widgets::{Axes, El, Intent, Look, Sheet, Type, Ui, button, control, plain};
use crate::app::words::{Words, say};
use crate::cafe::{Topic, daily, rating};

const COLUMN: f32 = 440.0;

/// Leaves the table for this dialog.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct BackToToday;

/// The date whose deck is in question, and what the expert makes of it once that is known.
#[derive(Resource, Default)]
pub struct Daily {
    date: Option<Date>,
    expert: Option<i32>,
}

impl Daily {
    pub fn expert(&mut self, date: Date, disk: &Disk) -> Option<i32> {
        if self.date.replace(date) != Some(date) {
            self.expert = None;
            disk.ask(
                move |_, _| (date, daily::experts_lead(date)),
                |In((date, lead)): In<(Date, Option<i32>)>, mut daily: ResMut<Self>| {
                    daily.expert = lead.filter(|_| daily.date == Some(date));
                },
            );
        }
        self.expert
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Daily>()
        .add_systems(Update, describe.in_set(Stage::Describe))
        .add_observer(|_: On<BackToToday>, mut commands: Commands| {
            commands.trigger(Nav::Go(Screen::Menu));
            commands.trigger(Nav::Open(Dialog::Today));
        });
}

pub fn signed(number: i32) -> String {
    format!("\u{2066}{number:+}\u{2069}").replace('-', "−")
}

/// A try's score beside the expert's, and the button that copies them.
pub fn daily_result(words: &Words, date: Date, own: i32, expert: i32) -> [El; 2] {
    let line = say!(
        words,
        "daily-line",
        date = date.to_string(),
        own = signed(own),
        expert = signed(expert)
    );

    let key =
        ["daily-behind", "daily-level", "daily-ahead"][(1 + (own - expert).signum()) as usize];
    let text = say!(words, key, own = signed(own), expert = signed(expert));
    [
        El::prose(text, Type::Body),
        button(
            Look::Plain,
            say!(words, "daily-copy"),
            CopyText(if words.is_right_to_left() { line } else { plain(&line) }),
        ),
    ]
}

fn heading(words: &Words, icon: &'static str, key: &str) -> El {
    El::row(8.0)
        .ink(palette::BRASS)
        .with([El::icon(icon, 24.0), El::label(say!(words, key), Type::Strong)])
}

fn describe(
    mut ui: Ui,
    (dialogs, archive, standing): (Res<Dialogs>, Res<Archive>, Res<Standing>),
    (puzzles, mut daily, disk): (Res<Puzzles>, ResMut<Daily>, Res<Disk>),
) {
    if dialogs.top() != Some(Dialog::Today) {
        return;
    }
    let date = jiff::Zoned::now().date();
    let play = |key, begin| {
        button(Look::Primary, say!(ui, key), Intent::when(archive.is_up_to_date(), begin))
            .default_focus(true)
    };
    let deck = match (daily::first_try(date, archive.oldest_first()), daily.expert(date, &disk)) {
        (Some(entry), _) if entry.won.is_none() => {
            vec![play("continue", Begin::Reopen(entry.path.clone()))]
        }
        (Some(entry), Some(expert)) => {
            let again = button(Look::Quiet, say!(ui, "daily-again"), Begin::Daily(date));
            daily_result(&ui, date, daily::lead(entry), expert).into_iter().chain([again]).collect()
        }
        (Some(_), None) => Vec::new(),
        (None, _) => vec![
            El::prose(say!(ui, "daily-about"), Type::Body),
            play("daily-play", Begin::Daily(date)),
        ],
    };
    let title =
        heading(&ui, "sun", "daily").with([El::spacer(), El::label(date, Type::Small).muted()]);
    let first = El::column(8.0)
        .grow()
        .with([title])
        .with(deck)
        .with([El::row(0.0).min_height(4.0)])
        .with(rating_rows(&ui, &standing));

    let topics = Topic::MINED.into_iter().chain([Topic::Own]).map(|topic| {
        let (done, all) = puzzles.count(topic, &ui.preferences);
        let tally = El::label(format!("\u{2066}{done} / {all}\u{2069}"), Type::Body).muted();
        let name = El::prose(say!(ui, &format!("topic-{}", topic.id())), Type::Body).grow();
        control(Look::Plain, Intent::when(all > 0, Solve(topic)))
            .pad(14.0, 2.0)
            .min_height(48.0)
            .with([name, tally])
    });
    let second = El::column(8.0).grow().with([heading(&ui, "hint", "puzzles")]).with(topics);
    let body = El::row(28.0).align(AlignItems::FlexStart).with([first, second]);
    Sheet::new(say!(ui, "today"), 2.0 * COLUMN + 90.0, [body]).show(&mut ui);
}

fn rating_rows(words: &Words, standing: &Standing) -> [El; 2] {
    const MOST_POINTS: usize = 60;
    let title = heading(words, "chart", "rating");
    if standing.ratings.is_empty() {
        return [title, El::prose(say!(words, "rating-none"), Type::Body).muted()];
    }
    let now = El::label(standing.rating().round(), Type::Heading).ink(palette::SAFFRON);
    let all: Vec<_> = [rating::FIRST].into_iter().chain(standing.ratings.iter().copied()).collect();
    let (first, shown) =
        (all.len().saturating_sub(MOST_POINTS), &all[all.len().saturating_sub(MOST_POINTS)..]);
    let low = (shown.iter().copied().fold(f32::MAX, f32::min) / 50.0).floor() * 50.0;
    let high = (shown.iter().copied().fold(0.0, f32::max) / 50.0).floor() * 50.0 + 50.0;
    let axes = Axes {
        title: say!(words, "rating-chart"),
        up: [low, low.midpoint(high), high].map(|value| value.to_string()),
        along: [first, all.len() - 1].map(|number| say!(words, "stat-match", number = number)),
    };
    let points = (0..).zip(shown).map(|(place, rating)| {
        Vec2::new(place as f32 / (shown.len() - 1) as f32, (rating - low) / (high - low))
    });
    [title.with([El::spacer(), now]), axes.round(Vec2::new(COLUMN, 110.0), points, palette::US)]
}
