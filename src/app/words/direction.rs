//! The invisible marks that keep names and figures in their order, whichever way a text runs.
//!
//! Left to itself, Unicode's algorithm would draw "+5" as "5+" among Arabic words, and turn a date
//! round. So each figure is isolated, and runs from left to right as it does in English. Two
//! figures, such as a score's, follow each other from the right like any two words.

pub(super) const LEFT_TO_RIGHT_MARK: char = '\u{200E}';
pub(super) const RIGHT_TO_LEFT_MARK: char = '\u{200F}';
const LEFT_TO_RIGHT_ISOLATE: char = '\u{2066}';
/// Its text runs the way that its first letter does.
const FIRST_STRONG_ISOLATE: char = '\u{2068}';
const END_ISOLATE: char = '\u{2069}';

const SIGNS: [char; 5] = ['+', '−', '-', '±', '×'];
/// What makes one figure of two numbers: a decimal, a time, a date or a fraction.
const JOINERS: [&str; 6] = [".", ",", ":", "-", "/", " / "];
const PERCENT_SIGNS: [&str; 3] = ["%", " %", "\u{A0}%"];

/// An argument's words, such as a name in another script, set apart from the sentence round them.
pub(super) fn isolate_words(text: &str) -> Option<String> {
    has_letters(text).then(|| format!("{FIRST_STRONG_ISOLATE}{text}{END_ISOLATE}"))
}

/// A message of a language that runs from right to left.
pub(super) fn right_to_left_message(text: &str) -> String {
    // A mark would part a bare figure from the sign that its caller puts before it.
    if has_letters(text) { from_the_right(text) } else { isolate_figures(text) }
}

/// Any text, as it is drawn in such a language. One with letters runs the way that it starts.
pub(super) fn right_to_left_label(text: &str) -> String {
    if has_letters(text) { isolate_figures(text) } else { from_the_right(text) }
}

fn has_letters(text: &str) -> bool {
    text.chars().any(char::is_alphabetic)
}

/// A paragraph takes its direction from its first letter, which may be a Latin name's.
fn from_the_right(text: &str) -> String {
    let marked = isolate_figures(text).replace('\n', &format!("\n{RIGHT_TO_LEFT_MARK}"));
    format!("{RIGHT_TO_LEFT_MARK}{marked}")
}

fn isolate_figures(text: &str) -> String {
    // A figure that was isolated as a part of this text may have grown since.
    let bare = without_isolated_figures(text);
    let mut marked = String::new();
    let mut rest = bare.as_str();
    while let Some(first) = rest.chars().next() {
        let end_of_figure = after_figure(rest);
        let after = end_of_figure.unwrap_or(&rest[first.len_utf8()..]);
        let piece = &rest[..rest.len() - after.len()];
        let is_latin = |letter: char| letter.is_ascii_alphabetic();
        // Such as "F1".
        let is_in_a_word = marked.ends_with(is_latin) || after.starts_with(is_latin);
        if end_of_figure.is_some() && !is_in_a_word {
            marked += &format!("{LEFT_TO_RIGHT_ISOLATE}{piece}{END_ISOLATE}");
        } else {
            marked += piece;
        }
        rest = after;
    }
    marked
}

/// The same text, with the marks round its figures taken out.
fn without_isolated_figures(text: &str) -> String {
    let mut pieces = text.split(LEFT_TO_RIGHT_ISOLATE);
    let mut bare = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        bare += &piece.replacen(END_ISOLATE, "", 1);
    }
    bare
}

/// What follows the figure that a text starts with, if it starts with one.
fn after_figure(text: &str) -> Option<&str> {
    let mut rest = after_number(text)?;
    while let Some(after) = JOINERS.iter().find_map(|join| after_number(rest.strip_prefix(join)?)) {
        rest = after;
    }
    let after_percent = PERCENT_SIGNS.iter().find_map(|sign| rest.strip_prefix(sign));
    Some(after_percent.unwrap_or(rest))
}

fn after_number(text: &str) -> Option<&str> {
    let unsigned = text.trim_start_matches(SIGNS);
    let rest = unsigned.trim_start_matches(|letter: char| letter.is_ascii_digit());
    (rest.len() < unsigned.len()).then_some(rest)
}
