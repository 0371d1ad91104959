//! The hint: what a seat should do now, and why.

use super::fact::{FactFinder, Facts};
use super::{Analysis, Reason, Why};
use crate::ai::Bot;
use crate::ai::bot::{CONTEST_SWING, chance_to_win_contest};
use crate::ai::judge::first_impressions;
use crate::config::{AiConfig, Profile, UpTo};
use crate::rules::{Action, Announcement, Call, CardSet, Rank, Seat, View};

/// The coach tries each card on this many times as many deals as its profile does.
const THOROUGHNESS: usize = 2;
/// Its figures need so many deals, whatever the profile.
pub(super) const LEAST_DEALS: usize = 120;

#[derive(Clone, Debug)]
pub struct Coach {
    /// Decides what to announce and to challenge.
    bot: Bot,
    pub(super) deals: usize,
    pub(super) seed: u64,
}

/// What to do now, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub action: Action,
    pub reason: Reason,
    /// Every card's worth, if the advice is a card.
    pub analysis: Option<Analysis>,
}

/// Why to announce a pair or, if the reason is [`Why::Hide`], to hide it.
pub(super) struct PairAdvice {
    pub reason: Reason,
    /// What the other choice would cost, in points.
    pub cost_otherwise: f32,
}

impl Coach {
    /// The coach of the profile that `seating.hint` names.
    pub fn new(ai: &AiConfig) -> Self {
        let profile = ai.profile(&ai.seating.hint).cloned().unwrap_or_default();
        let deals = (THOROUGHNESS * profile.deals.0).max(LEAST_DEALS);
        let attentive = Profile { attention: UpTo(1.0), ..profile };
        Self { bot: Bot::new(&attentive, 0), deals, seed: 0 }
    }

    /// The same coach, imagining other deals.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The same coach, with the least search that its figures allow.
    pub fn hasty(self) -> Self {
        Self { deals: LEAST_DEALS, ..self }
    }

    /// By how many points one card looks better than every other, before any search.
    pub fn margin_at_a_glance(view: &View) -> Option<f32> {
        let impressions = first_impressions(view, 1.0, CardSet::EMPTY);
        let mut worths: Vec<_> = impressions.map(|(_, worth)| worth).collect();
        worths.sort_by(f32::total_cmp);
        let [.., second, best] = worths[..] else { return None };
        Some(best - second)
    }

    /// `None` if the seat has nothing to do.
    pub fn advise(&self, view: &View) -> Option<Advice> {
        self.advise_announcement(view)
            .or_else(|| self.advise_challenge(view))
            .or_else(|| self.advise_card(view))
    }

    /// `None` unless it is the seat's turn.
    pub fn analyse(&self, view: &View) -> Option<Analysis> {
        view.is_my_turn()
            .then(|| Analysis::of(view, self.bot.profile.announces, self.deals, self.seed))
    }

    fn advise_announcement(&self, view: &View) -> Option<Advice> {
        let pair = view.announceable().find(|pair| !self.bot.hides(view, pair))?;
        // Out of turn there is no card to wait for, and to announce at once is no fault.
        let waits = self.bot.waits(view) && view.is_my_turn();
        (!waits).then(|| self.announcing(view, &pair))
    }

    fn announcing(&self, view: &View, pair: &Announcement) -> Advice {
        Advice {
            action: Action::Announce { seat: pair.seat, rank: pair.rank },
            reason: self.advise_on_pair(view, pair).reason,
            analysis: None,
        }
    }

    pub(super) fn advise_on_pair(&self, view: &View, pair: &Announcement) -> PairAdvice {
        let board = view.board();
        let team = view.seat().team();
        let is_ronda = pair.call == Call::Ronda;
        let is_contested =
            board.order().any(|seat| seat.team() != team && board.calls(seat).len() > 0);
        let chance_to_win = chance_to_win_contest(view, pair);
        let chance_uncaught =
            if board.rules().challenges { self.bot.profile.hiding.0 } else { 1.0 };

        let (why, cost_otherwise) = if self.bot.hides(view, pair) {
            (Why::Hide, chance_uncaught - CONTEST_SWING * chance_to_win)
        } else if is_contested && is_ronda {
            (Why::Contest, CONTEST_SWING * chance_to_win - chance_uncaught)
        } else {
            // Hiding gives up the pair's points, and one more if it is caught.
            (Why::Announce, points_if_announced(view, pair) + 1.0 - chance_uncaught)
        };
        let facts = match why {
            Why::Announce => Facts::default(),
            _ => FactFinder::new(view).for_contest(pair.rank),
        };
        let reason = Reason {
            facts,
            chance: chance_to_win,
            count: pair.call.points(),
            ..Reason::of_rank(why, view, pair.rank)
        };
        PairAdvice { reason, cost_otherwise: cost_otherwise.max(0.0) }
    }

    pub(super) fn advise_challenge(&self, view: &View) -> Option<Advice> {
        let action = self.bot.catch(view)?;
        let Action::Challenge { accused, rank, .. } = action else { return None };
        // Of two pairs and one call, either may be the hidden one.
        let has_called =
            view.board().calls(accused).len() > usize::from(view.board().shown(accused).len());
        let why = if has_called { Why::Guess } else { Why::Catch };
        Some(Advice { action, reason: challenge_reason(why, view, accused, rank), analysis: None })
    }

    fn advise_card(&self, view: &View) -> Option<Advice> {
        let analysis = self.analyse(view)?;
        let card = analysis.best().card;
        let reason = match unannounced_pair(view, card.rank()) {
            Some(pair) if !self.bot.hides(view, &pair) => {
                return Some(self.announcing(view, &pair));
            }
            Some(pair) => self.advise_on_pair(view, &pair).reason,
            None => Reason::between(view, analysis.best(), analysis.second_best()),
        };
        let action = Action::Play { seat: view.seat(), card };
        Some(Advice { action, reason, analysis: Some(analysis) })
    }
}

/// The seat's pair of this rank, if it may still be announced.
pub(super) fn unannounced_pair(view: &View, rank: Rank) -> Option<Announcement> {
    view.announceable().find(|pair| pair.rank == rank)
}

pub(super) fn challenge_reason(why: Why, view: &View, accused: Seat, rank: Rank) -> Reason {
    Reason { seat: accused, count: 1, ..Reason::of_rank(why, view, rank) }
}

/// Under the ronda cap, a ronda that would win the match scores nothing.
fn points_if_announced(view: &View, pair: &Announcement) -> f32 {
    let board = view.board();
    let would_win = board.score()[view.seat().team()] + 1 >= board.target();
    let is_capped = pair.call == Call::Ronda && board.rules().ronda_cap && would_win;
    if is_capped { 0.0 } else { f32::from(pair.call.points()) }
}
