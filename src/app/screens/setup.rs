//! Match set-up. Each choice is remembered as it is made.

use bevy::prelude::*;

use super::shared_controls::{house_rules_row, level_choices, name_row, portrait_row};
use super::standing::CurrentStanding;
use crate::app::play::{Begin, levels};
use crate::app::shell::{CurrentTour, Dialog, Nav, Set, Stage, Tuning, in_dialog};
use crate::app::widgets::{Choice, El, Look, Sheet, Ui, button, choices, main_button, setting};
use crate::app::words::say;
use crate::cafe::Tour;
use crate::rules::Mode;
use crate::store::Change;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(in_dialog(Dialog::Setup)).in_set(Stage::Describe));
}

fn describe(
    mut ui: Ui,
    tuning: Res<Tuning>,
    standing: Res<CurrentStanding>,
    tour: Res<CurrentTour>,
) {
    let has_partner = ui.preferences.mode == Mode::TwoVsTwo;
    let rows = El::column(10.0)
        .min_height(270.0)
        .with([mode_row(&ui), opponents_row(&ui, &tuning, &tour)])
        .with(has_partner.then(|| partner_row(&ui, &tuning, &standing, &tour)))
        .with([name_row(&ui), portrait_row(&ui), house_rules_row(&ui, &tuning)]);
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

fn opponents_row(ui: &Ui, tuning: &Tuning, tour: &Tour) -> El {
    let chosen = levels(&ui.preferences, tuning).opponents;
    let choose = |name| Set(Change::Opponents(name)).into();
    let label = say!(ui, &format!("setup-opponents-{}", ui.preferences.mode));
    setting(label, level_choices(ui, &tuning.ai, tour, &chosen, &[], choose))
}

/// The regulars of each café that has been won can be the player's partner.
fn partner_row(ui: &Ui, tuning: &Tuning, standing: &CurrentStanding, tour: &Tour) -> El {
    let chosen = levels(&ui.preferences, tuning).partner;
    let choose = |name| Set(Change::Partner(name)).into();
    let regulars: Vec<_> = standing.won(tour).flat_map(|cafe| cafe.regulars.clone()).collect();
    setting(say!(ui, "partner"), level_choices(ui, &tuning.ai, tour, &chosen, &regulars, choose))
}
