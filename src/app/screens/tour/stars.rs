//! A café's stars, and what earns each.

use crate::app::art::palette;
use crate::app::widgets::{El, TextStyle};
use crate::app::words::{Words, say};
use crate::cafe::Goal;

pub fn star(is_earned: bool, size: f32) -> El {
    if is_earned {
        El::icon("star", size).ink(palette::SAFFRON)
    } else {
        El::icon("star-outline", size).ink(palette::MUTED)
    }
}

/// A star beside its goal.
pub fn goal_line(words: &Words, goal: Goal, is_earned: bool) -> El {
    let text = match goal {
        Goal::Win => say!(words, "goal-win"),
        Goal::Darbas(count) => say!(words, "goal-darbas", count = count),
        Goal::Answer => say!(words, "goal-answer"),
        Goal::Missas(count) => say!(words, "goal-missas", count = count),
        Goal::Catches(count) => say!(words, "goal-catches", count = count),
        Goal::Count(points) => say!(words, "goal-count", count = points),
        Goal::King => say!(words, "goal-king"),
        Goal::Margin(points) => say!(words, "goal-margin", count = points),
        Goal::NoHints => say!(words, "goal-no-hints"),
    };
    let answer = say!(words, if is_earned { "yes" } else { "no" });
    El::row(8.0)
        .spoken(format!("{text}: {answer}"))
        .with([star(is_earned, 24.0), El::prose(text, TextStyle::Small).grow()])
}
