//! Who sits where. This is the one place that gives a seat its bot.

use crate::ai::{Bot, bot_seed};
use crate::config::{AiConfig, Name, Seating};
use crate::notation::{Header, Player};
use crate::rules::{BySeat, Mode, Seat};

/// Who plays a seat.
#[derive(Clone, Debug)]
pub enum Sitter {
    /// `stand_in` plays for them when they are away or out of time.
    Person {
        stand_in: Bot,
    },
    Bot(Bot),
}

/// The profiles for seats that have none yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Levels {
    pub partner: Name,
    pub opponents: Name,
    /// In place of `opponents`, the seat after the owner's and the one before it.
    pub right: Option<Name>,
    pub left: Option<Name>,
}

impl Levels {
    /// Those of the config's seating.
    pub fn usual(ai: &AiConfig) -> Self {
        let Seating { partner, opponents, right, left, .. } = ai.seating.clone();
        Self { partner, opponents, right, left }
    }

    /// The level of a bot in this seat, at the table of the record's owner.
    pub fn at(&self, seat: Seat, owner: Seat) -> &Name {
        match Mode::TwoVsTwo.steps(owner, seat) {
            1 => self.right.as_ref().unwrap_or(&self.opponents),
            3 => self.left.as_ref().unwrap_or(&self.opponents),
            _ => &self.partner,
        }
    }
}

/// Seats people where `is_person` says, and bots elsewhere. A seat keeps the bot that it has.
pub fn seat_bots(header: &mut Header, levels: &Levels, is_person: impl Fn(Seat) -> bool) {
    let player_at = |seat| {
        if is_person(seat) {
            return Player::Human;
        }
        match header.player(seat) {
            Some(bot @ Player::Bot(_)) => bot.clone(),
            _ => Player::Bot(levels.at(seat, header.owner).to_string()),
        }
    };
    header.seats = header.setup.mode.seats().map(player_at).collect();
}

/// A match's players, from the config as it is now. A person's seat that is not `is_taken` is
/// played by the profile for autoplay.
pub fn sitters(header: &Header, ai: &AiConfig, is_taken: impl Fn(Seat) -> bool) -> BySeat<Sitter> {
    let ai = if has_built_in_bots(header) { AiConfig::original() } else { ai };
    BySeat::from_fn(|seat| {
        let bot = bot_for(seat, header, ai);
        if is_taken(seat) {
            Sitter::Person { stand_in: bot.hiding_nothing() }
        } else {
            Sitter::Bot(bot)
        }
    })
}

/// Whether this config would have a bot of the match play otherwise than the built-in profile of
/// its name. The owner's seat is left out, and so is a profile of the player's own making.
pub fn has_retuned_bot(header: &Header, ai: &AiConfig) -> bool {
    let others = header.setup.mode.seats().filter(|&seat| seat != header.owner);
    let mut profiles = others.filter_map(|seat| header.player(seat)?.profile());
    !has_built_in_bots(header) && profiles.any(|name| ai.has_retuned(name))
}

/// Everyone meets the same players in the daily deck.
fn has_built_in_bots(header: &Header) -> bool {
    header.is_daily()
}

fn bot_for(seat: Seat, header: &Header, ai: &AiConfig) -> Bot {
    let player = header.player(seat);
    let is_persons_seat = seat == header.owner || player == Some(&Player::Human);
    let usual_levels = Levels::usual(ai);
    let fallback =
        if is_persons_seat { &ai.seating.autoplay } else { usual_levels.at(seat, header.owner) };
    // A saved match may name a profile that has since left the config.
    let named = player.and_then(Player::profile).and_then(|name| ai.profile(name).ok());
    let profile = named.or_else(|| ai.profile(fallback).ok()).cloned().unwrap_or_default();
    Bot::new(&profile, bot_seed(header.setup.seed))
}
