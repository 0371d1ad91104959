//! The six cafés of `assets/tour.ron`, and the stars that a player's records have earned there.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::config::HouseRules;
use crate::notation::{Header, Occasion, Player};
use crate::rules::{Mode, Setup};
use crate::store::Entry;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tour {
    pub cafes: Vec<Cafe>,
    /// By AI profile.
    pub ratings: BTreeMap<String, u16>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cafe {
    /// Also that of its table and its card back.
    pub id: String,
    pub regulars: [String; 2],
    pub partner: String,
    pub rules: HouseRules,
    pub stars: [Goal; 3],
    /// Where it stands on the picture of the road, which is 1000 wide.
    pub place: (f32, f32),
}

/// What earns a star, in a match that is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Goal {
    Win,
    Darbas(u32),
    /// A darba of 5 or of 10.
    Answer,
    Missas(u32),
    Catches(u32),
    /// Points in one count.
    Count(u32),
    King,
    Margin(u16),
    NoHints,
}

impl Goal {
    pub fn is_met_by(self, entry: &Entry) -> bool {
        let Entry { feats, score: [us, them], .. } = *entry;
        let is_met = match self {
            Self::Win => true,
            Self::Darbas(count) => feats.darbas.iter().sum::<u32>() >= count,
            Self::Answer => feats.darbas[1] + feats.darbas[2] > 0,
            Self::Missas(count) => feats.missas >= count,
            Self::Catches(count) => feats.catches >= count,
            Self::Count(points) => feats.best_count >= points,
            Self::King => feats.kings > 0,
            Self::Margin(points) => us >= them + points,
            Self::NoHints => !entry.header.hinted,
        };
        is_met && entry.won == Some(true) && entry.is_own()
    }
}

impl Cafe {
    pub fn header(&self, seed: u64) -> Header {
        let [right, left] = self.regulars.clone().map(Player::Bot);
        Header {
            seats: vec![Player::Human, right, Player::Bot(self.partner.clone()), left],
            occasion: Some(Occasion::Cafe(self.id.clone())),
            ..Setup { rules: self.rules.0, ..Setup::new(Mode::TwoVsTwo, seed) }.into()
        }
    }
}

impl Tour {
    pub fn built_in() -> &'static Self {
        static TOUR: LazyLock<Tour> = LazyLock::new(|| {
            ron::from_str(include_str!("../../assets/tour.ron")).expect("a test reads the tour")
        });
        &TOUR
    }

    /// The place of the café at which a match is played.
    pub fn place_of(&self, occasion: Option<&Occasion>) -> Option<usize> {
        let Some(Occasion::Cafe(id)) = occasion else { return None };
        self.cafes.iter().position(|cafe| cafe.id == *id)
    }

    /// Each café's stars. They need not all come from one match.
    pub fn stars<'a>(&self, entries: impl Iterator<Item = &'a Entry>) -> Vec<[bool; 3]> {
        let mut stars = vec![[false; 3]; self.cafes.len()];
        for entry in entries {
            let Some(place) = self.place_of(entry.header.occasion.as_ref()) else { continue };
            for (star, goal) in stars[place].iter_mut().zip(self.cafes[place].stars) {
                *star |= goal.is_met_by(entry);
            }
        }
        stars
    }

    pub fn is_regular(&self, profile: &str) -> bool {
        self.cafes.iter().any(|cafe| cafe.regulars.iter().any(|id| id == profile))
    }
}
