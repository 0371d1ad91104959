//! Beliefs about the hidden cards, as deals drawn in proportion to how well they explain the round.
//!
//! What a seat has said and played depends only on its own hand, so each seat's possible hands
//! are weighed once, on their own. A deal then draws one hand for each seat from the cards left.

use arrayvec::ArrayVec;
use rand::{Rng, RngExt};

use crate::rules::{BySeat, CardSet, Game, Rank, Seat, View};

/// How many batches are drawn, at most, in search of enough deals that fit.
const ATTEMPTS: usize = 8;
/// Each batch is twice as large as the last, so many times.
const DOUBLINGS: usize = 4;

/// A deal that the viewer cannot tell from the true one, and how often it was drawn.
pub struct World {
    pub game: Game,
    pub draws: usize,
}

/// A hand that a seat may hold. Suits never matter, so it stands for all with the same ranks.
struct Candidate {
    cards: ArrayVec<HeldCard, 4>,
    likelihood: f32,
}

#[derive(Clone, Copy)]
struct HeldCard {
    rank: Rank,
    /// How many earlier cards of the hand share its rank.
    earlier: u8,
}

/// The factors of a binomial coefficient, for the first to fourth card of each rank: their
/// product over a hand is the number of ways to draw it.
type Factors = [[f32; 4]; Rank::COUNT];

impl Candidate {
    fn new(hand: CardSet, likelihood: f32) -> Self {
        let mut cards = ArrayVec::new();
        for rank in hand.ranks().iter() {
            for earlier in 0..hand.count(rank) {
                cards.push(HeldCard { rank, earlier });
            }
        }
        Self { cards, likelihood }
    }

    /// The likelihood, times the number of ways to draw the hand.
    #[inline]
    fn weight(&self, factors: &Factors) -> f32 {
        // The `% 4` spares a check of the bounds.
        self.cards.iter().fold(self.likelihood, |weight, card| {
            weight * factors[card.rank.index()][usize::from(card.earlier) % 4]
        })
    }
}

/// Another seat, and all that it may hold.
struct UnknownHand {
    seat: Seat,
    candidates: Vec<Candidate>,
}

/// Dealing seat by seat is biased, and the weight undoes that.
struct WeightedDeal {
    hands: BySeat<CardSet>,
    weight: f64,
}

/// What each other seat may hold, as one viewer sees it.
pub struct Belief<'a> {
    view: &'a View,
    unknown: Vec<UnknownHand>,
}

impl<'a> Belief<'a> {
    /// `likelihood` says how well a seat's holding a hand would explain its behaviour. It is asked
    /// only of hands that bear out the seat's announcements, and must be above zero.
    pub fn new(view: &'a View, mut likelihood: impl FnMut(Seat, CardSet) -> f32) -> Self {
        let mode = view.board().mode();
        let mut unknown = Vec::new();
        for steps in 1..mode.seat_count() {
            let seat = mode.after(view.seat(), steps);
            unknown.push(UnknownHand { seat, candidates: candidates(view, seat, &mut likelihood) });
        }
        Self { view, unknown }
    }

    /// Draws about `count` deals that fit the view, merging those that repeat.
    pub fn imagine(&self, count: usize, rng: &mut impl Rng) -> Vec<World> {
        let count = count.max(1);
        let drawn = draw_deals(self.view, &self.unknown, count, rng);
        resample(self.view, drawn, count, rng)
    }
}

fn candidates(
    view: &View,
    seat: Seat,
    likelihood: &mut impl FnMut(Seat, CardSet) -> f32,
) -> Vec<Candidate> {
    let board = view.board();
    let mut candidates = Vec::new();
    each_hand(view.unseen(), CardSet::EMPTY, board.hand_size(seat), &mut |hand| {
        if board.ranks_behind_calls(seat, hand).is_some() {
            candidates.push(Candidate::new(hand, likelihood(seat, hand)));
        }
    });
    candidates
}

/// Visits each hand of `size` more cards that differs in its ranks.
fn each_hand(mut pool: CardSet, hand: CardSet, size: u8, visit: &mut impl FnMut(CardSet)) {
    if size == 0 {
        visit(hand);
        return;
    }
    while let Some(card) = pool.first() {
        each_hand(pool - card, hand | card, size - 1, visit);
        pool -= pool.of_rank(card.rank());
    }
}

/// Draws twice as many deals as `count`, so that resampling them by weight repeats few.
fn draw_deals(
    view: &View,
    unknown: &[UnknownHand],
    count: usize,
    rng: &mut impl Rng,
) -> Vec<WeightedDeal> {
    let fits_the_tie = |hands| view.board().tie().is_none() || view.suppose(hands).is_some();
    let mut drawn = Vec::with_capacity(2 * count);
    let mut running_totals = Vec::new();
    for attempt in 0..ATTEMPTS {
        // Rare announcements can leave few deals that fit, so each new attempt draws more.
        let batch = (2 * count) << attempt.min(DOUBLINGS);
        for stratum in 0..batch {
            // The next seat's hand matters most, so its draws are spread evenly.
            let first_roll = (stratum as f32 + rng.random::<f32>()) / batch as f32;
            let rolls = [first_roll, rng.random(), rng.random()];
            let deal = draw_deal(view.unseen(), unknown, rolls, &mut running_totals);
            if let Some(deal) = deal
                && fits_the_tie(deal.hands)
            {
                drawn.push(deal);
            }
        }
        if drawn.len() >= count {
            break;
        }
    }
    drawn
}

/// Draws each hand from what is left of the `pool`, by its roll from 0 to 1. `running_totals` is
/// only room to work in.
fn draw_deal(
    mut pool: CardSet,
    unknown: &[UnknownHand],
    rolls: [f32; 3],
    running_totals: &mut Vec<f32>,
) -> Option<WeightedDeal> {
    let mut deal = WeightedDeal { hands: BySeat::default(), weight: 1.0 };
    for (UnknownHand { seat, candidates }, roll) in unknown.iter().zip(rolls) {
        let factors = factors_of(pool);
        let mut total = 0.0;
        running_totals.resize(candidates.len(), 0.0);
        for (running_total, candidate) in running_totals.iter_mut().zip(candidates) {
            total += candidate.weight(&factors);
            *running_total = total;
        }
        let chosen = candidates.get(running_totals.partition_point(|&sum| sum <= roll * total))?;
        for held in &chosen.cards {
            let card = pool.of_rank(held.rank).first()?;
            pool -= card;
            deal.hands[*seat] |= card;
        }
        deal.weight *= f64::from(total);
    }
    Some(deal)
}

#[inline]
fn factors_of(pool: CardSet) -> Factors {
    let mut factors = [[0.0; 4]; Rank::COUNT];
    for rank in Rank::all() {
        factors[rank.index()] = [0, 1, 2, 3].map(|earlier| {
            f32::from(pool.count(rank).saturating_sub(earlier)) / f32::from(earlier + 1)
        });
    }
    factors
}

/// Systematic resampling: `count` picks, spread evenly along the deals' weights.
fn resample(
    view: &View,
    mut drawn: Vec<WeightedDeal>,
    count: usize,
    rng: &mut impl Rng,
) -> Vec<World> {
    drawn.sort_by_key(|deal| deal.hands);
    let mut fitting = Vec::new();
    for repeats in drawn.chunk_by(|a, b| a.hands == b.hands) {
        if let Some(game) = view.suppose(repeats[0].hands) {
            let weight: f64 = repeats.iter().map(|deal| deal.weight).sum();
            fitting.push((game, weight));
        }
    }

    let weight_per_pick = fitting.iter().map(|(_, weight)| weight).sum::<f64>() / count as f64;
    let mut credit = rng.random::<f64>();
    let mut worlds = Vec::with_capacity(count.min(fitting.len()));
    for (game, weight) in fitting {
        credit += weight / weight_per_pick;
        let picks = credit.floor();
        credit -= picks;
        if picks > 0.0 {
            worlds.push(World { game, draws: picks as usize });
        }
    }
    worlds
}

/// How many pairs a seat that held this hand would have left unannounced.
pub fn unannounced_pairs(view: &View, seat: Seat, hand: CardSet) -> i32 {
    let board = view.board();
    i32::from((hand | board.played(seat)).pairs().len()) - board.calls(seat).len() as i32
}
