//! The `match` line: how a match starts, and who plays it.

use std::collections::BTreeSet;
use std::fmt;

use jiff::civil::Date;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::finish::Finish;
use super::house_rules::{set_rule, write_rules};
use super::player::Player;
use super::words::{KeyValue, SyntaxError, Word, number};
use crate::rules::{BySeat, ByTeam, Mode, Seat, Setup};
use crate::text::is_direction_control;

/// The newest version of the notation. A record is written in the oldest that can hold it.
const FORMAT: u64 = 3;

/// What a match was played for, beyond itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Occasion {
    /// The tour's café of this id.
    Cafe(String),
    /// That date's deck. The match ends with it.
    Daily(Date),
}

/// Since when a bot of the match has played otherwise than its built-in profile does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Retuned {
    FromTheStart,
    Midway,
}

/// All that a `match` line says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Header {
    pub setup: Setup,
    /// Who sits where, from seat 0. Empty if the record does not say.
    pub seats: Vec<Player>,
    /// The people's names. Empty where there is none.
    pub names: BySeat<String>,
    /// The house player who sits for each bot. Empty where it is the usual one.
    pub faces: BySeat<String>,
    /// The seat of the player whose record this is.
    pub owner: Seat,
    /// A match that counts for nothing, such as one taken over from a replay.
    pub practice: bool,
    /// Whether the owner was given a hint.
    pub hinted: bool,
    /// Whether the owner gave the match up.
    pub given_up: bool,
    /// The actions that a stand-in made for a person, each by the position that it led to.
    pub stood_in: BTreeSet<usize>,
    pub occasion: Option<Occasion>,
    pub retuned: Option<Retuned>,
    /// Written as the owner's match ends. No record from before format 3 has it.
    pub finish: Option<Finish>,
}

impl From<Setup> for Header {
    fn from(setup: Setup) -> Self {
        Self {
            setup,
            seats: Vec::new(),
            names: BySeat::default(),
            faces: BySeat::default(),
            owner: Seat::ALL[0],
            practice: false,
            hinted: false,
            given_up: false,
            stood_in: BTreeSet::new(),
            occasion: None,
            retuned: None,
            finish: None,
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

    /// Whether the owner plays it in person, from its first card.
    pub fn is_own(&self) -> bool {
        !self.practice && self.player(self.owner).and_then(Player::profile).is_none()
    }

    /// Whether it is a whole match of the owner's, and so counts in the statistics.
    pub fn counts(&self) -> bool {
        self.is_own() && !self.is_daily()
    }

    pub(crate) fn is_daily(&self) -> bool {
        matches!(self.occasion, Some(Occasion::Daily(_)))
    }

    /// The oldest format that can say all of it.
    fn format(&self) -> u64 {
        if self.needs_format_3() {
            3
        } else if self.needs_format_2() {
            2
        } else {
            1
        }
    }

    /// Whether format 2 cannot say all of it.
    fn needs_format_3(&self) -> bool {
        self.setup.rules.has_later_rule()
            || self.retuned.is_some()
            || self.finish.is_some()
            || self.has_faces()
            || !self.stood_in.is_empty()
    }

    fn has_faces(&self) -> bool {
        self.faces.0.iter().any(|face| !face.is_empty())
    }

    /// Whether format 1 cannot say all of it.
    fn needs_format_2(&self) -> bool {
        self.names_others()
            || self.owner != Seat::ALL[0]
            || self.hinted
            || self.given_up
            || self.occasion.is_some()
    }

    /// Whether anyone but seat 0 has a name.
    fn names_others(&self) -> bool {
        self.names.0[1..].iter().any(|name| !name.is_empty())
    }

    /// Reads the words after `match`.
    pub(super) fn read<'a>(mut words: impl Iterator<Item = &'a str>) -> Result<Self, SyntaxError> {
        let mode = words.next().ok_or(SyntaxError::Missing(Mode::NAME))?;
        let words: Vec<_> = words.collect();
        // A newer format may have words that this one lacks, so the version is judged first.
        check_format(&words)?;

        let mode = Mode::read(mode)?;
        let pairs = words.into_iter().map(KeyValue::read).collect::<Result<Vec<_>, _>>()?;
        // The first dealer is drawn from the seed, unless `dealer=` names one.
        let seed = match pairs.iter().find(|pair| pair.key == "seed") {
            Some(seed) => u64::read(seed.value)?,
            None => rand::random(),
        };
        let mut header = Self::from(Setup::new(mode, seed));
        for (place, pair) in pairs.iter().enumerate() {
            if pairs[..place].iter().any(|earlier| earlier.key == pair.key) {
                return Err(SyntaxError::Repeated(pair.key.clone()));
            }
            header.set(pair)?;
        }
        header.finish = Finish::read(&pairs, mode)?;
        Ok(header)
    }

    fn set(&mut self, pair: &KeyValue) -> Result<(), SyntaxError> {
        let value = pair.value;
        let refuse = |expected: &str| SyntaxError::unexpected(expected, value);
        match pair.key.as_str() {
            // These are read before the others.
            "format" | "seed" => {}
            // And these after them.
            key if Finish::KEYS.contains(&key) => {}
            "dealer" => self.setup.dealer = Seat::read(value)?,
            "score" => {
                self.setup.score =
                    read_score(value).ok_or_else(|| refuse("a score such as 35-20"))?;
            }
            "seats" => {
                let player = |word: &str| word.to_owned().try_into();
                self.seats = pair.one_for_each_seat(self.setup.mode, "player", player)?;
            }
            "name" => self.names[Seat::ALL[0]] = read_name(value)?,
            "names" => {
                let names = pair.one_for_each_seat(self.setup.mode, "player", read_name)?;
                for (seat, name) in Seat::ALL.into_iter().zip(names) {
                    self.names[seat] = name;
                }
            }
            "faces" => {
                let faces = pair.one_for_each_seat(self.setup.mode, "face", read_face)?;
                for (seat, face) in Seat::ALL.into_iter().zip(faces) {
                    self.faces[seat] = face;
                }
            }
            "owner" => {
                self.owner = Seat::read(value)?;
                if !self.setup.mode.has(self.owner) {
                    return Err(refuse("a seat of this match"));
                }
            }
            "stood-in" => {
                let positions: Option<_> = value.split(',').map(number).collect();
                self.stood_in = positions.ok_or_else(|| refuse("numbers such as 12,16"))?;
            }
            "practice" => self.practice = pair.is_on()?,
            "hinted" => self.hinted = pair.is_on()?,
            "given-up" => self.given_up = pair.is_on()?,
            "retuned" => {
                let place = pair.place_among(&["off", "on", "midway"])?;
                self.retuned = [None, Some(Retuned::FromTheStart), Some(Retuned::Midway)][place];
            }
            "cafe" => self.occasion = Some(Occasion::Cafe(String::read(value)?)),
            "daily" => {
                let date = value.parse().map_err(|_| refuse("a date such as 2027-01-31"))?;
                self.occasion = Some(Occasion::Daily(date));
            }
            _ => set_rule(&mut self.setup.rules, pair)?,
        }
        Ok(())
    }
}

fn check_format(words: &[&str]) -> Result<(), SyntaxError> {
    let pairs = words.iter().filter_map(|word| KeyValue::read(word).ok());
    for format in pairs.filter(|pair| pair.key == "format") {
        match u64::read(format.value)? {
            0 => return Err(SyntaxError::unexpected("a format from 1", format.value)),
            1..=FORMAT => {}
            newer => return Err(SyntaxError::NewerFormat(newer)),
        }
    }
    Ok(())
}

fn read_score(word: &str) -> Option<ByTeam<u16>> {
    let (even, odd) = word.split_once('-')?;
    Some(ByTeam([number(even)?, number(odd)?]))
}

fn read_face(word: &str) -> Result<String, SyntaxError> {
    if word.is_empty() { Ok(String::new()) } else { String::read(word) }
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
    let is_plain = |&c: &char| !c.is_control() && !is_direction_control(c);
    name.chars().filter(is_plain).take(Header::MAX_NAME).collect()
}

impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Setup { mode, rules, dealer, score: ByTeam([even, odd]), seed } = self.setup;
        let format = self.format();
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
        } else if !self.names[Seat::ALL[0]].is_empty() {
            write!(f, " name={}", name(Seat::ALL[0]))?;
        }
        if self.has_faces() {
            let faces: Vec<_> = mode.seats().map(|seat| self.faces[seat].as_str()).collect();
            write!(f, " faces={}", faces.join(","))?;
        }
        if self.owner != Seat::ALL[0] {
            write!(f, " owner={}", self.owner)?;
        }
        let marks =
            [("practice", self.practice), ("hinted", self.hinted), ("given-up", self.given_up)];
        for (key, is_on) in marks {
            if is_on {
                write!(f, " {key}=on")?;
            }
        }
        if !self.stood_in.is_empty() {
            let positions: Vec<_> = self.stood_in.iter().map(usize::to_string).collect();
            write!(f, " stood-in={}", positions.join(","))?;
        }
        match &self.occasion {
            Some(Occasion::Cafe(id)) => write!(f, " cafe={id}")?,
            Some(Occasion::Daily(date)) => write!(f, " daily={date}")?,
            None => {}
        }
        match self.retuned {
            Some(Retuned::FromTheStart) => f.write_str(" retuned=on")?,
            Some(Retuned::Midway) => f.write_str(" retuned=midway")?,
            None => {}
        }
        match &self.finish {
            Some(finish) => finish.write(f, mode),
            None => Ok(()),
        }
    }
}
