//! The replay's bar, with the graph of the winning chance along which one scrubs, and its list
//! of moves.

use bevy::prelude::*;

use super::{CopyRecord, Replay, Transport};
use crate::ai::coach::Decision;
use crate::app::art::palette;
use crate::app::hud::{MoveList, Wording};
use crate::app::play::Rules;
use crate::app::screens::reviewer::Reviewer;
use crate::app::shell::{Dialog, Dialogs, Nav, Screen, Stage};
use crate::app::table::{Happening, Layout};
use crate::app::widgets::{El, Intent, Look, Panel, Type, Ui, button, chart, chart_point};
use crate::app::widgets::{icon_button, plate, scrubber, stroke};
use crate::app::words::{Words, say};

pub fn plugin(app: &mut App) {
    let panels = (bar, moves).run_if(in_state(Screen::Replay));
    app.add_systems(Update, panels.in_set(Stage::Describe));
}

fn seek(position: usize) -> Intent {
    Transport::Seek(position).into()
}

fn bar(
    mut ui: Ui,
    (replay, reviewer): (Res<Replay>, Res<Reviewer>),
    (rules, layout): (Res<Rules>, Res<Layout>),
) {
    let (at, last) = (rules.position(), replay.record.actions().len());
    let go_to = |to: Option<usize>| Intent::maybe(to.filter(|&to| to != at).map(seek));
    let scored = replay.lines.iter().filter(|line| matches!(line.what, Happening::Scored(_)));
    let mut awards = scored.map(|line| line.position);
    let (earlier, later) =
        (awards.clone().rfind(|&award| award < at), awards.find(|&award| award > at));
    let play = if replay.is_playing { "pause" } else { "play" };
    let buttons = [
        ("first", "tip-first", KeyCode::Home, go_to(Some(0))),
        ("step-award-back", "tip-award-back", KeyCode::PageUp, go_to(earlier)),
        ("left", "tip-back", KeyCode::ArrowLeft, go_to(at.checked_sub(1))),
        (play, "tip-play", KeyCode::Space, Intent::when(at < last, Transport::PlayPause)),
        ("right", "tip-on", KeyCode::ArrowRight, Intent::when(at < last, Transport::StepOn)),
        ("step-award-on", "tip-award-on", KeyCode::PageDown, go_to(later)),
        ("last", "tip-last", KeyCode::End, go_to(Some(last))),
    ];
    let buttons = buttons.map(|(icon, tip, key, intent)| {
        let look = if key == KeyCode::Space { Look::Primary } else { Look::Plain };
        icon_button(look, icon, intent).key(key).tip(say!(ui, tip))
    });
    let mut status = vec![say!(ui, "replay-position", at = at, last = last)];
    status.extend(
        reviewer.chance(at).map(|c| say!(ui, "replay-chance", value = (100.0 * c).round())),
    );
    let controls = El::column(5.0).centred().width(330.0).with([
        El::row(5.0).unmirrored().with(buttons),
        El::label(status.join(" · "), Type::Small).muted().within(326.0),
    ]);
    // Either of these would give away the cards of a match that can be continued.
    let can_go_on = replay.shows_all_hands && rules.board().winner().is_none();
    let copy = Intent::when(replay.shows_all_hands, CopyRecord);
    let small =
        |key, intent| button(Look::Plain, say!(ui, key), intent).pad(0.0, 0.0).min_height(38.0);
    let actions = El::column(5.0).width(210.0).with([
        small("play-from-here", Intent::when(can_go_on, Transport::PlayFromHere)),
        El::row(5.0).with([
            small("review", Nav::Open(Dialog::Review).into()).key('r').grow(),
            icon_button(Look::Plain, "cards", copy).tip(say!(ui, "copy-match")),
        ]),
    ]);
    let room = layout.transport();
    let graph = graph(&ui, &replay, &reviewer, at, room.size() - Vec2::new(590.0, 14.0));
    ui.show(
        Panel::Transport,
        [plate(El::row(12.0).centred()).at(room).with([controls, graph, actions])],
    );
}

/// The winning chance over the whole match, with its decks and its costly moves.
fn graph(words: &Words, replay: &Replay, reviewer: &Reviewer, at: usize, room: Vec2) -> El {
    const SCALE: f32 = 54.0;
    let (size, last) = (room - Vec2::X * SCALE, replay.record.actions().len());
    let point =
        |position: usize, y| chart_point(size, Vec2::new(position as f32 / last.max(1) as f32, y));
    let upright = |position, width, colour| {
        stroke(point(position, -0.03), point(position, 1.03), width, colour)
    };
    let decks = replay.lines.iter().flat_map(|line| {
        let Happening::Dealt { deck, round: 1 } = line.what else { return Vec::new() };
        let foot = point(line.position, 0.0) + Vec2::new(4.0, -20.0);
        let room = Rect::from_corners(foot, Vec2::new(size.x.min(foot.x + 110.0), foot.y + 24.0));
        let name = El::label(say!(words, "deck-number", deck = deck), Type::Small)
            .muted()
            .within(room.width());
        vec![upright(line.position, 1.5, palette::EDGE), El::row(0.0).at(room).with([name])]
    });
    let line = reviewer
        .review
        .iter()
        .flat_map(|review| &review.chances)
        .map(|at| Vec2::new(at.position as f32 / last.max(1) as f32, at.chance));
    let faults = reviewer.review.iter().flat_map(|review| review.faults()).map(
        |&Decision { position, .. }| {
            let spot = point(position, reviewer.chance(position).unwrap_or(0.5));
            El::icon("diamond", 16.0)
                .ink(palette::THEM)
                .at(Rect::from_center_size(spot, Vec2::splat(16.0)))
        },
    );
    let graph =
        chart(size, line, palette::US).with(faults).with([upright(at, 3.0, palette::IVORY)]);
    let graph = El::row(0.0).size(size.x, size.y).with(decks).with([graph]);
    let marks = [100, 50, 0]
        .map(|value| El::label(say!(words, "percent", value = value), Type::Small).muted());
    let scale = El::column(0.0).size(SCALE, size.y).centred().justify(JustifyContent::SpaceBetween);
    El::row(0.0)
        .unmirrored()
        .with([scale.with(marks).spoken(""), scrubber(size, last, seek).with([graph])])
}

fn moves(
    mut ui: Ui,
    (replay, rules): (Res<Replay>, Res<Rules>),
    (layout, dialogs): (Res<Layout>, Res<Dialogs>),
) {
    let current = replay.lines.iter().rposition(|line| line.position <= rules.position());
    let moves = MoveList { lines: &replay.lines, current, go_to: Some(seek) };
    let room = layout.side_panel();
    let list = moves.for_side_panel(&ui, &rules, room);
    ui.show(Panel::Log, [plate(El::column(0.0).centred()).at(room).with([list])]);
    if dialogs.top() == Some(Dialog::Log) {
        moves.show_dialog(&mut ui, &rules);
    }
}
