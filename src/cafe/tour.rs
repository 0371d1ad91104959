//! The cafés of `assets/tour.ron`, and the stars that a player's records have earned there.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;

use crate::config::{ConfigError, Flaw, HouseRules, Name, decode, parse_ron};
use crate::notation::{Header, Occasion, Player};
use crate::rules::{Mode, Setup};
use crate::store::Entry;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tour {
    /// In the order in which they open. There is at least one.
    pub cafes: Vec<Cafe>,
    /// By AI profile.
    pub ratings: BTreeMap<String, u16>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cafe {
    /// Also that of its table and its card back.
    pub id: String,
    /// The AI profiles on the player's right and left.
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
        let feats = entry.feats;
        let is_met = match self {
            Self::Win => true,
            Self::Darbas(count) => feats.darbas.total() >= count,
            Self::Answer => feats.darbas.fives + feats.darbas.tens > 0,
            Self::Missas(count) => feats.missas >= count,
            Self::Catches(count) => feats.catches >= count,
            Self::Count(points) => feats.best_count >= points,
            Self::King => feats.kings > 0,
            Self::Margin(points) => entry.score.lead() >= points.into(),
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

    fn check(&self, ratings: &BTreeMap<String, u16>) -> Result<(), Flaw> {
        let [right, left] = &self.regulars;
        // Each of these is written in a record, which must open again.
        for name in [&self.id, right, left, &self.partner] {
            Name::try_from(name.clone()).map_err(|cause| Flaw::at_name(name, cause))?;
        }
        for profile in [right, left, &self.partner] {
            if !ratings.contains_key(profile) {
                return Err(Flaw::at_name(profile, format!("{profile:?} has no rating")));
            }
        }
        if self.stars[0] != Goal::Win {
            let cause = format!("the first star of {:?} must be Win", self.id);
            return Err(Flaw::at_name(&self.id, cause));
        }
        let (x, y) = self.place;
        if !x.is_finite() || !y.is_finite() {
            let cause = format!("the place of {:?} must be two finite numbers", self.id);
            return Err(Flaw::at_name(&self.id, cause));
        }
        Ok(())
    }
}

impl Tour {
    /// Among the assets.
    pub const PATH: &str = "tour.ron";

    #[cfg(test)]
    pub fn built_in() -> &'static Self {
        use std::sync::LazyLock;

        static TOUR: LazyLock<Tour> = LazyLock::new(|| {
            Tour::read(include_str!("../../assets/tour.ron")).expect("a test reads the tour")
        });
        &TOUR
    }

    /// Reads the text of a `tour.ron`. It refuses a tour that could not be played or saved.
    pub fn read(text: &str) -> Result<Self, ConfigError> {
        let path = Path::new(Self::PATH);
        let text = decode(text.as_bytes(), path)?;
        let tour: Self = parse_ron(&text, path)?;
        tour.check().map_err(|flaw| flaw.locate(&text, path))?;
        Ok(tour)
    }

    fn check(&self) -> Result<(), Flaw> {
        if self.cafes.is_empty() {
            return Err(Flaw::at("cafes", "a tour needs at least one café"));
        }
        for (place, cafe) in self.cafes.iter().enumerate() {
            cafe.check(&self.ratings)?;
            if self.cafes[..place].iter().any(|earlier| earlier.id == cafe.id) {
                return Err(Flaw::at_name(
                    &cafe.id,
                    format!("two cafés have the id {:?}", cafe.id),
                ));
            }
        }
        Ok(())
    }

    /// The mean rating of a café's regulars.
    pub fn rating_of(&self, cafe: &Cafe) -> f32 {
        let ratings = cafe.regulars.iter().filter_map(|id| self.ratings.get(id));
        ratings.map(|&rating| f32::from(rating)).sum::<f32>() / 2.0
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
