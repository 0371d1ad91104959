//! The review in a replay: the coach's word on each decision, and the page that sums them up.

use bevy::prelude::*;

use super::Transport;
use crate::ai::coach::{Decision, Grade, Review, TurningPoint};
use crate::app::art::palette;
use crate::app::hud::{Wording, in_prompt, speech_box};
use crate::app::play::{Director, Rules};
use crate::app::screens::reviewer::Reviewer;
use crate::app::shell::{Dialog, Dialogs, Nav, Screen, Stage};
use crate::app::table::{Layout, Marks};
use crate::app::widgets::{El, Look, Panel, Sheet, Type, Ui, control, main_button, tile};
use crate::app::words::{key_of, say};
use crate::rules::{Action, Card};

/// The page lists so many faults, and so many of the decisions that it praises.
const FAULTS_LISTED: usize = 5;
const PRAISE_LISTED: usize = 3;

/// Closes the page, and goes to the decision at this position.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct LookAt(pub usize);

pub fn plugin(app: &mut App) {
    let in_replay = || in_state(Screen::Replay);
    app.add_systems(Update, mark_cards.run_if(in_replay()).in_set(Stage::Direct))
        .add_systems(Update, (comment, page).run_if(in_replay()).in_set(Stage::Describe))
        .add_observer(|look: On<LookAt>, mut commands: Commands| {
            commands.trigger(Nav::Drop(Dialog::Review));
            commands.trigger(Transport::Seek(look.0));
        });
}

fn card_of(action: Option<Action>) -> Option<Card> {
    if let Some(Action::Play { card, .. }) = action { Some(card) } else { None }
}

fn mark_cards(mut marks: ResMut<Marks>, reviewer: Res<Reviewer>, rules: Res<Rules>) {
    let decision = reviewer.decision_at(rules.position()).filter(|it| it.is_a_choice());
    let better = decision.and_then(|it| card_of(it.advice));
    marks.advised = match decision.and_then(|it| it.advice) {
        Some(Action::Announce { rank, .. }) => rules.view().hand().of_rank(rank),
        _ => better.into_iter().collect(),
    };
    marks.faulted =
        decision.filter(|it| it.grade > Grade::Best).and_then(|it| card_of(Some(it.made)));
    marks.takes = better.map_or(default(), |card| rules.board().preview(card.rank()).takes);
}

fn look(decision: &Decision) -> (&'static str, Color) {
    match decision.grade {
        _ if decision.is_praised => ("star", palette::SAFFRON),
        Grade::Best | Grade::Good => ("check", palette::US),
        _ => ("warning", palette::THEM),
    }
}

/// A decision's grade, what it cost, and why.
pub fn verdict(words: Wording, decision: &Decision) -> String {
    let grade = say!(words, &key_of("grade", decision.grade));
    let reason = words.reason(&decision.reason);
    match decision.grade {
        _ if decision.is_praised => say!(words, "review-praise", reason = reason),
        Grade::Best => say!(words, "review-best", grade = grade, reason = reason),
        _ => say!(
            words,
            "review-fault",
            grade = grade,
            cost = words.points(decision.cost),
            reason = reason
        ),
    }
}

fn comment(
    mut ui: Ui,
    reviewer: Res<Reviewer>,
    (rules, director, layout): (Res<Rules>, Res<Director>, Res<Layout>),
) {
    let decision = reviewer.decision_at(rules.position()).filter(|it| it.is_a_choice());
    if let Some(decision) = decision.filter(|_| director.is_idle()) {
        let ((icon, colour), text) = (look(decision), verdict(Wording::new(&ui, &rules), decision));
        ui.show(Panel::Prompt, in_prompt(&layout, speech_box(icon, colour, text)));
    }
}

fn page(mut ui: Ui, (dialogs, reviewer, rules): (Res<Dialogs>, Res<Reviewer>, Res<Rules>)) {
    if dialogs.top() != Some(Dialog::Review) {
        return;
    }
    let body = match &reviewer.review {
        Some(review) => summary(Wording::new(&ui, &rules), review),
        None => vec![El::prose(say!(ui, "review-working"), Type::Body).muted().centred()],
    };
    Sheet::new(say!(ui, "review"), 900.0, body)
        .footer([main_button(say!(ui, "replay"), Nav::Close)])
        .show(&mut ui);
}

fn summary(words: Wording, review: &Review) -> Vec<El> {
    let tile = |value: String, key: &str, colour| tile(value, say!(words, key), colour, 170.0);
    let accuracy = review.accuracy().map(|value| {
        tile(say!(words, "percent", value = value.round()), "accuracy", palette::SAFFRON)
    });
    let grades = Grade::ALL.map(|grade| {
        let chosen = review.decisions.iter().filter(|it| it.grade == grade && it.is_a_choice());
        let colour = if grade >= Grade::Inaccuracy { palette::THEM } else { palette::US };
        tile(chosen.count().to_string(), &key_of("grade", grade), colour)
    });
    let story = review.turning_point.map(
        |TurningPoint { deck, round, is_win, chance_before, chance_after, luck }| {
            let [from, to, luck] =
                [chance_before, chance_after, luck].map(|share| (share * 20.0).round() * 5.0);
            let key = if is_win { "review-won" } else { "review-lost" };
            El::prose(
                say!(words, key, deck = deck, round = round, from = from, to = to, luck = luck),
                Type::Body,
            )
            .centred()
        },
    );
    let faults = review.faults();
    let clean = faults
        .is_empty()
        .then(|| El::prose(say!(words, "review-clean"), Type::Body).ink(palette::US).centred());
    let praised = review.decisions.iter().filter(|it| it.is_praised).take(PRAISE_LISTED);
    let rows = faults.into_iter().take(FAULTS_LISTED).chain(praised).map(|decision| {
        let (icon, colour) = look(decision);
        let row = control(Look::Plain, LookAt(decision.position)).pad(12.0, 4.0).min_height(44.0);
        row.with([
            El::icon(icon, 22.0).ink(colour),
            El::prose(verdict(words, decision), Type::Small).grow(),
        ])
    });
    let tiles = El::row(6.0).with(accuracy).with(grades);
    [tiles].into_iter().chain(story).chain(clean).chain([El::column(5.0).with(rows)]).collect()
}
