//! The languages that the game speaks, and which of them suits the system.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Language {
    Ar,
    /// Darija, the Arabic of Morocco.
    Ary,
    Fr,
    En,
}

impl Language {
    pub const ALL: [Self; 4] = [Self::Ar, Self::Ary, Self::Fr, Self::En];

    pub const fn code(self) -> &'static str {
        match self {
            Self::Ar => "ar",
            Self::Ary => "ary",
            Self::Fr => "fr",
            Self::En => "en",
        }
    }

    pub const fn is_right_to_left(self) -> bool {
        matches!(self, Self::Ar | Self::Ary)
    }

    /// The first of these locales, such as `ar-MA`, that the game speaks; else English.
    ///
    /// It is never Darija, which is only offered: a player who has chosen no language keeps the one
    /// that they have always had.
    pub fn first_of(locales: impl IntoIterator<Item = String>) -> Self {
        let spoken = |locale: String| {
            let code = locale.split(['-', '_', '.']).next()?.replace("ary", "ar");
            Self::ALL.into_iter().find(|language| language.code() == code)
        };
        locales.into_iter().find_map(spoken).unwrap_or(Self::En)
    }

    /// Every language, in the order in which to offer them: Darija first, if a locale is Moroccan.
    pub fn on_offer(locales: impl IntoIterator<Item = String>) -> [Self; 4] {
        let mut languages = Self::ALL;
        if locales.into_iter().any(|locale| is_moroccan(&locale)) {
            languages.sort_by_key(|&language| language != Self::Ary);
        }
        languages
    }
}

/// Whether a locale, such as `fr_MA.UTF-8`, names Morocco or a language that is its own.
fn is_moroccan(locale: &str) -> bool {
    /// Darija, standard Tamazight, Tashelhit, Central Atlas Tamazight and Tarifit.
    const LANGUAGES: [&str; 5] = ["ary", "zgh", "shi", "tzm", "rif"];
    let mut parts = locale.split(['-', '_', '.', '@']);
    let language = parts.next().unwrap_or_default();
    LANGUAGES.contains(&language) || parts.any(|part| part.eq_ignore_ascii_case("MA"))
}
