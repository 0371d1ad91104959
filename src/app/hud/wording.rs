//! The words for what the rules say only as data.

use bevy::prelude::*;

use super::faces::character;
use crate::app::art::palette;
use crate::app::play::{Rejected, Rules};
use crate::app::table::Happening;
use crate::app::words::{Gender, Person, Words, say};
use crate::host;
use crate::rules::{
    Award, AwardKind, Board, Call, Card, DarbaLevel, DealerVerdict, Illegal, Seat, Team,
};

/// In a sentence a name may be so many times as wide as it is high.
const NAME_IN_A_SENTENCE: f32 = 7.5;
const NAME_OF_A_TEAM: f32 = 4.2;

/// The words of one table, as its viewer reads them.
#[derive(Clone, Copy, Deref)]
pub struct Wording<'a> {
    #[deref]
    words: &'a Words,
    pub rules: &'a Rules,
}

/// The key of a kind of award's name. With `-about` it is the key of what it is for.
pub fn award_key(kind: AwardKind) -> &'static str {
    match kind {
        AwardKind::Darba { .. } => "award-darba",
        AwardKind::Missa => "award-missa",
        AwardKind::Ronda => "award-ronda",
        AwardKind::Tringla => "award-tringla",
        AwardKind::Tie => "award-tie",
        AwardKind::SharedTie => "award-shared-tie",
        AwardKind::Challenge => "award-challenge",
        AwardKind::Count => "award-count",
        AwardKind::Dealer { .. } => "award-dealer",
    }
}

impl<'a> Wording<'a> {
    pub fn new(words: &'a Words, rules: &'a Rules) -> Self {
        Self { words, rules }
    }

    pub fn full_name(self, seat: Seat) -> String {
        let terms = self.rules.terms();
        let viewer = self.rules.seat();
        if let Some(id) = character(self.words, terms, viewer, seat) {
            return self.name("name", id);
        }
        match self.letters.visible_name(&terms.names[seat]) {
            Some(own_name) => own_name,
            None if self.rules.is_viewers(seat) => say!(self, "you"),
            None => {
                say!(self, "player-number", number = seat.number() + 1, who = self.gender(seat))
            }
        }
    }

    /// Whoever sits in a seat, to pass to a message. Their name is short enough for a sentence.
    pub fn seat(self, seat: Seat) -> Person {
        Person {
            name: self.letters.shortened(&self.full_name(seat), NAME_IN_A_SENTENCE),
            gender: self.gender(seat),
            is_viewer: self.rules.is_viewers(seat),
        }
    }

    fn gender(self, seat: Seat) -> Gender {
        let viewer = self.rules.seat();
        match character(self.words, self.rules.terms(), viewer, seat) {
            Some(id) => self.gender_of(id),
            None if self.rules.is_viewers(seat) => self.player_gender,
            None => self.gender_of(&self.rules.portraits[seat]),
        }
    }

    /// The gender that all of a team's players have, if they have the same.
    fn team_gender(self, team: Team) -> Gender {
        let seats = self.rules.board().mode().seats().filter(|seat| seat.team() == team);
        let genders = seats.map(|seat| self.gender(seat));
        let shared = genders.reduce(|one, other| if one == other { one } else { Gender::Unknown });
        shared.unwrap_or_default()
    }

    fn is_ours(self, team: Team) -> bool {
        team == self.rules.seat().team()
    }

    /// "Us" or "Them", which can stand only as a label. For a watcher it is its first player's name.
    pub fn team(self, team: Team) -> String {
        if self.rules.view().own_seat().is_none() {
            return self
                .letters
                .shortened(&self.full_name(Seat::ALL[team as usize]), NAME_OF_A_TEAM);
        }
        let side = if self.is_ours(team) { "us" } else { "them" };
        let key = format!("{side}-{}", self.rules.board().mode());
        say!(self, &key, who = self.team_gender(team))
    }

    pub fn colour(self, team: Team) -> Color {
        if self.is_ours(team) { palette::US } else { palette::THEM }
    }

    pub fn call(self, call: Call) -> String {
        say!(self, if call == Call::Ronda { "ronda" } else { "tringla" })
    }

    pub fn darba(self, level: DarbaLevel) -> String {
        say!(self, &format!("award-darba-{}", level.points()))
    }

    pub fn card(self, card: Card) -> String {
        say!(self, "card", rank = card.rank().number(), suit = card.suit().letter().to_string())
    }

    pub fn verdict(self, verdict: DealerVerdict) -> String {
        let key = match verdict {
            DealerVerdict::Missed => "verdict-missed",
            DealerVerdict::King => "verdict-king",
            DealerVerdict::Ace => "verdict-ace",
            DealerVerdict::Plain => "verdict-plain",
        };
        say!(self, key)
    }

    pub fn award_title(self, kind: AwardKind) -> String {
        match kind {
            AwardKind::Darba { level, missa: false } => self.darba(level),
            AwardKind::Darba { level, .. } => {
                say!(self, "award-with-missa", darba = self.darba(level))
            }
            _ => say!(self, award_key(kind)),
        }
    }

    pub fn award_about(self, award: Award) -> String {
        if award.withheld > 0 {
            return say!(self, "award-withheld", points = award.withheld);
        }
        match award.kind {
            AwardKind::Dealer { verdict } => self.verdict(verdict),
            AwardKind::Darba { level: DarbaLevel::Five | DarbaLevel::Ten, .. } => {
                say!(self, "award-chain-about")
            }
            kind => say!(self, &format!("{}-about", award_key(kind))),
        }
    }

    /// The player who earned an award, or else the team.
    pub fn earner(self, award: Award) -> String {
        award.seat.map_or_else(|| self.team(award.team), |seat| self.seat(seat).name)
    }

    /// What a card would do if it were played now.
    pub fn preview(self, board: &Board, card: Card) -> String {
        let preview = board.preview(card.rank());
        if preview.takes.is_empty() {
            return say!(self, "preview-lays");
        }
        let mut parts = vec![say!(self, "preview-takes", count = preview.takes.len())];
        if let Some(level) = preview.darba {
            parts.push(self.darba(level));
        }
        if preview.missa {
            parts.push(say!(self, "award-missa"));
        }
        parts.join(" · ")
    }

    /// A line of the list of moves, without who made it.
    pub fn happening(self, what: Happening, name_card: impl Fn(Card) -> String) -> String {
        match what {
            Happening::Dealt { deck, round } => {
                say!(self, "line-dealt", deck = deck, round = round)
            }
            Happening::Played { card, takes: 0, .. } => name_card(card),
            Happening::Played { card, darba: Some(level), .. } => {
                say!(self, "line-darba", card = name_card(card), darba = self.darba(level))
            }
            Happening::Played { card, takes, .. } => {
                say!(self, "line-takes", card = name_card(card), count = takes)
            }
            Happening::Called { call, .. } => say!(self, "exclaim", word = self.call(call)),
            Happening::Tie(Some(rank)) => say!(self, "tie-on", rank = rank.number()),
            Happening::Tie(None) => say!(self, "tie-lifted"),
            Happening::Challenged { accused, rank, is_right, .. } => {
                let key = if is_right { "line-caught" } else { "line-missed" };
                say!(self, key, accused = self.seat(accused), rank = rank.number())
            }
            Happening::Revealed { call, rank, .. } => {
                say!(self, "announce", call = self.call(call), rank = rank.number())
            }
            Happening::Scored(award) => self.award_title(award.kind),
        }
    }

    /// The same as a whole sentence, for a screen reader.
    pub fn sentence(self, what: Happening) -> String {
        let deed = match what {
            // "Takes 2" would sound like a rank.
            Happening::Played { card, takes: takes @ 1.., darba: None, .. } => {
                [self.card(card), say!(self, "preview-takes", count = takes)].join(self.comma())
            }
            _ => self.happening(what, |card| self.card(card)),
        };
        if let Happening::Scored(award) = what {
            let who = self.earner(award);
            say!(self, "spoken-award", what = deed, points = award.points, who = who)
        } else if let Some(seat) = what.seat() {
            say!(self, "spoken-line", who = self.full_name(seat), what = deed)
        } else {
            deed
        }
    }

    pub fn refusal(self, refusal: Rejected) -> String {
        match refusal {
            Rejected::Move(host::Refusal::Illegal(illegal)) => self.illegal(illegal),
            Rejected::Move(_) => say!(self, "refused-moved-on"),
            Rejected::NothingToAnnounce => say!(self, "refused-no-pair"),
            Rejected::NoHintNow => say!(self, "refused-hint"),
            Rejected::NotYetInLesson => say!(self, "refused-lesson"),
        }
    }

    fn illegal(self, illegal: Illegal) -> String {
        match illegal {
            Illegal::OutOfTurn(seat) => say!(self, "refused-turn", name = self.seat(seat)),
            Illegal::Barred(_) => say!(self, "refused-barred"),
            Illegal::AlreadyCaught(..) => say!(self, "refused-caught"),
            Illegal::TooLateToAnnounce(..) => say!(self, "refused-late"),
            Illegal::CallsClosed(_) => say!(self, "refused-calls-closed"),
            Illegal::NoPair(..) | Illegal::AlreadyAnnounced(..) => say!(self, "refused-no-pair"),
            _ => say!(self, "refused-now"),
        }
    }
}
