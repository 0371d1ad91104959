//! Where each rank lies in the row. Runs lie close together, and the row parts for a darba.

use crate::rules::{Rank, RankSet};

/// In widths of a card.
const GAP_IN_RUN: f32 = 0.04;
const GAP_BETWEEN_RUNS: f32 = 0.26;
/// The room that the row leaves in its middle for a darba.
const DARBA_ROOM: f32 = 164.0;
/// The row's cards may become this much smaller, if that keeps a run in one piece.
const WORTH_A_WHOLE_RUN: f32 = 0.85;

/// The places that the row has.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Row {
    pub slots: RankSet,
    /// Whether a darba lies in the middle.
    pub is_parted: bool,
}

/// A place in the row.
pub struct Slot {
    /// From the row's middle to its own.
    pub offset: f32,
    pub card_width: f32,
}

impl Row {
    /// The place of a rank, if the row may be `room` wide and a card `widest_card`.
    pub fn slot(self, rank: Rank, room: f32, widest_card: f32) -> Slot {
        let ranks: Vec<Rank> = self.slots.iter().collect();
        if !self.is_parted {
            let card_width = (room / length(&ranks)).min(widest_card);
            let offset = (to_middle_of(rank, &ranks) - length(&ranks) / 2.0) * card_width;
            return Slot { offset, card_width };
        }

        let half_room = (room - DARBA_ROOM) / 2.0;
        let card_width_if_parted_at = |index: usize| {
            let (left, right) = ranks.split_at(index);
            (half_room / length(left).max(length(right))).min(widest_card)
        };
        let index = best_parting(&ranks, card_width_if_parted_at);
        let card_width = card_width_if_parted_at(index);
        let (left, right) = ranks.split_at(index);
        let offset = if left.contains(&rank) {
            (to_middle_of(rank, left) - length(left)) * card_width - DARBA_ROOM / 2.0
        } else {
            to_middle_of(rank, right) * card_width + DARBA_ROOM / 2.0
        };
        Slot { offset, card_width }
    }
}

/// How many ranks go to the left. Among equals it is as near to half as can be.
fn best_parting(ranks: &[Rank], card_width: impl Fn(usize) -> f32) -> usize {
    let worth = |index: usize| {
        let before = index.checked_sub(1).map(|before| ranks[before]);
        let cuts_a_run =
            before.zip(ranks.get(index)).is_some_and(|(low, &high)| follows(low, high));
        card_width(index) * if cuts_a_run { WORTH_A_WHOLE_RUN } else { 1.0 }
    };
    let imbalance = |index: usize| (2 * index).abs_diff(ranks.len());
    let is_better = |&a: &usize, &b: &usize| {
        worth(a).total_cmp(&worth(b)).then(imbalance(b).cmp(&imbalance(a)))
    };
    (0..=ranks.len()).max_by(is_better).unwrap_or(0)
}

fn follows(low: Rank, high: Rank) -> bool {
    low.index() + 1 == high.index()
}

/// Of these ranks side by side, in widths of a card.
fn length(ranks: &[Rank]) -> f32 {
    let gap =
        |&[low, high]: &[Rank; 2]| if follows(low, high) { GAP_IN_RUN } else { GAP_BETWEEN_RUNS };
    ranks.len() as f32 + ranks.array_windows().map(gap).sum::<f32>()
}

/// From the left end of these ranks, in widths of a card.
fn to_middle_of(rank: Rank, ranks: &[Rank]) -> f32 {
    let count = ranks.iter().take_while(|other| other.index() <= rank.index()).count();
    length(&ranks[..count]) - 0.5
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_keeps_its_order_its_room_and_the_darbas() {
        for bits in 1..1_u16 << 10 {
            let slots: RankSet = Rank::all().filter(|rank| bits >> rank.index() & 1 == 1).collect();
            for is_parted in [false, true] {
                let mut last_edge = -330.01;
                for rank in slots.iter() {
                    let Slot { offset, card_width } =
                        Row { slots, is_parted }.slot(rank, 660.0, 90.0);
                    assert!(offset - card_width / 2.0 >= last_edge, "{slots:?}");
                    last_edge = offset + card_width / 2.0;
                    let is_clear = offset.abs() - card_width / 2.0 > DARBA_ROOM / 2.0 - 0.01;
                    assert!(is_clear || !is_parted, "{slots:?}");
                    assert!(card_width > 40.0, "{slots:?}");
                }
                assert!(last_edge < 330.01, "{slots:?}");
            }
        }
    }
}
