//! A bot that plays a guest's seat, for `--autoplay` and `ronda-cli join --level`.
//!
//! The host takes the seat for a person's, so the bot answers each position as a person would:
//! once it has been shown.

use tokio::task::spawn_blocking;

use crate::ai::Bot;
use crate::host::{Knowledge, Request, Update};
use crate::rules::{Seat, Seen};

pub struct Autoplay {
    bot: Bot,
    /// Whether the bot's last move has been neither applied nor refused.
    is_move_pending: bool,
}

impl Autoplay {
    pub fn new(bot: Bot) -> Self {
        Self { bot, is_move_pending: false }
    }

    /// Notes whether an update for the bot's seat settles its last move.
    pub fn follow(&mut self, update: &Update, own_seat: Seat) {
        let is_settled = match *update {
            Update::Snapshot { .. } | Update::Refused(_) => true,
            Update::Applied {
                seen:
                    Seen::Play { seat, .. } | Seen::Announce { seat, .. } | Seen::Challenge { seat, .. },
                ..
            } => seat == own_seat,
            _ => false,
        };
        if is_settled {
            self.is_move_pending = false;
        }
    }

    /// What the bot does now, if anything. It thinks on another thread.
    pub async fn answer(&mut self, knowledge: &Knowledge) -> Option<Request> {
        if self.is_move_pending {
            return None;
        }
        let bot = self.bot.clone();
        let view = *knowledge.view();
        let position = knowledge.position();
        let thinking = spawn_blocking(move || Request::of_a_bot(&bot, &view, position));
        let request = thinking.await.ok()??;
        self.is_move_pending = matches!(request, Request::Move { .. });
        Some(request)
    }
}
