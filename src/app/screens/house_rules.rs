//! The house rules, one by one. Each choice is remembered as it is made.

use std::collections::BTreeSet;

use bevy::prelude::*;

use crate::app::play::Friends;
use crate::app::shell::{Dialog, Dialogs, Nav, Set, Stage, in_dialog};
use crate::app::widgets::{Choice, El, Sheet, TextStyle, Ui, choices, main_button, stepper};
use crate::app::words::{Words, say};
use crate::rules::{Mode, RuleSet, Switch, Target};
use crate::store::Change;

/// The targets on offer, beside any other that is already set.
const TARGETS: [u8; 9] = [11, 15, 21, 31, 41, 51, 61, 81, 101];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(in_dialog(Dialog::HouseRules)).in_set(Stage::Describe));
}

fn describe(mut ui: Ui, dialogs: Res<Dialogs>, friends: Res<Friends>) {
    let rules = ui.preferences.rules.0;
    let mode = match &friends.table.lobby {
        Some(lobby) if dialogs.holds(Dialog::Lobby) => lobby.table.mode,
        _ => ui.preferences.mode,
    };
    let mut rows = vec![target_row(&ui, rules, mode)];
    rows.extend(Switch::ALL.iter().map(|switch| switch_row(&ui, rules, switch)));
    let done = main_button(say!(ui, "done"), Nav::Close);
    Sheet::new(say!(ui, "house-rules"), 860.0, rows).footer([done]).show(&mut ui);
}

fn rule_row(name: String, about: String, control: El) -> El {
    let name = El::prose(name, TextStyle::Strong).grow();
    let about = El::prose(about, TextStyle::Small).muted();
    El::column(2.0).min_height(76.0).with([El::row(16.0).with([name, control]), about])
}

fn target_row(words: &Words, rules: RuleSet, mode: Mode) -> El {
    let usual = RuleSet::default().target(mode) as u8;
    let chosen = rules.target(mode) as u8;
    let offered: BTreeSet<_> = TARGETS.into_iter().chain([chosen]).collect();
    let targets = offered.into_iter().map(|points| {
        // With no target of their own, the rules follow the mode.
        let target = if points == usual { None } else { Target::new(points) };
        let key = if target.is_some() { "rule-target-points" } else { "rule-target-usual" };
        let set = Set(Change::Rules(RuleSet { target, ..rules }));
        Choice::new(say!(words, key, points = points), points == chosen, set)
    });
    rule_row(say!(words, "rule-target"), say!(words, "rule-target-about"), stepper(words, targets))
}

fn switch_row(words: &Words, rules: RuleSet, switch: &Switch) -> El {
    let values = switch.values.iter().enumerate().map(|(place, value)| {
        let mut changed = rules;
        (switch.set)(&mut changed, place);
        let label = say!(words, &format!("rule-{}-{value}", switch.key));
        Choice::new(label, changed == rules, Set(Change::Rules(changed)))
    });
    let name = say!(words, &format!("rule-{}", switch.key));
    rule_row(name, about_switch(words, rules, switch), choices(words, values))
}

/// What a switch does as it is set in these rules.
fn about_switch(words: &Words, rules: RuleSet, switch: &Switch) -> String {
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
