//! How often the player makes each kind of choice, beside how often their opponents do.

use std::ops::{AddAssign, Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::rules::{Action, BySeat, Card, DealerVerdict, Event, Game, RankSet, Seat};

/// A share is compared with another only once each has had so many chances.
const LEAST_CHANCES: u32 = 10;
/// A difference stands out once it is so many standard errors.
const CLEAR_DIFFERENCE: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tendency {
    /// To make a darba, when another card could be played.
    Darba,
    /// To capture, when a card could be laid.
    Capture,
    /// To announce a ronda or a tringla before playing from it.
    Announce,
    /// To lay a card whose twin stays in the hand, when a single one could be laid.
    Bait,
    /// To make the last capture as the dealer.
    LastCapture,
}

impl Tendency {
    pub const ALL: [Self; 5] =
        [Self::Darba, Self::Capture, Self::Announce, Self::Bait, Self::LastCapture];
}

/// So many chances taken, of so many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rate {
    pub taken: u32,
    pub chances: u32,
}

impl Rate {
    /// From 0 to 1, if there has been a chance.
    pub fn share(self) -> Option<f64> {
        (self.chances > 0).then(|| f64::from(self.taken) / f64::from(self.chances))
    }

    fn count(&mut self, is_taken: bool) {
        self.taken += u32::from(is_taken);
        self.chances += 1;
    }
}

/// A rate for each tendency.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rates([Rate; Tendency::ALL.len()]);

impl Index<Tendency> for Rates {
    type Output = Rate;
    fn index(&self, tendency: Tendency) -> &Rate {
        &self.0[tendency as usize]
    }
}

impl IndexMut<Tendency> for Rates {
    fn index_mut(&mut self, tendency: Tendency) -> &mut Rate {
        &mut self.0[tendency as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tendencies {
    /// The owner's, without their partner's.
    pub own: Rates,
    pub opponents: Rates,
}

/// The way in which the player differs most from their opponents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trait {
    pub tendency: Tendency,
    pub is_more_often: bool,
}

impl Tendencies {
    /// There is none while every difference could well be chance.
    pub fn most_marked(&self) -> Option<Trait> {
        let differences = Tendency::ALL.into_iter().filter_map(|tendency| {
            Some((tendency, difference(self.own[tendency], self.opponents[tendency])?))
        });
        let (tendency, difference) =
            differences.max_by(|(_, one), (_, other)| one.abs().total_cmp(&other.abs()))?;
        let marked = Trait { tendency, is_more_often: difference > 0.0 };
        (difference.abs() >= CLEAR_DIFFERENCE).then_some(marked)
    }
}

/// By how many standard errors one share is above another, if that can be told.
fn difference(one: Rate, other: Rate) -> Option<f64> {
    if one.chances.min(other.chances) < LEAST_CHANCES {
        return None;
    }
    let pooled = f64::from(one.taken + other.taken) / f64::from(one.chances + other.chances);
    let weight = 1.0 / f64::from(one.chances) + 1.0 / f64::from(other.chances);
    let standard_error = (pooled * (1.0 - pooled) * weight).sqrt();
    let gap = one.share()? - other.share()?;
    (standard_error > 0.0).then(|| gap / standard_error)
}

impl AddAssign for Tendencies {
    fn add_assign(&mut self, other: Self) {
        for (rates, more) in [(&mut self.own, other.own), (&mut self.opponents, other.opponents)] {
            for tendency in Tendency::ALL {
                rates[tendency].taken += more[tendency].taken;
                rates[tendency].chances += more[tendency].chances;
            }
        }
    }
}

/// Follows a match action by action, and counts its choices.
pub(super) struct ChoiceCounter {
    pub tendencies: Tendencies,
    owner: Seat,
    /// In this round.
    announced: BySeat<RankSet>,
}

impl ChoiceCounter {
    pub fn new(owner: Seat) -> Self {
        Self { tendencies: Tendencies::default(), owner, announced: BySeat::default() }
    }

    /// `game` is as it was before the action.
    pub fn follow(&mut self, game: &Game, action: Action, events: &[Event]) {
        match action {
            Action::Deal | Action::DealCards(_) => self.announced = BySeat::default(),
            Action::Announce { seat, rank } => self.announced[seat] |= rank,
            Action::Play { seat, card } => self.count_card(game, seat, card),
            Action::Challenge { .. } | Action::Settle => {}
        }
        for event in events {
            if let Event::DeckEnded { dealer, verdict: Some(verdict) } = *event {
                self.count(dealer, Tendency::LastCapture, verdict != DealerVerdict::Missed);
            }
        }
    }

    fn count_card(&mut self, game: &Game, seat: Seat, card: Card) {
        let board = game.board();
        let hand = game.hand(seat);
        let held = hand.ranks();
        let rank = card.rank();

        let darba = board.darba_rank().map_or(RankSet::EMPTY, RankSet::from);
        let capturing = board.table().ranks() | darba;
        let mut count_choice = |tendency, options: RankSet, such: RankSet| {
            let has_both_kinds = !(options & such).is_empty() && !(options - such).is_empty();
            if has_both_kinds && options.contains(rank) {
                self.count(seat, tendency, such.contains(rank));
            }
        };
        count_choice(Tendency::Darba, held, darba);
        count_choice(Tendency::Capture, held, capturing);
        count_choice(Tendency::Bait, held - capturing, hand.pairs());

        let intact_pairs = hand.pairs() - board.played(seat).ranks();
        if intact_pairs.contains(rank) {
            self.count(seat, Tendency::Announce, self.announced[seat].contains(rank));
        }
    }

    fn count(&mut self, seat: Seat, tendency: Tendency, is_taken: bool) {
        if seat == self.owner {
            self.tendencies.own[tendency].count(is_taken);
        } else if seat.team() != self.owner.team() {
            self.tendencies.opponents[tendency].count(is_taken);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::Record;
    use crate::store::Entry;

    fn shares(rates: Rates) -> [(u32, u32); 5] {
        rates.0.map(|rate| (rate.taken, rate.chances))
    }

    #[test]
    fn only_a_real_choice_counts_and_a_partners_does_not() {
        let lines = "match 2v2 dealer=3
            deal 5o 5c 1o 7o / 5e 2o 2c 12o / 3o 3c 4o 6o / 10o 10c 11o 11c
            announce 0 5
            play 0 5o
            play 1 2o
            play 2 3o
            play 3 10o
            play 0 1o
            play 1 5e
            play 2 3c
            play 3 11o";
        let tendencies = Entry::unsaved(&Record::read(lines.as_bytes()).unwrap()).tendencies;
        // The player laid a 5 as bait, and later passed up the capture with its twin.
        assert_eq!(shares(tendencies.own), [(0, 0), (0, 1), (1, 1), (1, 1), (0, 0)]);
        // Seat 1 passed up the darba, and none of the opponents' three pairs was announced.
        assert_eq!(shares(tendencies.opponents), [(0, 1), (1, 3), (0, 3), (1, 1), (0, 0)]);
    }

    #[test]
    fn a_trait_is_named_only_when_chance_would_hardly_explain_it() {
        let with_darbas = |own, opponents, chances| {
            let mut tendencies = Tendencies::default();
            tendencies.own[Tendency::Darba] = Rate { taken: own, chances };
            tendencies.opponents[Tendency::Darba] = Rate { taken: opponents, chances };
            tendencies.most_marked().map(|marked| marked.is_more_often)
        };
        assert_eq!(with_darbas(90, 60, 100), Some(true));
        assert_eq!(with_darbas(60, 90, 100), Some(false));
        assert_eq!(with_darbas(66, 60, 100), None);
        assert_eq!(with_darbas(100, 100, 100), None);
        assert_eq!(with_darbas(5, 0, 5), None);
    }
}
