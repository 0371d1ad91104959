//! Match set-up and house rules. Each choice is remembered as it is made.

use bevy::prelude::*;

use crate::app::play::levels;
use crate::app::shell::{Dialog, Dialogs, Intent, Preferences, Stage, Tuning};
use crate::app::theme::widgets::{Choice, button, choices, dialog, footer, main_button};
use crate::app::theme::widgets::{name_field, pager, setting, stepper, steps};
use crate::app::theme::{Controls, El, Look, Panel, Type, Ui, Words, say};
use crate::config::{AiConfig, Name};
use crate::rules::{Mode, RuleSet, Switch, Target};
use crate::store::Change;

/// These profiles exist to be measured against, not to be played with.
const BASELINES: [&str; 3] = ["random", "greedy", "sampler"];
const RULES_ON_PAGE: usize = 4;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(Stage::Describe));
}

fn describe(
    mut ui: Ui,
    (dialogs, controls): (Res<Dialogs>, Res<Controls>),
    (preferences, tuning): (Res<Preferences>, Res<Tuning>),
) {
    let shown = match dialogs.top() {
        Some(Dialog::Setup) => setup(&ui, &preferences, &tuning, controls.is_typing()),
        Some(Dialog::HouseRules(page)) => house_rules(&ui, &preferences, page),
        _ => return,
    };
    ui.show(Panel::Dialog, [shown]);
}

fn setup(words: &Words, preferences: &Preferences, tuning: &Tuning, typing: bool) -> El {
    let modes = Mode::ALL.map(|mode| Choice {
        label: say!(words, &format!("mode-{mode}")),
        chosen: mode == preferences.mode,
        intent: Intent::Set(Change::Mode(mode)),
    });
    let [opponents, partner] = levels(preferences, tuning);
    let partner = (preferences.mode == Mode::TwoVsTwo).then(|| {
        setting(say!(words, "partner"), level(words, &tuning.ai, partner, Change::Partner))
    });
    let opponents = level(words, &tuning.ai, opponents, Change::Opponents);
    let name = name_field(&preferences.name, say!(words, "you"), typing);
    let edit = Intent::Open(Dialog::HouseRules(0));
    let rules = El::row(10.0).with([
        presets(words, tuning, preferences.rules.0),
        button(Look::Plain, say!(words, "setup-each-rule"), edit).min_height(38.0),
    ]);
    let rows = El::column(10.0).min_height(270.0).with([
        setting(say!(words, "setup-mode"), choices(words, modes)),
        setting(say!(words, "setup-opponents"), opponents),
    ]);
    let rows = rows.with(partner).with([
        setting(say!(words, "setup-name"), name),
        setting(say!(words, "house-rules"), rules),
    ]);
    let buttons = footer([
        button(Look::Plain, say!(words, "rules"), Intent::Open(Dialog::Reference(0))),
        main_button(say!(words, "setup-start"), Intent::NewMatch),
    ]);
    dialog(say!(words, "menu-setup"), 780.0, Intent::Close, [rows, buttons])
}

fn level(words: &Words, ai: &AiConfig, chosen: &Name, change: fn(Name) -> Change) -> El {
    let names = ai.profiles.iter().map(|(name, _)| name);
    let offered = names.filter(|&name| name == chosen || !BASELINES.contains(&&**name));
    let all = offered.map(|name| Choice {
        label: words.name("level", name),
        chosen: name == chosen,
        intent: Intent::Set(change(name.clone())),
    });
    choices(words, all)
}

fn presets(words: &Words, tuning: &Tuning, rules: RuleSet) -> El {
    let choice = |label, preset| Choice {
        label,
        chosen: preset == rules,
        intent: Intent::Set(Change::Rules(preset)),
    };
    let mut all: Vec<Choice> = Vec::new();
    for (name, preset) in tuning.rules.presets.iter() {
        // Two names for the same rules would be a step that leads nowhere.
        let next = choice(words.name("preset", name), preset.0);
        all.retain(|earlier| earlier.intent != next.intent);
        all.push(next);
    }
    if !all.iter().any(|choice| choice.chosen) {
        all.push(choice(say!(words, "preset-custom"), rules));
    }
    stepper(words, all)
}

fn house_rules(words: &Words, preferences: &Preferences, page: usize) -> El {
    let rules = preferences.rules.0;
    let row = |key: &str, about: String, control| {
        let name = El::prose(say!(words, &format!("rule-{key}")), Type::Strong).grow();
        let about = El::prose(say!(words, &about), Type::Small).muted();
        El::column(2.0).min_height(88.0).with([El::row(16.0).with([name, control]), about])
    };
    let switches = Switch::ALL.iter().map(|switch| {
        let values = switch.values.iter().enumerate().map(|(place, value)| {
            let mut changed = rules;
            (switch.set)(&mut changed, place);
            let label = say!(words, &format!("rule-{}-{value}", switch.key));
            Choice { label, chosen: changed == rules, intent: Intent::Set(Change::Rules(changed)) }
        });
        let about = format!("rule-{}-{}-about", switch.key, switch.value(&rules));
        row(switch.key, about, choices(words, values))
    });
    let target = row("target", "rule-target-about".into(), target(words, rules, preferences.mode));
    let rows = [target].into_iter().chain(switches).skip(page * RULES_ON_PAGE).take(RULES_ON_PAGE);
    let pages = (Switch::ALL.len() + 1).div_ceil(RULES_ON_PAGE);
    let buttons = footer([
        pager(words, page, pages, |page| Intent::Turn(Dialog::HouseRules(page))),
        El::spacer(),
        main_button(say!(words, "done"), Intent::Close),
    ]);
    let list = El::column(8.0).min_height(380.0).with(rows);
    dialog(say!(words, "house-rules"), 860.0, Intent::Close, [list, buttons])
}

fn target(words: &Words, rules: RuleSet, mode: Mode) -> El {
    let set = |target| Intent::Set(Change::Rules(RuleSet { target, ..rules }));
    let points = rules.target(mode) as u8;
    let moved = |by: i8| {
        let (least, most) = Target::RANGE.into_inner();
        let next = points.saturating_add_signed(by).clamp(least, most);
        (next != points).then(|| set(Target::new(next)))
    };
    let chip = |look, label, intent| button(look, label, intent).pad(12.0, 2.0).min_height(38.0);
    let usual = if rules.target.is_none() { Look::Primary } else { Look::Plain };
    El::row(8.0).with([
        chip(usual, say!(words, "rule-target-usual"), Some(set(None))),
        chip(Look::Plain, "-10".into(), moved(-10)),
        steps(words, &points.to_string(), moved(-1), moved(1)),
        chip(Look::Plain, "+10".into(), moved(10)),
    ])
}
