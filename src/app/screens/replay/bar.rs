//! The replay's bar: its buttons, on either side of the graph of the winning chance.

use bevy::prelude::*;

use super::graph::chance_graph;
use super::playback::{CopyRecord, Playback, Replay};
use crate::app::play::Rules;
use crate::app::screens::reviewer::Reviewer;
use crate::app::shell::{Dialog, Nav, Stage, TableKind};
use crate::app::table::{Happening, Layout};
use crate::app::widgets::{El, Intent, Look, Panel, TextStyle, Ui, button, icon_button, plate};
use crate::app::words::{Words, say};

/// What the buttons and the margins take of the bar. The rest is the graph's.
const BESIDE_THE_GRAPH: Vec2 = Vec2::new(590.0, 14.0);

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        describe.run_if(resource_equals(TableKind::Replay)).in_set(Stage::Describe),
    );
}

fn describe(
    mut ui: Ui,
    replay: Res<Replay>,
    reviewer: Res<Reviewer>,
    rules: Res<Rules>,
    layout: Res<Layout>,
) {
    let position = rules.position();
    let room = layout.transport();
    let controls = El::column(5.0).centred().width(330.0).with([
        playback_buttons(&ui, &replay, position),
        status_line(&ui, &replay, &reviewer, position),
    ]);
    let graph = chance_graph(&ui, &replay, &reviewer, position, room.size() - BESIDE_THE_GRAPH);
    let actions = action_buttons(&ui, &replay, &rules);
    let bar = plate(El::row(12.0).centred()).at(room).with([controls, graph, actions]);
    ui.show(Panel::Transport, [bar]);
}

fn playback_buttons(words: &Words, replay: &Replay, position: usize) -> El {
    let last = replay.last_position();
    let award_lines = replay.lines.iter().filter(|line| matches!(line.what, Happening::Scored(_)));
    let awards = award_lines.map(|line| line.position);
    let earlier_award = awards.clone().filter(|&award| award < position).max();
    let later_award = awards.filter(|&award| award > position).min();

    let seek = |target: Option<usize>| match target {
        Some(target) => Intent::when(target != position, Playback::Seek(target)),
        None => Intent::NONE,
    };
    let unless_at_end = |playback: Playback| Intent::when(position < last, playback);
    let plain = |icon, tip, key: KeyCode, intent: Intent| {
        icon_button(Look::Plain, icon, intent).key(key).tip(say!(words, tip))
    };
    let play_icon = if replay.is_running { "pause" } else { "play" };
    let play = icon_button(Look::Primary, play_icon, unless_at_end(Playback::PlayPause));
    El::row(5.0).unmirrored().with([
        plain("first", "tip-first", KeyCode::Home, seek(Some(0))),
        plain("step-award-back", "tip-award-back", KeyCode::PageUp, seek(earlier_award)),
        plain("left", "tip-back", KeyCode::ArrowLeft, seek(position.checked_sub(1))),
        play.key(KeyCode::Space).tip(say!(words, "tip-play")),
        plain("right", "tip-on", KeyCode::ArrowRight, unless_at_end(Playback::StepOn)),
        plain("step-award-on", "tip-award-on", KeyCode::PageDown, seek(later_award)),
        plain("last", "tip-last", KeyCode::End, seek(Some(last))),
    ])
}

/// How far the replay has got, and the winning chance there.
fn status_line(words: &Words, replay: &Replay, reviewer: &Reviewer, position: usize) -> El {
    let mut parts =
        vec![say!(words, "replay-position", at = position, last = replay.last_position())];
    if let Some(chance) = reviewer.chance_at(position) {
        parts.push(say!(words, "replay-chance", value = (100.0 * chance).round()));
    }
    El::label(parts.join(" · "), TextStyle::Small).muted().truncated(326.0)
}

fn action_buttons(words: &Words, replay: &Replay, rules: &Rules) -> El {
    // Either of these would give away the cards of a match that can be continued.
    let can_take_over = replay.shows_all_hands && rules.board().winner().is_none();
    let can_copy = replay.shows_all_hands;

    let small = |key, intent: Intent| {
        button(Look::Plain, say!(words, key), intent).pad(0.0, 0.0).min_height(38.0)
    };
    let take_over = small("play-from-here", Intent::when(can_take_over, Playback::PlayFromHere));
    let review = small("review", Nav::Open(Dialog::Review).into()).key('r').grow();
    let copy = icon_button(Look::Plain, "cards", Intent::when(can_copy, CopyRecord))
        .tip(say!(words, "copy-match"));
    El::column(5.0).width(210.0).with([take_over, El::row(5.0).with([review, copy])])
}
