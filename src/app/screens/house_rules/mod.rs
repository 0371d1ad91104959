//! The house rules, pinned on a board in groups. Each choice is remembered as it is made.

mod board;
mod examples;
mod in_question;
mod mats;
mod wording;

pub use board::{RuleGroup, ShowRules, plugin};
#[cfg(test)]
pub use in_question::ChooseRules;
pub use in_question::EditedRules;
pub use wording::{preset_choices, preset_name, unusual_rules};
