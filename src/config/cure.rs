//! What to do about a mistake in a file. The window says the same in the player's language.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "cure", rename_all = "kebab-case")]
pub enum Cure {
    #[error("Write a decimal with a point, as in 0.2.")]
    DecimalPoint,
    #[error("Write numbers with the digits 0 to 9.")]
    WesternDigits,
    #[error("Put text between straight double quotes.")]
    StraightQuotes,
    #[error("Take the quotes away here.")]
    NoQuotes,
    #[error("Part two fields with a plain comma (,).")]
    Comma,
    #[error("Put a colon (:) between a name and its value.")]
    Colon,
    #[error("Begin a comment with two slashes (//).")]
    Comment,
    #[error("Write a minus sign as a plain hyphen (-).")]
    Minus,
    #[error(
        "Write the number alone, with no unit. Times are in seconds, and a share is from 0 to 1."
    )]
    NoUnit,
    #[error("Delete the character here, which may be invisible, and type this part again.")]
    Retype,
    #[error("Put these fields between round brackets, as in (cards: (flip: 0.2)).")]
    RoundBrackets,
    #[error("Put named entries between curly brackets.")]
    CurlyBrackets,
    #[error("Put a list between square brackets.")]
    SquareBrackets,
    #[error("A file is one pair of round brackets. Move this inside the first pair, or delete it.")]
    OneValue,
    #[error("Close every bracket that is opened, with one of its own kind.")]
    CloseBracket,
    #[error("Save the file as plain text.")]
    PlainText,
    #[error("Give this only once.")]
    OnlyOnce,
    #[error(
        "Ronda reads no file of this name. Move what it holds into one that it reads, or into a pack."
    )]
    MoveContents,
    #[error("Drop the zip on the window to install it.")]
    InstallZip,
    #[error("Put another value here. The built-in file's comments say which are allowed.")]
    OtherValue,
    #[error("Write a number from {least} to {most}.")]
    Range { least: String, most: String },
    #[error("Did you mean {word}?")]
    Spelling { word: String },
    #[error("Write one of these: {names}.")]
    OneOf { names: String },
    #[error("Add the field {word}.")]
    AddField { word: String },
    #[error("Rename it to {word}.")]
    Rename { word: String },
}

/// Two words are taken for one misspelt if they are so alike, from 0 to 1.
const ALIKE: f64 = 0.8;

impl Cure {
    /// For a word that is none of the `known`.
    pub fn for_unknown(word: &str, known: &[&str]) -> Self {
        let likeness =
            |other: &str| strsim::jaro_winkler(&word.to_lowercase(), &other.to_lowercase());
        let nearest = known.iter().max_by(|one, other| likeness(one).total_cmp(&likeness(other)));
        match nearest.filter(|nearest| likeness(nearest) >= ALIKE) {
            Some(nearest) => Self::Spelling { word: (*nearest).to_owned() },
            None => Self::OneOf { names: known.join(", ") },
        }
    }
}
