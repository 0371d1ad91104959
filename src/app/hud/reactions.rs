//! What each event means to each seat. Nothing here is given a hidden card.

use crate::app::art::Mood;
use crate::app::table::events::{CardPlayed, ChallengeMade, RoundBegan};
use crate::rules::{Award, AwardKind, ByTeam, DarbaLevel, DealerVerdict, Mode, Seat, Team};

/// A side that was so many points behind, and now leads, has come back.
const FAR_BEHIND: u16 = 10;
/// An award of so many points draws a word from the player's partner.
const WORTH_A_WORD: u16 = 4;

/// What has just happened to a seat. `talk.ftl` describes each.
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
    /// Its name in the keys of `talk.ftl`.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reaction {
    pub seat: Seat,
    pub moment: Moment,
}

/// The seats that react, and which of them is the player's.
#[derive(Clone, Copy)]
pub struct Audience {
    pub mode: Mode,
    pub player: Seat,
}

impl Audience {
    pub fn on_round(self, began: RoundBegan) -> Vec<Reaction> {
        let begins_the_match = began.deck == 1 && began.round == 1;
        if begins_the_match { self.everyone(|_| Moment::Greet) } else { Vec::new() }
    }

    pub fn on_card(self, played: CardPlayed) -> Vec<Reaction> {
        let (own, victims) = match played.darba {
            None => return Vec::new(),
            Some(DarbaLevel::One) => (Moment::Darba, Moment::Hit),
            Some(_) => (Moment::Answer, Moment::Answered),
        };
        let seat_before = self.mode.after(played.seat, self.mode.seat_count() - 1);
        vec![
            Reaction { seat: played.seat, moment: own },
            Reaction { seat: seat_before, moment: victims },
        ]
    }

    pub fn on_challenge(self, challenge: ChallengeMade) -> Vec<Reaction> {
        if !challenge.is_right() {
            return Vec::new();
        }
        vec![
            Reaction { seat: challenge.seat, moment: Moment::Catch },
            Reaction { seat: challenge.accused, moment: Moment::Caught },
        ]
    }

    pub fn on_award(self, award: Award) -> Vec<Reaction> {
        let is_king = matches!(award.kind, AwardKind::Dealer { verdict: DealerVerdict::King });
        let is_missa = award.kind == AwardKind::Missa;
        let is_large = award.points >= WORTH_A_WORD;
        if is_king {
            self.everyone(|seat| Moment::King { is_ours: seat.team() == award.team })
        } else if award.seat == Some(self.player) && (is_large || is_missa) {
            self.partner(Moment::Cheer)
        } else if award.team != self.player.team() && is_large {
            self.partner(Moment::Console)
        } else if is_missa {
            self.those(Moment::Missa, |seat| award.seat == Some(seat))
        } else {
            Vec::new()
        }
    }

    pub fn on_comeback(self, team: Team) -> Vec<Reaction> {
        self.those(Moment::Comeback, |seat| seat.team() == team)
    }

    /// The player has been thinking for a long time.
    pub fn on_long_think(self) -> Vec<Reaction> {
        self.those(Moment::Wait, |seat| seat != self.player)
    }

    pub fn on_win(self, winner: Team) -> Vec<Reaction> {
        self.everyone(|seat| if seat.team() == winner { Moment::Win } else { Moment::Loss })
    }

    fn everyone(self, moment_of: impl Fn(Seat) -> Moment) -> Vec<Reaction> {
        self.mode.seats().map(|seat| Reaction { seat, moment: moment_of(seat) }).collect()
    }

    fn those(self, moment: Moment, is_concerned: impl Fn(Seat) -> bool) -> Vec<Reaction> {
        let seats = self.mode.seats().filter(|&seat| is_concerned(seat));
        seats.map(|seat| Reaction { seat, moment }).collect()
    }

    /// In 1v1 that is nobody.
    fn partner(self, moment: Moment) -> Vec<Reaction> {
        self.those(moment, |seat| seat != self.player && seat.team() == self.player.team())
    }
}

/// Remembers who has been far behind.
#[derive(Default)]
pub struct Comebacks {
    was_far_behind: ByTeam<bool>,
}

impl Comebacks {
    /// Takes in the score, and gives the team that has come back with it.
    pub fn update(&mut self, score: ByTeam<u16>) -> Option<Team> {
        let mut comeback = None;
        for team in Team::ALL {
            if score[team] + FAR_BEHIND <= score[!team] {
                self.was_far_behind[team] = true;
            } else if score[team] > score[!team] && self.was_far_behind[team] {
                self.was_far_behind[team] = false;
                comeback = Some(team);
            }
        }
        comeback
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comeback_is_noticed_once_and_only_from_far_behind() {
        let mut comebacks = Comebacks::default();
        let scores = [[0, 9], [10, 9], [10, 20], [20, 20], [21, 20], [22, 20]];
        let noticed = scores.map(|score| comebacks.update(ByTeam(score)));
        assert_eq!(noticed, [None, None, None, None, Some(Team::Even), None]);
    }
}
