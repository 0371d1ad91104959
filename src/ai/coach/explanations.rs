//! The table of all that can set one card above another, and how much each explains.

use super::Why;
use super::analysis::Worth;
use super::forecast::Measure::{
    self, FirstDarba, Hit, LaterCards, LaterDarbas, LaterMissas, NextTakes, OurFive,
    OurLastCapture, OurLaterDarba, OurLaterMissa, RunTaken, TheirFive, TheirLaterDarba, TheirMissa,
};
use crate::ai::position::best;
use crate::rules::{Board, DarbaLevel, Preview, Rank, View};

/// A difference of fewer points than this explains nothing.
const LEAST_POINTS: f32 = 0.04;
/// Nor does a smaller difference between two chances.
const LEAST_CHANCE: f32 = 0.05;
/// Taking more now counts as so many cards at least, even if it is all given back later.
const LEAST_CARDS: f32 = 0.2;
/// Puts one of two explanations of the same points ahead of the other.
const NUDGE: f32 = 0.01;
/// What the count makes of a card.
const POINTS_PER_CARD: f32 = 0.5;
const MISSA_POINTS: u16 = 1;
const DEALER_POINTS: u16 = 5;

struct Explanation {
    why: Why,
    /// Whether it is true of the two cards.
    holds: fn(&Comparison) -> bool,
    /// How many points of the advised card's advantage it accounts for.
    points: fn(&Comparison) -> f32,
}

/// Of those that hold, the one with the most points is given. Of equals, the first.
const EXPLANATIONS: [Explanation; 15] = [
    // The darba that either card makes, or suffers at once.
    Explanation {
        why: Why::Darba,
        holds: |cards| cards.advised_now.darba.is_some(),
        points: |cards| cards.gain(FirstDarba),
    },
    Explanation {
        why: Why::DarbaRaised,
        holds: |cards| cards.other_now.darba.is_some() && cards.lowers(Hit),
        points: |cards| cards.gain(FirstDarba) + NUDGE,
    },
    Explanation {
        why: Why::DarbaRisk,
        holds: |cards| cards.other_now.takes.is_empty() && cards.lowers(Hit),
        points: |cards| cards.darba_loss_avoided() - NUDGE,
    },
    Explanation {
        why: Why::Bait,
        holds: |cards| cards.gains_if_hit() && cards.raises(Hit),
        points: |cards| cards.gain(FirstDarba),
    },
    // The cards that are taken.
    Explanation {
        why: Why::Missa,
        holds: |cards| cards.advised_now.missa && !cards.other_now.missa,
        points: |cards| f32::from(MISSA_POINTS) + cards.more_now().max(0.0) * POINTS_PER_CARD,
    },
    Explanation {
        why: Why::Takes,
        holds: |cards| cards.more_now() > 0.0,
        points: |cards| cards.more_now_and_kept().max(LEAST_CARDS) * POINTS_PER_CARD,
    },
    Explanation {
        why: Why::RunLeftOpen,
        holds: |cards| cards.lowers(RunTaken),
        points: |cards| cards.gain(NextTakes) * POINTS_PER_CARD,
    },
    Explanation {
        why: Why::Count,
        holds: |cards| cards.more_now() <= 0.0 && cards.more_in_all().round() >= 1.0,
        points: |cards| cards.more_in_all() * POINTS_PER_CARD - NUDGE,
    },
    // Later darbas and missas. Ours and theirs explain the same points, so the greater change in
    // chance is put ahead.
    Explanation {
        why: Why::DarbaAhead,
        holds: |cards| cards.raises(OurLaterDarba),
        points: |cards| cards.gain(LaterDarbas) + cards.tie_break(OurLaterDarba),
    },
    Explanation {
        why: Why::DarbaGiven,
        holds: |cards| cards.lowers(TheirLaterDarba),
        points: |cards| cards.gain(LaterDarbas) - cards.tie_break(TheirLaterDarba),
    },
    Explanation {
        why: Why::MissaAhead,
        holds: |cards| cards.raises(OurLaterMissa),
        points: |cards| cards.gain(LaterMissas) + cards.tie_break(OurLaterMissa),
    },
    Explanation {
        why: Why::MissaGiven,
        holds: |cards| cards.lowers(TheirMissa),
        points: |cards| cards.gain(LaterMissas) - cards.tie_break(TheirMissa),
    },
    // The end of the deck.
    Explanation {
        why: Why::DealerWon,
        holds: |cards| cards.raises(OurFive),
        points: |cards| f32::from(DEALER_POINTS) * cards.gain(OurFive),
    },
    Explanation {
        why: Why::DealerLost,
        holds: |cards| cards.lowers(TheirFive),
        points: |cards| f32::from(DEALER_POINTS) * -cards.gain(TheirFive),
    },
    Explanation {
        why: Why::LastCapture,
        holds: |cards| cards.is_last_round && cards.raises(OurLastCapture),
        points: |_| LEAST_POINTS,
    },
];

/// The advised card beside another of the same hand.
pub struct Comparison {
    advised: Worth,
    other: Worth,
    /// What the advised card does at once.
    advised_now: Preview,
    other_now: Preview,
    /// How many cards of the other's rank the seat has not seen.
    other_unseen: u8,
    after_other: Board,
    is_last_round: bool,
}

impl Comparison {
    pub fn new(view: &View, advised: &Worth, other: &Worth) -> Self {
        let board = view.board();
        let mut after_other = *board;
        after_other.play(other.card, &mut |_| {});
        Self {
            advised: *advised,
            other: *other,
            advised_now: board.preview(advised.card.rank()),
            other_now: board.preview(other.card.rank()),
            other_unseen: view.unseen().count(other.card.rank()),
            after_other,
            is_last_round: board.rounds_left() == 0,
        }
    }

    /// What most sets the two cards apart, if anything in the table does.
    pub fn strongest_explanation(&self) -> Option<Why> {
        let holding = EXPLANATIONS.iter().filter(|it| (it.holds)(self));
        let weighed = holding.map(|it| (it.why, (it.points)(self)));
        best(weighed.filter(|&(_, points)| points >= LEAST_POINTS))
    }

    /// The points or the cards that a reason of this kind speaks of.
    pub fn count_for(&self, why: Why, key: Rank) -> u16 {
        match why {
            Why::Darba => self.advised_now.darba.map_or(0, DarbaLevel::points),
            Why::DarbaRaised | Why::DarbaRisk => self.other_unseen.into(),
            Why::Missa => MISSA_POINTS,
            Why::Takes => self.advised_now.takes.len().into(),
            Why::RunLeftOpen => self.after_other.preview(key).takes.len().into(),
            Why::Count => self.more_in_all().round() as u16,
            Why::DealerWon | Why::DealerLost => DEALER_POINTS,
            _ => 0,
        }
    }

    /// How much higher a measure is after the advised card than after the other.
    fn gain(&self, measure: Measure) -> f32 {
        self.advised.forecast[measure] - self.other.forecast[measure]
    }

    fn raises(&self, chance: Measure) -> bool {
        self.gain(chance) >= LEAST_CHANCE
    }

    fn lowers(&self, chance: Measure) -> bool {
        self.gain(chance) <= -LEAST_CHANCE
    }

    /// A gain in chance, made too small to outweigh any points.
    fn tie_break(&self, chance: Measure) -> f32 {
        self.gain(chance) / 100.0
    }

    /// The part of the gain on the first darba that comes from what the other card would lose.
    fn darba_loss_avoided(&self) -> f32 {
        self.gain(FirstDarba).min(-self.other.forecast[FirstDarba])
    }

    /// Whether the advised card is laid, and a darba on it would end in our favour.
    fn gains_if_hit(&self) -> bool {
        self.advised_now.takes.is_empty() && self.advised.forecast[FirstDarba] > 0.0
    }

    /// How many more cards the advised card brings to the pile at once.
    fn more_now(&self) -> f32 {
        cards_won(self.advised_now) - cards_won(self.other_now)
    }

    /// How many cards further ahead it puts the side in the rest of the round.
    fn more_later(&self) -> f32 {
        self.gain(NextTakes) + self.gain(LaterCards)
    }

    fn more_in_all(&self) -> f32 {
        self.more_now() + self.more_later()
    }

    /// Those that it brings at once, less any that are given back later.
    fn more_now_and_kept(&self) -> f32 {
        self.more_now() + self.more_later().min(0.0)
    }
}

/// The cards taken and the one that takes them. A darba's cards are counted with the darba.
fn cards_won(preview: Preview) -> f32 {
    let is_plain_capture = !preview.takes.is_empty() && preview.darba.is_none();
    if is_plain_capture { f32::from(preview.takes.len() + 1) } else { 0.0 }
}
