//! The `match` line: how a match starts, and who plays it.

use std::fmt;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::words::{SyntaxError, Word, number};
use crate::rules::{ByTeam, Mode, RuleSet, Seat, Setup, Switch, Target};

/// The version of the notation that this program writes, and the newest that it reads.
const FORMAT: u64 = 1;

/// Who fills a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    Human,
    /// The AI profile of this name.
    Bot(String),
}

impl Player {
    /// The word for a human in `seats=`, which no AI profile may take.
    pub const HUMAN: &str = "human";
}

/// All that a `match` line says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Header {
    pub setup: Setup,
    /// Who sits where, from seat 0. Empty if the record does not say.
    pub seats: Vec<Player>,
    /// The human player's name. Empty if there is none.
    pub name: String,
    /// A match taken over from a replay, which does not count in the statistics.
    pub practice: bool,
}

impl From<Setup> for Header {
    fn from(setup: Setup) -> Self {
        Self { setup, seats: Vec::new(), name: String::new(), practice: false }
    }
}

impl Header {
    /// The longest player's name, in characters.
    pub const MAX_NAME: usize = 24;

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
        match key {
            "format" | "seed" => {}
            "dealer" => self.setup.dealer = Seat::read(value)?,
            "score" => {
                let both = value.split_once('-');
                let both = both.and_then(|(even, odd)| Some([number(even)?, number(odd)?]));
                self.setup.score = ByTeam(both.ok_or_else(|| refuse("a score such as 35-20"))?);
            }
            "seats" => {
                let player = |name: String| {
                    if name == Player::HUMAN { Player::Human } else { Player::Bot(name) }
                };
                let players = value.split(',').map(|word| String::read(word).map(player));
                self.seats = players.collect::<Result<_, _>>()?;
                if self.seats.len() != usize::from(self.setup.mode.seat_count()) {
                    return Err(refuse("one player for each seat"));
                }
            }
            "name" => {
                self.name = percent_decode_str(value).decode_utf8_lossy().into_owned();
                if self.name.chars().count() > Self::MAX_NAME {
                    return Err(refuse(&format!(
                        "a name of at most {} characters",
                        Self::MAX_NAME
                    )));
                }
            }
            "practice" => self.practice = choose(key, &["off", "on"], value)? == 1,
            _ => set_rule(&mut self.setup.rules, key, value)?,
        }
        Ok(())
    }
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
        write!(f, "match {mode} format={FORMAT} dealer={dealer} seed={seed}")?;
        if (even, odd) != (0, 0) {
            write!(f, " score={even}-{odd}")?;
        }
        f.write_str(&write_rules(&rules))?;
        for (place, player) in self.seats.iter().enumerate() {
            f.write_str(if place == 0 { " seats=" } else { "," })?;
            f.write_str(match player {
                Player::Human => Player::HUMAN,
                Player::Bot(profile) => profile,
            })?;
        }
        if !self.name.is_empty() {
            write!(f, " name={}", utf8_percent_encode(&self.name, NON_ALPHANUMERIC))?;
        }
        if self.practice {
            f.write_str(" practice=on")?;
        }
        Ok(())
    }
}
