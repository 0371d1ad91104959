//! Positions and shorthands that several files of tests share.

use super::harness::TestGame;
use crate::app::play::Feedback;
use crate::app::shell::{PlayedBy, TableKind};
use crate::rules::Card;

/// The player is to play the first card, and nobody holds a pair.
pub const PLAIN: &str = "match 1v1 dealer=1 seed=1;deal 1o 3o 6o 12o / 2c 4c 7c 11c";
/// A whole record, in which the player's darba wins at the tour's first café.
pub const WIN_AT_TANGIER: &str = "\
    match 2v2 format=2 dealer=2 score=30-0 target=31 seats=human,allal,hard,ines cafe=tangier;\
    deal 1o 2o 3o 4o / 5o 6o 7o 10o / 2c 3c 4c 5c / 1c 6c 7c 10c;play 3 1c;play 0 1o;play 1 5o";
pub const ALONE: TableKind = TableKind::Alone(PlayedBy::Person);
/// After so many seconds, a press is no longer taken for the second half of the last one.
pub const PAST_A_DOUBLE_CLICK: f32 = 0.6;

/// A game at the position that these lines of a record lead to, once the player is to play.
pub fn at_my_turn(lines: &str) -> TestGame {
    let mut game = TestGame::at(lines);
    game.until_my_turn();
    game
}

pub fn card(name: &str) -> Card {
    name.parse().unwrap()
}

pub fn is_challenge_window_open(game: &TestGame) -> bool {
    game.get::<Feedback>().window_opened.is_some()
}
