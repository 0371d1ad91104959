//! The replay's bar: its buttons, and the graph of the winning chance along which one scrubs.

use bevy::prelude::*;

use super::{Coach, Reel};
use crate::app::play::Rules;
use crate::app::shell::{Intent, Screen, Stage};
use crate::app::table::Layout;
use crate::app::theme::widgets::{
    button, chart, chart_point, icon_button, plate, scrubber, stroke,
};
use crate::app::theme::{El, Look, Panel, Type, Ui, palette, say};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(in_state(Screen::Replay)).in_set(Stage::Describe));
}

fn describe(
    mut ui: Ui,
    (reel, coach): (Res<Reel>, Res<Coach>),
    (rules, layout): (Res<Rules>, Res<Layout>),
) {
    let (at, last) = (rules.position(), reel.record.actions().len());
    let seek = |to: usize| (to != at).then_some(Intent::Seek(to));
    let earlier = reel.awards.iter().copied().rfind(|&award| award < at);
    let later = reel.awards.iter().copied().find(|&award| award > at);
    let on = |intent| (at < last).then_some(intent);
    let play = if reel.is_playing { "pause" } else { "play" };
    let buttons = [
        ("first", "tip-first", KeyCode::Home, seek(0)),
        ("step-award-back", "tip-award-back", KeyCode::PageUp, earlier.and_then(seek)),
        ("left", "tip-back", KeyCode::ArrowLeft, seek(at.saturating_sub(1))),
        (play, "tip-play", KeyCode::Space, on(Intent::PlayPause)),
        ("right", "tip-on", KeyCode::ArrowRight, on(Intent::StepOn)),
        ("step-award-on", "tip-award-on", KeyCode::PageDown, later.and_then(seek)),
        ("last", "tip-last", KeyCode::End, seek(last)),
    ];
    let buttons = buttons.map(|(icon, tip, key, intent)| {
        let look = if key == KeyCode::Space { Look::Primary } else { Look::Plain };
        icon_button(look, icon, intent).key(key).tip(say!(ui, tip))
    });
    let mut status = vec![say!(ui, "replay-position", at = at, last = last)];
    status.extend(coach.chance(at).map(|c| say!(ui, "replay-chance", value = (100.0 * c).round())));
    let controls = El::column(5.0).centred().width(330.0).with([
        El::row(5.0).unmirrored().with(buttons),
        El::label(status.join(" · "), Type::Small).muted(),
    ]);
    let take_over = rules.board().winner().is_none().then_some(Intent::PlayFromHere);
    let take_over =
        button(Look::Plain, say!(ui, "play-from-here"), take_over).width(196.0).pad(0.0, 4.0);
    let bar = layout.transport();
    let graph = graph(&reel, &coach, at, bar.size() - Vec2::new(574.0, 20.0));
    let bar = plate(El::row(12.0).centred()).at(bar).with([controls, graph, take_over]);
    ui.show(Panel::Transport, [bar]);
}

fn graph(reel: &Reel, coach: &Coach, at: usize, size: Vec2) -> El {
    let last = reel.record.actions().len();
    let share = |position: usize| position as f32 / last.max(1) as f32;
    let upright = |position, [from, to]: [f32; 2], width, colour| {
        let [from, to] = [from, to].map(|y| chart_point(size, Vec2::new(share(position), y)));
        stroke(from, to, width, colour)
    };
    let chances = coach.found().iter().flat_map(|review| &review.chances);
    let line = chances.map(|moment| Vec2::new(share(moment.action), moment.chance));
    let ticks = reel.awards.iter().map(|&award| upright(award, [-0.04, 0.03], 2.0, palette::BRASS));
    let mistakes = coach.found().iter().flat_map(|review| &review.mistakes).map(|mistake| {
        let chance = coach.chance(mistake.action).unwrap_or(0.5);
        let spot = chart_point(size, Vec2::new(share(mistake.action), chance));
        let mark = El::icon("diamond", 16.0).ink(palette::THEM);
        mark.at(Rect::from_center_size(spot, Vec2::splat(16.0)))
    });
    let cursor = upright(at, [-0.03, 1.03], 3.0, palette::IVORY);
    let graph = chart(size, line, palette::US).with(ticks).with(mistakes).with([cursor]);
    scrubber(size, last).with([graph])
}
