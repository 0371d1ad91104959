//! A café's stars, and what earns each.

use bevy::prelude::*;

use crate::app::art::palette;
use crate::app::widgets::{El, TextStyle};
use crate::app::words::{Words, say};
use crate::cafe::Goal;

fn star(is_earned: bool, size: f32) -> El {
    El::icon(if is_earned { "star" } else { "star-outline" }, size)
}

pub fn stars_in_a_row(earned: [bool; 3], size: f32, ink: Color) -> El {
    El::row(2.0).ink(ink).with(earned.map(|is_earned| star(is_earned, size)))
}

pub fn goal_text(words: &Words, goal: Goal) -> String {
    match goal {
        Goal::Win => say!(words, "goal-win"),
        Goal::Darbas(count) => say!(words, "goal-darbas", count = count),
        Goal::Answer => say!(words, "goal-answer"),
        Goal::Missas(count) => say!(words, "goal-missas", count = count),
        Goal::Catches(count) => say!(words, "goal-catches", count = count),
        Goal::Count(points) => say!(words, "goal-count", count = points),
        Goal::King => say!(words, "goal-king"),
        Goal::Margin(points) => say!(words, "goal-margin", count = points),
        Goal::NoHints => say!(words, "goal-no-hints"),
    }
}

/// A star beside its goal, in chalk.
pub fn goal_line(words: &Words, goal: Goal, is_earned: bool) -> El {
    let text = goal_text(words, goal);
    let answer = say!(words, if is_earned { "yes" } else { "no" });
    let ink = if is_earned { palette::SAFFRON } else { palette::FAINT_CHALK };
    El::row(8.0)
        .spoken(format!("{text}: {answer}"))
        .with([star(is_earned, 26.0).ink(ink), El::prose(text, TextStyle::Small).grow()])
}
