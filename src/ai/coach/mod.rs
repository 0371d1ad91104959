//! The coach. All that it says of a position depends on one seat's [`View`] and on nothing else,
//! so a hint and a review of the same position are the same analysis.

mod analysis;
mod forecast;
mod reason;
mod review;
#[cfg(test)]
mod tests;

pub use analysis::Analysis;
pub use reason::{Reason, Why};
#[cfg(feature = "gui")]
pub use review::{Decision, TurningPoint};
pub use review::{Grade, Review};

use super::Bot;
use crate::config::{AiConfig, Profile, UpTo};
use crate::rules::{Action, Announcement, Call, View};

/// The coach tries each card on this many times as many deals as its profile does.
const THOROUGHNESS: usize = 2;
/// Its figures need so many deals, whatever the profile.
const LEAST_DEALS: usize = 120;

#[derive(Clone, Debug)]
pub struct Coach {
    bot: Bot,
    deals: usize,
    seed: u64,
}

/// What to do now, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub action: Action,
    pub reason: Reason,
    /// Every card's worth, if the advice is a card.
    pub analysis: Option<Analysis>,
}

impl Coach {
    /// The coach of the profile that `seating.hint` names.
    pub fn new(ai: &AiConfig) -> Self {
        let profile = ai.profile(&ai.seating.hint).cloned().unwrap_or_default();
        let deals = (THOROUGHNESS * profile.deals.0).max(LEAST_DEALS);
        Self { bot: Bot::new(&Profile { attention: UpTo(1.0), ..profile }, 0), deals, seed: 0 }
    }

    /// The same coach, imagining other deals.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// `None` if the seat has nothing to do.
    pub fn advise(&self, view: &View) -> Option<Advice> {
        let word = |(action, reason)| Advice { action, reason, analysis: None };
        self.announcement(view).or_else(|| self.catch(view)).map(word).or_else(|| self.card(view))
    }

    fn announcement(&self, view: &View) -> Option<(Action, Reason)> {
        let held = view.announceable().find(|held| !self.bot.hides(view, held))?;
        Some((
            Action::Announce { seat: held.seat, rank: held.rank },
            self.on_announcing(view, &held).0,
        ))
    }

    /// Why to announce a pair or to hide it, and what the other choice would cost.
    fn on_announcing(&self, view: &View, held: &Announcement) -> (Reason, f32) {
        let (board, team) = (view.board(), view.seat().team());
        let is_contested =
            board.order().any(|seat| seat.team() != team && board.calls(seat).len() > 0);
        let uncaught = if board.rules().challenges { self.bot.profile.hiding.0 } else { 1.0 };
        let is_capped = held.call == Call::Ronda
            && board.rules().ronda_cap
            && board.score()[team] + 1 >= board.target();
        let points = if is_capped { 0.0 } else { f32::from(held.call.points()) };
        let wins = Bot::chance_to_win(view, held);
        let (why, cost) = match (self.bot.hides(view, held), is_contested) {
            (true, _) => (Why::Hide, uncaught - 4.0 * wins),
            (false, true) if held.call == Call::Ronda => (Why::Contest, 4.0 * wins - uncaught),
            (false, _) => (Why::Announce, points + 1.0 - uncaught),
        };
        let reason = Reason {
            chances: [wins, 0.0],
            count: held.call.points(),
            ..Reason::of_rank(why, view, held.rank)
        };
        (reason, cost.max(0.0))
    }

    fn catch(&self, view: &View) -> Option<(Action, Reason)> {
        let action @ Action::Challenge { accused, rank, .. } = self.bot.catch(view)? else {
            return None;
        };

        // Of two pairs and one call, either may be the hidden one.
        let why = if view.board().calls(accused).len() > 0 { Why::Guess } else { Why::Catch };
        Some((action, Reason { seat: accused, count: 1, ..Reason::of_rank(why, view, rank) }))
    }

    fn card(&self, view: &View) -> Option<Advice> {
        let analysis = self.analyse(view)?;
        let best = analysis.best().card;
        let hidden = view.announceable().find(|held| held.rank == best.rank());
        let reason = match hidden {
            Some(held) => self.on_announcing(view, &held).0,
            None => Reason::between(view, analysis.best(), analysis.cards.get(1)),
        };
        let action = Action::Play { seat: view.seat(), card: best };
        Some(Advice { action, reason, analysis: Some(analysis) })
    }

    /// `None` unless it is the seat's turn.
    pub fn analyse(&self, view: &View) -> Option<Analysis> {
        view.is_my_turn().then(|| Analysis::of(view, self.deals, self.seed))
    }
}
