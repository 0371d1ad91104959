//! What is shown round a puzzle: its title, the coach's word and the way on.

use bevy::prelude::*;

use super::collection::{PuzzleCount, Puzzles};
use super::solving::{Answer, OpenPuzzle, StartPuzzle};
use crate::app::art::palette;
use crate::app::hud::{Wording, go_on_button, in_prompt, speech_box};
use crate::app::play::{Feedback, Rules};
use crate::app::shell::{Dialog, Nav, Stage, TableKind};
use crate::app::table::{Layout, Marks};
use crate::app::widgets::{El, Panel, TextStyle, Ui, plate};
use crate::app::words::say;
use crate::cafe::Topic;
use crate::rules::CardSet;

pub fn plugin(app: &mut App) {
    let describe =
        (describe_title, describe_prompt, mark_cards).run_if(resource_equals(TableKind::Puzzle));
    app.add_systems(Update, describe.in_set(Stage::Describe));
}

fn describe_title(mut ui: Ui, open: Res<OpenPuzzle>, puzzles: Res<Puzzles>, layout: Res<Layout>) {
    let topic = open.puzzle.topic;
    let number = 1 + puzzles.place_of(topic, &open.id).unwrap_or(0);
    let total = puzzles.count(topic, &ui.preferences).total;
    let mut caption = say!(ui, "puzzle-number", number = number, count = total);
    if topic != Topic::Own {
        let level = say!(ui, &format!("puzzle-level-{}", open.puzzle.level.clamp(1, 3)));
        caption = format!("{caption} · {level}");
    }
    let title = plate(El::column(0.0).pad(12.0, 4.0)).with([
        El::prose(caption, TextStyle::Small).muted(),
        El::prose(say!(ui, &format!("topic-{}", topic.id())), TextStyle::Strong)
            .ink(palette::BRASS),
    ]);
    ui.show(Panel::Log, [El::column(0.0).at(layout.side_panel()).with([title])]);
}

fn describe_prompt(
    mut ui: Ui,
    open: Res<OpenPuzzle>,
    puzzles: Res<Puzzles>,
    rules: Res<Rules>,
    feedback: Res<Feedback>,
    layout: Res<Layout>,
) {
    let words = Wording::new(&ui, &rules);
    let speech = match feedback.rejected {
        Some(refusal) => speech_box("warning", palette::THEM, words.refusal(refusal)),
        None => coachs_word(words, &open),
    };
    ui.show(Panel::Prompt, in_prompt(&layout, speech));

    if open.answer != Answer::Awaited {
        let topic = open.puzzle.topic;
        let PuzzleCount { solved, total } = puzzles.count(topic, &ui.preferences);
        let way_on = if solved == total {
            go_on_button(&layout, say!(ui, "done"), Nav::MenuWith(Dialog::Puzzles))
        } else {
            go_on_button(&layout, say!(ui, "puzzle-next"), StartPuzzle(topic))
        };
        ui.show(Panel::Prompt, [way_on]);
    }
}

fn coachs_word(words: Wording, open: &OpenPuzzle) -> El {
    let with_reason = |key| {
        let reason = open.reason().map(|reason| words.reason(&reason));
        say!(words, key, reason = reason.unwrap_or_default())
    };
    match open.answer {
        Answer::Awaited => speech_box("hint", palette::BRASS, say!(words, "puzzle-task")),
        Answer::Wrong(_) => speech_box("warning", palette::THEM, with_reason("puzzle-wrong")),
        Answer::RightAtOnce => speech_box("star", palette::SAFFRON, with_reason("puzzle-right")),
        Answer::RightAfterWrong => speech_box("check", palette::US, say!(words, "puzzle-again")),
    }
}

/// A wrong card is marked, and only then are the right ones.
fn mark_cards(mut marks: ResMut<Marks>, open: Res<OpenPuzzle>) {
    marks.faulted = open.wrong_card();
    marks.advised = if marks.faulted.is_some() { open.right_cards } else { CardSet::EMPTY };
}
