//! A lesson's file: a record whose `#!` comments tell the coach what to do.
//!
//! - `#! picture CARDS`: what stands for it in the list.
//! - `#! start`: all above it is set up at once.
//! - `#! say KEY`: show the message `lesson-<id>-KEY`, and wait.
//! - `#! goal KEY`: the next line is the learner's to play. Any other move shows `…-KEY-wrong`.
//!
//! After its key, either may name what the message speaks of, which is then pointed at: cards,
//! `score`, `piles`, `ronda`, and a seat's `pile-N`, `face-N`, `trail-N` or `target-N`.

use std::error::Error;
use std::path::Path;

use crate::cafe::note;
use crate::config::ConfigError;
use crate::notation::{Line, Record};
use crate::rules::{Action, Card, CardSet, Seat, Team};

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub id: String,
    /// Cards in the notation.
    pub picture: Option<String>,
    /// The position from which it is played.
    pub start: Record,
    /// The last is a [`Beat::Say`].
    pub beats: Vec<Beat>,
}

/// One step of a lesson.
#[derive(Clone, Debug, PartialEq)]
pub enum Beat {
    /// The coach speaks, and waits for the learner to go on.
    Say(Speech),
    /// The coach asks the learner for this action.
    Goal(Speech, Action),
    /// An action that plays itself.
    Show(Action),
}

/// A message, and what it points at.
#[derive(Clone, Debug, PartialEq)]
pub struct Speech {
    pub key: String,
    pub cards: CardSet,
    pub highlights: Vec<Highlight>,
}

/// A part of the screen that a message points at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Highlight {
    Score,
    Pile(Team),
    RondaButton,
    Face(Seat),
    Trail(Seat),
    Target(Seat),
}

/// What is wrong with one line.
type LineError = Box<dyn Error>;

/// The id in a file's name: `darba` for `04-darba.ronda`.
pub fn lesson_id(path: &Path) -> Option<&str> {
    let (_number, id) = path.file_stem()?.to_str()?.split_once('-')?;
    Some(id)
}

/// Reads a lesson, and checks that it can be played to its end.
pub fn parse_lesson(path: &Path, text: &str) -> Result<Lesson, ConfigError> {
    let error = |line, cause: &str| ConfigError::new(path, line, cause);
    let id = lesson_id(path).ok_or_else(|| error(None, "its name is not like 04-darba.ronda"))?;
    let lines: Vec<_> = text.lines().collect();
    let error_at_end = |cause| error(Some(lines.len().max(1)), cause);

    let start_index = lines.iter().position(|line| line.trim() == "#! start");
    let start_index = start_index.ok_or_else(|| error_at_end("there is no `#! start`"))?;
    let start = Record::read(lines[..start_index].join("\n").as_bytes()).map_err(|fault| {
        let line = fault.line().unwrap_or(start_index + 1);
        error(Some(line), &fault.cause.to_string())
    })?;

    let picture = note(text, "picture");
    if picture.is_some_and(|cards| !is_picture(cards)) {
        let line = lines.iter().position(|line| note(line, "picture").is_some());
        return Err(error(line.map(|index| index + 1), "`#! picture` takes one to three cards"));
    }

    let mut parser = BeatParser { id, played: start.clone(), goal: None, beats: Vec::new() };
    for (index, line) in lines.iter().enumerate().skip(start_index + 1) {
        parser.take_line(line).map_err(|cause| error(Some(index + 1), &cause.to_string()))?;
    }
    let ends_on_a_say = parser.goal.is_none() && matches!(parser.beats.last(), Some(Beat::Say(_)));
    if !ends_on_a_say {
        return Err(error_at_end("a lesson must end on a `#! say`"));
    }
    Ok(Lesson {
        id: id.to_owned(),
        picture: picture.map(str::to_owned),
        start,
        beats: parser.beats,
    })
}

fn is_picture(cards: &str) -> bool {
    cards.split(' ').count() <= 3 && cards.split(' ').all(|card| card.parse::<Card>().is_ok())
}

/// Reads the lines below `#! start`.
struct BeatParser<'a> {
    id: &'a str,
    /// The match so far, against which each action is checked.
    played: Record,
    /// A goal whose action is still to come.
    goal: Option<Speech>,
    beats: Vec<Beat>,
}

impl BeatParser<'_> {
    fn take_line(&mut self, line: &str) -> Result<(), LineError> {
        if let Some(directive) = line.trim_start().strip_prefix("#!") {
            return self.take_directive(directive);
        }
        match Line::read(line)? {
            Some(Line::Action(action)) => self.take_action(action),
            Some(_) => Err("only actions may follow `#! start`".into()),
            None => Ok(()),
        }
    }

    fn take_directive(&mut self, directive: &str) -> Result<(), LineError> {
        if self.goal.is_some() {
            return Err("a `#! goal` must be followed by its action".into());
        }
        let mut words = directive.split_whitespace();
        match words.next() {
            Some("say") => self.beats.push(Beat::Say(parse_speech(self.id, words)?)),
            Some("goal") => self.goal = Some(parse_speech(self.id, words)?),
            _ => return Err("expected `#! say` or `#! goal`".into()),
        }
        Ok(())
    }

    fn take_action(&mut self, action: Action) -> Result<(), LineError> {
        self.played.apply(action)?;
        let beat = match self.goal.take() {
            Some(speech) => Beat::Goal(speech, action),
            None => Beat::Show(action),
        };
        self.beats.push(beat);
        Ok(())
    }
}

fn parse_speech<'a>(
    lesson_id: &str,
    mut words: impl Iterator<Item = &'a str>,
) -> Result<Speech, LineError> {
    let key = words.next().ok_or("the message's key is missing")?;
    let mut cards = CardSet::EMPTY;
    let mut highlights = Vec::new();
    for word in words {
        match word.split_once('-') {
            Some(("pile", seat)) => highlights.push(Highlight::Pile(seat.parse::<Seat>()?.team())),
            Some(("face", seat)) => highlights.push(Highlight::Face(seat.parse()?)),
            Some(("trail", seat)) => highlights.push(Highlight::Trail(seat.parse()?)),
            Some(("target", seat)) => highlights.push(Highlight::Target(seat.parse()?)),
            None if word == "score" => highlights.push(Highlight::Score),
            None if word == "piles" => highlights.extend(Team::ALL.map(Highlight::Pile)),
            None if word == "ronda" => highlights.push(Highlight::RondaButton),
            _ => cards |= word.parse::<Card>()?,
        }
    }
    Ok(Speech { key: format!("lesson-{lesson_id}-{key}"), cards, highlights })
}

#[cfg(test)]
mod tests {
    use super::*;

    const LESSON: &str = "match 1v1 dealer=1\ndeal 1o 3o 6o 12o / 2c 4c 7c 11c\n#! start\n\
                          #! say intro face-1\n#! goal lay 1o\nplay 0 1o\nplay 1 2c\n#! say end\n";

    #[test]
    fn a_fault_in_a_lesson_is_named_with_its_line() {
        let path = Path::new("lessons/01-trial.ronda");
        assert_eq!(parse_lesson(path, LESSON).unwrap().beats.len(), 4);
        for (right, wrong, line, cause) in [
            ("deal 1o", "deal 1x", 2, "1x"),
            ("#! start", "", 8, "#! start"),
            ("#! start", "#! picture 8o\n#! start", 3, "three cards"),
            ("say intro", "sya intro", 4, "expected `#! say`"),
            ("face-1", "table", 4, "table"),
            ("play 0 1o", "#! say more", 6, "its action"),
            ("play 1 2c", "play 1 5c", 7, "5c"),
            ("play 1 2c", "match 1v1", 7, "only actions"),
            ("#! say end", "# no end", 8, "must end"),
        ] {
            let error = parse_lesson(path, &LESSON.replace(right, wrong)).unwrap_err();
            assert_eq!(error.line, Some(line), "{error}");
            assert!(error.cause.contains(cause), "{error}");
        }
    }
}
