//! The cafés of `assets/tour.ron`, and the ratings of the bots.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::LazyLock;

use serde::Deserialize;

use super::Goal;
use crate::config::{ConfigError, Flaw, HouseRules, Name, decode, parse_ron};
use crate::notation::{Header, Occasion, Player};
use crate::rules::{BySeat, Mode, Setup};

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
    /// The points that the road passes on its way from the café before.
    #[serde(default)]
    pub way: Vec<(f32, f32)>,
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
        let mut points = self.way.iter().chain([&self.place]);
        if points.any(|(x, y)| !x.is_finite() || !y.is_finite()) {
            let cause = format!("the place and the way of {:?} must be finite numbers", self.id);
            return Err(Flaw::at_name(&self.id, cause));
        }
        Ok(())
    }
}

impl Tour {
    /// Among the assets.
    pub const PATH: &str = "tour.ron";

    pub fn built_in() -> &'static Self {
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

    /// The rating that each bot of a match has today, if it has one.
    pub fn ratings_at(&self, header: &Header) -> BySeat<Option<u16>> {
        BySeat::from_fn(|seat| self.ratings.get(header.player(seat)?.profile()?).copied())
    }

    pub fn is_regular(&self, profile: &str) -> bool {
        self.cafes.iter().any(|cafe| cafe.regulars.iter().any(|id| id == profile))
    }
}
