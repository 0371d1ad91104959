//! What the review lists, and in what order.

use bevy::prelude::*;

use super::rows::decision_row;
use super::summary::summary;
use crate::ai::coach::Review;
use crate::app::art::palette;
use crate::app::hud::Wording;
use crate::app::play::Rules;
use crate::app::screens::reviewer::Reviewer;
use crate::app::shell::{Dialog, Nav, Stage, TableKind, in_dialog};
use crate::app::widgets::{El, Slate, TextStyle, Ui, main_button};
use crate::app::words::say;

/// It lists so many faults, and so many of the decisions that it praises.
const FAULTS_LISTED: usize = 5;
const PRAISE_LISTED: usize = 3;
const WIDTH: f32 = 860.0;
const MARGINS: f32 = 20.0;

pub fn plugin(app: &mut App) {
    let describe =
        describe.run_if(resource_equals(TableKind::Replay)).run_if(in_dialog(Dialog::Review));
    app.add_systems(Update, describe.in_set(Stage::Describe));
}

fn describe(mut ui: Ui, reviewer: Res<Reviewer>, rules: Res<Rules>) {
    let body = match &reviewer.review {
        Some(review) => findings(Wording::new(&ui, &rules), review),
        None => vec![El::prose(say!(ui, "review-working"), TextStyle::Body).centred()],
    };
    let back = main_button(say!(ui, "replay"), Nav::Close);
    let window = Rect::from_corners(Vec2::ZERO, ui.canvas.size);
    let size = Vec2::new(ui.scaled_with_text(WIDTH), f32::INFINITY).min(window.size() - MARGINS);
    let room = Rect::from_center_size(window.center(), size);
    Slate::new(say!(ui, "review"), body).footer([back]).dimming_the_room().show(&mut ui, room);
}

fn findings(words: Wording, review: &Review) -> Vec<El> {
    let mut body = vec![summary(&words, review)];
    let faults = review.faults();
    if faults.is_empty() {
        let clean = El::prose(say!(words, "review-clean"), TextStyle::Body);
        body.push(clean.ink(palette::US).centred());
    }
    let praised = review.decisions.iter().filter(|decision| decision.is_praised);
    let listed = faults.into_iter().take(FAULTS_LISTED).chain(praised.take(PRAISE_LISTED));
    body.extend(listed.map(|decision| decision_row(words, decision)));
    body
}
