//! The `match` line: how a match starts, and who plays it.

use std::fmt;

use jiff::civil::Date;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use super::words::{SyntaxError, Word, number};
use crate::rules::{BySeat, ByTeam, Mode, RuleSet, Seat, Setup, Switch, Target};

/// The newest version of the notation. A record is written in the oldest that can hold it.
const FORMAT: u64 = 2;

/// Who fills a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) enum Player {
    Human,
    /// The AI profile of this name.
    Bot(String),
}

impl Player {
    /// The word for a human in `seats=`, which no AI profile may take.
    pub const HUMAN: &str = "human";

    /// The name of its AI profile.
    pub fn profile(&self) -> Option<&str> {
        match self {
            Self::Human => None,
            Self::Bot(profile) => Some(profile),
        }
    }
}

impl TryFrom<String> for Player {
    type Error = SyntaxError;
    fn try_from(word: String) -> Result<Self, SyntaxError> {
        let name = String::read(&word)?;
        Ok(if name == Self::HUMAN { Self::Human } else { Self::Bot(name) })
    }
}

impl From<Player> for String {
    fn from(player: Player) -> Self {
        player.profile().unwrap_or(Player::HUMAN).to_owned()
    }
}

/// What a match was played for, beyond itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Occasion {
    /// The tour's café of this id.
    Cafe(String),
    /// That date's deck. The match ends with it.
    Daily(Date),
}

/// All that a `match` line says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Header {
    pub setup: Setup,
    /// Who sits where, from seat 0. Empty if the record does not say.
    pub seats: Vec<Player>,
    /// The people's names. Empty where there is none.
    pub names: BySeat<String>,
    /// The seat of the player whose record this is.
    pub owner: Seat,
    /// A match taken over from a replay, which does not count in the statistics.
    pub practice: bool,
    /// Whether the owner was given a hint.
    pub hinted: bool,
    /// Whether the owner gave the match up.
    pub given_up: bool,
    pub occasion: Option<Occasion>,
}

impl From<Setup> for Header {
    fn from(setup: Setup) -> Self {
        Self {
            setup,
            seats: Vec::new(),
            names: BySeat::default(),
            owner: Seat::ALL[0],
            practice: false,
            hinted: false,
            given_up: false,
            occasion: None,
        }
    }
}

impl Header {
    /// The longest player's name, in characters.
    pub const MAX_NAME: usize = 24;

    /// Who sits there, if the record says.
    pub fn player(&self, seat: Seat) -> Option<&Player> {
        self.seats.get(usize::from(seat.number()))
    }

    /// Whether format 1 cannot say all of it.
    fn needs_format_2(&self) -> bool {
        self.names_others()
            || self.owner != Seat::ALL[0]
            || self.hinted
            || self.given_up
            || self.occasion.is_some()
    }

    fn names_others(&self) -> bool {
        self.names.0[1..].iter().any(|name| !name.is_empty())
    }

    /// Reads the words after `match`.
    pub(super) fn read<'a>(mut words: impl Iterator<Item = &'a str>) -> Result<Self, SyntaxError> {
        let mode = words.next();
        let words: Vec<_> = words.collect();
        // A newer format may have words that this one lacks, so the version is judged first.
        for (_, version) in
            words.iter().filter_map(|word| key_value(word).ok()).filter(|(key, _)| key == "format")
        {
            match u64::read(version)? {
                0 => return Err(SyntaxError::unexpected("a format from 1", version)),
                1..=FORMAT => {}
                newer => return Err(SyntaxError::NewerFormat(newer)),
            }
        }

        let mode = Mode::take(&mut mode.into_iter())?;
        let pairs = words.into_iter().map(key_value).collect::<Result<Vec<_>, _>>()?;
        let seed = pairs.iter().find(|(key, _)| key == "seed").map(|(_, seed)| u64::read(seed));
        let mut header =
            Self::from(Setup::new(mode, seed.transpose()?.unwrap_or_else(rand::random)));
        for (place, (key, value)) in pairs.iter().enumerate() {
            if pairs[..place].iter().any(|(earlier, _)| earlier == key) {
                return Err(SyntaxError::Repeated(key.clone()));
            }
            header.set(key, value)?;
        }
        Ok(header)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), SyntaxError> {
        let refuse = |expected: &str| SyntaxError::unexpected(expected, value);
        let is_on = || choose(key, &["off", "on"], value).map(|place| place == 1);
        match key {
            "format" | "seed" => {}
            "dealer" => self.setup.dealer = Seat::read(value)?,
            "score" => {
                let both = value.split_once('-');
                let both = both.and_then(|(even, odd)| Some([number(even)?, number(odd)?]));
                self.setup.score = ByTeam(both.ok_or_else(|| refuse("a score such as 35-20"))?);
            }
            "seats" => {
                self.seats = self.one_for_each_seat(value, |word| word.to_owned().try_into())?
            }
            "name" => self.names.0[0] = read_name(value)?,
            "names" => {
                let names = self.one_for_each_seat(value, read_name)?;
                self.names.0[..names.len()].clone_from_slice(&names);
            }
            "owner" => {
                let seat = Some(Seat::read(value)?).filter(|&seat| self.setup.mode.has(seat));
                self.owner = seat.ok_or_else(|| refuse("a seat of this match"))?;
            }
            "practice" => self.practice = is_on()?,
            "hinted" => self.hinted = is_on()?,
            "given-up" => self.given_up = is_on()?,
            "cafe" => self.occasion = Some(Occasion::Cafe(String::read(value)?)),
            "daily" => {
                let date = value.parse().map_err(|_| refuse("a date such as 2027-01-31"))?;
                self.occasion = Some(Occasion::Daily(date));
            }
            _ => set_rule(&mut self.setup.rules, key, value)?,
        }
        Ok(())
    }

    fn one_for_each_seat<T>(
        &self,
        list: &str,
        read: impl Fn(&str) -> Result<T, SyntaxError>,
    ) -> Result<Vec<T>, SyntaxError> {
        let all = list.split(',').map(read).collect::<Result<Vec<_>, _>>()?;
        if all.len() != usize::from(self.setup.mode.seat_count()) {
            return Err(SyntaxError::unexpected("one player for each seat", list));
        }
        Ok(all)
    }
}

fn read_name(word: &str) -> Result<String, SyntaxError> {
    let name = percent_decode_str(word).decode_utf8_lossy().into_owned();
    if name.chars().count() > Header::MAX_NAME {
        let expected = format!("a name of at most {} characters", Header::MAX_NAME);
        return Err(SyntaxError::unexpected(expected, word));
    }
    Ok(name)
}

/// A name as it may be kept and shown: short, and with nothing in it that commands a terminal or
/// turns the text round it.
pub(crate) fn plain_name(name: &str) -> String {
    let steers = |c: char| matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    name.chars().filter(|&c| !c.is_control() && !steers(c)).take(Header::MAX_NAME).collect()
}

/// Splits `key=value`, and lowers the key's case.
pub(super) fn key_value(word: &str) -> Result<(String, &str), SyntaxError> {
    let (key, value) =
        word.split_once('=').ok_or_else(|| SyntaxError::unexpected("key=value", word))?;
    Ok((key.to_ascii_lowercase(), value))
}

/// Reads house rules as a `match` line writes them, separated by spaces or commas.
pub(crate) fn read_rules(text: &str) -> Result<RuleSet, SyntaxError> {
    let (mut rules, mut keys) = (RuleSet::default(), Vec::new());
    for word in text.split(',').flat_map(str::split_whitespace) {
        let (key, value) = key_value(word)?;
        if keys.contains(&key) {
            return Err(SyntaxError::Repeated(key));
        }
        set_rule(&mut rules, &key, value)?;
        keys.push(key);
    }
    Ok(rules)
}

/// The keys of the rules that are not standard, each after a space.
pub(crate) fn write_rules(rules: &RuleSet) -> String {
    let target = rules.target.map(|target| format!(" target={}", target.points()));
    let changed = Switch::ALL.iter().filter(|switch| (switch.get)(rules) != 0);
    let switches = changed.map(|switch| format!(" {}={}", switch.key, switch.value(rules)));
    target.into_iter().chain(switches).collect()
}

/// Sets the house rule that a `match` line calls `key`.
fn set_rule(rules: &mut RuleSet, key: &str, value: &str) -> Result<(), SyntaxError> {
    if key == "target" {
        let (least, most) = Target::RANGE.into_inner();
        let refusal = || SyntaxError::unexpected(format!("a target from {least} to {most}"), value);
        rules.target = Some(number(value).and_then(Target::new).ok_or_else(refusal)?);
    } else if let Some(switch) = Switch::ALL.iter().find(|switch| switch.key == key) {
        (switch.set)(rules, choose(key, switch.values, value)?);
    } else {
        let keys = Switch::ALL.map(|switch| switch.key).join(", ");
        return Err(SyntaxError::unexpected(
            format!("a known key (the house rules are target, {keys})"),
            key,
        ));
    }
    Ok(())
}

fn choose(key: &str, values: &[&str], value: &str) -> Result<usize, SyntaxError> {
    let place = values.iter().position(|name| name.eq_ignore_ascii_case(value));
    place.ok_or_else(|| SyntaxError::unexpected(format!("{key}={}", values.join("|")), value))
}

impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Setup { mode, rules, dealer, score: ByTeam([even, odd]), seed } = self.setup;
        let format = if self.needs_format_2() { 2 } else { 1 };
        write!(f, "match {mode} format={format} dealer={dealer} seed={seed}")?;
        if (even, odd) != (0, 0) {
            write!(f, " score={even}-{odd}")?;
        }
        f.write_str(&write_rules(&rules))?;
        if !self.seats.is_empty() {
            let seats: Vec<String> = self.seats.iter().cloned().map(String::from).collect();
            write!(f, " seats={}", seats.join(","))?;
        }
        let name = |seat| utf8_percent_encode(&self.names[seat], NON_ALPHANUMERIC).to_string();
        if self.names_others() {
            write!(f, " names={}", mode.seats().map(name).collect::<Vec<_>>().join(","))?;
        } else if !self.names.0[0].is_empty() {
            write!(f, " name={}", name(Seat::ALL[0]))?;
        }
        if self.owner != Seat::ALL[0] {
            write!(f, " owner={}", self.owner)?;
        }
        let marks =
            [("practice", self.practice), ("hinted", self.hinted), ("given-up", self.given_up)];
        for (key, _) in marks.into_iter().filter(|&(_, is_on)| is_on) {
            write!(f, " {key}=on")?;
        }
        match &self.occasion {
            Some(Occasion::Cafe(id)) => write!(f, " cafe={id}"),
            Some(Occasion::Daily(date)) => write!(f, " daily={date}"),
            None => Ok(()),
        }
    }
}
