//! The house rules, pinned on a board in groups. Each choice is remembered as it is made.

mod board;
mod edited;
mod examples;
mod mats;
mod wording;

pub use board::{RuleGroup, ShowRules, plugin};
#[cfg(test)]
pub use edited::ChooseRules;
pub use edited::EditedRules;
pub use wording::{preset_choices, preset_name, unusual_rules};
