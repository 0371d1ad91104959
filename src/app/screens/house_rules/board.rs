//! The board, with a slip pinned on it for each rule of the group that is shown.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::edited::{self, ChooseRules, EditedRules};
use super::examples::{card_count, example};
use super::mats::{Shown, mat};
use super::wording::{about_switch, preset_choices};
use crate::app::art::{Prop, palette};
use crate::app::shell::{Dialog, Nav, Stage, Tuning, in_dialog};
use crate::app::widgets::{
    El, Look, TextStyle, Ui, aside, button, main_button, on_prop, slip, tab, tacked,
};
use crate::app::words::{Words, key_of, say};
use crate::rules::{Mode, RuleSet, Switch, Target};

/// So many cards fit on half a slip without being made smaller.
const MOST_LARGE_CARDS: usize = 7;
const BOARD: Prop = Prop::new("board", 1140, 704);
const WIDEST_SLIP: f32 = 310.0;
/// The targets on offer, beside any other that is already set.
const TARGETS: [u8; 9] = [11, 15, 21, 31, 41, 51, 61, 81, 101];
const TARGETS_IN_A_ROW: usize = 3;

/// As a resource, it is the group that is shown.
#[derive(
    Resource, Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all(serialize = "kebab-case"))]
pub enum RuleGroup {
    #[default]
    Match,
    Captures,
    Calls,
    Contests,
}

impl RuleGroup {
    pub const ALL: [Self; 4] = [Self::Match, Self::Captures, Self::Calls, Self::Contests];

    fn of(switch: &Switch) -> Self {
        match switch.key {
            "chain" | "darba-across-deal" | "last-missa" | "missa-to" => Self::Captures,
            "calls" | "challenges" | "ronda-cap" => Self::Calls,
            "tringla-winner" | "tie" | "four-rondas" => Self::Contests,
            _ => Self::Match,
        }
    }

    fn switches(self) -> impl Iterator<Item = Switch> {
        Switch::ALL.into_iter().filter(move |switch| Self::of(switch) == self)
    }

    const fn icon(self) -> &'static str {
        match self {
            Self::Match => "crown",
            Self::Captures => "slap",
            Self::Calls => "talk",
            Self::Contests => "pair",
        }
    }

    /// How many of its rules differ from the standard.
    fn changes(self, rules: RuleSet) -> usize {
        let standard = RuleSet::default();
        let switches = self.switches().filter(|it| it.value(&rules) != it.value(&standard));
        switches.count() + usize::from(self == Self::Match && rules.target.is_some())
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ShowRules(pub RuleGroup);

pub fn plugin(app: &mut App) {
    app.init_resource::<RuleGroup>()
        .add_systems(Update, describe.run_if(in_dialog(Dialog::HouseRules)).in_set(Stage::Describe))
        .add_observer(edited::choose)
        .add_observer(show_rules);
}

fn show_rules(show: On<ShowRules>, mut group: ResMut<RuleGroup>) {
    *group = show.0;
}

fn describe(mut ui: Ui, group: Res<RuleGroup>, edited: EditedRules, tuning: Res<Tuning>) {
    let rules = edited.rules();
    let mode = edited.mode();
    let title = El::label(say!(ui, "house-rules"), TextStyle::Heading).ink(palette::PALE_SAFFRON);
    let tabs = RuleGroup::ALL.map(|other| group_tab(&ui, other, other == *group, rules));
    let slips = El::row(10.0)
        .grow()
        .justify(JustifyContent::Center)
        .align(AlignItems::Stretch)
        .style(|node| node.margin.top = px(8))
        .with((*group == RuleGroup::Match).then(|| target_slip(&ui, rules, mode)))
        .with(group.switches().map(|switch| switch_slip(&ui, rules, mode, &switch)));
    let reference = button(Look::Plain, say!(ui, "rules"), Nav::Open(Dialog::Reference(0)));
    let done = main_button(say!(ui, "done"), Nav::Close).key(KeyCode::Escape);
    let footer = El::row(0.0).with([
        El::row(0.0).grow().with([reference]),
        preset_choices(&ui, &tuning, rules).grouped(say!(ui, "house-rules")),
        El::row(0.0).grow().justify(JustifyContent::End).with([done]),
    ]);
    let content = El::column(7.0)
        .style(|node| node.padding = UiRect::px(40.0, 40.0, 4.0, 36.0))
        .with([El::row(0.0).centred().min_height(58.0).with([title])])
        .with([El::row(10.0).centred().with(tabs), slips, footer]);
    ui.hold_up(on_prop(BOARD, content), Nav::Close);
}

fn group_tab(words: &Words, group: RuleGroup, is_open: bool, rules: RuleSet) -> El {
    let name = say!(words, &key_of("rule-group", group));
    let tab = tab(group.icon(), name, is_open, ShowRules(group));
    let count = group.changes(rules);
    if count == 0 {
        return tab;
    }
    let badge = El::row(0.0)
        .pad(8.0, 0.0)
        .filled(palette::RED_INK, 12.0)
        .spoken(say!(words, "rules-changed", count = count))
        .with([El::label(count, TextStyle::Small).ink(palette::IVORY)]);
    tab.with([badge])
}

/// A rule's name, its mats, and what the chosen value means.
fn rule_slip(name: String, mats: impl IntoIterator<Item = El>, about: String) -> El {
    let title = El::prose(&name, TextStyle::Strong).centred().ink(palette::RED_INK);
    // Its height is fixed so that no mat moves when another sentence takes its place.
    let about = El::column(0.0).height(128.0).unshrinkable().with([aside(about)]);
    let content = El::column(5.0)
        .grow()
        .style(|node| {
            node.max_width = px(WIDEST_SLIP);
            node.padding = UiRect::px(8.0, 8.0, 12.0, 2.0);
        })
        .grouped(name)
        .with([title])
        .with(mats)
        .with([about]);
    tacked(slip(content))
}

fn target_slip(words: &Words, rules: RuleSet, mode: Mode) -> El {
    let usual = RuleSet::default().target(mode) as u8;
    let chosen = rules.target(mode) as u8;
    let offered: BTreeSet<_> = TARGETS.into_iter().chain([chosen]).collect();
    let mats = offered.into_iter().map(|points| {
        // With no target of their own, the rules follow the mode.
        let target = if points == usual { None } else { Target::new(points) };
        let key = if target.is_some() { "rule-target-points" } else { "rule-target-usual" };
        mat(points == chosen, ChooseRules(RuleSet { target, ..rules }))
            .spoken(say!(words, key, points = points))
            .with((points == chosen).then(|| El::icon("crown", 24.0).ink(palette::SAFFRON)))
            .with([El::label(points, TextStyle::Title)])
    });
    let mats: Vec<_> = mats.collect();
    let row = |mats: &[El]| El::row(5.0).grow().align(AlignItems::Stretch).with(mats.to_vec());
    let rows = mats.chunks(TARGETS_IN_A_ROW).map(row);
    rule_slip(say!(words, "rule-target"), rows, say!(words, "rule-target-about"))
}

fn switch_slip(words: &Words, rules: RuleSet, mode: Mode, switch: &Switch) -> El {
    let is_crowded = |value: &&str| card_count(&example(switch.key, value)) > MOST_LARGE_CARDS;
    let is_tight = switch.values.len() > 2 || switch.values.iter().any(is_crowded);
    let card_width = if is_tight { 33.0 } else { 50.0 };
    let mats = switch.values.iter().enumerate().map(|(place, value)| {
        let mut changed = rules;
        (switch.set)(&mut changed, place);
        let shown = Shown {
            parts: example(switch.key, value),
            name: say!(words, &format!("rule-{}-{value}", switch.key)),
            is_chosen: changed == rules,
            card_width,
            target: rules.target(mode),
        };
        shown.on_mat(ChooseRules(changed))
    });
    let name = say!(words, &format!("rule-{}", switch.key));
    rule_slip(name, mats, about_switch(words, rules, switch))
}
