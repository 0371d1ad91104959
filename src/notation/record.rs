//! A whole match: its `match` line, its actions, and the game that they lead to.

use std::fmt;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use super::{Header, Line, Occasion, SyntaxError, mail};
use crate::rules::{Action, Events, Game, Illegal, Phase, Setup};
use crate::text::{Lines, TooLong};

/// A match and every action in it. Its [`Display`](fmt::Display) form is the `.ronda` file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) header: Header,
    start: Game,
    actions: Vec<Action>,
    game: Game,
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
        let game = self.replay().nth(count).map_or_else(|| self.game.clone(), |(game, ..)| game);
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
        self.actions.iter().scan(self.start.clone(), |game, &action| {
            let before = game.clone();
            Some((before, action, game.apply(action).ok()?))
        })
    }

    /// Reads a record. Of several matches in one file, it keeps the last.
    ///
    /// # Errors
    /// At the first line that is malformed or against the rules.
    pub fn read(reader: impl BufRead) -> Result<Self, RecordError> {
        let lines = Lines::of_file(reader).map(|text| Ok(text??));
        Self::of_lines((1..).zip(lines)).map(|(record, _)| record)
    }

    /// Reads a file, which may have come by mail, and tells on which line each action stands.
    pub(crate) fn open(path: &Path) -> Result<(Self, Vec<usize>), RecordError> {
        let file = File::open(path).map_err(|error| RecordError::whole(error.into()))?;
        Self::find_in(BufReader::new(file))
    }

    /// Reads the record in a mail or a chat message, likewise.
    pub(crate) fn find_in(message: impl BufRead) -> Result<(Self, Vec<usize>), RecordError> {
        Self::of_lines(mail::unwrap(Lines::of_file(message).map(|text| Ok(text??))))
    }

    fn of_lines(
        lines: impl IntoIterator<Item = (usize, Result<String, Cause>)>,
    ) -> Result<(Self, Vec<usize>), RecordError> {
        let mut record: Option<Self> = None;
        let mut numbers = Vec::new();
        for (number, text) in lines {
            let step = || {
                match Line::read(&text?)? {
                    Some(Line::Match(header)) => {
                        record = Some(Self::with_header(header)?);
                        numbers.clear();
                    }
                    Some(Line::Action(action)) => {
                        record.as_mut().ok_or(Cause::NoMatch)?.apply(action)?;
                        numbers.push(number);
                    }
                    Some(Line::Ask { .. }) | None => {}
                }
                Ok(())
            };
            if let Err(cause) = step() {
                return Err(RecordError {
                    line: Some(number),
                    cause,
                    before: record.map(Box::new),
                });
            }
        }
        Ok((record.ok_or(RecordError::whole(Cause::NoMatch))?, numbers))
    }

    /// Whether nothing more will be played: it is won, or given up, or its one deck is over.
    pub(crate) fn is_finished(&self) -> bool {
        let (header, board) = (&self.header, self.game.board());
        let is_one_deck = matches!(header.occasion, Some(Occasion::Daily(_)));
        board.winner().is_some() || header.given_up || is_one_deck && board.deck() > 1
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.header)?;
        self.actions.iter().try_for_each(|action| writeln!(f, "{action}"))
    }
}

/// Why a record cannot be read to its end.
#[derive(Debug)]
pub struct RecordError {
    line: Option<usize>,
    pub(crate) cause: Cause,
    before: Option<Box<Record>>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Cause {
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error(transparent)]
    TooLong(#[from] TooLong),
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    #[error(transparent)]
    Illegal(#[from] Illegal),
    #[error("a record must start with a `match` line")]
    NoMatch,
    #[error("{0}, so it is unclear which match is meant")]
    Ambiguous(&'static str),
}

impl RecordError {
    const fn whole(cause: Cause) -> Self {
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
