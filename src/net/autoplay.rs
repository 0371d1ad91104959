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
    /// The position that has been shown, until the bot has answered it.
    unanswered: Option<usize>,
}

impl Autoplay {
    pub fn new(bot: Bot) -> Self {
        Self { bot, is_move_pending: false, unanswered: None }
    }

    pub fn note_shown(&mut self, position: usize) {
        self.unanswered = Some(position);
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
        let position = knowledge.position();
        if self.is_move_pending || self.unanswered != Some(position) {
            return None;
        }
        self.unanswered = None;
        let bot = self.bot.clone();
        let view = *knowledge.view();
        let thinking = spawn_blocking(move || Request::of_a_bot(&bot, &view, position));
        let request = thinking.await.ok()??;
        self.is_move_pending = matches!(request, Request::Move { .. });
        Some(request)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::{Host, Refusal};
    use crate::notation::Record;

    #[tokio::test]
    async fn a_position_shown_while_a_move_is_pending_is_answered_once_that_is_refused() {
        let dealt = "match 1v1 dealer=1 seed=1\ndeal 1o 3o 6o 12o / 2c 4c 7c 11c";
        let mut host = Host::scripted(Record::read(dealt.as_bytes()).unwrap());
        host.attach(Seat::ALL[0]);
        let (_, Update::Snapshot { terms, seat, seen }) = host.take_updates().remove(0) else {
            panic!("the first update is a snapshot");
        };
        let knowledge = Knowledge::new(*terms, seat, &seen).unwrap();
        let mut autoplay = Autoplay::new(Bot::named("easy", 0).unwrap());
        assert_eq!(autoplay.answer(&knowledge).await, None);

        autoplay.note_shown(1);
        assert!(autoplay.answer(&knowledge).await.is_some());
        autoplay.note_shown(1);
        assert_eq!(autoplay.answer(&knowledge).await, None);
        autoplay.follow(&Update::Refused(Refusal::Late), Seat::ALL[0]);
        assert!(autoplay.answer(&knowledge).await.is_some());
    }
}
