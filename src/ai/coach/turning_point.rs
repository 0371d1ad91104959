//! The round that did most to decide a match, and how much of that was luck.

use crate::ai::chance::Prospect;
use crate::ai::position::best;
use crate::ai::search::prospect_of_the_cards;
use crate::notation::Record;
use crate::rules::{Action, Game, Phase, Seat, Team};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurningPoint {
    pub deck: u16,
    pub round: u8,
    /// Whether the seat won the match.
    pub is_win: bool,
    /// The seat's winning chance before the round.
    pub chance_before: f32,
    pub chance_after: f32,
    /// The share of that change which the deal would have brought with sound play all round.
    pub luck: f32,
}

impl TurningPoint {
    /// `None` if nobody has won.
    pub(super) fn of(record: &Record, seat: Seat) -> Option<Self> {
        let team = seat.team();
        let is_win = record.game().board().winner()? == team;
        let rounds = rounds(record, team);
        let towards_result = |round: &RoundSwing| if is_win { round.gain() } else { -round.gain() };
        let round = best(rounds.iter().map(|round| (round, towards_result(round))))?;

        let mut dealt = round.before_deal.clone();
        dealt.apply(round.deal).ok()?;
        let gain_by_the_cards = prospect_of_the_cards(&dealt, team).chance - round.chance_before;
        Some(Self {
            deck: dealt.board().deck(),
            round: dealt.board().round(),
            is_win,
            chance_before: round.chance_before,
            chance_after: round.chance_after,
            luck: (gain_by_the_cards / round.gain()).clamp(0.0, 1.0),
        })
    }
}

/// What one round did to a team's winning chance.
struct RoundSwing {
    before_deal: Game,
    deal: Action,
    chance_before: f32,
    chance_after: f32,
}

impl RoundSwing {
    fn gain(&self) -> f32 {
        self.chance_after - self.chance_before
    }
}

fn rounds(record: &Record, team: Team) -> Vec<RoundSwing> {
    let chance = |game: &Game| Prospect::of(game.board(), team).chance;
    let deals: Vec<_> =
        record.replay().filter(|(before, ..)| before.board().phase() == Phase::Deal).collect();
    // A round ends where the next is dealt, and the last where the record does.
    let ends = deals.iter().skip(1).map(|(before, ..)| before).chain([record.game()]);
    let rounds = deals.iter().zip(ends).map(|((before, deal, _), end)| RoundSwing {
        before_deal: before.clone(),
        deal: *deal,
        chance_before: chance(before),
        chance_after: chance(end),
    });
    rounds.collect()
}
