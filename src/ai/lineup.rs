//! A table of bots.

use rand::Rng;

use super::Bot;
use crate::rules::{Action, BySeat, Chance, Game, Phase};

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
        let board = game.board();
        let first = |wish: fn(&Bot, &_) -> Option<Action>| {
            board.order().find_map(|seat| wish(&self.0[seat], &game.view(seat)))
        };
        match board.phase() {
            Phase::Deal => Some(Action::Deal),
            Phase::Play => {
                first(Bot::announcement).or_else(|| first(Bot::catch)).or_else(|| first(Bot::play))
            }
            Phase::Settle => first(Bot::catch).or(Some(Action::Settle)),
            Phase::Over => None,
        }
    }
}

/// The seed for a match's bots. It repeats with the match's seed, but tells nothing of the shuffle.
pub fn bot_seed(match_seed: u64) -> u64 {
    Chance::Bots.rng(match_seed).next_u64()
}
