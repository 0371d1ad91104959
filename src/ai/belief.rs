//! Beliefs about the hidden cards, as deals drawn in proportion to how well they explain the round.
//!
//! What a seat has said and played depends only on its own hand, so each seat's possible hands
//! are weighed once, on their own. A deal then draws one hand for each seat from the cards left.

use arrayvec::ArrayVec;
use rand::{Rng, RngExt};

use crate::rules::{BySeat, CardSet, Game, Rank, Seat, View};

/// A deal that the viewer cannot tell from the true one, and how often it was drawn.
pub struct World {
    pub game: Game,
    pub draws: usize,
}

/// A hand that a seat may hold. Suits never matter, so it stands for all with the same ranks.
struct Candidate {
    /// For each card, its rank and how many earlier cards of the hand share it.
    cards: ArrayVec<(Rank, u8), 4>,
    likelihood: f32,
}

impl Candidate {
    /// The likelihood, times the number of ways to draw the hand from cards with these counts.
    #[inline]
    fn weight(&self, copies: &[[f32; 4]; Rank::COUNT]) -> f32 {
        self.cards.iter().fold(self.likelihood, |weight, &(rank, earlier)| {
            weight * copies[rank.index()][usize::from(earlier) % 4]
        })
    }
}

/// Draws about `count` deals that fit a view, merging those that repeat.
///
/// `likelihood` says how well a seat's holding a hand would explain its behaviour. It is asked
/// only of hands that bear out the seat's announcements, and must be above zero.
pub fn imagine(
    view: &View,
    count: usize,
    rng: &mut impl Rng,
    mut likelihood: impl FnMut(Seat, CardSet) -> f32,
) -> Vec<World> {
    let board = view.board();
    let others = (1..board.mode().seat_count()).map(|steps| board.mode().after(view.seat(), steps));
    let seats: Vec<_> = others
        .map(|seat| {
            let mut candidates = Vec::new();
            each_hand(view.unseen(), CardSet::EMPTY, board.hand_size(seat), &mut |hand| {
                if board.ranks_behind_calls(seat, hand).is_some() {
                    let cards = hand
                        .ranks()
                        .iter()
                        .flat_map(|rank| (0..hand.count(rank)).map(move |earlier| (rank, earlier)));
                    candidates.push(Candidate {
                        cards: cards.collect(),
                        likelihood: likelihood(seat, hand),
                    });
                }
            });
            (seat, candidates)
        })
        .collect();

    // Dealing seat by seat is biased, and the weights undo that. Twice as many deals as needed
    // are drawn, so that resampling them by weight repeats few.
    const ATTEMPTS: usize = 8;
    let wanted = 2 * count.max(1);
    let mut drawn = Vec::with_capacity(wanted);
    let mut running_totals = Vec::new();
    for attempt in 0..ATTEMPTS {
        // Rare announcements can leave few deals that fit, so each new attempt draws more.
        let batch = wanted << attempt.min(4);
        for stratum in 0..batch {
            // The next seat's hand matters most, so its draws are spread evenly.
            let first_roll = (stratum as f32 + rng.random::<f32>()) / batch as f32;
            let rolls = [first_roll, rng.random(), rng.random()];
            let deal = deal(view.unseen(), &seats, rolls, &mut running_totals);
            drawn.extend(
                deal.filter(|&(hands, _)| board.tie().is_none() || view.suppose(hands).is_some()),
            );
        }
        if drawn.len() >= count.max(1) {
            break;
        }
    }
    resample(view, drawn, count.max(1), rng)
}

/// Visits each hand of `size` more cards that differs in its ranks.
fn each_hand(mut pool: CardSet, hand: CardSet, size: u8, visit: &mut impl FnMut(CardSet)) {
    if size == 0 {
        return visit(hand);
    }
    while let Some(card) = pool.first() {
        each_hand(pool - card, hand | card, size - 1, visit);
        pool -= pool.of_rank(card.rank());
    }
}

fn deal(
    mut pool: CardSet,
    seats: &[(Seat, Vec<Candidate>)],
    rolls: [f32; 3],
    running_totals: &mut Vec<f32>,
) -> Option<(BySeat<CardSet>, f64)> {
    let (mut hands, mut weight) = (BySeat::<CardSet>::default(), 1.0);
    for ((seat, candidates), roll) in seats.iter().zip(rolls) {
        // The factors of a binomial coefficient, for the first to fourth card of each rank.
        let mut copies = [[0.0; 4]; Rank::COUNT];
        for rank in Rank::all() {
            copies[rank.index()] = [0, 1, 2, 3].map(|earlier| {
                f32::from(pool.count(rank).saturating_sub(earlier)) / f32::from(earlier + 1)
            });
        }
        let mut total = 0.0;
        running_totals.clear();
        running_totals.extend(candidates.iter().map(|candidate| {
            total += candidate.weight(&copies);
            total
        }));
        let chosen = candidates.get(running_totals.partition_point(|&sum| sum <= roll * total))?;
        for &(rank, _) in &chosen.cards {
            let card = pool.of_rank(rank).first()?;
            pool -= card;
            hands[*seat] |= card;
        }
        weight *= f64::from(total);
    }
    Some((hands, weight))
}

fn resample(
    view: &View,
    mut drawn: Vec<(BySeat<CardSet>, f64)>,
    count: usize,
    rng: &mut impl Rng,
) -> Vec<World> {
    drawn.sort_by_key(|&(hands, _)| hands);
    let distinct = drawn.chunk_by(|a, b| a.0 == b.0);
    let fitting = distinct.filter_map(|same| {
        Some((view.suppose(same[0].0)?, same.iter().map(|(_, weight)| weight).sum::<f64>()))
    });
    let fitting: Vec<_> = fitting.collect();

    let stride = fitting.iter().map(|(_, weight)| weight).sum::<f64>() / count as f64;
    let mut credit = rng.random::<f64>();
    let picks = fitting.into_iter().filter_map(|(game, weight)| {
        credit += weight / stride;
        let picks = credit.floor();
        credit -= picks;
        (picks > 0.0).then_some(World { game, draws: picks as usize })
    });
    picks.collect()
}

/// How many pairs a seat that held this hand would have left unannounced.
pub fn unannounced_pairs(view: &View, seat: Seat, hand: CardSet) -> i32 {
    let board = view.board();
    i32::from((hand | board.played(seat)).pairs().len()) - board.calls(seat).len() as i32
}
