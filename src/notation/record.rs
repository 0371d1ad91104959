//! A whole match: its `match` line, its actions, and the game that they lead to.

use std::fmt;
use std::io::BufRead;

use super::cause::{Cause, SourceLine};
use super::{Header, Line, SyntaxError};
#[cfg(feature = "net")]
use crate::rules::Seat;
use crate::rules::Seen;
use crate::rules::{Action, Events, Game, Illegal, Phase, Setup};
use crate::text::Lines;

/// A match and every action in it. Its [`Display`](fmt::Display) form is the `.ronda` file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) header: Header,
    start: Game,
    actions: Vec<Action>,
    game: Game,
}

/// A record, and where its actions stand in the text that it was read from.
#[derive(Debug)]
pub(crate) struct NumberedRecord {
    pub record: Record,
    /// The line of each action, from 1.
    pub lines: Vec<usize>,
}

impl Record {
    /// The record of a match that has not begun.
    ///
    /// # Errors
    /// As [`Game::new`].
    pub fn new(setup: Setup) -> Result<Self, Illegal> {
        Self::with_header(setup.into())
    }

    pub(crate) fn with_header(header: Header) -> Result<Self, Illegal> {
        let game = Game::new(header.setup)?;
        Ok(Self { header, start: game.clone(), actions: Vec::new(), game })
    }

    /// The same match after only its first `count` actions.
    #[must_use]
    pub fn truncated(&self, count: usize) -> Self {
        let game = match self.replay().nth(count) {
            Some((before, ..)) => before,
            None => self.game.clone(),
        };
        let actions = self.actions.iter().take(count).copied().collect();
        Self { header: self.header.clone(), start: self.start.clone(), actions, game }
    }

    /// The match as it stands.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// Every action so far, with each deal spelt out.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// Applies an action to the game and, if it is legal, writes it down.
    ///
    /// # Errors
    /// As [`Game::apply`].
    pub fn apply(&mut self, action: Action) -> Result<Events, Illegal> {
        let action = match (action, self.game.board().phase()) {
            (Action::Deal, Phase::Deal) => Action::DealCards(self.game.shuffled_deal()),
            _ => action,
        };
        let events = self.game.apply(action)?;
        self.actions.push(action);
        Ok(events)
    }

    /// Each action in turn, with the game before it and what it caused.
    pub fn replay(&self) -> impl Iterator<Item = (Game, Action, Events)> + '_ {
        let mut game = self.start.clone();
        self.actions.iter().map_while(move |&action| {
            let before = game.clone();
            let events = game.apply(action).ok()?;
            Some((before, action, events))
        })
    }

    /// What `tell` makes of each action, from the games before and after it.
    pub(crate) fn told(&self, tell: impl Fn(&Game, Action, &Game) -> Seen) -> Vec<Seen> {
        let mut seen = Vec::new();
        let mut replay = self.replay().peekable();
        while let Some((before, action, _)) = replay.next() {
            let after = replay.peek().map_or(self.game(), |(game, ..)| game);
            seen.push(tell(&before, action, after));
        }
        seen
    }

    /// All that a seat has seen of it or, with none, all that is public.
    #[cfg(feature = "net")]
    pub(crate) fn seen_by(&self, viewer: Option<Seat>) -> Vec<Seen> {
        self.told(|before, action, after| after.seen(before, action, viewer))
    }

    /// Reads a record. Of several matches in one file, it keeps the last.
    ///
    /// # Errors
    /// At the first line that is malformed or against the rules.
    pub fn read(reader: impl BufRead) -> Result<Self, RecordError> {
        Ok(read_lines(source_lines(reader))?.record)
    }

    /// Whether nothing more will be played: it is won, or given up, or its one deck is over.
    pub(crate) fn is_finished(&self) -> bool {
        let board = self.game.board();
        board.winner().is_some()
            || self.header.given_up
            || (self.header.is_daily() && board.deck() > 1)
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.header)?;
        for action in &self.actions {
            writeln!(f, "{action}")?;
        }
        Ok(())
    }
}

pub(super) fn source_lines(reader: impl BufRead) -> impl Iterator<Item = SourceLine> {
    Lines::of_file(reader).zip(1..).map(|(line, number)| {
        let text = match line {
            Ok(Ok(text)) => Ok(text),
            Ok(Err(too_long)) => Err(too_long.into()),
            Err(error) => Err(error.into()),
        };
        SourceLine { number, text }
    })
}

pub(super) fn read_lines(
    lines: impl IntoIterator<Item = SourceLine>,
) -> Result<NumberedRecord, RecordError> {
    let mut so_far = None;
    for line in lines {
        let number = line.number;
        if let Err(cause) = read_line(&mut so_far, line) {
            let before = so_far.map(|good| Box::new(good.record));
            return Err(RecordError { line: Some(number), cause, before });
        }
    }
    so_far.ok_or(RecordError::whole(Cause::NoMatch))
}

fn read_line(so_far: &mut Option<NumberedRecord>, line: SourceLine) -> Result<(), Cause> {
    match Line::read(&line.text?)? {
        Some(Line::Match(header)) => {
            let record = Record::with_header(*header)?;
            *so_far = Some(NumberedRecord { record, lines: Vec::new() });
        }
        Some(Line::Action(action)) => {
            let NumberedRecord { record, lines } = so_far.as_mut().ok_or(Cause::NoMatch)?;
            record.apply(action)?;
            lines.push(line.number);
        }
        Some(Line::Ask { .. }) | None => {}
    }
    Ok(())
}

/// Why a record cannot be read to its end.
#[derive(Debug)]
pub struct RecordError {
    line: Option<usize>,
    pub(crate) cause: Cause,
    before: Option<Box<Record>>,
}

impl RecordError {
    pub(super) const fn whole(cause: Cause) -> Self {
        Self { line: None, cause, before: None }
    }

    /// The line at fault, from 1.
    pub const fn line(&self) -> Option<usize> {
        self.line
    }

    /// Whether a newer version wrote the record, which is then no damage.
    pub const fn is_from_newer_version(&self) -> bool {
        matches!(self.cause, Cause::Syntax(SyntaxError::NewerFormat(_)))
    }

    /// The match up to that line.
    pub fn before(&self) -> Option<&Record> {
        self.before.as_deref()
    }

    /// Its text for the log, which quotes no seed and no card.
    pub(crate) fn without_secrets(&self) -> String {
        let cause = match self.cause {
            Cause::Syntax(SyntaxError::Unexpected { .. } | SyntaxError::Repeated(_)) => {
                "it is malformed"
            }
            Cause::Illegal(_) => "it breaks a rule",
            _ => return self.to_string(),
        };
        match self.line {
            Some(line) => format!("line {line}: {cause}"),
            None => cause.to_owned(),
        }
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => self.cause.fmt(f),
        }
    }
}

impl std::error::Error for RecordError {}
