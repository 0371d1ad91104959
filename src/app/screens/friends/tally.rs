//! Who has won how often.

use bevy::prelude::*;

use super::names::name_or_someone;
use crate::app::art::palette;
use crate::app::widgets::{El, TextStyle, aside, ruled_line};
use crate::app::words::{Words, say};
use crate::net::TallyLine;

const LINES_ON_THE_SLATE: usize = 4;
/// More wins than this are written as a figure.
const MOST_STROKES: u32 = 10;

/// The evening's wins as strokes of chalk, in fives.
pub fn chalked(words: &Words, tally: &[TallyLine]) -> El {
    let tonight = tally.iter().filter(|line| line.tonight.played > 0).take(LINES_ON_THE_SLATE);
    let row = |line: &TallyLine| {
        let name = name_or_someone(words, &line.name);
        let spoken = format!(
            "{name}{}{}",
            words.comma(),
            won_of(words, line.tonight.won, line.tonight.played)
        );
        El::row(8.0).height(23.0).spoken(spoken).with([
            El::label(name, TextStyle::Small).truncated(130.0),
            El::spacer(),
            strokes(line.tonight.won),
        ])
    };
    let mut rows: Vec<_> = tonight.map(row).collect();
    if rows.is_empty() {
        rows.push(
            El::prose(say!(words, "tally-none"), TextStyle::Small)
                .centred()
                .ink(palette::FAINT_CHALK),
        );
    }
    let title =
        El::label(say!(words, "tally-tonight"), TextStyle::Strong).ink(palette::PALE_SAFFRON);
    El::column(0.0)
        .pad(12.0, 0.0)
        .with([El::row(0.0).centred().height(28.0).with([title])])
        .with(rows)
}

fn strokes(wins: u32) -> El {
    if wins == 0 || wins > MOST_STROKES {
        return El::label(wins, TextStyle::Small);
    }
    let stroke = || El::row(0.0).size(2.5, 16.0).filled(palette::CHALK, 1.0);
    let bundle = |count: u32| {
        let across = (count == 5).then(|| stroke().height(32.0).floating().turned(1.15));
        El::row(4.0).centred().with((0..count.min(4)).map(|_| stroke().turned(0.06))).with(across)
    };
    El::row(10.0).with((0..wins).step_by(5).map(|before| bundle((wins - before).min(5))))
}

fn won_of(words: &Words, won: u32, played: u32) -> String {
    say!(words, "tally-won-of", won = won, played = played)
}

/// Everyone's results, in ink.
pub fn written(words: &Words, tally: &[TallyLine]) -> Vec<El> {
    if tally.is_empty() {
        return Vec::new();
    }
    let cell = |content: El| El::row(0.0).grow().with([content]);
    let head =
        ["tally-wins", "tally-tonight", "tally-ever"].map(|key| cell(aside(say!(words, key))));
    let row = |line: &TallyLine| {
        let texts = [
            name_or_someone(words, &line.name),
            won_of(words, line.tonight.won, line.tonight.played),
            won_of(words, line.ever.won, line.ever.played),
        ];
        El::row(8.0).with(texts.map(|text| cell(El::label(text, TextStyle::Body))))
    };
    let mut rows = vec![ruled_line(), El::row(8.0).with(head)];
    rows.extend(tally.iter().map(row));
    rows
}

/// The running score of a table, on one line.
pub fn in_a_line(words: &Words, tally: &[TallyLine]) -> String {
    let entry =
        |line: &TallyLine| format!("{} {}", name_or_someone(words, &line.name), line.ever.won);
    tally.iter().map(entry).collect::<Vec<_>>().join(" · ")
}
