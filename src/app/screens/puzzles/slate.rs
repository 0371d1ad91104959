//! A puzzle's slate: its title and the cards that are out, and then what each answer leads to.

use bevy::prelude::*;

use super::collection::Puzzles;
use super::playing_on::{PlayingOn, WatchCard};
use super::solving::OpenPuzzle;
use crate::ai::coach::Continuation;
use crate::app::art::palette;
use crate::app::play::Rules;
use crate::app::shell::{Stage, TableKind};
use crate::app::table::Layout;
use crate::app::widgets::{El, Look, Panel, TextStyle, Ui, cards, control, slate};
use crate::app::words::{Words, say};
use crate::cafe::Topic;
use crate::rules::{ByTeam, Rank, Team};

const CARD_WIDTH: f32 = 26.0;
/// The width of the column of points, and of that of cards.
const TALLY_WIDTH: f32 = 66.0;
const ROW_PADDING: f32 = 6.0;
const STROKE_SIZE: Vec2 = Vec2::new(3.0, 16.0);

pub fn plugin(app: &mut App) {
    let describe = (
        describe_question.run_if(resource_equals(TableKind::Puzzle)),
        describe_continuations.run_if(resource_equals(TableKind::Solution)),
    );
    app.add_systems(Update, describe.in_set(Stage::Describe));
}

fn show_on_slate(ui: &mut Ui, layout: &Layout, content: El) {
    let room = El::column(0.0).at(layout.puzzle_slate());
    ui.show(Panel::Log, [room.with([slate(content.pad(6.0, 2.0))])]);
}

fn describe_question(
    mut ui: Ui,
    open: Res<OpenPuzzle>,
    puzzles: Res<Puzzles>,
    layout: Res<Layout>,
) {
    let topic = open.puzzle.topic;
    let number = puzzles.number_of(topic, &open.id, &ui.preferences);
    let total = puzzles.count(topic, &ui.preferences).total;
    let mut place = say!(ui, "puzzle-number", number = number, count = total);
    if topic != Topic::Own {
        let level = say!(ui, &format!("puzzle-level-{}", open.puzzle.level.clamp(1, 3)));
        place = format!("{place} · {level}");
    }
    let title = El::prose(say!(ui, &format!("topic-{}", topic.id())), TextStyle::Strong);
    let faint = |text| El::label(text, TextStyle::Small).ink(palette::FAINT_CHALK);
    let captions = El::row(4.0).with([faint(say!(ui, "puzzle-out")), El::spacer(), faint(place)]);

    let unseen = open.puzzle.view().unseen();
    let ranks = Rank::all().map(|rank| rank_column(&ui, rank, unseen.count(rank)));
    let counter = El::row(0.0).unmirrored().with(ranks);
    let title = title.centred().ink(palette::PALE_SAFFRON);
    show_on_slate(&mut ui, &layout, El::column(0.0).with([title, captions, counter]));
}

/// A rank over a stroke for each of its cards that the solver has not seen.
fn rank_column(words: &Words, rank: Rank, out: u8) -> El {
    let stroke = El::row(0.0).size(STROKE_SIZE.x, STROKE_SIZE.y).filled(palette::PALE_SAFFRON, 2.0);
    let strokes = std::iter::repeat_n(stroke.turned(0.12), out.into());
    let ink = if out > 0 { palette::CHALK } else { palette::CHALK_LINE };
    El::column(0.0)
        .centred()
        .grow()
        .with([El::label(rank, TextStyle::Strong).ink(ink)])
        .with([El::row(2.5).height(STROKE_SIZE.y + 6.0).align(AlignItems::Start).with(strokes)])
        .spoken(say!(words, "spoken-out", rank = rank.number(), count = out))
}

fn describe_continuations(
    mut ui: Ui,
    open: Res<OpenPuzzle>,
    playing: Res<PlayingOn>,
    rules: Res<Rules>,
    layout: Res<Layout>,
) {
    let shown = &playing.demonstration;
    let team = rules.seat().team();
    let other_name =
        if open.wrong_answer().is_some() { "review-played" } else { "puzzle-tempting" };
    let row = |continuation: &Continuation, name, colour| {
        let row = continuation_row(&ui, continuation, name, colour, team);
        if continuation.card == playing.card { row.edged(palette::CHALK, 2.0) } else { row }
    };
    let rows = [
        row(&shown.advised, "puzzle-best", palette::US),
        row(&shown.other, other_name, palette::THEM),
    ];

    let heading = |key| El::label(say!(ui, key), TextStyle::Small);
    let over_tally = |key| El::row(0.0).centred().width(TALLY_WIDTH).with([heading(key)]);
    let headings = El::row(0.0)
        .pad(ROW_PADDING, 0.0)
        .ink(palette::FAINT_CHALK)
        .with([heading("puzzle-deal"), El::spacer(), over_tally("puzzle-points")])
        .with(shown.advised.cards.is_some().then(|| over_tally("puzzle-cards")));
    show_on_slate(&mut ui, &layout, El::column(2.0).with([headings]).with(rows));
}

/// A card and what each side makes after it. It plays again when it is pressed.
fn continuation_row(
    words: &Words,
    continuation: &Continuation,
    name: &str,
    colour: Color,
    team: Team,
) -> El {
    let Continuation { card, points, cards: taken, .. } = *continuation;
    let name = say!(words, name);
    let mut spoken = say!(
        words,
        "spoken-continuation",
        label = name.clone(),
        rank = card.rank().number(),
        us = points[team],
        them = points[!team],
    );
    if let Some(taken) = taken {
        let taken = say!(words, "spoken-cards-taken", us = taken[team], them = taken[!team]);
        spoken = format!("{spoken} {taken}");
    }
    let name = El::label(name, TextStyle::Small).ink(colour).pad(6.0, 0.0);
    control(Look::Chalk, WatchCard(card))
        .pad(ROW_PADDING - 2.0, 1.0)
        .style(|node| node.column_gap = px(0))
        .with([cards([card], CARD_WIDTH), name, El::spacer(), tally(points, team)])
        .with(taken.map(|taken| tally(taken.map(u16::from), team)))
        .spoken(spoken)
}

/// Ours and theirs, in the order and the colours of the score.
fn tally(counts: ByTeam<u16>, team: Team) -> El {
    El::row(3.0).centred().width(TALLY_WIDTH).with([
        El::label(counts[team], TextStyle::Strong).ink(palette::US),
        El::label("–", TextStyle::Small).ink(palette::FAINT_CHALK),
        El::label(counts[!team], TextStyle::Strong).ink(palette::THEM),
    ])
}
