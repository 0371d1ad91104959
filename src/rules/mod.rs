//! The rules of Ronda, with no I/O, clock or wording for players.
//!
//! A [`Game`] changes only through [`Game::apply`], which answers with [`Event`]s. It is a
//! [`Board`], which everyone at the table knows, plus the hands and the stock. A seat's [`View`]
//! is the board plus that seat's own hand. Events hold nothing secret.
//!
//! ```
//! use ronda::rules::{Action, Game, Mode, Setup};
//!
//! let mut game = Game::new(Setup::new(Mode::OneVsOne, 7))?;
//! game.apply(Action::Deal)?;
//! let seat = game.board().turn().expect("a round has begun");
//! let card = game.view(seat).hand().first().expect("four cards were dealt");
//! game.apply(Action::Play { seat, card })?;
//! assert!(game.board().table().contains(card));
//! # Ok::<(), ronda::rules::Illegal>(())
//! ```

mod action;
mod announce;
mod board;
mod call;
mod capture;
mod card;
mod checks;
mod contest;
mod darba;
mod deal;
mod event;
mod game;
mod illegal;
mod past;
mod rule_set;
mod scoring;
mod seat;
mod seed;
mod seen;
mod sets;
mod setup;
mod view;

pub use action::Action;
pub use announce::Announcement;
pub use board::{Board, LastCapture, Phase};
pub use call::Call;
pub use capture::Preview;
pub use card::{Card, Rank, Suit};
pub use darba::{Darba, DarbaLevel};
pub use deal::Deal;
pub use event::{Award, AwardKind, DealerVerdict, Event, Events};
pub use game::Game;
pub use illegal::Illegal;
pub use rule_set::{
    Calls, Chain, FourRondas, MissaTo, Opening, RuleSet, Target, TieRule, TringlaWinner,
};
pub use seat::{BySeat, ByTeam, Mode, Seat, Team};
pub use sets::{CardSet, RankSet};
pub use setup::Setup;
pub use view::View;

pub(crate) use rule_set::Switch;
#[cfg(feature = "gui")]
pub(crate) use scoring::{FREE_CARDS, count_points};
pub(crate) use seed::{Stream, draw_below};
pub(crate) use seen::{Impossible, Seen};
