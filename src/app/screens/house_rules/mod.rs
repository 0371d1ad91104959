//! The house rules, pinned on a board in groups. Each choice is remembered as it is made.

mod board;
mod examples;
mod mats;
mod wording;

pub use board::{RuleGroup, ShowRules, plugin};
pub use wording::{preset_choices, preset_name, unusual_rules};
