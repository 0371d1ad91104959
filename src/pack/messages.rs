//! Whether a text is a Fluent file with no mistake.

use std::path::Path;

use crate::config::ConfigError;

/// With many more, all nested, the parser would run out of stack.
const MOST_BRACKETS: usize = 100;

pub fn check_messages(path: &Path, text: &str) -> Result<(), ConfigError> {
    if most_brackets_in_a_message(text) > MOST_BRACKETS {
        return Err(ConfigError::new(path, None, "a message has too many brackets"));
    }
    let Err((_, errors)) = fluent_syntax::parser::parse_runtime(text) else { return Ok(()) };
    let Some(first) = errors.first() else { return Ok(()) };
    // The parser may notice a mistake only on a later line, so name that of its message.
    let start = first.slice.as_ref().unwrap_or(&first.pos).start;
    let line = text.bytes().take(start).filter(|&byte| byte == b'\n').count() + 1;
    Err(ConfigError::new(path, Some(line), first))
}

/// A message begins with its key and `=`, at the start of a line.
fn most_brackets_in_a_message(text: &str) -> usize {
    let is_of_a_key = |letter: char| letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_');
    let mut most = 0;
    let mut in_this_one = 0;
    for line in text.lines() {
        if line.starts_with(is_of_a_key)
            && line.trim_start_matches(is_of_a_key).trim_start().starts_with('=')
        {
            in_this_one = 0;
        }
        in_this_one += line.matches(['{', '(']).count();
        most = most.max(in_this_one);
    }
    most
}
