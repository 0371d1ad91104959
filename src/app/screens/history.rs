//! Past matches and their statistics.

use bevy::prelude::*;

use super::archive::Archive;
use super::replay::OpenReplay;
use crate::app::art::palette;
use crate::app::input::KeyPress;
use crate::app::play::Begin;
use crate::app::shell::{Dialog, Dialogs, Stage, Tuning};
use crate::app::widgets::{
    Axes, El, Look, Sheet, Type, Ui, button, control, icon_button, rows, tile,
};
use crate::app::words::{Words, say};
use crate::rules::Mode;
use crate::store::{Entry, Statistics, Wins};

const MOST_LEVELS: usize = 4;
const LIST: Vec2 = Vec2::new(540.0, 520.0);
/// The width of the statistics.
const TOTALS: f32 = 460.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(Stage::Describe)).add_observer(paste);
}

fn paste(press: On<KeyPress>, mut commands: Commands, dialogs: Res<Dialogs>) {
    if dialogs.top() == Some(Dialog::History) && press.command && press.key == 'v'.into() {
        commands.trigger(OpenReplay::Pasted);
    }
}

fn describe(mut ui: Ui, (archive, dialogs, tuning): (Res<Archive>, Res<Dialogs>, Res<Tuning>)) {
    if dialogs.top() != Some(Dialog::History) {
        return;
    }
    let message = |key| El::prose(say!(ui, key), Type::Body).muted().centred().grow();
    let entries = &archive.entries;
    let list = rows(&ui, "history", [LIST.y, ui.grown(54.0)], (entries.len(), None), |place| {
        row(&ui, &entries[place])
    });
    let body = El::row(22.0).min_height(LIST.y).with(match &archive.statistics {
        Some(_) if entries.is_empty() => vec![message("history-empty")],
        Some(statistics) => vec![list.grow(), totals(&ui, statistics, &tuning)],
        None => vec![list.grow(), El::row(0.0).width(TOTALS).with([message("history-reading")])],
    });
    let paste = button(Look::Plain, say!(ui, "history-paste"), OpenReplay::Pasted);
    Sheet::new(say!(ui, "history"), 1080.0, [body.align(AlignItems::Center)])
        .footer([paste])
        .show(&mut ui);
}

fn row(words: &Words, entry: &Entry) -> El {
    let (key, colour) = match entry.won {
        Some(true) => ("history-won", palette::US),
        Some(false) => ("history-lost", palette::THEM),
        None => ("history-unfinished", palette::MUTED),
    };
    let mut facts = vec![say!(words, &format!("mode-{}", entry.header.setup.mode))];
    facts.extend(entry.level().map(|level| words.level(level)));
    facts.extend((!entry.counts()).then(|| say!(words, "history-uncounted")));
    let name = || entry.path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let when = entry.began.map_or_else(name, |time| time.strftime("%Y-%m-%d  %H:%M").to_string());
    let about = El::column(0.0).align(AlignItems::FlexStart).grow().with([
        El::label(facts.join(" · "), Type::Small).within(230.0),
        El::label(words.letters.drawable(&when), Type::Small).muted().within(230.0),
    ]);
    let [us, them] = [entry.score.us, entry.score.them].map(|score| El::label(score, Type::Strong));
    let replay = OpenReplay::Own(entry.path.clone());
    let verdict = El::label(say!(words, key), Type::Strong).ink(colour).within(132.0);
    let row = control(Look::Plain, replay).grow().pad(12.0, 3.0).with([
        El::row(0.0).width(132.0).with([verdict]),
        about,
        El::row(4.0).with([
            us.ink(palette::US),
            El::label("–", Type::Body),
            them.ink(palette::THEM),
        ]),
    ]);
    let go_on = entry.won.is_none().then(|| {
        let go_on = icon_button(Look::Primary, "play", Begin::Reopen(entry.path.clone()));
        go_on.tip(say!(words, "continue"))
    });
    El::row(6.0).with([row]).with(go_on)
}

fn totals(words: &Words, statistics: &Statistics, tuning: &Tuning) -> El {
    let tiles = |all: &[(&str, usize)]| {
        El::row(6.0).with(all.iter().map(|&(key, count)| {
            tile(count, say!(words, key), palette::SAFFRON, TOTALS / all.len() as f32)
        }))
    };
    let (Statistics { results, unfinished, feats, .. }, wins) = (statistics, statistics.wins());
    let streak = statistics.current_streak();
    let best = statistics.best_streak();
    let [ones, fives, tens] =
        [feats.darbas.ones, feats.darbas.fives, feats.darbas.tens].map(|count| count as usize);
    let [missas, rondas, tringlas, catches] =
        [feats.missas, feats.rondas, feats.tringlas, feats.catches].map(|count| count as usize);
    let percent = |value: u8| say!(words, "percent", value = value);
    let axes = Axes {
        title: say!(words, "stat-chart"),
        up: [0, 50, 100].map(percent),
        along: [1, results.len()].map(|number| say!(words, "stat-match", number = number)),
    };
    El::column(6.0)
        .width(TOTALS)
        .with([
            tiles(&[
                ("stat-won", wins),
                ("stat-lost", results.len() - wins),
                ("history-unfinished", *unfinished),
            ]),
            tiles(&[("stat-streak", streak), ("stat-best", best), ("stat-catches", catches)]),
            tiles(&[("award-darba-1", ones), ("award-darba-5", fives), ("award-darba-10", tens)]),
            tiles(&[("stat-missas", missas), ("stat-rondas", rondas), ("stat-tringlas", tringlas)]),
            by_level(words, statistics, tuning),
        ])
        .with(
            (results.len() > 1)
                .then(|| axes.round(Vec2::new(TOTALS, 84.0), form(results), palette::US)),
        )
}

fn by_level(words: &Words, statistics: &Statistics, tuning: &Tuning) -> El {
    let line = |name: String, cells: [String; 2]| {
        let cells =
            cells.map(|c| El::row(0.0).centred().width(110.0).with([El::label(c, Type::Small)]));
        let name = El::label(name, Type::Small).within(215.0);
        El::row(0.0).pad(10.0, 0.0).with([name, El::spacer()]).with(cells)
    };
    let mut levels: Vec<_> = statistics.by_level.iter().collect();
    // If there are more levels than lines, the most played stay.
    levels.sort_by_key(|(_, modes)| {
        std::cmp::Reverse(modes.two_vs_two.played + modes.one_vs_one.played)
    });
    levels.truncate(MOST_LEVELS);
    levels.sort_by_key(|(level, _)| {
        tuning.ai.profiles.iter().position(|(name, _)| **name == ***level)
    });
    let head =
        line(say!(words, "stat-by-level"), Mode::ALL.map(|m| say!(words, &format!("mode-{m}"))));
    El::column(2.0).pad(0.0, 4.0).with([head.muted()]).with(levels.into_iter().map(
        |(level, modes)| {
            let cell = |Wins { won, played }| {
                if played == 0 { "–".into() } else { format!("{won}/{played}") }
            };
            line(words.level(level), [modes.two_vs_two, modes.one_vs_one].map(cell))
        },
    ))
}

/// The share of wins over time: at each of some sixty points, that of the matches just before.
fn form(results: &[bool]) -> Vec<Vec2> {
    const POINTS: usize = 60;
    let (count, points) = (results.len(), results.len().min(POINTS));
    let window = (count / 20).max(10);
    let shares = (0..points).map(|point| {
        let along = point as f32 / (points - 1).max(1) as f32;
        let end = 1 + (along * (count - 1) as f32).round() as usize;
        let recent = &results[end.saturating_sub(window)..end];
        Vec2::new(along, recent.iter().filter(|&&won| won).count() as f32 / recent.len() as f32)
    });
    shares.collect()
}

#[test]
fn the_graph_starts_at_the_first_result_and_invents_no_point() {
    assert_eq!(form(&[true, false]), [Vec2::new(0.0, 1.0), Vec2::new(1.0, 0.5)]);
}
