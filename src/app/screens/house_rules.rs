//! The house rules, one by one. Each choice is remembered as it is made.

use bevy::prelude::*;

use crate::app::play::Friends;
use crate::app::shell::{Dialog, Dialogs, Nav, Set, Stage};
use crate::app::widgets::{Choice, El, Sheet, Type, Ui, choices, main_button, stepper};
use crate::app::words::{Words, say};
use crate::rules::{Mode, RuleSet, Switch, Target};
use crate::store::Change;

/// The targets on offer, beside the mode's own and any other that is already set.
const TARGETS: [u8; 9] = [11, 15, 21, 31, 41, 51, 61, 81, 101];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(Stage::Describe));
}

fn describe(mut ui: Ui, (dialogs, friends): (Res<Dialogs>, Res<Friends>)) {
    if dialogs.top() != Some(Dialog::HouseRules) {
        return;
    }
    let rules = ui.preferences.rules.0;
    let row = |key: &str, about: String, control| {
        let name = El::prose(say!(ui, &format!("rule-{key}")), Type::Strong).grow();
        let about = El::prose(say!(ui, &about), Type::Small).muted();
        El::column(2.0).min_height(76.0).with([El::row(16.0).with([name, control]), about])
    };
    let switches = Switch::ALL.iter().map(|switch| {
        let values = switch.values.iter().enumerate().map(|(place, value)| {
            let mut changed = rules;
            (switch.set)(&mut changed, place);
            let label = say!(ui, &format!("rule-{}-{value}", switch.key));
            Choice::new(label, changed == rules, Set(Change::Rules(changed)))
        });
        let about = format!("rule-{}-{}-about", switch.key, switch.value(&rules));
        row(switch.key, about, choices(&ui, values))
    });
    let lobby = friends.table.lobby.as_ref().filter(|_| dialogs.holds(Dialog::Lobby));
    let mode = lobby.map_or(ui.preferences.mode, |lobby| lobby.table.mode);
    let target = row("target", "rule-target-about".into(), target(&ui, rules, mode));
    let done = main_button(say!(ui, "done"), Nav::Close);
    Sheet::new(say!(ui, "house-rules"), 860.0, [target].into_iter().chain(switches))
        .footer([done])
        .show(&mut ui);
}

fn target(words: &Words, rules: RuleSet, mode: Mode) -> El {
    let (usual, now) = (RuleSet::default().target(mode) as u8, rules.target(mode) as u8);
    let mut all = Vec::from(TARGETS);
    all.extend((!all.contains(&now)).then_some(now));
    all.sort_unstable();
    let all = all.into_iter().map(|points| {
        let target = Target::new(points).filter(|_| points != usual);
        let key = if target.is_some() { "rule-target-points" } else { "rule-target-usual" };
        let set = Set(Change::Rules(RuleSet { target, ..rules }));
        Choice::new(say!(words, key, points = points), points == now, set)
    });
    stepper(words, all)
}

/// A sentence on each rule that differs from the standard.
pub fn unusual(words: &Words, rules: RuleSet, mode: Mode) -> Vec<String> {
    let usual = RuleSet::default();
    let points = rules.target(mode);
    let target = (points != usual.target(mode))
        .then(|| say!(words, "rule-target-first-to", points = points));
    let changed = Switch::ALL.iter().filter(|switch| switch.value(&rules) != switch.value(&usual));
    let changed = changed.map(|switch| {
        let about = format!("rule-{}-{}-about", switch.key, switch.value(&rules));
        say!(words, &about)
    });
    target.into_iter().chain(changed).collect()
}
