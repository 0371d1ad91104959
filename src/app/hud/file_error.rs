//! A mistake in a file: its place, its line, and its cure in the player's language.

use bevy::prelude::*;
use fluent_bundle::FluentArgs;

use crate::app::art::palette;
use crate::app::widgets::{El, TextStyle};
use crate::app::words::{Words, say};
use crate::config::{Advice, ConfigError, Cure, Excerpt};

/// The most characters of a cause that are shown.
const LONGEST_CAUSE: usize = 220;
const EXCERPT_WIDTH: f32 = 270.0;

pub fn file_error(words: &Words, error: &ConfigError) -> El {
    let file = words.letters.drawable(&short_path(error));
    let place = match error.line {
        Some(line) => say!(words, "error-place", file = file, line = line),
        None => file,
    };
    let mut parts = vec![El::prose(place, TextStyle::Strong)];
    let mut needs_cause = true;
    if let Some(Advice { excerpt, cure }) = error.advice.as_deref() {
        parts.extend(excerpt.as_ref().map(|excerpt| marked_line(words, excerpt)));
        parts.push(El::prose(cure_in_words(words, cure), TextStyle::Body));
        needs_cause = matches!(cure, Cure::OtherValue | Cure::OneOf { .. });
    }
    if needs_cause {
        let cause: String =
            words.letters.drawable(&error.cause).chars().take(LONGEST_CAUSE).collect();
        parts.push(El::prose(cause, TextStyle::Small).faded(0.75).unmirrored());
    }
    El::column(2.0).with(parts)
}

/// The last few names, which tell one pack's file from another's.
fn short_path(error: &ConfigError) -> String {
    let names: Vec<_> = error.path.iter().map(|name| name.to_string_lossy()).collect();
    let packs = names.iter().rposition(|name| name == "packs");
    names[packs.unwrap_or(names.len().saturating_sub(2))..].join("/")
}

/// The first character from the place on is lit.
fn marked_line(words: &Words, Excerpt { before, from_there }: &Excerpt) -> El {
    let piece = |text: &str| {
        El::label(words.letters.drawable(text), TextStyle::Small).truncated(EXCERPT_WIDTH)
    };
    let (first, rest) = from_there.split_at(from_there.ceil_char_boundary(1));
    let mark = El::row(0.0)
        .centred()
        .filled(palette::WRONG, 3.0)
        .style(|node| node.min_width = px(12))
        .with([piece(first)]);
    El::row(1.0).unmirrored().pad(8.0, 0.0).filled(palette::NIGHT, 6.0).ink(palette::IVORY).with([
        piece(before),
        mark,
        piece(rest),
    ])
}

/// Its message has the cure's fields as variables.
fn cure_in_words(words: &Words, cure: &Cure) -> String {
    let fields = serde_json::json!(cure);
    let mut arguments = FluentArgs::new();
    for (name, value) in fields.as_object().into_iter().flatten() {
        arguments.set(name.as_str(), value.as_str().unwrap_or_default());
    }
    words.with(&format!("cure-{}", fields["cure"].as_str().unwrap_or_default()), &arguments)
}
