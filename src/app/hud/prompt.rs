//! The room above the player's hand, which is where they are looking: a refusal, the challenge
//! window or a hint.

use bevy::prelude::*;

use super::reasons::worth_tags;
use super::seats::challenge_key;
use super::wording::Wording;
use crate::app::art::palette;
use crate::app::play::{Continue, Feedback, Hint, Refusal, Rules};
use crate::app::shell::{Clock, Dialog, Nav, Screen, Stage};
use crate::app::table::{Cards, Layout, Place, Side};
use crate::app::widgets::{El, Intent, Look, Panel, Type, Ui, control, key_cap, meter, plate};
use crate::app::words::say;
use crate::host::{self, Countdown};
use crate::rules::Illegal;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(in_state(Screen::Match)).in_set(Stage::Describe));
}

/// A box with an icon and a sentence or two, as wide as they need.
pub fn speech_box(icon: &'static str, colour: Color, text: String) -> El {
    let frame = plate(El::row(10.0).pad(12.0, 4.0)).edged(colour, 2.0);
    let frame = frame.style(|node| node.max_width = percent(100));
    frame.with([El::icon(icon, 24.0).ink(colour), El::prose(text, Type::Body)])
}

pub fn in_prompt(layout: &Layout, content: El) -> [El; 1] {
    [El::column(0.0).centred().at(layout.prompt()).with([content])]
}

/// The way on from a lesson's words or a puzzle's answer, where the hint's button stands in a match.
pub fn go_on_button(layout: &Layout, label: String, intent: impl Into<Intent>) -> El {
    let button =
        control(Look::Primary, intent).key(KeyCode::Enter).key(KeyCode::Space).min_height(52.0);
    let column = El::column(0.0).justify(JustifyContent::FlexEnd).at(layout.hand_buttons());
    column.with([button.with([El::prose(label, Type::Strong).centred()])])
}

fn describe(
    mut ui: Ui,
    (rules, layout, mut clock): (Res<Rules>, Res<Layout>, ResMut<Clock>),
    (feedback, hint): (Res<Feedback>, Res<Hint>),
    (cards, places): (Cards, Query<&Place>),
) {
    let words = Wording::new(&ui, &rules);
    let refusal = feedback.refusal.map(|(refusal, _)| (words.refusal(refusal), refusal));
    let advice = hint.advice.as_ref().map(|advice| words.reason(&advice.reason));
    let content = if feedback.window_opened.is_some() {
        let timer = rules.wait(&clock).timer();
        if timer.is_some_and(|timer| timer.running) {
            clock.keep_awake();
        }
        let refusal = refusal.map(|(text, _)| (text, palette::THEM));
        challenge_window(words, &layout, timer, refusal.or(advice.map(|text| (text, palette::US))))
    } else if let Some((text, refusal)) = refusal {
        // A pair that the partner has just caught is good news.
        let is_caught =
            matches!(refusal, Refusal::Host(host::Refusal::Illegal(Illegal::AlreadyCaught(..))));
        let (icon, colour) =
            if is_caught { ("check", palette::US) } else { ("warning", palette::THEM) };
        speech_box(icon, colour, text)
    } else if let Some(advice) = advice {
        speech_box("hint", palette::US, advice)
    } else {
        return;
    };
    let analysis = hint
        .advice
        .as_ref()
        .and_then(|advice| advice.analysis.as_ref())
        .filter(|_| hint.shows_worths);
    let tags = analysis.map(|analysis| worth_tags(words, analysis, &layout, (&cards, &places)));
    ui.show(Panel::Prompt, tags.into_iter().flatten());
    ui.show(Panel::Prompt, in_prompt(&layout, content));
}

fn challenge_window(
    words: Wording,
    layout: &Layout,
    timer: Option<Countdown>,
    message: Option<(String, Color)>,
) -> El {
    let small_button = |intent, content: Vec<El>| {
        control(Look::Plain, intent).pad(12.0, 0.0).min_height(40.0).with(content)
    };
    let mut opponents: Vec<_> =
        layout.mode.seats().filter(|seat| seat.team() != layout.viewer.team()).collect();
    opponents.sort_by_key(|&seat| layout.side(seat) != Side::Left);
    let mut buttons: Vec<_> = opponents
        .into_iter()
        .map(|seat| {
            let name = El::label(words.seat(seat), Type::Body).ink(palette::THEM).within(140.0);
            let key = key_cap(challenge_key(layout, seat).to_ascii_uppercase());
            let button = small_button(
                Nav::Open(Dialog::Picker(seat)).into(),
                vec![El::icon("target", 20.0), name, key],
            );
            button.spoken(say!(words, "picker-title", name = words.seat(seat)))
        })
        .collect();
    let pass = vec![El::label(say!(words, "pass"), Type::Body), key_cap(say!(words, "key-space"))];
    // Each opponent's button is on that opponent's side.
    buttons.insert(1, small_button(Intent::from(Continue), pass));
    let question = match message {
        Some((text, colour)) => El::label(text, Type::Small).ink(colour),
        None => El::label(say!(words, "challenge-window"), Type::Body),
    };
    let share = timer.map(|timer| timer.left / timer.length.max(f32::EPSILON));
    plate(El::column(4.0).centred().pad(14.0, 5.0))
        .with([question.within(700.0), El::row(10.0).unmirrored().with(buttons)])
        .with(share.map(|share| meter(Vec2::new(380.0, 5.0), share, palette::SAFFRON)))
}
