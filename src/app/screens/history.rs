//! Past matches and their statistics, read in the background.

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{IoTaskPool, Task};

use crate::app::shell::{Clock, Dialog, Dialogs, Intent, Notices, Stage, Storage, Tuning};
use crate::app::theme::widgets::{chart, control, dialog, footer, pager};
use crate::app::theme::{El, Look, Panel, Type, Ui, Words, palette, say};
use crate::rules::Mode;
use crate::store::{Entry, History, Statistics};

const ON_PAGE: usize = 8;
const MOST_LEVELS: usize = 4;
/// The width of the statistics.
const TOTALS: f32 = 478.0;

#[derive(Resource, Default)]
enum Shelf {
    #[default]
    Closed,
    Reading(Task<History>),
    Read(History),
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Shelf>()
        .add_systems(Update, read.in_set(Stage::Prepare))
        .add_systems(Update, describe.in_set(Stage::Describe));
}

fn read(
    mut shelf: ResMut<Shelf>,
    (mut clock, mut notices): (ResMut<Clock>, ResMut<Notices>),
    (dialogs, store): (Res<Dialogs>, Res<Storage>),
) {
    match &mut *shelf {
        _ if !matches!(dialogs.top(), Some(Dialog::History(_))) => *shelf = Shelf::Closed,
        Shelf::Closed => {
            let store = store.0.clone();
            *shelf = Shelf::Reading(IoTaskPool::get().spawn(async move { store.history() }));
            clock.keep_awake();
        }
        Shelf::Reading(task) => {
            clock.keep_awake();
            if let Some(mut history) = check_ready(task) {
                notices.report(history.troubles.drain(..));
                *shelf = Shelf::Read(history);
            }
        }
        Shelf::Read(_) => {}
    }
}

fn describe(mut ui: Ui, (shelf, dialogs, tuning): (Res<Shelf>, Res<Dialogs>, Res<Tuning>)) {
    let Some(Dialog::History(page)) = dialogs.top() else { return };
    let body = El::row(26.0).min_height(510.0);
    let message = |key| El::prose(say!(ui, key), Type::Body).muted().centred().grow();
    let body = match &*shelf {
        Shelf::Read(History { entries, statistics, .. }) if !entries.is_empty() => {
            let shown = entries.iter().skip(page * ON_PAGE).take(ON_PAGE);
            let turn = |page| Intent::Turn(Dialog::History(page));
            let list =
                El::column(6.0).width(520.0).with(shown.map(|entry| row(&ui, entry))).with([
                    El::spacer(),
                    footer([pager(&ui, page, entries.len().div_ceil(ON_PAGE), turn)]),
                ]);
            body.align(AlignItems::Stretch).with([list, totals(&ui, statistics, &tuning)])
        }
        Shelf::Read(_) => body.with([message("history-empty")]),
        _ => body.with([message("history-reading")]),
    };
    let shown = dialog(say!(ui, "history"), 1080.0, Intent::Close, [body]);
    ui.show(Panel::Dialog, [shown]);
}

fn row(words: &Words, entry: &Entry) -> El {
    let (key, colour) = match entry.won {
        Some(true) => ("history-won", palette::US),
        Some(false) => ("history-lost", palette::THEM),
        None => ("history-unfinished", palette::MUTED),
    };
    let mut facts = vec![say!(words, &format!("mode-{}", entry.mode))];
    facts.extend(entry.level.as_ref().map(|level| words.name("level", level)));
    facts.extend((!entry.counts).then(|| say!(words, "history-uncounted")));
    let name = || entry.path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let when = entry.began.map_or_else(name, |time| time.strftime("%Y-%m-%d  %H:%M").to_string());
    let about = El::column(0.0)
        .align(AlignItems::FlexStart)
        .grow()
        .with([El::label(facts.join(" · "), Type::Small), El::label(when, Type::Small).muted()]);
    let [us, them] = entry.score.0.map(|score| El::label(score, Type::Strong));
    let row = control(Look::Plain, Intent::OpenRecord(entry.path.clone()));
    row.pad(14.0, 1.0).min_height(50.0).with([
        El::row(0.0).width(112.0).with([El::label(say!(words, key), Type::Strong).ink(colour)]),
        about.style(|node| node.overflow = Overflow::clip_x()),
        El::row(4.0).with([
            us.ink(palette::US),
            El::label("–", Type::Body),
            them.ink(palette::THEM),
        ]),
    ])
}

fn totals(words: &Words, statistics: &Statistics, tuning: &Tuning) -> El {
    let tile = |(key, value): (&str, String)| {
        let tile = El::column(0.0).centred().grow().pad(2.0, 3.0).filled(palette::RAISED, 10.0);
        let name = El::label(say!(words, key), Type::Small).muted();
        tile.with([El::label(value, Type::Heading).ink(palette::SAFFRON), name])
    };
    let Statistics {
        results, darbas: [ones, fives, tens], missas, rondas, tringlas, catches, ..
    } = statistics;
    let (streak, best) = statistics.streaks();
    let wins = format!("{}/{}", statistics.wins(), results.len());
    let first =
        [("stat-wins", wins), ("stat-streak", streak.to_string()), ("stat-best", best.to_string())];
    let counts = |all: &[(&str, &u32)]| {
        El::row(6.0).with(all.iter().map(|&(key, count)| tile((key, count.to_string()))))
    };
    El::column(6.0).width(TOTALS).with([
        El::row(6.0).with(first.map(tile)),
        counts(&[("award-darba-1", ones), ("award-darba-5", fives), ("award-darba-10", tens)]),
        counts(&[
            ("stat-missas", missas),
            ("stat-rondas", rondas),
            ("stat-tringlas", tringlas),
            ("stat-catches", catches),
        ]),
        by_level(words, statistics, tuning),
        El::spacer(),
        El::row(0.0).with([El::label(say!(words, "stat-chart"), Type::Small).muted()]),
        chart(Vec2::new(TOTALS, 110.0), form(results), palette::US).filled(palette::RAISED, 10.0),
    ])
}

fn by_level(words: &Words, statistics: &Statistics, tuning: &Tuning) -> El {
    let line = |name: String, cells: [String; 2]| {
        let cells =
            cells.map(|c| El::row(0.0).centred().width(130.0).with([El::label(c, Type::Small)]));
        El::row(0.0).pad(10.0, 0.0).with([El::label(name, Type::Small), El::spacer()]).with(cells)
    };
    let mut levels: Vec<_> = statistics.by_level.iter().collect();
    // If there are more levels than lines, the most played stay.
    levels.sort_by_key(|(_, [teams, duel])| std::cmp::Reverse(teams.1 + duel.1));
    levels.truncate(MOST_LEVELS);
    levels.sort_by_key(|(level, _)| {
        tuning.ai.profiles.iter().position(|(name, _)| **name == ***level)
    });
    let head =
        line(say!(words, "stat-by-level"), Mode::ALL.map(|m| say!(words, &format!("mode-{m}"))));
    El::column(2.0).pad(0.0, 6.0).with([head.muted()]).with(levels.into_iter().map(
        |(level, modes)| {
            let cell = |(wins, all)| if all == 0 { "–".into() } else { format!("{wins}/{all}") };
            line(words.name("level", level), modes.map(cell))
        },
    ))
}

/// The share of wins over time: at each of some sixty points, that of the matches just before.
fn form(results: &[bool]) -> Vec<Vec2> {
    const POINTS: usize = 60;
    let (count, points) = (results.len(), results.len().min(POINTS));
    let window = (count / 20).max(10);
    let shares = (1..=points).map(|point| {
        let end = point * count / points;
        let recent = &results[end.saturating_sub(window)..end];
        let wins = recent.iter().filter(|&&won| won).count();
        Vec2::new(point as f32 / points as f32, wins as f32 / recent.len() as f32)
    });
    [Vec2::new(0.0, 0.5)].into_iter().chain(shares).collect()
}
