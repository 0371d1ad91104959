//! The file of a puzzle that comes with the game.

use std::path::Path;

use crate::cafe::{Puzzle, Topic, note};
use crate::config::ConfigError;
use crate::notation::Record;

/// Reads a shipped puzzle. Unlike a mistake of the player's, it must name one of the game's topics.
pub fn parse_puzzle(path: &Path, text: &str) -> Result<Puzzle, ConfigError> {
    let error = |line, cause: String| ConfigError::new(path, line, cause);
    if let Err(fault) = Record::read(text.as_bytes()) {
        return Err(error(fault.line(), fault.cause.to_string()));
    }
    let error_in_note = |name, cause| error(Some(line_of_note(text, name)), cause);

    let puzzle = Puzzle::read(text).map_err(|cause| error_in_note("best", cause))?;
    if puzzle.topic == Topic::Own {
        let topics = Topic::MINED.map(Topic::id).join(", ");
        return Err(error_in_note("topic", format!("`#! topic` must name one of {topics}")));
    }
    let level = note(text, "level");
    if !matches!(level, None | Some("1" | "2" | "3")) {
        return Err(error_in_note("level", "`#! level` must be 1, 2 or 3".to_owned()));
    }
    Ok(puzzle)
}

/// The line of a note, from 1. One that is missing belongs at the end.
fn line_of_note(text: &str, name: &str) -> usize {
    match text.lines().position(|line| note(line, name).is_some()) {
        Some(index) => index + 1,
        None => text.lines().count(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PUZZLE: &str = "match 1v1 dealer=1\ndeal 1o 3o 6o 12o / 2c 4c 7c 11c\n\
                          #! topic darba\n#! level 2\n#! best 3o\n";

    #[test]
    fn a_fault_in_a_puzzle_is_named_with_its_line() {
        let path = Path::new("puzzles/trial.ronda");
        assert_eq!(parse_puzzle(path, PUZZLE).unwrap().level, 2);
        for (right, wrong, line, cause) in [
            ("deal 1o", "dael 1o", 2, "dael"),
            ("topic darba", "topic luck", 3, "topic"),
            ("level 2", "level hard", 4, "level"),
            ("best 3o", "best 2c", 5, "best"),
        ] {
            let error = parse_puzzle(path, &PUZZLE.replace(right, wrong)).unwrap_err();
            assert_eq!(error.line, Some(line), "{error}");
            assert!(error.cause.contains(cause), "{error}");
        }
    }
}
