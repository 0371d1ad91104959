//! Who sits at the player's table in a new match. Nobody sits twice.

use crate::config::{AiConfig, Name};
use crate::host::Levels;
use crate::notation::{Header, Player};
use crate::rules::{BySeat, Mode, Seat};
use crate::store::{Chair, Change, Companion, Settings};

/// The people of the neighbourhood café, by their usual seat. They play at whatever level is
/// asked of them.
pub const HOUSE_PLAYERS: [&str; 4] = ["larbi", "hamid", "samira", "naima"];

/// Someone in a chair.
#[derive(Clone, Debug, PartialEq)]
pub struct Seated {
    pub chair: Chair,
    /// The character's id.
    pub face: &'static str,
    pub profile: Name,
}

impl Seated {
    pub fn is_house_player(&self) -> bool {
        HOUSE_PLAYERS.contains(&self.face)
    }
}

/// Everyone but the player, in order of play.
#[derive(Clone, Debug, PartialEq)]
pub struct Company {
    pub seated: Vec<Seated>,
    /// The config's levels.
    usual: Levels,
}

impl Company {
    /// The player's choices, as far as the config has such profiles, and else the config's own.
    /// `regular` gives the character whose own profile this is.
    pub fn chosen(
        mode: Mode,
        settings: &Settings,
        ai: &AiConfig,
        regular: impl Fn(&str) -> Option<&'static str>,
    ) -> Self {
        let usual = Levels::usual(ai);
        let wish = |&chair: &Chair| {
            let companion = settings.chairs.get(&chair);
            let known = companion.map(|it| &it.profile).filter(|name| ai.profile(name).is_ok());
            let profile = known.unwrap_or(usual_level(&usual, chair)).clone();
            let named = companion.and_then(|it| house_player(it.face.as_deref()?));
            let face = named.or_else(|| regular(&profile)).unwrap_or(usual_face(chair.seat()));
            Seated { chair, face, profile }
        };
        let mut company = Self { seated: Chair::all_in(mode).iter().map(wish).collect(), usual };
        company.replace_doubles();
        company
    }

    /// Whoever is wanted in two chairs takes the first, and a house player stands in for them.
    fn replace_doubles(&mut self) {
        for place in 1..self.seated.len() {
            let Seated { chair, face, .. } = self.seated[place];
            if self.seated[..place].iter().any(|earlier| earlier.face == face) {
                self.seated[place].face = self.free_house_player(chair);
            }
        }
    }

    /// The chair's usual one, if they are not seated.
    fn free_house_player(&self, chair: Chair) -> &'static str {
        let usual = usual_face(chair.seat());
        let mut candidates = [usual].into_iter().chain(HOUSE_PLAYERS);
        candidates.find(|face| self.chair_of(face).is_none()).unwrap_or(usual)
    }

    pub fn in_chair(&self, chair: Chair) -> Option<&Seated> {
        self.seated.iter().find(|seated| seated.chair == chair)
    }

    pub fn chair_of(&self, face: &str) -> Option<Chair> {
        self.seated.iter().find(|seated| seated.face == face).map(|seated| seated.chair)
    }

    pub fn opponents(&self) -> impl Iterator<Item = &Seated> {
        self.seated.iter().filter(|seated| seated.chair != Chair::Partner)
    }

    /// The levels for a table whose bots are not chosen one by one, such as one with friends.
    pub fn levels(&self) -> Levels {
        let partner = self.in_chair(Chair::Partner).map(|seated| &seated.profile);
        let house_opponent = self.opponents().find(|seated| seated.is_house_player());
        Levels {
            partner: partner.unwrap_or(&self.usual.partner).clone(),
            opponents: house_opponent.map_or(&self.usual.opponents, |it| &it.profile).clone(),
            right: None,
            left: None,
        }
    }

    /// The changes that bring a character to a chair. One who is seated already swaps places.
    pub fn invite(&self, chair: Chair, face: &str) -> Vec<Change> {
        let mut changes = Vec::from_iter(self.seat(chair, face));
        if let Some(vacated) = self.chair_of(face).filter(|&other| other != chair)
            && let Some(displaced) = self.in_chair(chair)
        {
            changes.extend(self.seat(vacated, displaced.face));
        }
        changes
    }

    /// A house player takes over the chair's level. A regular plays in their own way.
    fn seat(&self, chair: Chair, face: &str) -> Option<Change> {
        let companion = if house_player(face).is_some() {
            let present = self.in_chair(chair).filter(|seated| seated.is_house_player());
            let level = present.map_or(usual_level(&self.usual, chair), |seated| &seated.profile);
            Companion { profile: level.clone(), face: Some(face.to_owned()) }
        } else {
            Companion { profile: Name::try_from(face.to_owned()).ok()?, face: None }
        };
        Some(Change::Chair(chair, companion))
    }

    /// The change that has a chair played at this level. A regular gives way to a house player.
    pub fn at_level(&self, chair: Chair, level: Name) -> Change {
        let present = self.in_chair(chair).filter(|seated| seated.is_house_player());
        let face = present.map_or_else(|| self.free_house_player(chair), |seated| seated.face);
        Change::Chair(chair, Companion { profile: level, face: Some(face.to_owned()) })
    }

    /// Writes in a new match's header who plays each seat. A face is named only where it would
    /// not be guessed, so that most records stay in a format that an older Ronda opens.
    pub fn fill(&self, header: &mut Header, regular: impl Fn(&str) -> Option<&'static str>) {
        let bots = self.seated.iter().map(|seated| Player::Bot(seated.profile.to_string()));
        header.seats = [Player::Human].into_iter().chain(bots).collect();
        header.faces = BySeat::default();
        for Seated { chair, face, profile } in &self.seated {
            if *face != regular(profile).unwrap_or(usual_face(chair.seat())) {
                header.faces[chair.seat()] = (*face).to_owned();
            }
        }
    }
}

/// The house player of this id.
pub fn house_player(id: &str) -> Option<&'static str> {
    HOUSE_PLAYERS.into_iter().find(|&known| known == id)
}

fn usual_face(seat: Seat) -> &'static str {
    HOUSE_PLAYERS[usize::from(seat.number())]
}

fn usual_level(usual: &Levels, chair: Chair) -> &Name {
    usual.at(chair.seat(), Seat::ALL[0])
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use rand::SeedableRng;
    use rand::rngs::ChaCha8Rng;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::config::ConfigFile;

    const REGULARS: [&str; 3] = ["allal", "ines", "zhor"];

    fn company_of(settings: &Settings, ai: &AiConfig) -> Company {
        let regular = |profile: &str| REGULARS.into_iter().find(|&id| id == profile);
        Company::chosen(Mode::TwoVsTwo, settings, ai, regular)
    }

    fn name(text: &str) -> Name {
        Name::try_from(text.to_owned()).unwrap()
    }

    fn described(company: &Company) -> Vec<String> {
        company
            .seated
            .iter()
            .map(|seated| format!("{} {}", seated.face, &*seated.profile))
            .collect()
    }

    #[test]
    fn whoever_is_invited_takes_that_chair_and_nobody_sits_twice() {
        let ai = AiConfig::built_in();
        let everyone = [&HOUSE_PLAYERS[..], &REGULARS].concat();
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut settings = Settings::default();
        for turn in 0..500 {
            let before = company_of(&settings, &ai);
            let chair = *Chair::all_in(Mode::TwoVsTwo).choose(&mut rng).unwrap();
            let face = *everyone.choose(&mut rng).unwrap();
            let sets_level = turn % 4 == 0;
            let changes = if sets_level {
                vec![before.at_level(chair, name("expert"))]
            } else {
                before.invite(chair, face)
            };
            for change in changes {
                settings.apply(change);
            }

            let after = company_of(&settings, &ai);
            let faces: BTreeSet<_> = after.seated.iter().map(|seated| seated.face).collect();
            assert_eq!(faces.len(), 3, "{after:?}");
            let seated = after.in_chair(chair).unwrap();
            if sets_level {
                assert!(seated.is_house_player() && &*seated.profile == "expert", "{after:?}");
            } else {
                assert_eq!(seated.face, face);
            }
            for other in before.seated.iter().filter(|other| other.chair != chair) {
                let has_swapped = !sets_level && other.face == face;
                let expected = if has_swapped { before.in_chair(chair).unwrap() } else { other };
                assert_eq!(after.in_chair(other.chair).unwrap().face, expected.face);
            }
        }
    }

    #[test]
    fn a_config_that_seats_one_regular_on_both_sides_gets_a_stand_in() {
        let mut ai = AiConfig::built_in();
        ai.seating.opponents = name("allal");
        let company = company_of(&Settings::default(), &ai);
        assert_eq!(described(&company), ["allal allal", "samira hard", "naima allal"]);
    }

    #[test]
    fn the_config_can_name_each_opponent_and_a_choice_can_be_taken_back() {
        let mut ai = AiConfig::built_in();
        ai.seating.left = Some(name("zhor"));
        let mut settings = Settings::default();
        settings.apply(company_of(&settings, &ai).at_level(Chair::Left, name("easy")));
        assert_eq!(described(&company_of(&settings, &ai))[2], "naima easy");
        settings.apply(Change::EmptyChairs);
        assert_eq!(
            described(&company_of(&settings, &ai)),
            ["hamid medium", "samira hard", "zhor zhor"]
        );
    }

    #[test]
    fn a_profile_that_has_left_the_config_gives_way_to_the_usual_level() {
        let mut settings = Settings::default();
        let companion = Companion { profile: name("gone"), face: Some("larbi".into()) };
        settings.apply(Change::Chair(Chair::Left, companion));
        let company = company_of(&settings, &AiConfig::built_in());
        assert_eq!(described(&company), ["hamid medium", "samira hard", "larbi medium"]);
    }
}
