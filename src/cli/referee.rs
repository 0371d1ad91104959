//! `ronda-cli referee`: the match notation in, a line of JSON out for each line.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::Outcome;
use crate::ai::Bot;
use crate::config::{AiConfig, UnknownProfile};
use crate::notation::{Line, SyntaxError};
use crate::rules::{
    Action, ByTeam, CardSet, Darba, Event, Events, Game, Illegal, Phase, Rank, Seat, Setup, Team,
};
use crate::text::{Lines, TooLong};

#[derive(clap::Args)]
pub struct Args {
    /// The file to read [default: standard input]
    file: Option<PathBuf>,
}

impl Args {
    pub fn run(self, ai: &AiConfig, out: &mut impl Write) -> Outcome {
        let name = match &self.file {
            Some(path) => path.display().to_string(),
            None => "standard input".to_owned(),
        };
        let with_name = |error: io::Error| format!("{name}: {error}");
        let input: Box<dyn BufRead> = match &self.file {
            Some(path) => Box::new(BufReader::new(File::open(path).map_err(with_name)?)),
            None => Box::new(io::stdin().lock()),
        };

        let mut referee = Referee { ai, game: None };
        for (text, line) in Lines::unbounded(input).zip(1..) {
            let reply = match referee.answer(text.map_err(with_name)?) {
                Ok(None) => continue,
                Ok(Some(body)) => Reply { ok: true, body },
                Err(error) => {
                    Reply { ok: false, body: ReplyBody::Error { error: error.to_string(), line } }
                }
            };
            writeln!(out, "{}", serde_json::to_string(&reply)?)?;
            out.flush()?;
        }
        Ok(())
    }
}

#[derive(Serialize)]
struct Reply {
    ok: bool,
    #[serde(flatten)]
    body: ReplyBody,
}

#[derive(Serialize)]
#[serde(untagged)]
enum ReplyBody {
    State {
        phase: Phase,
        turn: Option<Seat>,
        dealer: Seat,
        score: ByTeam<u16>,
        piles: ByTeam<u8>,
        table: CardSet,
        hands: Vec<CardSet>,
        winner: Option<Team>,
        target: u16,
        deck: u16,
        round: u8,
        stock: u8,
        darba: Option<Darba>,
        tie: Option<Rank>,
        events: Vec<Event>,
    },
    Advice {
        action: Option<String>,
    },
    Error {
        error: String,
        line: u64,
    },
}

impl ReplyBody {
    fn state(game: &Game, events: &Events) -> Self {
        let board = game.board();
        Self::State {
            phase: board.phase(),
            turn: board.turn(),
            dealer: board.dealer(),
            score: board.score(),
            piles: board.piles().map(CardSet::len),
            table: board.table(),
            hands: board.mode().seats().map(|seat| game.hand(seat)).collect(),
            winner: board.winner(),
            target: board.target(),
            deck: board.deck(),
            round: board.round(),
            stock: board.stock_size(),
            darba: board.darba(),
            tie: board.tie(),
            events: events.to_vec(),
        }
    }
}

#[derive(Debug, thiserror::Error)]
enum BadLine {
    #[error(transparent)]
    TooLong(#[from] TooLong),
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    #[error(transparent)]
    Illegal(#[from] Illegal),
    #[error(transparent)]
    Profile(#[from] UnknownProfile),
    #[error("no match has been started")]
    NoMatch,
}

struct Referee<'a> {
    ai: &'a AiConfig,
    game: Option<Game>,
}

impl Referee<'_> {
    /// `None` for a blank line or a comment.
    fn answer(&mut self, text: Result<String, TooLong>) -> Result<Option<ReplyBody>, BadLine> {
        let body = match Line::read(&text?)? {
            None => return Ok(None),
            Some(Line::Match(header)) => self.start(header.setup)?,
            Some(Line::Action(action)) => self.apply(action)?,
            Some(Line::Ask { seat, level, seed }) => self.ask(seat, &level, seed)?,
        };
        Ok(Some(body))
    }

    fn start(&mut self, setup: Setup) -> Result<ReplyBody, BadLine> {
        let game = self.game.insert(Game::new(setup)?);
        Ok(ReplyBody::state(game, &Events::default()))
    }

    fn apply(&mut self, action: Action) -> Result<ReplyBody, BadLine> {
        let game = self.game.as_mut().ok_or(BadLine::NoMatch)?;
        let events = game.apply(action)?;
        Ok(ReplyBody::state(game, &events))
    }

    fn ask(&self, seat: Seat, level: &str, seed: u64) -> Result<ReplyBody, BadLine> {
        let game = self.game.as_ref().ok_or(BadLine::NoMatch)?;
        if !game.board().mode().has(seat) {
            return Err(Illegal::NoSuchSeat(seat).into());
        }
        let bot = Bot::new(self.ai.profile(level)?, seed);
        let action = bot.decide(&game.view(seat));
        Ok(ReplyBody::Advice { action: action.map(|action| action.to_string()) })
    }
}
