//! The page that sums up a review.

use bevy::prelude::*;

use super::comments::{Badge, comment_on};
use super::playback::Playback;
use crate::ai::coach::{Decision, Grade, Review, TurningPoint};
use crate::app::art::palette;
use crate::app::hud::Wording;
use crate::app::play::Rules;
use crate::app::screens::reviewer::Reviewer;
use crate::app::shell::{Dialog, Nav, Stage, TableKind, in_dialog};
use crate::app::widgets::{El, Look, Sheet, TextStyle, Ui, control, main_button, tile};
use crate::app::words::{Words, key_of, say};

/// The page lists so many faults, and so many of the decisions that it praises.
const FAULTS_LISTED: usize = 5;
const PRAISE_LISTED: usize = 3;
const TILE_WIDTH: f32 = 170.0;

/// Closes the page, and goes to the decision at this position.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct LookAt(usize);

pub fn plugin(app: &mut App) {
    let describe =
        describe.run_if(resource_equals(TableKind::Replay)).run_if(in_dialog(Dialog::Review));
    app.add_systems(Update, describe.in_set(Stage::Describe)).add_observer(look_at);
}

fn look_at(look: On<LookAt>, mut commands: Commands) {
    let LookAt(position) = *look;
    commands.trigger(Nav::Drop(Dialog::Review));
    commands.trigger(Playback::Seek(position));
}

fn describe(mut ui: Ui, reviewer: Res<Reviewer>, rules: Res<Rules>) {
    let body = match &reviewer.review {
        Some(review) => findings(Wording::new(&ui, &rules), review),
        None => vec![El::prose(say!(ui, "review-working"), TextStyle::Body).muted().centred()],
    };
    let back = main_button(say!(ui, "replay"), Nav::Close);
    Sheet::new(say!(ui, "review"), 900.0, body).footer([back]).show(&mut ui);
}

fn findings(words: Wording, review: &Review) -> Vec<El> {
    let mut body = vec![tiles(&words, review)];
    if let Some(point) = review.turning_point {
        body.push(turning_point(&words, point));
    }
    let faults = review.faults();
    if faults.is_empty() {
        body.push(
            El::prose(say!(words, "review-clean"), TextStyle::Body).ink(palette::US).centred(),
        );
    }
    let praised = review.decisions.iter().filter(|decision| decision.is_praised);
    let listed = faults.into_iter().take(FAULTS_LISTED).chain(praised.take(PRAISE_LISTED));
    body.push(El::column(5.0).with(listed.map(|decision| decision_row(words, decision))));
    body
}

/// The accuracy, and how many choices had each grade.
fn tiles(words: &Words, review: &Review) -> El {
    let accuracy = review.accuracy().map(|value| {
        let figure = say!(words, "percent", value = value.round());
        tile(figure, say!(words, "accuracy"), palette::SAFFRON, TILE_WIDTH)
    });
    let grades = Grade::ALL.map(|grade| {
        let choices = review.decisions.iter().filter(|decision| decision.is_a_choice());
        let count = choices.filter(|decision| decision.grade == grade).count();
        let colour = if grade >= Grade::Inaccuracy { palette::THEM } else { palette::US };
        tile(count, say!(words, &key_of("grade", grade)), colour, TILE_WIDTH)
    });
    El::row(6.0).with(accuracy).with(grades)
}

fn turning_point(words: &Words, point: TurningPoint) -> El {
    let TurningPoint { deck, round, is_win, chance_before, chance_after, luck } = point;
    let text = say!(
        words,
        if is_win { "review-won" } else { "review-lost" },
        deck = deck,
        round = round,
        from = nearest_five_percent(chance_before),
        to = nearest_five_percent(chance_after),
        luck = nearest_five_percent(luck),
    );
    El::prose(text, TextStyle::Body).centred()
}

fn nearest_five_percent(share: f32) -> f32 {
    (share * 20.0).round() * 5.0
}

fn decision_row(words: Wording, decision: &Decision) -> El {
    let Badge { icon, colour } = Badge::of(decision);
    let comment = El::prose(comment_on(words, decision), TextStyle::Small).grow();
    control(Look::Plain, LookAt(decision.position))
        .pad(12.0, 4.0)
        .min_height(44.0)
        .with([El::icon(icon, 22.0).ink(colour), comment])
}
