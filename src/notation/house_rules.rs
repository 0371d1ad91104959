//! House rules as a `match` line writes them, such as `target=61 chain=never`.

use super::words::{KeyValue, SyntaxError, number};
use crate::rules::{RuleSet, Switch, Target};

/// Reads house rules that are separated by spaces or commas.
pub(crate) fn read_rules(text: &str) -> Result<RuleSet, SyntaxError> {
    let mut rules = RuleSet::default();
    let mut keys = Vec::new();
    for word in text.split(',').flat_map(str::split_whitespace) {
        let pair = KeyValue::read(word)?;
        if keys.contains(&pair.key) {
            return Err(SyntaxError::Repeated(pair.key));
        }
        set_rule(&mut rules, &pair)?;
        keys.push(pair.key);
    }
    Ok(rules)
}

/// The rules that are not standard, each after a space.
pub(crate) fn write_rules(rules: &RuleSet) -> String {
    let mut text = String::new();
    if let Some(target) = rules.target {
        text += &format!(" target={}", target.points());
    }
    for switch in &Switch::ALL {
        let is_standard = (switch.get)(rules) == 0;
        if !is_standard {
            text += &format!(" {}={}", switch.key, switch.value(rules));
        }
    }
    text
}

pub(super) fn set_rule(rules: &mut RuleSet, pair: &KeyValue) -> Result<(), SyntaxError> {
    if pair.key == "target" {
        rules.target = Some(read_target(pair.value)?);
        return Ok(());
    }
    let Some(switch) = Switch::ALL.iter().find(|switch| switch.key == pair.key) else {
        let keys = Switch::ALL.map(|switch| switch.key).join(", ");
        let expected = format!("a known key (the house rules are target, {keys})");
        return Err(SyntaxError::unexpected(expected, &pair.key));
    };
    (switch.set)(rules, pair.place_among(switch.values)?);
    Ok(())
}

fn read_target(word: &str) -> Result<Target, SyntaxError> {
    number(word).and_then(Target::new).ok_or_else(|| {
        let (least, most) = Target::RANGE.into_inner();
        SyntaxError::unexpected(format!("a target from {least} to {most}"), word)
    })
}
