//! `ronda-cli referee`: the match notation in, a line of JSON out for each line.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::Outcome;
use crate::ai::Bot;
use crate::config::{AiConfig, UnknownProfile};
use crate::notation::{Line, SyntaxError};
use crate::rules::{ByTeam, CardSet, Darba, Event, Events, Game, Illegal, Phase, Rank, Seat, Team};
use crate::text::{Lines, TooLong};

#[derive(clap::Args)]
pub struct Args {
    /// The file to read [default: standard input]
    file: Option<PathBuf>,
}

impl Args {
    pub fn run(self, ai: &AiConfig, out: &mut impl Write) -> Outcome {
        let (name, input): (_, Box<dyn BufRead>) = match self.file {
            Some(path) => {
                let name = path.display().to_string();
                let file = File::open(&path).map_err(|error| format!("{name}: {error}"))?;
                (name, Box::new(BufReader::new(file)))
            }
            None => ("standard input".to_owned(), Box::new(io::stdin().lock())),
        };
        let mut referee = Referee { ai, game: None };
        for (text, line) in Lines::unbounded(input).zip(1..) {
            let text = text.map_err(|error| format!("{name}: {error}"))?;
            let (ok, body) = match referee.answer(text) {
                Ok(None) => continue,
                Ok(Some(body)) => (true, body),
                Err(refusal) => (false, Body::Refusal { error: refusal.to_string(), line }),
            };
            writeln!(out, "{}", serde_json::to_string(&Reply { ok, body })?)?;
            out.flush()?;
        }
        Ok(())
    }
}

#[derive(Serialize)]
struct Reply {
    ok: bool,
    #[serde(flatten)]
    body: Body,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Body {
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
    Refusal {
        error: String,
        line: u64,
    },
}

impl Body {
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
enum Refusal {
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
    fn answer(&mut self, text: Result<String, TooLong>) -> Result<Option<Body>, Refusal> {
        let Some(line) = Line::read(&text?)? else { return Ok(None) };
        Ok(Some(match line {
            Line::Match(header) => {
                Body::state(self.game.insert(Game::new(header.setup)?), &Events::default())
            }
            Line::Action(action) => {
                let game = self.game.as_mut().ok_or(Refusal::NoMatch)?;
                let events = game.apply(action)?;
                Body::state(game, &events)
            }
            Line::Ask { seat, level, seed } => {
                let game = self.game.as_ref().ok_or(Refusal::NoMatch)?;
                if !game.board().mode().has(seat) {
                    return Err(Illegal::NoSuchSeat(seat).into());
                }
                let action = Bot::new(self.ai.profile(&level)?, seed).decide(&game.view(seat));
                Body::Advice { action: action.map(|action| action.to_string()) }
            }
        }))
    }
}
