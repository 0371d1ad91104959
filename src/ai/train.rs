//! Training by self-play.
//!
//! A round is played by the network. Then, at every decision, each other card is played out to
//! the round's end on the same deal. The network learns mostly from the differences between those
//! outcomes, in which the luck of the deal cancels, and only a little from their level.

use arrayvec::ArrayVec;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::features::{Features, INPUTS};
use super::judge::{Trial, describe_between_rounds};
use super::network::{Activation, Network};
use super::position::{Position, best, lead};
use crate::rules::{
    Action, Board, BySeat, Card, CardSet, Game, Illegal, Mode, Rank, Setup, Switch, Target, Team,
};

/// The learning rate at the start. It falls to nothing by the last deck.
const RATE: f32 = 0.0005;
/// How much the level of a decision's outcomes counts beside their differences.
const LEVEL_WEIGHT: f32 = 0.1;
/// The share of decks that are played under random house rules.
const HOUSE_RULES: f64 = 0.12;
/// The share of pairs that go unannounced.
const HIDDEN: f64 = 0.03;
/// Players misjudge cards by up to so many points, and now and then blunder, so that the network
/// does not learn to read its opponents as flawless.
const MISJUDGEMENT: f32 = 0.35;
const BLUNDERS: f32 = 0.012;
const BLUNDER_POINTS: f32 = 3.0;
/// The most cards that are in hands at once.
const MOST_IN_HANDS: usize = 16;

/// Trains a network from nothing. The same seed and number of decks give the same weights.
pub fn train(mode: Mode, decks: u64, seed: u64, mut on_deck: impl FnMut()) -> Network {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut trainer = Trainer {
        network: Network::random(INPUTS, &mut rng),
        rng,
        rate: RATE,
        errors: [[0.0; Rank::COUNT]; MOST_IN_HANDS + 1],
    };
    for deck in 0..decks {
        let left = 1.0 - deck as f32 / decks as f32;
        trainer.rate = RATE * left * left.sqrt();
        trainer.play_deck(mode);
        on_deck();
    }
    trainer.network
}

struct Trainer {
    network: Network,
    rng: ChaCha8Rng,
    rate: f32,
    /// This round's misjudgement of each rank, by cards left in hands. Every play-out shares them.
    errors: [[f32; Rank::COUNT]; MOST_IN_HANDS + 1],
}

/// What the network made of one card, and by how many points the outcome beat that.
struct Example {
    features: Features,
    activation: Activation,
    error: f32,
}

impl Trainer {
    fn play_deck(&mut self, mode: Mode) {
        let mut setup = random_setup(mode, &mut self.rng);
        // Out of reach in one deck: the network learns points, and the search minds the score.
        setup.rules.target = Target::new(*Target::RANGE.end());
        let Ok(mut game) = Game::new(setup) else { return };
        while game.board().deck() == 1 {
            // Refused only if the match is won after all.
            let Ok(()) = self.play_round(&mut game) else { break };
        }
    }

    fn play_round(&mut self, game: &mut Game) -> Result<(), Illegal> {
        let between_rounds = *game.board();
        game.apply(Action::Deal)?;
        for seat in between_rounds.order() {
            for held in game.view(seat).announceable() {
                let is_hidden = self.rng.random_bool(HIDDEN);
                if !is_hidden {
                    game.apply(Action::Announce { seat, rank: held.rank })?;
                }
            }
        }
        for error in self.errors.as_flattened_mut() {
            let roll = self.rng.random::<f32>();
            *error = if roll < BLUNDERS { BLUNDER_POINTS } else { roll * MISJUDGEMENT };
        }

        let hands = BySeat::from_fn(|seat| game.hand(seat));
        let mut position = Position::opening(*game.board());
        let end = self.play_out(position, &hands);
        let outcome = self.outcome(end);
        for (seat, card) in end.plays() {
            self.learn_decision(&position, &hands, card, outcome);
            position.play(card);
            game.apply_with(Action::Play { seat, card }, |_| {})?;
        }
        self.learn_between_rounds(&between_rounds, outcome);
        game.apply(Action::Settle)?;
        Ok(())
    }

    fn learn_between_rounds(&mut self, board: &Board, outcome: f32) {
        let dealers = board.dealer().team();
        let features = describe_between_rounds(board);
        let activation = self.network.activate(&features);
        let error = for_team(outcome, dealers) - lead(board, dealers) - activation.value;
        self.network.learn(&features, &activation, self.rate * error);
    }

    fn learn_decision(
        &mut self,
        position: &Position,
        hands: &BySeat<CardSet>,
        played: Card,
        outcome: f32,
    ) {
        let seat = position.board.next_to_play();
        let hand = hands[seat] - position.board.played(seat);
        if hand.ranks().len() < 2 {
            return;
        }
        let mut examples = ArrayVec::<_, 4>::new();
        for card in hand.one_of_each_rank().iter() {
            let trial = Trial::new(position, hand, card, CardSet::EMPTY);
            let Some(features) = trial.features else { return };
            let outcome = if card == played {
                outcome
            } else {
                self.outcome(self.play_out(position.after(card), hands))
            };
            let activation = self.network.activate(&features);
            let error = for_team(outcome, seat.team()) - trial.lead - activation.value;
            examples.push(Example { features, activation, error });
        }
        let level = examples.iter().map(|it| it.error).sum::<f32>() / examples.len() as f32;
        for Example { features, activation, error } in &examples {
            let step = self.rate * (error - level * (1.0 - LEVEL_WEIGHT));
            self.network.learn(features, activation, step);
        }
    }

    fn play_out(&self, mut position: Position, hands: &BySeat<CardSet>) -> Board {
        position.play_out(hands, |position, hand| {
            let errors = &self.errors[usize::from(position.board.cards_in_hands())];
            let impressions = self.network.impressions(position, hand);
            best(impressions.map(|(card, value)| (card, value + errors[card.rank().index()])))
        });
        position.board
    }

    /// Team 0's expected lead at the deck's end, once a round's cards are played. Announcements
    /// are left out: play does not change them, so they would only be noise.
    fn outcome(&self, mut board: Board) -> f32 {
        let deck_ends = board.rounds_left() == 0;
        board.end_round(&mut |_| {});
        if deck_ends { lead(&board, Team::Even) } else { self.network.outlook(&board, Team::Even) }
    }
}

/// Now and then it has house rules.
pub(super) fn random_setup(mode: Mode, rng: &mut ChaCha8Rng) -> Setup {
    let mut setup = Setup::new(mode, rng.random());
    if rng.random_bool(HOUSE_RULES) {
        for switch in Switch::ALL {
            let value = rng.random_range(0..switch.values.len() as u32);
            (switch.set)(&mut setup.rules, value as usize);
        }
    }
    setup
}

fn for_team(even_lead: f32, team: Team) -> f32 {
    if team == Team::Even { even_lead } else { -even_lead }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_trains_the_same_weights() {
        let weights = |seed| train(Mode::TwoVsTwo, 30, seed, || {}).into_bytes();
        assert!(weights(1) == weights(1));
        assert!(weights(1) != weights(2));
    }
}
