//! Finds the play that earned a side the most points.

use crate::app::table::{Happening, Line};
use crate::rules::{Award, AwardKind, Card, CardSet, Seat};

pub struct BestMoment {
    pub award: Award,
    /// The card that earned it, and those of its rank that were played just before.
    pub cards: CardSet,
    /// The position before the first of those.
    pub position: usize,
}

/// A card in the list of moves.
struct Play {
    /// The position that it led to.
    position: usize,
    card: Card,
    has_captured: bool,
}

impl Play {
    fn of(line: &Line) -> Option<Self> {
        let Happening::Played { card, takes, .. } = line.what else { return None };
        Some(Self { position: line.position, card, has_captured: takes > 0 })
    }
}

/// The best darba, missa or dealer's capture of the viewer's side. Of two that are worth the same,
/// it is the viewer's own, or else the later.
pub fn best_moment(lines: &[Line], viewer: Seat) -> Option<BestMoment> {
    let awards = lines.iter().enumerate().filter_map(|(index, line)| match line.what {
        Happening::Scored(award) => Some((index, award)),
        _ => None,
    });
    let (index, award) = awards
        .filter(|(_, award)| award.team == viewer.team() && is_earned_by_a_card(award.kind))
        .max_by_key(|(_, award)| (award.points, award.seat == Some(viewer)))?;

    let mut earlier_plays = lines[..index].iter().rev().filter_map(Play::of);
    let capture = earlier_plays.find(|play| play.has_captured)?;
    let mut cards = CardSet::EMPTY | capture.card;
    let mut first_position = capture.position;
    for play in earlier_plays.take_while(|play| play.card.rank() == capture.card.rank()) {
        cards |= play.card;
        first_position = play.position;
    }
    Some(BestMoment { award, cards, position: first_position.saturating_sub(1) })
}

fn is_earned_by_a_card(kind: AwardKind) -> bool {
    matches!(kind, AwardKind::Darba { .. } | AwardKind::Missa | AwardKind::Dealer { .. })
}
