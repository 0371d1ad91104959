//! `ai.ron`: the AI's profiles and who sits where. The file's comments describe each field.

use std::sync::LazyLock;

use serde::Deserialize;

use super::overlay::{leaves, section};
use super::{Catalogue, ConfigFile, Count, Flaw, Name, Seconds, Share, UpTo, Version};

section! {
    /// The contents of `ai.ron`.
    pub struct AiConfig {
        version: Version<3>,
        seating: Seating,
        profiles: Catalogue<Profile>,
    }
}

section! {
    /// The profile for each role at the table.
    pub struct Seating {
        partner: Name,
        opponents: Name,
        right: Option<Name>,
        left: Option<Name>,
        autoplay: Name,
        hint: Name,
    }
}

section! {
    /// One way of playing.
    pub struct Profile {
        method: Method,
        deals: Count<5000>,
        foresight: Share,
        memory: Share,
        mistakes: UpTo<20>,
        attention: Share,
        hiding: Share,
        daring: UpTo<20>,
        caution: UpTo<20>,
        hoarding: UpTo<20>,
        baiting: UpTo<20>,
        thrift: UpTo<20>,
        secrecy: Share,
        second_look: Count<5000>,
        winning_chance: ChanceModel,
        announces: Announcing,
        think: Seconds,
        catch_after: Seconds,
    }
}

impl Profile {
    /// Whether it makes the same moves as another, however long each takes over them.
    pub fn plays_like(&self, other: &Self) -> bool {
        Self { think: other.think, catch_after: other.catch_after, ..self.clone() } == *other
    }
}

/// How a profile chooses its card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Method {
    #[default]
    Learned,
    Sampler,
    Greedy,
    Random,
}

/// When a profile announces a pair.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Announcing {
    #[default]
    AtOnce,
    /// Just before it plays from it. Its search allows that others may wait too.
    Late,
}

/// How a profile's search judges the chance of winning the match once a round is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum ChanceModel {
    /// By a curve of the lead.
    #[default]
    Curve,
    /// By that curve, as a second network corrects it.
    Corrected,
}

leaves!(Method, Announcing, ChanceModel);

/// A name that no profile bears.
#[derive(Debug, thiserror::Error)]
#[error("there is no AI profile {name:?}; the profiles are {known}")]
pub struct UnknownProfile {
    name: String,
    known: String,
}

impl AiConfig {
    /// The built-in config, which is read once.
    pub fn original() -> &'static Self {
        static BUILT_IN: LazyLock<AiConfig> = LazyLock::new(AiConfig::built_in);
        &BUILT_IN
    }

    /// Whether it has a built-in profile play otherwise than it does as built in.
    pub fn has_retuned(&self, name: &str) -> bool {
        let both = self.profiles.get(name).zip(Self::original().profiles.get(name));
        both.is_some_and(|(now, original)| !now.plays_like(original))
    }

    pub fn profile(&self, name: &str) -> Result<&Profile, UnknownProfile> {
        self.profiles.get(name).ok_or_else(|| {
            let known: Vec<_> = self.profiles.iter().map(|(name, _)| name.as_str()).collect();
            UnknownProfile { name: name.to_owned(), known: known.join(", ") }
        })
    }
}

impl ConfigFile for AiConfig {
    const NAME: &'static str = "ai.ron";
    const BUILT_IN: &'static str = include_str!("../../config/ai.ron");

    fn check(&self) -> Result<(), Flaw> {
        let Seating { partner, opponents, right, left, autoplay, hint } = &self.seating;
        for name in [partner, opponents, autoplay, hint].into_iter().chain(right).chain(left) {
            self.profile(name).map_err(|unknown| Flaw::at_name(name, unknown))?;
        }
        Ok(())
    }
}
