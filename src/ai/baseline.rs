//! The fixed opponents against which the levels are measured. Leave their play as it is.

use rand::Rng;

use super::belief::{World, imagine, unannounced_pairs};
use super::position::{best, lead};
use crate::rules::{Action, Board, Card, CardSet, Game, View, draw_below};

/// Any card.
pub fn random(hand: CardSet, rng: &mut impl Rng) -> Option<Card> {
    hand.iter().nth(draw_below(rng, hand.len().into()))
}

/// The most points now, then the most cards; ties at random.
pub fn greedy(board: &Board, hand: CardSet, rng: &mut impl Rng) -> Option<Card> {
    hand.iter().max_by_key(|card| (board.preview(card.rank()).lure(), rng.next_u32()))
}

/// The best mean lead at the round's end, over deals that fit the announcements, played greedily.
pub fn sampler(view: &View, deals: usize, rng: &mut impl Rng) -> Option<Card> {
    // A seat that announced nothing is taken to hold no pair, unless nothing else fits.
    let fits = |seat, hand| 1e-4_f32.powi(unannounced_pairs(view, seat, hand));
    let worlds = imagine(view, deals, rng, fits);
    best(view.hand().one_of_each_rank().iter().map(|card| {
        // Greedy play breaks ties at random, so a deal that was drawn twice is played twice.
        let deals =
            worlds.iter().flat_map(|World { game, draws }| std::iter::repeat_n(game, *draws));
        let ends = deals.map(|game| play_greedily(game.clone(), card, rng));
        (card, ends.map(|end| lead(end.board(), view.seat().team())).sum())
    }))
}

fn play_greedily(mut game: Game, first: Card, rng: &mut impl Rng) -> Game {
    let mut next = Some(first);
    while let Some(seat) = game.board().turn()
        && let Some(card) = next.take().or_else(|| greedy(game.board(), game.hand(seat), rng))
        && game.apply_with(Action::Play { seat, card }, |_| {}).is_ok()
    {}
    // Refused only when the match is already over, and then there is nothing to settle.
    game.apply_with(Action::Settle, |_| {}).ok();
    game
}
