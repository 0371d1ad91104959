//! Parsing RON, with errors that say where and how to mend them.

use std::path::Path;

use ron::Error;
use ron::error::{Position, SpannedError};
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

use super::cure::Cure;
use super::error::ConfigError;
use super::slips::first_slip;

/// How deep values may nest. Real files need a quarter of this.
const MAX_NESTING: usize = 64;

/// Parses RON in which `Some` may be left out. The `path` is for errors.
pub fn parse_ron<T: DeserializeOwned>(text: &str, path: &Path) -> Result<T, ConfigError> {
    let options = ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(MAX_NESTING);
    options.from_str(text).map_err(|error| explain(error, text, path))
}

fn explain(SpannedError { code, span }: SpannedError, text: &str, path: &Path) -> ConfigError {
    let stopped_at = offset_of(span.end, text);
    let end_of_line =
        text[stopped_at..].find('\n').map_or(text.len(), |length| stopped_at + length);
    // A value that is refused has been read, so whatever follows it is not the cause.
    let was_read = matches!(code, Error::Message(_) | Error::NoSuchStructField { .. });
    let last_suspect = if was_read { stopped_at } else { end_of_line };
    if let Some(slip) = first_slip(text).filter(|slip| slip.offset <= last_suspect) {
        return ConfigError::at(path, text, slip.offset, slip.cause, slip.cure);
    }

    let is_of_a_word = was_read
        || matches!(
            code,
            Error::NoSuchEnumVariant { .. }
                | Error::DuplicateStructField { .. }
                | Error::SuggestRawIdentifier(_)
        );
    let offset = if is_of_a_word {
        start_of_word(text, stopped_at)
    } else {
        stopped_at.min(text.trim_end().len())
    };
    let cure = cure_for(&code, text[offset..].chars().next());
    let cause = match code {
        Error::ExceededRecursionLimit => {
            format!("values nest deeper than the limit of {MAX_NESTING}")
        }
        Error::TrailingCharacters => "the file goes on after its last bracket".to_owned(),
        Error::SuggestRawIdentifier(word) => format!("`{word}` is not the name of a field"),
        Error::ExpectedNamedStructLike(_) | Error::ExpectedDifferentStructName { .. } => {
            "expected `(`".to_owned()
        }
        // The name of our own type would tell the player nothing.
        cause => cause.to_string().replace(" in `Section`", ""),
    };
    ConfigError::at(path, text, offset, cause, cure)
}

/// The parser counts lines and characters from 1.
fn offset_of(Position { line, col }: Position, text: &str) -> usize {
    let line_start: usize =
        text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    let mut letters = text[line_start..].char_indices();
    letters.nth(col.saturating_sub(1)).map_or(text.len(), |(offset, _)| line_start + offset)
}

/// Where the word, number or string that ends here begins.
fn start_of_word(text: &str, end: usize) -> usize {
    let before = &text[..end];
    match before.strip_suffix('"') {
        Some(within) => within.rfind('"').unwrap_or(end),
        None => {
            before.trim_end_matches(|it: char| it.is_alphanumeric() || "_.-".contains(it)).len()
        }
    }
}

/// `next` is the character at which the parser stopped.
fn cure_for(error: &Error, next: Option<char>) -> Cure {
    match error {
        Error::NoSuchStructField { expected, found, .. }
        | Error::NoSuchEnumVariant { expected, found, .. } => Cure::for_unknown(found, expected),
        Error::SuggestRawIdentifier(word) if word.contains('-') => {
            Cure::Spelling { word: word.replace('-', "_") }
        }
        Error::MissingStructField { field, .. } => Cure::AddField { word: (*field).to_owned() },
        Error::DuplicateStructField { .. } => Cure::OnlyOnce,
        Error::Message(message) => cure_for_value(message),
        Error::TrailingCharacters => Cure::OneValue,
        Error::ExpectedString | Error::ExpectedStringEnd => Cure::StraightQuotes,
        _ if next.is_none() => Cure::CloseBracket,
        Error::ExpectedComma | Error::ExpectedIdentifier
            if matches!(next, Some(')' | ']' | '}')) =>
        {
            Cure::CloseBracket
        }
        Error::ExpectedComma => Cure::Comma,
        Error::ExpectedMapColon => Cure::Colon,
        Error::ExpectedMap => Cure::CurlyBrackets,
        Error::ExpectedArray => Cure::SquareBrackets,
        Error::ExpectedNamedStructLike(_)
        | Error::ExpectedDifferentStructName { .. }
        | Error::ExpectedStructLike
        | Error::SuggestRawIdentifier(_) => Cure::RoundBrackets,
        Error::ExpectedStructLikeEnd | Error::ExpectedMapEnd | Error::ExpectedArrayEnd => {
            Cure::CloseBracket
        }
        _ if next == Some('"') => Cure::NoQuotes,
        Error::ExpectedBoolean => Cure::OneOf { names: "true, false".to_owned() },
        _ => Cure::OtherValue,
    }
}

/// serde keeps only the words of our own checks, so a range is read back from them.
fn cure_for_value(message: &str) -> Cure {
    let range = message.split_once(" number from ").and_then(|(_, range)| range.split_once(" to "));
    match range {
        Some((least, most)) => Cure::Range { least: least.to_owned(), most: most.to_owned() },
        None if message.ends_with("is given twice") => Cure::OnlyOnce,
        None => Cure::OtherValue,
    }
}
