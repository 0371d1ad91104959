//! Watches the score for a comeback and for a close finish.

use bevy::prelude::*;

use crate::rules::{ByTeam, Team};

/// A side that was so many points behind, and now leads, has come back.
const FAR_BEHIND: u16 = 10;
/// A finish is close when the leader needs no more than this, and leads by no more.
const WITHIN_REACH: u16 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    Comeback(Team),
    CloseFinish,
}

#[derive(Resource, Default)]
pub struct Tension {
    score: ByTeam<u16>,
    was_far_behind: ByTeam<bool>,
    has_been_close: bool,
}

impl Tension {
    pub fn at(score: ByTeam<u16>) -> Self {
        Self { score, ..default() }
    }

    /// Points that win the match are no twist, but its end.
    pub fn add_points(&mut self, scorer: Team, points: u16, target: u16) -> Option<Twist> {
        self.score[scorer] += points;
        let (own, others) = (self.score[scorer], self.score[!scorer]);
        if own >= target {
            return None;
        }
        self.was_far_behind[!scorer] |= others + FAR_BEHIND <= own;
        if own > others && self.was_far_behind[scorer] {
            self.was_far_behind[scorer] = false;
            return Some(Twist::Comeback(scorer));
        }
        let is_near_the_target = own.max(others) + WITHIN_REACH >= target;
        let is_tight = own.abs_diff(others) <= WITHIN_REACH;
        if is_near_the_target && is_tight && !self.has_been_close {
            self.has_been_close = true;
            return Some(Twist::CloseFinish);
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::Twist::{CloseFinish, Comeback};
    use super::*;
    use crate::rules::Team::{Even, Odd};

    fn twists<const N: usize>(awards: [(Team, u16); N]) -> [Option<Twist>; N] {
        let mut tension = Tension::default();
        awards.map(|(team, points)| tension.add_points(team, points, 41))
    }

    #[test]
    fn a_comeback_is_noticed_once_and_only_from_far_behind() {
        let noticed = twists([(Odd, 9), (Even, 10), (Odd, 11), (Even, 10), (Even, 1), (Even, 1)]);
        assert_eq!(noticed, [None, None, None, None, Some(Comeback(Even)), None]);
    }

    #[test]
    fn a_close_finish_is_noticed_once_and_only_when_both_sides_can_win() {
        let noticed = twists([(Odd, 36), (Even, 29), (Even, 1), (Even, 1), (Even, 10)]);
        assert_eq!(noticed, [None, None, Some(CloseFinish), None, None]);
    }
}
