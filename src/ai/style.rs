//! How each seat plays, learned from the match's past rounds, in which every hand came to be shown.

use arrayvec::ArrayVec;
use rand::{Rng, RngExt};

use super::judge::Trial;
use super::network::Network;
use super::position::{Position, best};
use crate::rules::{BySeat, Card, CardSet, Mode, View};

/// The styles that a seat's cards are held against are each of these with each of the errors.
const FORESIGHTS: [f32; 5] = [1.0, 0.75, 0.5, 0.25, 0.0];
const ERRORS: [f32; 6] = [0.0, 0.1, 0.25, 0.45, 0.85, 1.75];
/// How much likelier sound play is than any one other style, before a card has been seen.
const PRESUMPTION: f64 = 20.0;
/// The error that even sound play shows in hindsight, as it did not yet know of later calls.
const HINDSIGHT_ERROR: f32 = 0.05;
/// The share of plays that are put down to whim, so that one odd card misleads no one.
const ERRATIC_SHARE: f32 = 0.06;

/// The error that is allowed for in any style, when a hidden hand is guessed from its plays.
const fn doubt(mode: Mode) -> f32 {
    match mode {
        Mode::TwoVsTwo => 0.3,
        Mode::OneVsOne => 0.6,
    }
}

/// A way of choosing cards, told by how it falls short of the network's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// How much the rest of the deck weighs, from 0 to 1.
    foresight: f32,
    /// A card that looks worse by so many points is played e times less often.
    error: f32,
}

/// A card of one rank in a hand, as the network sees it.
#[derive(Clone, Copy)]
struct Playable {
    card: Card,
    /// The lead that it makes at once.
    lead: f32,
    /// What the rest of the deck should add.
    future: f32,
}

#[inline]
fn playables(position: &Position, hand: CardSet) -> ArrayVec<Playable, 4> {
    let network = Network::trained(position.board.mode());
    let playables = hand.one_of_each_rank().iter().map(|card| {
        let trial = Trial::new(position, hand, card, CardSet::EMPTY);
        Playable { card, lead: trial.lead, future: trial.future(network) }
    });
    playables.collect()
}

/// A style, and how well it explains a seat's cards so far.
#[derive(Clone, Copy)]
struct Hypothesis {
    style: Style,
    odds: f64,
}

impl Hypothesis {
    /// Every style that is tried, before a card has been seen.
    fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for foresight in FORESIGHTS {
            for error in ERRORS {
                let style = Style { foresight, error };
                let odds = if style == Style::SOUND { PRESUMPTION } else { 1.0 };
                all.push(Self { style, odds });
            }
        }
        all
    }

    /// Takes in that the seat chose this card among these.
    fn update(&mut self, playables: &[Playable], chosen: Card) {
        let error = self.style.error + HINDSIGHT_ERROR;
        self.odds *= f64::from(self.style.chance(playables, chosen, error));
    }
}

impl Style {
    pub const SOUND: Self = Self { foresight: 1.0, error: 0.0 };

    /// Each other seat's style: the mean of those tried, each weighed by how well it explains the
    /// seat's cards. A lone opponent is taken to play soundly.
    pub fn of_each_seat(view: &View) -> BySeat<Self> {
        if view.board().mode() == Mode::OneVsOne {
            return BySeat::from_fn(|_| Self::SOUND);
        }
        let mut hypotheses = BySeat::from_fn(|_| Hypothesis::all());
        for round in view.past_rounds() {
            let mut position = Position::opening(round.rewound());
            for (seat, card) in round.plays() {
                let hand = round.played(seat) - position.board.played(seat);
                if seat != view.seat() && hand.ranks().len() > 1 {
                    let playables = playables(&position, hand);
                    for hypothesis in &mut hypotheses[seat] {
                        hypothesis.update(&playables, card);
                    }
                }
                position.play(card);
            }
        }
        let mut styles = BySeat::from_fn(|seat| Self::mean(&hypotheses[seat]));
        styles[view.seat()] = Self::SOUND;
        styles
    }

    fn mean(hypotheses: &[Hypothesis]) -> Self {
        let mut foresight = 0.0;
        let mut error = 0.0;
        let mut total = 0.0;
        for Hypothesis { style, odds } in hypotheses {
            foresight += odds * f64::from(style.foresight);
            error += odds * f64::from(style.error);
            total += odds;
        }
        Self { foresight: (foresight / total) as f32, error: (error / total) as f32 }
    }

    /// The chance that a seat of this style plays this card's rank, if it holds this hand.
    pub fn chance_to_play(self, position: &Position, hand: CardSet, card: Card) -> f32 {
        let error = doubt(position.board.mode()).hypot(self.error);
        self.chance(&playables(position, hand), card, error)
    }

    /// A softmax of the cards' worths, at the temperature `error`.
    fn chance(self, playables: &[Playable], card: Card, error: f32) -> f32 {
        let chosen = playables.iter().find(|it| it.card.rank() == card.rank());
        let chosen = chosen.map_or(0.0, |it| self.worth(it));
        let odds_against: f32 =
            playables.iter().map(|it| ((self.worth(it) - chosen) / error).exp()).sum();
        (1.0 - ERRATIC_SHARE) / odds_against + ERRATIC_SHARE / playables.len() as f32
    }

    /// The card that a seat of this style plays, given its whims.
    #[inline]
    pub fn choose(self, position: &Position, hand: CardSet, whims: &Whims) -> Option<Card> {
        let as_judged = |it: &Playable| self.worth(it) + self.error * whims.of(hand, it.card);
        best(playables(position, hand).iter().map(|it| (it.card, as_judged(it))))
    }

    #[inline]
    fn worth(self, playable: &Playable) -> f32 {
        playable.lead + self.foresight * playable.future
    }
}

/// How a seat misjudges its cards in one deal. Every card that the search tries meets the same
/// whims, so that they cancel in the comparison.
#[derive(Clone, Copy, Default)]
pub struct Whims([[f32; 4]; 4]);

impl Whims {
    /// Gumbel's noise, under which a card is chosen as often as [`Style::error`] says.
    pub fn roll(style: Style, rng: &mut impl Rng) -> Self {
        let mut whims = Self::default();
        if style != Style::SOUND {
            for whim in whims.0.as_flattened_mut() {
                let uniform = rng.random_range(f32::EPSILON..1.0);
                *whim = -(-uniform.ln()).ln();
            }
        }
        whims
    }

    /// By the size of the hand, and the card's place in it.
    fn of(&self, hand: CardSet, card: Card) -> f32 {
        let place = hand.iter().take_while(|&other| other != card).count();
        self.0[usize::from(hand.len()) % 4][place % 4]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::{Bot, Lineup};
    use crate::rules::{Game, Seat, Setup};

    /// What the first seat makes of each seat after a whole match.
    fn styles_shown(mode: Mode, levels: [&str; 4], seed: u64) -> BySeat<Style> {
        let lineup = Lineup::new(BySeat(levels.map(|level| Bot::named(level, seed).unwrap())));
        let mut game = Game::new(Setup::new(mode, seed)).unwrap();
        while let Some(action) = lineup.next_action(&game) {
            game.apply(action).unwrap();
        }
        Style::of_each_seat(&game.view(Seat::ALL[0]))
    }

    #[test]
    fn a_match_shows_who_plays_soundly_and_who_does_not() {
        const MATCHES: u64 = 60;
        let mut means = [Style { foresight: 0.0, error: 0.0 }; 4];
        for seed in 0..MATCHES {
            let styles = styles_shown(Mode::TwoVsTwo, ["hard", "hard", "easy", "random"], seed);
            assert_eq!(styles.0[0], Style::SOUND, "a seat does not doubt itself");
            for (mean, style) in means.iter_mut().zip(styles.0) {
                mean.foresight += style.foresight / MATCHES as f32;
                mean.error += style.error / MATCHES as f32;
            }
        }
        let [_, hard, easy, random] = means;
        assert!(hard.foresight > 0.95 && hard.error < 0.05, "{hard:?}");
        assert!(easy.foresight < 0.3 && (0.25..0.7).contains(&easy.error), "{easy:?}");
        assert!(random.error > 1.2, "{random:?}");
    }

    #[test]
    fn a_lone_opponent_is_taken_to_play_soundly() {
        assert_eq!(styles_shown(Mode::OneVsOne, ["random"; 4], 1).0, [Style::SOUND; 4]);
    }
}
