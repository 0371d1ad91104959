//! The ways of choosing a card without thought, which a set of puzzles must not reward.

use crate::rules::{Rank, View};

/// A rank in the hand, as a rule of thumb sees it.
struct Choice {
    number: i16,
    points: i16,
    takes: i16,
    /// 1 if it makes a darba, else 0.
    darba: i16,
    /// 1 if it captures, else 0.
    captures: i16,
    /// How many cards of its rank are unseen.
    out: i16,
    /// How many are in the hand.
    held: i16,
}

impl Choice {
    fn new(view: &View, rank: Rank) -> Self {
        let preview = view.board().preview(rank);
        Self {
            number: rank.number().into(),
            points: preview.points().cast_signed(),
            takes: preview.takes.len().into(),
            darba: preview.darba.is_some().into(),
            captures: (!preview.takes.is_empty()).into(),
            out: view.unseen().count(rank).into(),
            held: view.hand().count(rank).into(),
        }
    }
}

/// It plays the card that it likes most. A later term only parts those that the earlier leave equal.
#[derive(Clone, Copy)]
pub struct RuleOfThumb(fn(&Choice) -> [i16; 3]);

impl RuleOfThumb {
    /// Take the most.
    pub const GREEDY: Self = Self(|it| [it.points, it.takes, 0]);
    /// Play the rank of which fewest are out.
    pub const CAUTIOUS: Self = Self(|it| [-it.out, 0, 0]);

    pub const ALL: [Self; 18] = [
        Self::GREEDY,
        Self::CAUTIOUS,
        // Take the most, and of equals play the safest.
        Self(|it| [it.points, it.takes, -it.out]),
        // Take the least.
        Self(|it| [-it.points, -it.takes, 0]),
        // Make the darba.
        Self(|it| [it.darba, 0, 0]),
        // Decline the darba: for any card, for the greatest capture, or for the safest card.
        Self(|it| [-it.darba, 0, 0]),
        Self(|it| [-it.darba, it.takes, 0]),
        Self(|it| [-it.darba, -it.out, 0]),
        // Always capture, or never: lay any card, or the safest.
        Self(|it| [it.captures, 0, 0]),
        Self(|it| [-it.captures, 0, 0]),
        Self(|it| [-it.captures, -it.out, 0]),
        // Play the rank of which most are out.
        Self(|it| [it.out, 0, 0]),
        // Play the lowest card, or the highest.
        Self(|it| [-it.number, 0, 0]),
        Self(|it| [it.number, 0, 0]),
        // Lay the lowest card.
        Self(|it| [-it.captures, -it.number, 0]),
        // Play from a pair, or keep it.
        Self(|it| [it.held, 0, 0]),
        Self(|it| [-it.held, 0, 0]),
        // Shed the 1, and keep the 12.
        Self(|it| [(it.number == 1).into(), (it.number != 12).into(), 0]),
    ];

    /// The chance that it plays the `best` rank. Between cards that it likes equally, it guesses.
    pub fn chance_to_find(self, view: &View, best: Rank) -> f32 {
        let Self(liking) = self;
        let liking_for = |rank| liking(&Choice::new(view, rank));
        let likings: Vec<_> = view.hand().ranks().iter().map(liking_for).collect();
        let for_best = liking_for(best);
        if likings.iter().any(|&other| other > for_best) {
            return 0.0;
        }
        1.0 / likings.iter().filter(|&&other| other == for_best).count() as f32
    }
}
