//! The round that did most to decide a match, and who or what did it.

use std::ops::Range;

use super::decision::{Decision, Situation};
use crate::ai::chance::Prospect;
use crate::ai::position::best;
use crate::config::ChanceModel;
use crate::notation::Record;
use crate::rules::{Board, Phase, Seat};

/// Chances are the seat's, of winning the match, in per cent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    pub deck: u16,
    pub round: u8,
    /// The position at which its cards have been dealt.
    pub position: usize,
    /// Whether the seat won the match.
    pub is_win: bool,
    pub chance_before: i16,
    pub chance_after: i16,
    pub shares: Shares,
}

/// What each added to the seat's winning chance, or took from it. Together they make the change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shares {
    /// All that nobody's choices account for.
    pub cards: i16,
    pub player: i16,
    pub others: i16,
}

/// One round, and what it did to a seat's prospects.
pub(super) struct RoundSwing {
    seat: Seat,
    before_deal: Board,
    /// Those of its actions, from the deal.
    positions: Range<usize>,
    before: Prospect,
    after: Prospect,
}

impl RoundSwing {
    /// The round that moved the chance furthest towards the result. `None` if nobody has won.
    pub fn greatest(record: &Record, seat: Seat) -> Option<Self> {
        let is_win = record.game().board().winner()? == seat.team();
        let weighed = rounds(record, seat).into_iter().map(|round| {
            let towards_result = if is_win { round.gain() } else { -round.gain() };
            (round, towards_result)
        });
        best(weighed)
    }

    fn gain(&self) -> f32 {
        self.after.chance - self.before.chance
    }

    /// The round as each of the other seats met it.
    pub fn others_situations(&self, record: &Record) -> Vec<Situation> {
        let others = self.before_deal.mode().seats().filter(|&other| other != self.seat);
        let situations = others.flat_map(|other| Situation::all(record, other));
        situations.filter(|situation| self.positions.contains(&situation.position)).collect()
    }

    /// Each decision was judged from its own seat's view, so an error that happened to turn out
    /// well counts against its player, and its luck goes to the cards.
    pub fn share_out(&self, decisions: &[Decision]) -> TurningPoint {
        let mut by_player = 0.0;
        let mut by_others = 0.0;
        for decision in decisions.iter().filter(|it| self.positions.contains(&it.position)) {
            let gain = decision.chance_gained.unwrap_or(-decision.cost * self.before.slope);
            if decision.seat == self.seat {
                by_player += gain;
            } else if decision.seat.team() == self.seat.team() {
                by_others += gain;
            } else {
                by_others -= gain;
            }
        }

        let chance_before = per_cent(self.before.chance);
        let chance_after = per_cent(self.after.chance);
        let player = per_cent(by_player);
        let others = per_cent(by_others);
        let cards = chance_after - chance_before - player - others;
        TurningPoint {
            deck: self.before_deal.deck(),
            round: self.before_deal.round() + 1,
            position: self.positions.start + 1,
            is_win: self.gain() > 0.0,
            chance_before,
            chance_after,
            shares: Shares { cards, player, others },
        }
    }
}

fn per_cent(chance: f32) -> i16 {
    (100.0 * chance).round() as i16
}

fn rounds(record: &Record, seat: Seat) -> Vec<RoundSwing> {
    let boards = record.replay().map(|(before, ..)| *before.board()).enumerate();
    let mut bounds: Vec<_> = boards.filter(|(_, board)| board.phase() == Phase::Deal).collect();
    // A round ends where the next is dealt, and the last where the record does.
    bounds.push((record.actions().len(), *record.game().board()));
    let rounds = bounds.array_windows().map(|[(start, before), (end, after)]| RoundSwing {
        seat,
        before_deal: *before,
        positions: *start..*end,
        before: Prospect::of(before, seat.team(), ChanceModel::Corrected),
        after: Prospect::of(after, seat.team(), ChanceModel::Corrected),
    });
    rounds.collect()
}
