//! The fixed opponents against which the levels are measured. Leave their play as it is.

use rand::Rng;

use super::belief::{Belief, World, unannounced_pairs};
use super::position::{apply_unless_over, best, lead};
use crate::rules::{Action, Board, Card, CardSet, Game, View, draw_below};

/// A seat that announced nothing is taken to hold no pair, unless nothing else fits.
const HIDDEN_PAIR: f32 = 1e-4;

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
    let fits = |seat, hand| HIDDEN_PAIR.powi(unannounced_pairs(view, seat, hand));
    let worlds = Belief::new(view, fits).imagine(deals, rng);
    let mut valued = Vec::new();
    for card in view.hand().one_of_each_rank().iter() {
        let mut total_lead = 0.0;
        for World { game, draws } in &worlds {
            // Greedy play breaks ties at random, so a deal that was drawn twice is played twice.
            for _ in 0..*draws {
                let end = play_greedily(game.clone(), card, rng);
                total_lead += lead(end.board(), view.seat().team());
            }
        }
        valued.push((card, total_lead));
    }
    best(valued)
}

fn play_greedily(mut game: Game, first: Card, rng: &mut impl Rng) -> Game {
    let seat = game.board().next_to_play();
    apply_unless_over(&mut game, Action::Play { seat, card: first });
    while let Some(seat) = game.board().turn() {
        let Some(card) = greedy(game.board(), game.hand(seat), rng) else { break };
        apply_unless_over(&mut game, Action::Play { seat, card });
    }
    apply_unless_over(&mut game, Action::Settle);
    game
}
