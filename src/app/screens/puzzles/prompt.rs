//! The coach's word on a puzzle, the cards that it speaks of, and the way on.

use bevy::prelude::*;

use super::collection::{Puzzles, Status};
use super::playing_on::{PlayingOn, Progress};
use super::solving::{OpenPuzzle, StartPuzzle};
use crate::app::art::palette;
use crate::app::hud::{Wording, go_on_button, in_prompt, speech_box};
use crate::app::play::{Director, Feedback, Rules};
use crate::app::screens::dates::today;
use crate::app::shell::{Dialog, Nav, Stage, TableKind};
use crate::app::table::{Layout, Marks};
use crate::app::widgets::{El, Panel, Ui};
use crate::app::words::say;
use crate::rules::CardSet;

pub fn plugin(app: &mut App) {
    let asking = (describe_prompt, describe_way_on).chain();
    let playing_on = (describe_prompt.run_if(is_still), describe_way_on, mark_cards).chain();
    let describe = (
        asking.run_if(resource_equals(TableKind::Puzzle)),
        playing_on.run_if(resource_equals(TableKind::Solution)),
    );
    app.add_systems(Update, describe.in_set(Stage::Describe));
}

/// While the cards are being played, the prompt's room is left to the banners.
fn is_still(playing: Option<Res<PlayingOn>>, rules: Res<Rules>, director: Res<Director>) -> bool {
    playing.is_some_and(|playing| playing.progress(&rules, &director) != Progress::Underway)
}

fn describe_prompt(
    mut ui: Ui,
    open: Res<OpenPuzzle>,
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
}

fn coachs_word(words: Wording, open: &OpenPuzzle) -> El {
    let Some(reason) = open.reason else {
        let key = match open.status {
            Status::Open => "puzzle-task",
            Status::MissedToday => "puzzle-task-missed",
            Status::Solved => "puzzle-task-solved",
        };
        return speech_box("hint", palette::BRASS, say!(words, key));
    };
    let reason = words.reason(&reason);
    match open.wrong_answer() {
        Some(card) => {
            let text = say!(words, "puzzle-wrong", rank = card.rank().number(), reason = reason);
            speech_box("warning", palette::THEM, text)
        }
        None => speech_box("star", palette::SAFFRON, say!(words, "puzzle-right", reason = reason)),
    }
}

fn describe_way_on(mut ui: Ui, open: Res<OpenPuzzle>, puzzles: Res<Puzzles>, layout: Res<Layout>) {
    if open.answer.is_none() {
        return;
    }
    let topic = open.puzzle.topic;
    let way_on = if puzzles.has_open(topic, &ui.preferences, today()) {
        go_on_button(&layout, say!(ui, "puzzle-next"), StartPuzzle(topic))
    } else {
        go_on_button(&layout, say!(ui, "done"), Nav::MenuWith(Dialog::Puzzles))
    };
    ui.show(Panel::Prompt, [way_on]);
}

/// The two cards are marked until one of them is played.
fn mark_cards(
    mut marks: ResMut<Marks>,
    playing: Res<PlayingOn>,
    rules: Res<Rules>,
    director: Res<Director>,
) {
    let are_in_hand = playing.progress(&rules, &director) == Progress::NotBegun;
    let shown = &playing.demonstration;
    marks.advised = if are_in_hand { shown.advised.card.into() } else { CardSet::EMPTY };
    marks.faulted = are_in_hand.then_some(shown.other.card);
}
