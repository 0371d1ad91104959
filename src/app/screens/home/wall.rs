//! What hangs on the wall at home: the player's own slate, and the café's sign.

use bevy::prelude::*;

use crate::app::art::{Mood, palette};
use crate::app::hud::portrait;
use crate::app::shell::{Dialog, Nav};
use crate::app::widgets::{El, Look, TextStyle, Ui, icon_button, signboard, slate};
use crate::app::words::{Words, say};
use crate::cafe::{Standing, Tour};
use crate::rules::Seat;

const PORTRAIT_SIZE: f32 = 84.0;
/// The room for a line beside the portrait.
const LINE_WIDTH: f32 = 168.0;

/// The player's portrait, name, rating and stars.
pub fn own_slate(ui: &Ui, standing: Option<&Standing>, tour: &Tour) -> El {
    let face = portrait(&ui.preferences.portrait, Seat::ALL[0], Mood::Calm);
    let name = ui.letters.drawable(ui.preferences.name.trim());
    let name = if name.is_empty() { say!(ui, "home-regular") } else { name };
    let lines = match standing {
        Some(standing) => standing_lines(ui, standing, tour),
        None => vec![El::prose(say!(ui, "history-reading"), TextStyle::Small)],
    };
    let text = El::column(0.0)
        .grow()
        .align(AlignItems::FlexStart)
        .with([El::label(name, TextStyle::Strong).truncated(LINE_WIDTH)])
        .with(lines);
    slate(El::row(10.0).grow().pad(8.0, 0.0).with([El::picture(face, PORTRAIT_SIZE), text]))
}

fn standing_lines(words: &Words, standing: &Standing, tour: &Tour) -> Vec<El> {
    let figure = |icon, text: String, spoken| {
        let parts = [El::icon(icon, 18.0), El::label(text, TextStyle::Strong)];
        El::row(4.0).ink(palette::PALE_SAFFRON).spoken(spoken).with(parts)
    };
    let rating = standing.rating().round();
    let stars = standing.star_count();
    let all_stars = tour.cafes.iter().map(|cafe| cafe.stars.len()).sum::<usize>();
    let figures = El::row(12.0).with([
        figure("chart", rating.to_string(), say!(words, "rated", rating = rating)),
        figure(
            "star",
            stars.to_string(),
            say!(words, "home-stars", count = stars, all = all_stars),
        ),
    ]);
    let mut lines = vec![figures];
    if standing.adjourned > 0 {
        let adjourned = say!(words, "rating-adjourned", count = standing.adjourned);
        let adjourned = El::label(adjourned, TextStyle::Small).truncated(LINE_WIDTH);
        lines.push(adjourned.ink(palette::FAINT_CHALK));
    }
    lines
}

pub fn sign(words: &Words) -> El {
    // Arabic letters hang lower.
    let lift = if words.is_right_to_left() { 0.0 } else { 6.0 };
    signboard(El::column(0.0)).with([
        El::label(say!(words, "title"), TextStyle::Score),
        El::label(say!(words, "tagline"), TextStyle::Small).moved(Vec2::NEG_Y * lift),
    ])
}

pub fn tools(words: &Words) -> El {
    let tool = |icon, key, nav: Nav| {
        icon_button(Look::Plain, icon, nav).filled(palette::RAISED, 19.0).tip(say!(words, key))
    };
    El::row(6.0).justify(JustifyContent::FlexEnd).with([
        tool("gear", "settings", Nav::Open(Dialog::Settings)),
        tool("exit", "quit", Nav::Quit),
    ])
}
