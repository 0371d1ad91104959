//! The reference's dialog: a tab for each page, and the page that is shown.

use bevy::prelude::*;
use fluent_bundle::FluentArgs;

use super::pages::{Page, ReferencePages};
use crate::app::play::Rules;
use crate::app::screens::house_rules::EditedRules;
use crate::app::shell::{CurrentTour, Dialog, Dialogs, Nav, Screen, Stage, in_dialog_with};
use crate::app::widgets::{El, Look, Sheet, TextStyle, Ui, cards, control};
use crate::app::words::{Words, say};
use crate::rules::{Mode, RuleSet, Switch};

pub fn plugin(app: &mut App) {
    let describe = in_dialog_with(Dialog::reference_page).pipe(describe);
    app.add_systems(Update, describe.in_set(Stage::Describe));
}

fn describe(
    In(wanted): In<usize>,
    mut ui: Ui,
    pages: Res<ReferencePages>,
    rules: Res<Rules>,
    next_match: EditedRules,
    dialogs: Res<Dialogs>,
    tour: Res<CurrentTour>,
    screen: Res<State<Screen>>,
) {
    let cafe = dialogs.cafe_place().and_then(|place| tour.cafes.get(place));
    let arguments = if let Some(cafe) = cafe {
        rule_arguments(Mode::TwoVsTwo, &cafe.rules.0)
    } else if *screen == Screen::Menu {
        rule_arguments(next_match.mode(), &next_match.rules())
    } else {
        rule_arguments(rules.board().mode(), rules.board().rules())
    };
    // The page that was wanted may have gone when the file was read again.
    let shown = wanted.min(pages.len().saturating_sub(1));

    let tabs = pages.iter().enumerate().map(|(place, page)| tab(&ui, place, page, place == shown));
    let body = El::row(26.0)
        .align(AlignItems::FlexStart)
        .min_height(470.0)
        .with([El::column(4.0).width(ui.scaled_with_text(220.0)).with(tabs)])
        .with(pages.get(shown).map(|page| content(&ui, page, &arguments)));
    Sheet::new(say!(ui, "rules"), 1060.0, [body]).show(&mut ui);
}

fn tab(words: &Words, place: usize, page: &Page, is_shown: bool) -> El {
    let look = if is_shown { Look::Primary } else { Look::Quiet };
    control(look, Nav::Open(Dialog::Reference(place)))
        .pad(14.0, 2.0)
        .min_height(48.0)
        .justify(JustifyContent::FlexStart)
        .default_focus(is_shown)
        .with([El::label(say!(words, &format!("reference-{}", page.id)), TextStyle::Body)])
}

fn content(words: &Words, page: &Page, arguments: &FluentArgs) -> El {
    let id = &page.id;
    let figures = page.figures.iter().zip(1..).map(|(figure, number)| {
        let faces = cards(figure.cards.iter().copied(), 76.0);
        let caption = words.with(&format!("reference-{id}-figure-{number}"), arguments);
        let caption = El::prose(caption, TextStyle::Small).muted().centred();
        El::column(10.0).centred().with([faces, caption])
    });
    let text = words.with(&format!("reference-{id}-text"), arguments);
    El::column(10.0)
        .grow()
        .with([El::row(30.0).centred().pad(0.0, 8.0).with(figures)])
        .with(text.lines().map(|paragraph| El::prose(paragraph, TextStyle::Body)))
}

/// The variables on which the reference's messages select.
fn rule_arguments(mode: Mode, rules: &RuleSet) -> FluentArgs<'static> {
    let mut arguments = FluentArgs::new();
    for switch in &Switch::ALL {
        arguments.set(switch.key, switch.value(rules));
    }
    arguments.set("mode", if mode == Mode::TwoVsTwo { "teams" } else { "duel" });
    arguments.set("chains", if rules.chains(mode) { "yes" } else { "no" });
    arguments.set("target", rules.target(mode));
    arguments.set("cap", rules.target(mode) - 1);
    arguments
}
