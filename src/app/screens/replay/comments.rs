//! The coach's comment on each decision as the replay comes to it.

use bevy::prelude::*;

use crate::ai::coach::{Decision, Grade};
use crate::app::art::palette;
use crate::app::hud::{Wording, in_prompt, speech_box};
use crate::app::play::{Director, Rules};
use crate::app::screens::reviewer::Reviewer;
use crate::app::shell::{Stage, TableKind};
use crate::app::table::{Layout, Marks};
use crate::app::widgets::{Panel, Ui};
use crate::app::words::{key_of, say};
use crate::rules::{Action, CardSet};

/// What stands beside a comment, to show at a glance how good the decision was.
pub struct Badge {
    pub icon: &'static str,
    pub colour: Color,
}

impl Badge {
    pub fn of(decision: &Decision) -> Self {
        if decision.is_praised {
            Self { icon: "star", colour: palette::SAFFRON }
        } else if decision.is_fault() {
            Self { icon: "warning", colour: palette::THEM }
        } else {
            Self { icon: "check", colour: palette::US }
        }
    }
}

/// A decision's grade, what it cost, and why.
pub fn comment_on(words: Wording, decision: &Decision) -> String {
    let grade = say!(words, &key_of("grade", decision.grade));
    let reason = words.reason(&decision.reason);
    if decision.is_praised {
        say!(words, "review-praise", reason = reason)
    } else if decision.grade == Grade::Best {
        say!(words, "review-best", grade = grade, reason = reason)
    } else {
        let cost = words.points(decision.cost);
        let verdict = say!(words, "review-cost", grade = grade, cost = cost);
        match decision.made {
            Action::Play { card, .. } if card.rank() != decision.reason.rank => {
                let played = card.rank().number();
                say!(words, "review-wrong-card", verdict = verdict, rank = played, reason = reason)
            }
            _ => say!(words, "review-fault", verdict = verdict, reason = reason),
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        mark_cards.run_if(resource_equals(TableKind::Replay)).in_set(Stage::Direct),
    )
    .add_systems(
        Update,
        describe.run_if(resource_equals(TableKind::Replay)).in_set(Stage::Describe),
    );
}

/// Marks the coach's choice, what it would take, and the card that was played if that was worse.
fn mark_cards(mut marks: ResMut<Marks>, reviewer: Res<Reviewer>, rules: Res<Rules>) {
    marks.advised = CardSet::EMPTY;
    marks.takes = CardSet::EMPTY;
    marks.faulted = None;
    let Some(decision) = reviewer.choice_at(rules.position()) else { return };
    match decision.advice {
        Some(Action::Play { card, .. }) => {
            marks.advised = CardSet::EMPTY | card;
            marks.takes = rules.board().preview(card.rank()).takes;
        }
        Some(Action::Announce { rank, .. }) => marks.advised = rules.view().hand().of_rank(rank),
        _ => {}
    }
    if decision.grade != Grade::Best
        && let Action::Play { card, .. } = decision.made
    {
        marks.faulted = Some(card);
    }
}

fn describe(
    mut ui: Ui,
    reviewer: Res<Reviewer>,
    rules: Res<Rules>,
    director: Res<Director>,
    layout: Res<Layout>,
) {
    if !director.is_idle() {
        return;
    }
    let Some(decision) = reviewer.choice_at(rules.position()) else { return };
    let Badge { icon, colour } = Badge::of(decision);
    let comment = comment_on(Wording::new(&ui, &rules), decision);
    ui.show(Panel::Prompt, in_prompt(&layout, speech_box(icon, colour, comment)));
}
