//! The words for what the rules say only as data.

use bevy::prelude::*;

use crate::ai::reason::Reason;
use crate::app::play::{Refusal, Rules};
use crate::app::table::PLAYER;
use crate::app::theme::{Words, palette, say};
use crate::notation::Player;
use crate::rules::{Award, AwardKind, Call, Card, DarbaLevel, DealerVerdict, Illegal, Mode};
use crate::rules::{Seat, Team};

/// Each seat's emblem, after which a bot in that seat is named.
pub fn emblem(seat: Seat) -> &'static str {
    ["emblem-tea", "emblem-lantern", "emblem-teapot", "emblem-tagine"][usize::from(seat.number())]
}

pub fn seat_name(words: &Words, rules: &Rules, seat: Seat) -> String {
    if seat != PLAYER || matches!(rules.player(seat), Some(Player::Bot(_))) {
        say!(words, emblem(seat))
    } else if rules.player_name().is_empty() {
        say!(words, "you")
    } else {
        shortened(rules.player_name())
    }
}

/// As much of a name as a plate and a line of the log have room for.
fn shortened(name: &str) -> String {
    const ROOM: usize = 13;
    if name.chars().count() <= ROOM {
        return name.to_owned();
    }
    format!("{}…", name.chars().take(ROOM - 1).collect::<String>().trim_end())
}

pub fn team_name(words: &Words, mode: Mode, team: Team) -> String {
    let side = if team == PLAYER.team() { "us" } else { "them" };
    say!(words, &format!("{side}-{mode}"))
}

pub fn team_colour(team: Team) -> Color {
    if team == PLAYER.team() { palette::US } else { palette::THEM }
}

pub fn call(words: &Words, call: Call) -> String {
    say!(words, if call == Call::Ronda { "ronda" } else { "tringla" })
}

pub fn shout(words: &Words, level: DarbaLevel) -> String {
    say!(words, &format!("shout-{}", level.points()))
}

pub fn card(words: &Words, card: Card) -> String {
    say!(words, "card", rank = card.rank().number(), suit = card.suit().letter().to_string())
}

fn verdict_key(verdict: DealerVerdict) -> &'static str {
    match verdict {
        DealerVerdict::Missed => "verdict-missed",
        DealerVerdict::King => "verdict-king",
        DealerVerdict::Ace => "verdict-ace",
        DealerVerdict::Plain => "verdict-plain",
    }
}

pub fn verdict(words: &Words, verdict: DealerVerdict) -> String {
    say!(words, verdict_key(verdict))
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

pub fn award_title(words: &Words, kind: AwardKind) -> String {
    match kind {
        AwardKind::Darba { level, missa } => {
            let darba = say!(words, &format!("award-darba-{}", level.points()));
            if missa { say!(words, "award-with-missa", darba = darba) } else { darba }
        }
        _ => say!(words, award_key(kind)),
    }
}

pub fn award_about(words: &Words, award: Award) -> String {
    match award.kind {
        _ if award.withheld > 0 => say!(words, "award-withheld", points = award.withheld),
        AwardKind::Dealer { verdict } => say!(words, verdict_key(verdict)),
        AwardKind::Darba { level: DarbaLevel::Five | DarbaLevel::Ten, .. } => {
            say!(words, "award-chain-about")
        }
        kind => say!(words, &format!("{}-about", award_key(kind))),
    }
}

/// The player who earned an award, or else the team.
pub fn award_earner(words: &Words, rules: &Rules, award: Award) -> String {
    let team = || team_name(words, rules.board().mode(), award.team);
    award.seat.map_or_else(team, |seat| seat_name(words, rules, seat))
}

pub fn refusal(words: &Words, rules: &Rules, refusal: Refusal) -> String {
    let key = match refusal {
        Refusal::Illegal(Illegal::OutOfTurn(seat)) => {
            return say!(words, "refused-turn", name = seat_name(words, rules, seat));
        }
        Refusal::Illegal(Illegal::Barred(_)) => "refused-barred",
        Refusal::Illegal(Illegal::AlreadyCaught(..)) => "refused-caught",
        Refusal::Illegal(Illegal::TooLateToAnnounce(..)) => "refused-late",
        Refusal::Illegal(Illegal::NoPair(..) | Illegal::AlreadyAnnounced(..))
        | Refusal::NothingToAnnounce => "refused-no-pair",
        Refusal::NoHintNow => "refused-hint",
        Refusal::NotYetInLesson => "refused-lesson",
        Refusal::Illegal(_) => "refused-now",
    };
    say!(words, key)
}

/// Why a card is the one to play, in a sentence.
pub fn reason(words: &Words, better: Card, reason: Reason) -> String {
    let (key, count) = match reason {
        Reason::OnlyChoice => ("reason-only", 0),
        Reason::WinsMatch => ("reason-wins", 0),
        Reason::Darba(level) => ("reason-darba", level.points()),
        Reason::Missa => ("reason-missa", 0),
        Reason::KeepsKing => ("reason-king", 0),
        Reason::ShedsAce => ("reason-ace", 0),
        Reason::DodgesRaise => ("reason-dodges", 0),
        Reason::Takes(count) => ("reason-takes", count.into()),
        Reason::Bait => ("reason-bait", 0),
        Reason::Dead => ("reason-dead", 0),
        Reason::Safer(count) => ("reason-safer", count.into()),
        Reason::Outlook => ("reason-outlook", 0),
    };
    say!(words, key, card = card(words, better), count = count)
}
