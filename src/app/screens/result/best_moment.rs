//! Finds the card of the player's own that did most in a match.

use crate::app::table::{Happening, Line};
use crate::rules::{AwardKind, Card, CardSet, DarbaLevel, Seat};

#[derive(Debug, PartialEq)]
pub struct BestMoment {
    /// The darba or the missa that it made, if it made one.
    pub award: Option<AwardKind>,
    /// How many other cards it took.
    pub takes: u8,
    /// The card, and those of its rank that were played just before.
    pub cards: CardSet,
    /// The position before the first of those.
    pub position: usize,
}

/// A card in the list of moves.
#[derive(Clone, Copy)]
struct Play {
    /// The position that it led to.
    position: usize,
    seat: Seat,
    card: Card,
    takes: u8,
    darba: Option<DarbaLevel>,
    /// The darba or the missa for which its player was paid.
    award: Option<AwardKind>,
    points: u16,
}

/// The capture that scored most. Of two that scored the same it is the one that took more, or else
/// the later. The dealer's 5 is left out, since most wins have one and it is seldom of their making.
pub fn best_moment(lines: &[Line], viewer: Seat) -> Option<BestMoment> {
    let plays = plays(lines);
    let captures = plays.iter().enumerate().filter(|(_, play)| {
        // A darba that was raised has paid the other side.
        let was_raised = play.darba.is_some() && play.award.is_none();
        play.seat == viewer && play.takes > 0 && !was_raised
    });
    let (index, best) = captures.max_by_key(|(_, play)| (play.points, play.takes))?;

    let mut cards = CardSet::EMPTY | best.card;
    let mut first_position = best.position;
    let earlier = plays[..index].iter().rev();
    for play in earlier.take_while(|play| play.card.rank() == best.card.rank()) {
        cards |= play.card;
        first_position = play.position;
    }
    let position = first_position.saturating_sub(1);
    Some(BestMoment { award: best.award, takes: best.takes, cards, position })
}

fn plays(lines: &[Line]) -> Vec<Play> {
    let mut plays = Vec::new();
    for &Line { position, what } in lines {
        match what {
            Happening::Played { seat, card, takes, darba } => {
                plays.push(Play { position, seat, card, takes, darba, award: None, points: 0 });
            }
            Happening::Scored(award)
                if matches!(award.kind, AwardKind::Darba { .. } | AwardKind::Missa) =>
            {
                let is_the_earners = |play: &&mut Play| Some(play.seat) == award.seat;
                if let Some(play) = plays.iter_mut().rfind(is_the_earners) {
                    play.award = Some(award.kind);
                    play.points += award.points;
                }
            }
            _ => {}
        }
    }
    plays
}
