//! The rank on which a reason turns: the one that makes the darba, takes the run or captures last.

use super::Why;
use super::analysis::Worth;
use super::forecast::{Forecast, Measure};
use crate::ai::position::best;
use crate::rules::{Rank, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyRank {
    pub rank: Rank,
    pub role: Role,
}

/// What the key rank is to the seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The advised card itself, which should not wait.
    Played,
    /// A card that stays in the hand, to be used later.
    Kept,
    /// A card with which the seat's side may gain.
    Ours,
    /// A card with which the other side may gain.
    Theirs,
}

impl KeyRank {
    pub(super) fn of(why: Why, view: &View, advised: &Worth, other: &Worth) -> Self {
        let rank = most_telling_rank(why, view, advised, other);
        let is_advised = rank == advised.card.rank();
        let is_kept = (view.hand() - advised.card).count(rank) > 0;
        let ours = if is_kept { Role::Kept } else { Role::Ours };
        let cards = |card: &Worth| cards_gained(&card.forecast, rank);

        let role = match why {
            Why::DarbaAhead | Why::MissaAhead | Why::LastCapture => ours,
            Why::DarbaGiven if is_advised && !is_kept => Role::Played,
            Why::Count if cards(advised) > -cards(other) => ours,
            Why::DealerLost if sheds_the_dealers_ace(view, advised) => Role::Played,
            Why::DealerWon | Why::DealerLost if view.board().dealer() == view.seat() => ours,
            Why::DealerWon | Why::DealerLost if our_side_deals(view) => Role::Ours,
            _ => Role::Theirs,
        };
        Self { rank, role }
    }
}

fn most_telling_rank(why: Why, view: &View, advised: &Worth, other: &Worth) -> Rank {
    match why {
        Why::DealerLost if sheds_the_dealers_ace(view, advised) => Rank::ACE,
        // Only a 12 wins the dealer's side the 5.
        Why::DealerWon if our_side_deals(view) => Rank::KING,
        Why::DealerLost if !our_side_deals(view) => Rank::KING,
        _ => {
            let merit = |card: &Worth, rank| merit_of_rank(why, view, &card.forecast, rank);
            let gains = Rank::all().map(|rank| (rank, merit(advised, rank) - merit(other, rank)));
            best(gains.filter(|&(_, gain)| gain > 0.0)).unwrap_or(other.card.rank())
        }
    }
}

/// How much cards of one rank do for the seat's side, in the matter that `why` speaks of.
pub(super) fn merit_of_rank(why: Why, view: &View, forecast: &Forecast, rank: Rank) -> f32 {
    let part = |measure| forecast.by_rank(measure, rank);
    match why {
        Why::Bait => part(Measure::Hit),
        Why::DarbaRisk | Why::DarbaRaised => -part(Measure::Hit),
        Why::DarbaAhead => part(Measure::OurLaterDarba),
        Why::DarbaGiven => -part(Measure::TheirLaterDarba),
        Why::RunLeftOpen => -part(Measure::RunTaken),
        Why::MissaAhead => part(Measure::OurLaterMissa),
        Why::MissaGiven => -part(Measure::TheirMissa),
        Why::Count => cards_gained(forecast, rank),
        Why::LastCapture => part(Measure::OurLastCapture),
        Why::DealerWon | Why::DealerLost if our_side_deals(view) => part(Measure::DealersCapture),
        Why::DealerWon | Why::DealerLost => -part(Measure::DealersCapture),
        _ => 0.0,
    }
}

/// What the side takes later with cards of this rank, less what the other side does.
fn cards_gained(forecast: &Forecast, rank: Rank) -> f32 {
    forecast.by_rank(Measure::NextTakes, rank) + forecast.by_rank(Measure::LaterCards, rank)
}

fn our_side_deals(view: &View) -> bool {
    view.board().dealer().team() == view.seat().team()
}

fn sheds_the_dealers_ace(view: &View, advised: &Worth) -> bool {
    view.board().dealer() == view.seat() && advised.card.rank() == Rank::ACE
}
