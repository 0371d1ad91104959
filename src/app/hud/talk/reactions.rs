//! What each event means to each seat. Nothing here is given a hidden card.

use super::moment::{Moment, Reacted};
use crate::app::table::events::{CardsTaken, ChallengeMade, RoundBegan};
use crate::app::table::{Happening, Scene};
use crate::host::Phrase;
use crate::rules::{Award, AwardKind, Darba, DarbaLevel, DealerVerdict, Mode, Seat, Team};

/// An award of so many points draws a word from the player's partner.
const WORTH_A_WORD: u16 = 4;
/// A capture of so many ranks is a long run.
const LONG_RUN: u8 = 3;

/// The seats that react, and which of them is the player's.
#[derive(Clone, Copy)]
pub struct Audience {
    mode: Mode,
    player: Seat,
}

impl Audience {
    pub fn of(scene: &Scene) -> Self {
        Self { mode: scene.board.mode(), player: scene.viewer }
    }

    pub fn on_round(self, began: RoundBegan) -> Vec<Reacted> {
        let begins_the_match = began.deck == 1 && began.round == 1;
        self.everyone(|_| if begins_the_match { Moment::Greet } else { Moment::Deal })
    }

    pub fn on_darba(self, darba: Darba) -> Vec<Reacted> {
        let (own, victims) = match darba.level {
            DarbaLevel::One => (Moment::Darba, Moment::Hit),
            DarbaLevel::Five | DarbaLevel::Ten => (Moment::Answer, Moment::Answered),
        };
        let seat_before = self.mode.after(darba.seat, self.mode.seat_count() - 1);
        vec![
            Reacted { seat: darba.seat, moment: own },
            Reacted { seat: seat_before, moment: victims },
        ]
    }

    pub fn on_capture(self, taken: CardsTaken) -> Vec<Reacted> {
        match taken.by {
            Some(seat) if taken.cards.ranks().len() >= LONG_RUN => self.haul(seat, Moment::Run),
            _ => Vec::new(),
        }
    }

    pub fn on_challenge(self, challenge: ChallengeMade) -> Vec<Reacted> {
        if !challenge.is_right() {
            return Vec::new();
        }
        vec![
            Reacted { seat: challenge.seat, moment: Moment::Catch },
            Reacted { seat: challenge.accused, moment: Moment::Caught },
        ]
    }

    pub fn on_award(self, award: Award) -> Vec<Reacted> {
        if award.kind == (AwardKind::Dealer { verdict: DealerVerdict::King }) {
            return self.everyone(|seat| Moment::King { is_ours: seat.team() == award.team });
        }
        let is_missa =
            matches!(award.kind, AwardKind::Missa | AwardKind::Darba { missa: true, .. });
        let mut reactions = match award.seat {
            Some(seat) if is_missa => self.haul(seat, Moment::Missa),
            _ => Vec::new(),
        };
        let is_large = award.points >= WORTH_A_WORD;
        if award.seat == Some(self.player) && (is_large || is_missa) {
            reactions.extend(self.partner_of(self.player, Moment::Cheer));
        } else if award.team != self.player.team() && is_large && !is_missa {
            reactions.extend(self.partner_of(self.player, Moment::Console));
        }
        reactions
    }

    pub fn on_comeback(self, team: Team) -> Vec<Reacted> {
        self.those(Moment::Comeback, |seat| seat.team() == team)
    }

    pub fn on_win(self, winner: Team) -> Vec<Reacted> {
        self.everyone(|seat| if seat.team() == winner { Moment::Win } else { Moment::Loss })
    }

    /// Praise is for whoever played last, and a nudge for whoever is to play.
    pub fn on_phrase(self, speaker: Seat, phrase: Phrase, scene: &Scene) -> Vec<Reacted> {
        let is_addressed = |seat| match phrase {
            Phrase::WellPlayed => last_other_to_play(scene, speaker) == Some(seat),
            Phrase::YourTurn => scene.turn == Some(seat),
            _ => true,
        };
        self.those(Moment::Reply(phrase), |seat| seat != speaker && is_addressed(seat))
    }

    /// Who might answer a remark, and how.
    pub fn on_remark(self, remark: Reacted) -> Vec<Reacted> {
        use Moment::{Answer, Answered, Call, Catch, Caught, Close, Comeback, Darba, Deal, Hit};
        let agreement = self.partner_of(remark.seat, Moment::Agree);
        match remark.moment {
            Call | Darba | Answer | Moment::Run | Moment::Missa | Catch | Comeback => {
                let retorts = self.those(Moment::Retort, |seat| seat.team() != remark.seat.team());
                [retorts, agreement].concat()
            }
            Deal | Hit | Answered | Moment::Robbed | Caught | Close => agreement,
            _ => Vec::new(),
        }
    }

    pub fn everyone(self, moment_of: impl Fn(Seat) -> Moment) -> Vec<Reacted> {
        self.mode.seats().map(|seat| Reacted { seat, moment: moment_of(seat) }).collect()
    }

    pub fn all_but_the_player(self, moment: Moment) -> Vec<Reacted> {
        self.those(moment, |seat| seat != self.player)
    }

    /// A seat takes a lot from the table, and the other side watches it go.
    fn haul(self, taker: Seat, moment: Moment) -> Vec<Reacted> {
        let robbed = self.those(Moment::Robbed, |seat| seat.team() != taker.team());
        [vec![Reacted { seat: taker, moment }], robbed].concat()
    }

    /// In 1v1 that is nobody.
    fn partner_of(self, own: Seat, moment: Moment) -> Vec<Reacted> {
        self.those(moment, |seat| seat != own && seat.team() == own.team())
    }

    fn those(self, moment: Moment, is_concerned: impl Fn(Seat) -> bool) -> Vec<Reacted> {
        let seats = self.mode.seats().filter(|&seat| is_concerned(seat));
        seats.map(|seat| Reacted { seat, moment }).collect()
    }
}

fn last_other_to_play(scene: &Scene, own: Seat) -> Option<Seat> {
    scene.lines.iter().rev().find_map(|line| match line.what {
        Happening::Played { seat, .. } if seat != own => Some(seat),
        _ => None,
    })
}
