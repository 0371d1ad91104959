//! A coach's review of one seat's play. Each move is judged from that seat's view at the time.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rayon::prelude::*;

use super::judge::first_impressions;
use super::position::best;
use super::reason::Reason;
use super::search::search;
use crate::notation::Record;
use crate::rules::{Action, Card, CardSet, Seat, View};

/// Each move is searched so many times over. The spread of the results is the search's noise.
const SEARCHES: usize = 6;
const DEALS_EACH: usize = 120;
/// A cost must be so many standard errors above zero: Student's t at 99 %, for six searches.
const SIGNIFICANT: f32 = 3.4;
/// The network itself errs by some tenths of a point, which no number of deals would show.
const LEAST_COST: f32 = 0.5;

/// What the review found.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// The seat's winning chance after each of its cards, and at the end of a finished match.
    pub chances: Vec<Moment>,
    /// The costliest first.
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    /// How many of the record's actions came before.
    pub action: usize,
    pub chance: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    /// How many of the record's actions came before.
    pub action: usize,
    pub played: Card,
    pub better: Card,
    /// In points of lead.
    pub cost: f32,
    pub reason: Reason,
}

/// A card that the seat played, and what it knew then.
pub struct Move {
    action: usize,
    view: View,
    played: Card,
}

impl Review {
    /// The moves of a seat that a review judges.
    pub fn moves(record: &Record, seat: Seat) -> impl Iterator<Item = Move> + '_ {
        record.replay().enumerate().filter_map(move |(action, (game, done, _))| match done {
            Action::Play { seat: player, card } if player == seat => {
                Some(Move { action, view: game.view(seat), played: card })
            }
            _ => None,
        })
    }

    /// Judges on all cores. `go_on` is asked before each move; if it says no there is no review.
    pub fn of(record: &Record, seat: Seat, go_on: impl Fn() -> bool + Sync) -> Option<Self> {
        let moves: Vec<_> = Self::moves(record, seat).collect();
        let judged: Option<Vec<_>> =
            moves.par_iter().map(|each| go_on().then(|| each.judge())).collect();
        let mut review = Self::default();
        for (moment, mistake) in judged?.into_iter().flatten() {
            review.chances.push(moment);
            review.mistakes.extend(mistake);
        }
        review.chances.extend(record.game().board().winner().map(|winner| Moment {
            action: record.actions().len(),
            chance: f32::from(winner == seat.team()),
        }));
        review.mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        Some(review)
    }
}

impl Move {
    /// `None` in the rare case that no deal is found that fits the announcements.
    fn judge(&self) -> Option<(Moment, Option<Mistake>)> {
        let Self { action, ref view, played } = *self;
        let mut rng = ChaCha8Rng::seed_from_u64(action as u64);
        let searches = (0..SEARCHES).map(|_| search(view, DEALS_EACH, &mut rng));
        let searches: Vec<_> = searches.filter(|findings| !findings.is_empty()).collect();
        if searches.len() < SEARCHES {
            return None;
        }
        // Findings and impressions both come in the order of the hand's ranks.
        let cards: Vec<_> = first_impressions(view, 1.0, CardSet::EMPTY).collect();
        let worths = |place: usize| {
            let impression = cards[place].1;
            searches.iter().map(move |all| all[place].weighed(impression, SEARCHES * DEALS_EACH))
        };
        let own = cards.iter().position(|(card, _)| card.rank() == played.rank())?;
        let top = best((0..cards.len()).map(|place| (place, mean(worths(place)))))?;

        let gaps = || worths(top).zip(worths(own)).map(|(top, own)| top - own);
        let cost = mean(gaps());
        let noise = (mean(gaps().map(|gap| (gap - cost).powi(2))) / (SEARCHES - 1) as f32).sqrt();
        let better = cards[top].0;
        let mistake = (cost > LEAST_COST.max(SIGNIFICANT * noise)).then(|| Mistake {
            action,
            played,
            better,
            // Throwing a won match away has no price in points, so it costs the whole target.
            cost: cost.min(view.board().target().into()),
            reason: Reason::of(view, better, [played]),
        });
        let chance = mean(searches.iter().map(|all| all[own].chance)).clamp(0.0, 1.0);
        Some((Moment { action, chance }, mistake))
    }
}

fn mean(values: impl Iterator<Item = f32>) -> f32 {
    values.sum::<f32>() / SEARCHES as f32
}
