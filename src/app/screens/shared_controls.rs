//! The controls for the player's choices that more than one dialog shows.

use crate::app::art::Mood;
use crate::app::hud::{PORTRAITS, portrait};
use crate::app::shell::{Dialog, Nav, Set, Tuning};
use crate::app::widgets::{
    Choice, El, Field, Intent, IntentMaker, Look, Ui, button, choices, control, field, setting,
    stepper,
};
use crate::app::words::{Words, say};
use crate::cafe::Tour;
use crate::config::{AiConfig, Name};
use crate::notation::Header;
use crate::rules::{RuleSet, Seat};
use crate::store::Change;

/// These profiles exist to be measured against, not to be played with.
const BASELINES: [&str; 3] = ["random", "greedy", "sampler"];

pub fn language_choices(words: &Words) -> El {
    let languages = words.languages_on_offer.map(|language| {
        let name = say!(words, &format!("language-{}", language.code()));
        Choice::new(name, words.language == language, Set(Change::Language(language)))
    });
    choices(words, languages).unmirrored()
}

pub fn name_row(ui: &Ui) -> El {
    let name = Field {
        text: ui.preferences.name.clone(),
        max_chars: Header::MAX_NAME,
        change: IntentMaker(|name| Set(Change::Name(name)).into()),
        submit: Intent::NONE,
    };
    setting(say!(ui, "setup-name"), field(say!(ui, "setup-name"), 380.0, name))
}

pub fn portrait_row(ui: &Ui) -> El {
    let faces = PORTRAITS.into_iter().zip(1..).map(|(id, number)| {
        let is_chosen = ui.preferences.portrait == id;
        let look = if is_chosen { Look::Primary } else { Look::Quiet };
        control(look, Set(Change::Portrait(id.into())))
            .size(50.0, 50.0)
            .checked(is_chosen)
            .spoken(say!(ui, "spoken-portrait", number = number))
            .with([El::picture(portrait(id, Seat::ALL[0], Mood::Calm), 42.0)])
    });
    setting(say!(ui, "setup-portrait"), El::row(2.0).with(faces))
}

/// The levels of the bots. Of the cafés' regulars, only the `offered_regulars` are among them.
pub fn level_choices(
    words: &Words,
    ai: &AiConfig,
    tour: &Tour,
    chosen: &Name,
    offered_regulars: &[String],
    choose: impl Fn(Name) -> Intent,
) -> El {
    let is_offered = |name: &str| {
        if tour.is_regular(name) {
            offered_regulars.iter().any(|id| id == name)
        } else {
            !BASELINES.contains(&name)
        }
    };
    let names = ai.profiles.iter().map(|(name, _)| name);
    let levels = names
        .filter(|&name| name == chosen || is_offered(name))
        .map(|name| Choice::new(words.level(name), name == chosen, choose(name.clone())));
    choices(words, levels)
}

/// The presets, and the way to each rule.
pub fn house_rules_row(ui: &Ui, tuning: &Tuning) -> El {
    let presets = preset_choices(ui, tuning, ui.preferences.rules.0);
    let each_rule = button(Look::Plain, say!(ui, "setup-each-rule"), Nav::Open(Dialog::HouseRules));
    setting(say!(ui, "house-rules"), El::row(10.0).with([presets, each_rule.min_height(38.0)]))
}

fn preset_choices(words: &Words, tuning: &Tuning, chosen: RuleSet) -> El {
    let choice = |label, rules| Choice::new(label, rules == chosen, Set(Change::Rules(rules)));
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
