//! What a line of the list of moves means to each seat. It is given nothing that is hidden.

use crate::app::art::Mood;
use crate::app::table::Happening;
use crate::rules::{AwardKind, Board, ByTeam, DarbaLevel, DealerVerdict, Seat};

/// A side that was so far behind, and now leads, has come back.
const FAR_BEHIND: u16 = 10;
/// An award of so many points draws a word from the player's partner.
const WORTH_A_WORD: u16 = 4;

/// `talk.ftl` describes each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Greet,
    Darba,
    Hit,
    Answer,
    Answered,
    Missa,
    Catch,
    Caught,
    King { is_ours: bool },
    Comeback,
    Wait,
    Cheer,
    Console,
    Win,
    Loss,
}

impl Moment {
    pub fn id(self) -> &'static str {
        match self {
            Self::Greet => "greet",
            Self::Darba => "darba",
            Self::Hit => "hit",
            Self::Answer => "answer",
            Self::Answered => "answered",
            Self::Missa => "missa",
            Self::Catch => "catch",
            Self::Caught => "caught",
            Self::King { .. } => "king",
            Self::Comeback => "comeback",
            Self::Wait => "wait",
            Self::Cheer => "cheer",
            Self::Console => "console",
            Self::Win => "win",
            Self::Loss => "loss",
        }
    }

    pub fn mood(self) -> Mood {
        match self {
            Self::Answered | Self::Caught | Self::King { is_ours: false } => Mood::Startled,
            Self::Hit | Self::Console | Self::Loss => Mood::Sorry,
            Self::Wait => Mood::Calm,
            _ => Mood::Glad,
        }
    }

    /// Whether it is worth a word even from a quiet table.
    pub fn is_rare(self) -> bool {
        !matches!(
            self,
            Self::Darba | Self::Hit | Self::Missa | Self::Wait | Self::Cheer | Self::Console
        )
    }
}

#[derive(Default)]
pub struct Onlooker {
    was_far_behind: ByTeam<bool>,
}

impl Onlooker {
    pub fn see(
        &mut self,
        what: Happening,
        board: &Board,
        score: ByTeam<u16>,
        player: Seat,
    ) -> Vec<(Seat, Moment)> {
        let mode = board.mode();
        let before = |seat| mode.after(seat, mode.seat_count() - 1);
        let partner = mode.seats().find(|&seat| seat != player && seat.team() == player.team());
        let mut moments = match what {
            Happening::Dealt { deck: 1, round: 1 } => {
                mode.seats().map(|seat| (seat, Moment::Greet)).collect()
            }
            Happening::Played { seat, darba: Some(DarbaLevel::One), .. } => {
                vec![(seat, Moment::Darba), (before(seat), Moment::Hit)]
            }
            Happening::Played { seat, darba: Some(_), .. } => {
                vec![(seat, Moment::Answer), (before(seat), Moment::Answered)]
            }
            Happening::Challenged { seat, accused, right: true, .. } => {
                vec![(seat, Moment::Catch), (accused, Moment::Caught)]
            }
            Happening::Scored(award) => match award.kind {
                AwardKind::Dealer { verdict: DealerVerdict::King } => mode
                    .seats()
                    .map(|seat| (seat, Moment::King { is_ours: seat.team() == award.team }))
                    .collect(),
                _ if award.seat == Some(player) && award.points >= WORTH_A_WORD => {
                    Vec::from_iter(partner.map(|seat| (seat, Moment::Cheer)))
                }
                AwardKind::Missa if award.seat == Some(player) => {
                    Vec::from_iter(partner.map(|seat| (seat, Moment::Cheer)))
                }
                _ if award.team != player.team() && award.points >= WORTH_A_WORD => {
                    Vec::from_iter(partner.map(|seat| (seat, Moment::Console)))
                }
                AwardKind::Missa => Vec::from_iter(award.seat.map(|seat| (seat, Moment::Missa))),
                _ => Vec::new(),
            },
            _ => Vec::new(),
        };
        for team in [player.team(), !player.team()] {
            self.was_far_behind[team] |= score[team] + FAR_BEHIND <= score[!team];
            if score[team] > score[!team] && std::mem::take(&mut self.was_far_behind[team]) {
                moments = mode
                    .seats()
                    .filter(|seat| seat.team() == team)
                    .map(|seat| (seat, Moment::Comeback))
                    .collect();
            }
        }
        moments
    }
}
