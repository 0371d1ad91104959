//! The illustrated rules, which follow the house rules in force.

use bevy::prelude::*;
use fluent_bundle::FluentArgs;

use crate::app::play::Rules;
use crate::app::shell::{Dialog, Dialogs, LOADED, Library, Nav, Preferences, Screen, Stage};
use crate::app::widgets::{self, El, Look, Sheet, Type, Ui, control};
use crate::app::words::say;
use crate::rules::{Mode, RuleSet, Switch};

/// A page of `assets/lessons/reference.ron`, which describes the fields.
#[derive(serde::Deserialize)]
struct Page {
    id: String,
    figures: Vec<String>,
}

#[derive(Resource, Deref)]
struct Pages(Vec<Page>);

pub fn plugin(app: &mut App) {
    app.add_systems(LOADED, read_pages).add_systems(Update, describe.in_set(Stage::Describe));
}

fn read_pages(mut commands: Commands, library: Res<Library>) {
    let pages = ron::from_str(library.text("lessons/reference.ron"));
    commands.insert_resource(Pages(pages.expect("a test opens the reference")));
}

fn describe(
    mut ui: Ui,
    (dialogs, pages, screen): (Res<Dialogs>, Res<Pages>, Res<State<Screen>>),
    (preferences, rules): (Res<Preferences>, Res<Rules>),
) {
    let Some(Dialog::Reference(shown)) = dialogs.top() else { return };
    let Page { id, figures } = &pages[shown.min(pages.len() - 1)];
    let args = if *screen == Screen::Menu || dialogs.holds(Dialog::Setup) {
        arguments(preferences.mode, &preferences.rules.0)
    } else {
        arguments(rules.board().mode(), rules.board().rules())
    };
    let tabs = pages.iter().enumerate().map(|(place, page)| {
        let look = if place == shown { Look::Primary } else { Look::Quiet };
        let tab = control(look, Nav::Open(Dialog::Reference(place))).pad(14.0, 2.0);
        let title = El::label(say!(ui, &format!("reference-{}", page.id)), Type::Body);
        let tab = tab.min_height(48.0).justify(JustifyContent::FlexStart);
        tab.default_focus(place == shown).with([title])
    });
    let figures = figures.iter().zip(1..).map(|(cards, number)| {
        let cards = cards.split_whitespace().filter_map(|card| card.parse().ok());
        let caption = ui.with(&format!("reference-{id}-figure-{number}"), &args);
        let caption = El::prose(caption, Type::Small).muted().centred();
        El::column(10.0).centred().with([widgets::cards(cards, 76.0), caption])
    });
    let text = ui.with(&format!("reference-{id}-text"), &args);
    let page = El::column(10.0).grow().with([El::row(30.0).centred().pad(0.0, 8.0).with(figures)]);
    let page = page.with(text.lines().map(|paragraph| El::prose(paragraph, Type::Body)));
    let body = El::row(26.0).align(AlignItems::FlexStart).min_height(470.0);
    let body = body.with([El::column(4.0).width(ui.grown(220.0)).with(tabs), page]);
    Sheet::new(say!(ui, "rules"), 1060.0, [body]).show(&mut ui);
}

fn arguments(mode: Mode, rules: &RuleSet) -> FluentArgs<'static> {
    let mut args: FluentArgs = Switch::ALL.iter().map(|s| (s.key, s.value(rules))).collect();
    args.set("mode", if mode == Mode::TwoVsTwo { "teams" } else { "duel" });
    args.set("chains", if rules.chains(mode) { "yes" } else { "no" });
    args.set("target", rules.target(mode));
    args.set("cap", rules.target(mode) - 1);
    args
}
