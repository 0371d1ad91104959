//! Match set-up. Each choice is remembered as it is made.

use bevy::prelude::*;

use super::standing::Standing;
use crate::app::art::Mood;
use crate::app::hud::{PORTRAITS, portrait};
use crate::app::play::{Begin, levels};
use crate::app::shell::{Dialog, Dialogs, Nav, Set, Stage, Tuning};
use crate::app::widgets::{Choice, El, Field, Intent, Look, Maker, Sheet, Ui, button, choices};
use crate::app::widgets::{control, field, main_button, setting, stepper};
use crate::app::words::{Words, say};
use crate::cafe::Tour;
use crate::config::{AiConfig, Name};
use crate::notation::Header;
use crate::rules::{Mode, RuleSet, Seat};
use crate::store::Change;

/// These profiles exist to be measured against, not to be played with.
const BASELINES: [&str; 3] = ["random", "greedy", "sampler"];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(Stage::Describe));
}

fn describe(mut ui: Ui, (dialogs, tuning, standing): (Res<Dialogs>, Res<Tuning>, Res<Standing>)) {
    if dialogs.top() != Some(Dialog::Setup) {
        return;
    }
    let levels = levels(&ui.preferences, &tuning);
    let partner = (ui.preferences.mode == Mode::TwoVsTwo).then(|| {
        let met: Vec<_> = standing.won(Tour::built_in()).flat_map(|cafe| &cafe.regulars).collect();
        setting(
            say!(ui, "partner"),
            level(&ui, &tuning.ai, &levels.partner, &met, |name| Set(Change::Partner(name)).into()),
        )
    });
    let opponents =
        level(&ui, &tuning.ai, &levels.opponents, &[], |name| Set(Change::Opponents(name)).into());
    let rows = El::column(10.0)
        .min_height(270.0)
        .with([
            mode_row(&ui),
            setting(say!(ui, &format!("setup-opponents-{}", ui.preferences.mode)), opponents),
        ])
        .with(partner)
        .with([name_row(&ui), portrait_row(&ui), rules_row(&ui, &tuning)]);
    let buttons = [
        button(Look::Plain, say!(ui, "rules"), Nav::Open(Dialog::Reference(0))),
        main_button(say!(ui, "setup-start"), Begin::New),
    ];
    Sheet::new(say!(ui, "menu-setup"), 780.0, [rows]).footer(buttons).show(&mut ui);
}

fn mode_row(ui: &Ui) -> El {
    let modes = Mode::ALL.map(|mode| {
        let is_chosen = mode == ui.preferences.mode;
        Choice::new(say!(ui, &format!("mode-{mode}")), is_chosen, Set(Change::Mode(mode)))
    });
    setting(say!(ui, "setup-mode"), choices(ui, modes))
}

pub fn name_row(ui: &Ui) -> El {
    let name = Field {
        text: ui.preferences.name.clone(),
        longest: Header::MAX_NAME,
        change: Maker(|name| Set(Change::Name(name)).into()),
        submit: Intent::NONE,
    };
    setting(say!(ui, "setup-name"), field(say!(ui, "setup-name"), 380.0, name))
}

pub fn rules_row(ui: &Ui, tuning: &Tuning) -> El {
    let edit = button(Look::Plain, say!(ui, "setup-each-rule"), Nav::Open(Dialog::HouseRules));
    let rules =
        El::row(10.0).with([presets(ui, tuning, ui.preferences.rules.0), edit.min_height(38.0)]);
    setting(say!(ui, "house-rules"), rules)
}

/// The levels, with those of the regulars who have been `met`.
pub fn level(
    words: &Words,
    ai: &AiConfig,
    chosen: &Name,
    met: &[&String],
    choose: impl Fn(Name) -> Intent,
) -> El {
    let is_kept_back = |name: &str| {
        BASELINES.contains(&name)
            || Tour::built_in().is_regular(name) && !met.iter().any(|id| *id == name)
    };
    let offered = ai
        .profiles
        .iter()
        .map(|(name, _)| name)
        .filter(|&name| name == chosen || !is_kept_back(name));
    choices(
        words,
        offered.map(|name| Choice::new(words.level(name), name == chosen, choose(name.clone()))),
    )
}

pub fn portrait_row(ui: &Ui) -> El {
    let faces = (1..).zip(PORTRAITS).map(|(number, id)| {
        let is_chosen = ui.preferences.portrait == id;
        let face = control(
            if is_chosen { Look::Primary } else { Look::Quiet },
            Set(Change::Portrait(id.into())),
        );
        let face =
            face.size(50.0, 50.0).with([El::picture(portrait(id, Seat::ALL[0], Mood::Calm), 42.0)]);
        face.checked(is_chosen).spoken(say!(ui, "spoken-portrait", number = number))
    });
    setting(say!(ui, "setup-portrait"), El::row(2.0).with(faces))
}

fn presets(words: &Words, tuning: &Tuning, rules: RuleSet) -> El {
    let choice = |label, preset| Choice::new(label, preset == rules, Set(Change::Rules(preset)));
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
