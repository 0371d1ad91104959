//! The words of a line: numbers, cards, seats and modes.

use std::str::FromStr;

use crate::rules::{Card, Mode, Rank, Seat, Suit};

/// Why a line cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message describes it")]
pub enum SyntaxError {
    #[error("expected {expected}, found `{found}`")]
    Unexpected { expected: String, found: String },
    #[error("the line ends where {0} should follow")]
    Missing(&'static str),
    #[error("`{0}` is given twice")]
    Repeated(String),
    #[error("`{0}` tells how a match ended, so the line needs `ended` too")]
    NotEnded(String),
    #[error("this record is in format {0}, from a newer version of Ronda")]
    NewerFormat(u64),
}

impl SyntaxError {
    pub(super) fn unexpected(expected: impl Into<String>, found: &str) -> Self {
        const QUOTED_CHARS: usize = 40;
        let found = found.chars().take(QUOTED_CHARS).map(|c| if c.is_control() { '�' } else { c });
        Self::Unexpected { expected: expected.into(), found: found.collect() }
    }
}

/// A line without its comment, with ASCII digits, and with room round each `/`.
pub(super) fn normalise(line: &str) -> String {
    let mut plain = String::new();
    for c in line.chars().take_while(|&c| c != '#') {
        match c {
            // Both Arabic digit blocks start at a multiple of 16.
            '٠'..='٩' | '۰'..='۹' => plain.push(char::from(b'0' + (c as u32 % 16) as u8)),
            '/' => plain.push_str(" / "),
            // Editors slip these invisible direction marks into right-to-left text.
            '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => {}
            '\u{2066}'..='\u{2069}' => {}
            _ => plain.push(c),
        }
    }
    plain
}

/// Something that is written as one word.
pub(super) trait Word: Sized {
    /// What an error calls it.
    const NAME: &'static str;

    fn from_word(word: &str) -> Option<Self>;

    fn read(word: &str) -> Result<Self, SyntaxError> {
        Self::from_word(word).ok_or_else(|| SyntaxError::unexpected(Self::NAME, word))
    }

    /// Reads the next of these words.
    fn take<'a>(words: &mut impl Iterator<Item = &'a str>) -> Result<Self, SyntaxError> {
        Self::read(words.next().ok_or(SyntaxError::Missing(Self::NAME))?)
    }
}

/// A word of the form `key=value`.
pub(super) struct KeyValue<'a> {
    /// In lower case.
    pub key: String,
    pub value: &'a str,
}

impl<'a> KeyValue<'a> {
    pub fn read(word: &'a str) -> Result<Self, SyntaxError> {
        let (key, value) =
            word.split_once('=').ok_or_else(|| SyntaxError::unexpected("key=value", word))?;
        Ok(Self { key: key.to_ascii_lowercase(), value })
    }

    /// Which of these values it has.
    pub fn place_among(&self, values: &[&str]) -> Result<usize, SyntaxError> {
        let place = values.iter().position(|value| value.eq_ignore_ascii_case(self.value));
        place.ok_or_else(|| {
            SyntaxError::unexpected(format!("{}={}", self.key, values.join("|")), self.value)
        })
    }

    pub fn is_on(&self) -> Result<bool, SyntaxError> {
        Ok(self.place_among(&["off", "on"])? == 1)
    }

    /// The items of a list with commas between them. An error calls one of them a `name`.
    pub fn one_for_each_seat<T>(
        &self,
        mode: Mode,
        name: &str,
        read: impl Fn(&str) -> Result<T, SyntaxError>,
    ) -> Result<Vec<T>, SyntaxError> {
        let all = self.value.split(',').map(read).collect::<Result<Vec<_>, _>>()?;
        if all.len() != usize::from(mode.seat_count()) {
            return Err(SyntaxError::unexpected(format!("one {name} for each seat"), self.value));
        }
        Ok(all)
    }
}

/// Digits only: Rust's own parser would also take a leading `+`.
pub(super) fn number<T: FromStr>(word: &str) -> Option<T> {
    let is_digits = word.bytes().all(|byte| byte.is_ascii_digit());
    if is_digits { word.parse().ok() } else { None }
}

/// Whether an AI profile can bear this name, which must pass through a record as one word.
pub(crate) fn is_profile_name(name: &str) -> bool {
    let allowed = |c: char| matches!(c, 'a'..='z' | '0'..='9' | '-' | '_');
    (1..=32).contains(&name.len()) && name.chars().all(allowed)
}

impl Word for u64 {
    const NAME: &'static str = "a whole number below 2^64";
    fn from_word(word: &str) -> Option<Self> {
        number(word)
    }
}

impl Word for String {
    const NAME: &'static str = "the name of an AI profile";
    fn from_word(word: &str) -> Option<Self> {
        Some(word.to_ascii_lowercase()).filter(|name| is_profile_name(name))
    }
}

impl Word for Seat {
    const NAME: &'static str = "a seat (0 to 3)";
    fn from_word(word: &str) -> Option<Self> {
        Self::new(number(word)?)
    }
}

impl Word for Rank {
    const NAME: &'static str = "a rank (1 to 7, 10, 11 or 12)";
    fn from_word(word: &str) -> Option<Self> {
        Self::new(number(word)?)
    }
}

impl Word for Card {
    const NAME: &'static str = "a card (such as 1o, 7c, 10e or 12b)";
    fn from_word(word: &str) -> Option<Self> {
        let mut chars = word.chars();
        let letter = chars.next_back()?.to_ascii_lowercase();
        let suit = Suit::ALL.into_iter().find(|suit| suit.letter() == letter)?;
        Some(Self::new(Rank::from_word(chars.as_str())?, suit))
    }
}

impl Word for Mode {
    const NAME: &'static str = "2v2 or 1v1";
    fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.to_string().eq_ignore_ascii_case(word))
    }
}

macro_rules! from_str {
    ($($word:ty),+) => {$(
        impl FromStr for $word {
            type Err = SyntaxError;
            fn from_str(word: &str) -> Result<Self, SyntaxError> {
                Self::read(word)
            }
        }
    )+};
}

from_str!(Seat, Rank, Card, Mode);
