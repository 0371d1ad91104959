//! The room above the player's hand, which is where they are looking: a refusal, the challenge
//! window or a hint.

use bevy::prelude::*;

use super::reasons::worth_tags;
use super::seats::challenge_key;
use super::wording::Wording;
use crate::app::art::palette;
use crate::app::play::{Continue, Feedback, Hint, Rejected, Rules};
use crate::app::shell::{Clock, Dialog, Nav, Stage, at_match};
use crate::app::table::{Cards, Layout, Side};
use crate::app::widgets::{El, Intent, Look, Panel, TextStyle, Ui, control, key_cap, meter, plate};
use crate::app::words::say;
use crate::host::{self, Countdown};
use crate::rules::{Illegal, Seat};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(at_match).in_set(Stage::Describe));
}

/// A box with an icon and a sentence or two, as wide as they need.
pub fn speech_box(icon: &'static str, colour: Color, text: String) -> El {
    let frame = plate(El::row(10.0).pad(12.0, 4.0)).edged(colour, 2.0);
    let frame = frame.style(|node| node.max_width = percent(100));
    frame.with([El::icon(icon, 24.0).ink(colour), El::prose(text, TextStyle::Body)])
}

/// Centres something in the prompt's room.
pub fn in_prompt(layout: &Layout, content: El) -> [El; 1] {
    [El::column(0.0).centred().at(layout.prompt()).with([content])]
}

/// The way on from a lesson's words or a puzzle's answer, where the hint's button stands in a match.
pub fn go_on_button(layout: &Layout, label: String, intent: impl Into<Intent>) -> El {
    let button =
        control(Look::Primary, intent).key(KeyCode::Enter).key(KeyCode::Space).min_height(52.0);
    let column = El::column(0.0).justify(JustifyContent::FlexEnd).at(layout.hand_buttons());
    column.with([button.with([El::prose(label, TextStyle::Strong).centred()])])
}

/// What the player is told of a refusal, or by a hint.
struct Message {
    icon: &'static str,
    colour: Color,
    text: String,
}

impl Message {
    fn warning(text: String) -> Self {
        Self { icon: "warning", colour: palette::THEM, text }
    }

    fn refusal(words: Wording, refusal: Rejected) -> Self {
        let text = words.refusal(refusal);
        match refusal {
            // A pair that the partner has just caught is good news.
            Rejected::Move(host::Refusal::Illegal(Illegal::AlreadyCaught(..))) => {
                Self { icon: "check", colour: palette::US, text }
            }
            _ => Self::warning(text),
        }
    }
}

fn describe(
    mut ui: Ui,
    mut clock: ResMut<Clock>,
    rules: Res<Rules>,
    layout: Res<Layout>,
    feedback: Res<Feedback>,
    hint: Res<Hint>,
    cards: Cards,
) {
    let words = Wording::new(&ui, &rules);
    let is_window_open = feedback.window_opened.is_some();
    let message = match (feedback.rejected, &hint.advice) {
        (Some(refusal), _) if is_window_open => Some(Message::warning(words.refusal(refusal))),
        (Some(refusal), _) => Some(Message::refusal(words, refusal)),
        (None, Some(advice)) => {
            Some(Message { icon: "hint", colour: palette::US, text: words.reason(&advice.reason) })
        }
        (None, None) => None,
    };

    let content = if is_window_open {
        let timer = rules.wait(&clock).timer();
        if timer.is_some_and(|timer| timer.running) {
            clock.keep_awake();
        }
        challenge_window(words, &layout, timer, message)
    } else if let Some(Message { icon, colour, text }) = message {
        speech_box(icon, colour, text)
    } else {
        return;
    };

    if hint.shows_worths
        && let Some(advice) = &hint.advice
        && let Some(analysis) = &advice.analysis
    {
        let tags = worth_tags(words, analysis, &layout, &cards);
        ui.show(Panel::Prompt, tags);
    }
    ui.show(Panel::Prompt, in_prompt(&layout, content));
}

/// A message takes the place of its question.
fn challenge_window(
    words: Wording,
    layout: &Layout,
    timer: Option<Countdown>,
    message: Option<Message>,
) -> El {
    let headline = match message {
        Some(Message { text, colour, .. }) => El::label(text, TextStyle::Small).ink(colour),
        None => El::label(say!(words, "challenge-window"), TextStyle::Body),
    };

    // Each opponent's button is on that opponent's side, with the pass after the first.
    let mut opponents: Vec<Seat> =
        layout.mode.seats().filter(|seat| seat.team() != layout.viewer.team()).collect();
    opponents.sort_by_key(|&seat| layout.side(seat) != Side::Left);
    let mut buttons: Vec<El> =
        opponents.into_iter().map(|seat| challenge_button(words, layout, seat)).collect();
    buttons.insert(1, pass_button(words));

    let time_left = timer.map(|timer| {
        let share = timer.left / timer.length.max(f32::EPSILON);
        meter(Vec2::new(380.0, 5.0), share, palette::SAFFRON, palette::HOVERED)
    });
    plate(El::column(4.0).centred().pad(14.0, 5.0))
        .with([headline.truncated(700.0), El::row(10.0).unmirrored().with(buttons)])
        .with(time_left)
}

fn challenge_button(words: Wording, layout: &Layout, seat: Seat) -> El {
    let name = El::label(words.seat(seat), TextStyle::Body).ink(palette::THEM).truncated(140.0);
    let key = key_cap(challenge_key(layout, seat).to_ascii_uppercase());
    small_button(Nav::Open(Dialog::Picker(seat)))
        .with([El::icon("target", 20.0), name, key])
        .spoken(say!(words, "picker-title", name = words.seat(seat)))
}

fn pass_button(words: Wording) -> El {
    let label = El::label(say!(words, "pass"), TextStyle::Body);
    small_button(Continue).with([label, key_cap(say!(words, "key-space"))])
}

fn small_button(intent: impl Into<Intent>) -> El {
    control(Look::Plain, intent).pad(12.0, 0.0).min_height(40.0)
}
