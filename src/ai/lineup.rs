//! A table of bots, and the order in which bots act.

use rand::Rng;

use super::Bot;
use crate::rules::{Action, BySeat, Game, Phase, Seat, Stream};

/// A bot in every seat. It hands each bot its own view, and nothing more.
#[derive(Clone, Debug)]
pub struct Lineup(BySeat<Bot>);

impl Lineup {
    /// These bots, by seat.
    pub const fn new(bots: BySeat<Bot>) -> Self {
        Self(bots)
    }

    /// The same bot in every seat.
    pub fn of(bot: Bot) -> Self {
        Self(BySeat::from_fn(|_| bot.clone()))
    }

    /// The match's next action, or `None` when it is over. Announcements and challenges come
    /// before a card, in order of play.
    pub fn next_action(&self, game: &Game) -> Option<Action> {
        match Due::next(game, |seat| Some(&self.0[seat]), |_| true) {
            Due::Now(action) | Due::Catch(_, action) => Some(action),
            Due::Card(seat) => self.0[seat].play(&game.view(seat)),
            Due::Settlement => Some(Action::Settle),
            Due::Nothing => None,
        }
    }
}

/// What a match waits for. This is the one order in which bots act, at any table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    /// The deal, or a bot's announcement.
    Now(Action),
    /// A challenge by the bot in this seat.
    Catch(Seat, Action),
    /// This seat's card.
    Card(Seat),
    Settlement,
    Nothing,
}

impl Due {
    /// `bot` tells who plays a seat, unless a person does. A bot that may not catch lets a
    /// hidden pair be for now.
    pub fn next<'a>(
        game: &Game,
        bot: impl Fn(Seat) -> Option<&'a Bot>,
        may_catch: impl Fn(Seat) -> bool,
    ) -> Self {
        let board = game.board();
        let announcement = || {
            let made = board.order().find_map(|seat| bot(seat)?.announcement(&game.view(seat)));
            made.map(Self::Now)
        };
        let catch = || {
            let mut catchers = board.order().filter(|&seat| may_catch(seat));
            catchers.find_map(|seat| Some(Self::Catch(seat, bot(seat)?.catch(&game.view(seat))?)))
        };
        match board.phase() {
            Phase::Deal => Self::Now(Action::Deal),
            Phase::Play => {
                announcement().or_else(catch).unwrap_or(Self::Card(board.next_to_play()))
            }
            Phase::Settle => catch().unwrap_or(Self::Settlement),
            Phase::Over => Self::Nothing,
        }
    }
}

/// The seed for a match's bots. It repeats with the match's seed, but tells nothing of the shuffle.
pub fn bot_seed(match_seed: u64) -> u64 {
    Stream::Bots.rng(match_seed).next_u64()
}
