//! The list of past matches, each of which can be replayed or continued.

use bevy::prelude::*;

use super::totals::{TOTALS_WIDTH, totals};
use crate::app::art::palette;
use crate::app::input::KeyPress;
use crate::app::play::Begin;
use crate::app::screens::past_matches::PastMatches;
use crate::app::screens::replay::OpenReplay;
use crate::app::shell::{Dialog, Stage, Tuning, in_dialog};
use crate::app::widgets::{
    El, Key, Look, Rows, Sheet, TextStyle, Ui, button, control, icon_button,
};
use crate::app::words::{Words, say};
use crate::store::Entry;

const LIST_HEIGHT: f32 = 520.0;
const ROW_HEIGHT: f32 = 54.0;
const OUTCOME_WIDTH: f32 = 132.0;
const DETAILS_WIDTH: f32 = 230.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(in_dialog(Dialog::History)).in_set(Stage::Describe))
        .add_observer(paste.run_if(in_dialog(Dialog::History)));
}

fn paste(press: On<KeyPress>, mut commands: Commands) {
    if press.command && press.key == Key::Letter('v') {
        commands.trigger(OpenReplay::Pasted);
    }
}

fn describe(mut ui: Ui, past: Res<PastMatches>, tuning: Res<Tuning>) {
    let message = |key| El::prose(say!(ui, key), TextStyle::Body).muted().centred().grow();
    let content = match &past.statistics {
        Some(_) if past.entries.is_empty() => vec![message("history-empty")],
        Some(statistics) => vec![list(&ui, &past), totals(&ui, statistics, &tuning.ai)],
        None => {
            let still_reading = El::row(0.0).width(TOTALS_WIDTH).with([message("history-reading")]);
            vec![list(&ui, &past), still_reading]
        }
    };
    let body = El::row(22.0).min_height(LIST_HEIGHT).with(content);
    let paste = button(Look::Plain, say!(ui, "history-paste"), OpenReplay::Pasted);
    Sheet::new(say!(ui, "history"), 1080.0, [body]).footer([paste]).show(&mut ui);
}

fn list(ui: &Ui, past: &PastMatches) -> El {
    let rows = Rows {
        id: "history",
        height: LIST_HEIGHT,
        row_height: ui.scaled_with_text(ROW_HEIGHT),
        count: past.entries.len(),
        current: None,
    };
    rows.build(ui, |place| match_row(ui, &past.entries[place])).grow()
}

fn match_row(words: &Words, entry: &Entry) -> El {
    let replay = control(Look::Plain, OpenReplay::Own(entry.path.clone()))
        .grow()
        .pad(12.0, 3.0)
        .with([outcome(words, entry), details(words, entry), score(entry)]);
    let go_on = entry.won.is_none().then(|| {
        let reopen = Begin::Reopen(entry.path.clone());
        icon_button(Look::Primary, "play", reopen).tip(say!(words, "continue"))
    });
    El::row(6.0).with([replay]).with(go_on)
}

fn outcome(words: &Words, entry: &Entry) -> El {
    let label = |key, colour| El::label(say!(words, key), TextStyle::Strong).ink(colour);
    let label = match entry.won {
        Some(true) => label("history-won", palette::US),
        Some(false) => label("history-lost", palette::THEM),
        None => label("history-unfinished", palette::MUTED),
    };
    El::row(0.0).width(OUTCOME_WIDTH).with([label.truncated(OUTCOME_WIDTH)])
}

/// What kind of match it was, and when it was played.
fn details(words: &Words, entry: &Entry) -> El {
    let mut facts = vec![say!(words, &format!("mode-{}", entry.header.setup.mode))];
    if let Some(level) = entry.level() {
        facts.push(words.level(level));
    }
    if !entry.counts() {
        facts.push(say!(words, "history-uncounted"));
    }
    let when = match entry.local_time() {
        Some(time) => time.strftime("%Y-%m-%d  %H:%M").to_string(),
        None => entry.path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
    };
    El::column(0.0).align(AlignItems::FlexStart).grow().with([
        El::label(facts.join(" · "), TextStyle::Small).truncated(DETAILS_WIDTH),
        El::label(words.letters.drawable(&when), TextStyle::Small).muted().truncated(DETAILS_WIDTH),
    ])
}

fn score(entry: &Entry) -> El {
    El::row(4.0).with([
        El::label(entry.score.us, TextStyle::Strong).ink(palette::US),
        El::label("–", TextStyle::Body),
        El::label(entry.score.them, TextStyle::Strong).ink(palette::THEM),
    ])
}
