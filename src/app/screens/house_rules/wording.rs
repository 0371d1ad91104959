//! A set of house rules in words: the preset that it is, and where it differs from the standard.

use super::edited::ChooseRules;
use crate::app::shell::Tuning;
use crate::app::widgets::{Choice, El, stepper};
use crate::app::words::{Words, say};
use crate::rules::{Mode, RuleSet, Switch};

/// What a switch does as it is set in these rules.
pub(super) fn about_switch(words: &Words, rules: RuleSet, switch: &Switch) -> String {
    say!(words, &format!("rule-{}-{}-about", switch.key, switch.value(&rules)))
}

/// A sentence on each rule that differs from the standard.
pub fn unusual_rules(words: &Words, rules: RuleSet, mode: Mode) -> Vec<String> {
    let standard = RuleSet::default();
    let mut sentences = Vec::new();
    if rules.target(mode) != standard.target(mode) {
        sentences.push(say!(words, "rule-target-first-to", points = rules.target(mode)));
    }
    for switch in &Switch::ALL {
        if switch.value(&rules) != switch.value(&standard) {
            sentences.push(about_switch(words, rules, switch));
        }
    }
    sentences
}

/// The name of the last preset that has these rules, or else "Your own".
pub fn preset_name(words: &Words, tuning: &Tuning, rules: RuleSet) -> String {
    let same = tuning.rules.presets.iter().filter(|(_, preset)| preset.0 == rules).last();
    same.map_or_else(|| say!(words, "preset-custom"), |(name, _)| words.name("preset", name))
}

pub fn preset_choices(words: &Words, tuning: &Tuning, chosen: RuleSet) -> El {
    let choice = |label, rules| Choice::new(label, rules == chosen, ChooseRules(rules));
    let mut presets: Vec<Choice> = Vec::new();
    for (name, preset) in tuning.rules.presets.iter() {
        let next = choice(words.name("preset", name), preset.0);
        // Two names for the same rules would be a step that leads nowhere.
        presets.retain(|earlier| earlier.intent != next.intent);
        presets.push(next);
    }
    if !presets.iter().any(|preset| preset.chosen) {
        presets.push(choice(say!(words, "preset-custom"), chosen));
    }
    stepper(words, presets)
}
