//! Makes an event safe to keep and to show, whoever wrote its text.

use crate::text::is_direction_control;

/// An event is cut after so many characters.
pub const MAX_EVENT: usize = 4000;

/// A key takes 64 letters in hexadecimal and 52 in base 32, and an invitation more.
const SHORTEST_KEY: usize = 52;
/// iroh also names an endpoint by so many hexadecimal digits of its key.
const KEY_PREFIX: usize = 10;

/// The event as exactly one line, with no key in it and nothing that commands a terminal.
pub fn safe_line(event: &str) -> String {
    let event = hide_keys(event.trim_end());
    let mut line = String::new();
    for c in event.chars().take(MAX_EVENT) {
        if c.is_control() || is_direction_control(c) {
            line.extend(c.escape_default());
        } else {
            line.push(c);
        }
    }
    line.push('\n');
    line
}

/// Our own events name no key, but iroh's events and spans do, and a table's key is part of its
/// invitation.
fn hide_keys(text: &str) -> String {
    let is_separator = |c: char| !c.is_ascii_alphanumeric();
    let mut safe = String::new();
    for piece in text.split_inclusive(is_separator) {
        let word = piece.trim_end_matches(is_separator);
        let separator = &piece[word.len()..];
        safe += if looks_like_a_key(word) { "[hidden]" } else { word };
        safe += separator;
    }
    safe
}

fn looks_like_a_key(word: &str) -> bool {
    let is_prefix = word.len() == KEY_PREFIX && word.chars().all(|c| c.is_ascii_hexdigit());
    is_prefix || word.len() >= SHORTEST_KEY
}
