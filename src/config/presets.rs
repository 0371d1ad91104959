//! `rules.ron`: named sets of house rules, each written as on a record's `match` line.

use serde::{Deserialize, Serialize};

use super::overlay::{leaves, section};
use super::{Catalogue, ConfigFile, Version};
use crate::notation::{read_rules, write_rules};
use crate::rules::RuleSet;

section! {
    /// The contents of `rules.ron`.
    pub struct RulesConfig {
        version: Version<2>,
        presets: Catalogue<HouseRules>,
    }
}

/// A rule set in a RON file, such as `"target=21 chain=never"`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct HouseRules(pub RuleSet);

impl TryFrom<String> for HouseRules {
    type Error = crate::notation::SyntaxError;
    fn try_from(text: String) -> Result<Self, Self::Error> {
        read_rules(&text).map(Self)
    }
}

impl From<HouseRules> for String {
    fn from(rules: HouseRules) -> Self {
        write_rules(&rules.0).trim_start().to_owned()
    }
}

leaves!(HouseRules);

impl ConfigFile for RulesConfig {
    const NAME: &'static str = "rules.ron";
    const BUILT_IN: &'static str = include_str!("../../config/rules.ron");
}
