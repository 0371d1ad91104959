//! One decision of the review: what was played beside what it is set against, and why.

use bevy::prelude::*;

use super::look_at::LookAt;
use crate::ai::coach::Decision;
use crate::app::art::{CARD_ASPECT, palette};
use crate::app::hud::Wording;
use crate::app::screens::replay::comments::Badge;
use crate::app::widgets::{El, Look, TextStyle, cards, control};
use crate::app::words::{key_of, say};
use crate::rules::{Action, Rank};

const CARD_WIDTH: f32 = 44.0;
/// The room for a card and the word under it.
const CHOICE_WIDTH: f32 = 80.0;

pub fn decision_row(words: Wording, decision: &Decision) -> El {
    let Badge { icon, colour } = Badge::of(decision);
    let played = Choice { name: "review-played", action: Some(decision.made), colour };
    let other = match decision.runner_up {
        Some(card) => {
            let action = Some(Action::Play { seat: decision.seat, card });
            Choice { name: "review-runner-up", action, colour: palette::FAINT_CHALK }
        }
        None => Choice { name: "review-better", action: decision.advice, colour: palette::US },
    };

    let verdict = if decision.is_praised {
        say!(words, "review-found")
    } else {
        let grade = say!(words, &key_of("grade", decision.grade));
        say!(words, "review-cost", grade = grade, cost = words.points(decision.cost))
    };
    let reason = words.reason(&decision.reason);
    let odds = words.odds(&decision.reason);
    let mut spoken =
        vec![verdict.clone(), played.spoken(words), other.spoken(words), reason.clone()];
    spoken.extend(odds.clone());

    let heading = [El::icon(icon, 18.0), El::label(verdict, TextStyle::Strong)];
    let explanation = El::column(0.0)
        .grow()
        .with([El::row(6.0).ink(colour).with(heading), El::prose(reason, TextStyle::Small)])
        .with(odds.map(|odds| El::prose(odds, TextStyle::Small).ink(palette::FAINT_CHALK)));
    let choices = El::row(0.0).unshrinkable().with([played.picture(words), other.picture(words)]);
    control(Look::Chalk, LookAt(decision.position))
        .pad(6.0, 4.0)
        .with([choices, explanation])
        .spoken(spoken.join(" · "))
}

/// One of the two things that a row sets side by side.
struct Choice {
    /// The key of the word that says which it is.
    name: &'static str,
    /// `None` is to wait.
    action: Option<Action>,
    colour: Color,
}

impl Choice {
    fn picture(&self, words: Wording) -> El {
        let shown = match self.action {
            Some(Action::Play { card, .. }) => cards([card], CARD_WIDTH),
            Some(Action::Announce { rank, .. }) => chalk_card("talk", Some(rank)),
            Some(Action::Challenge { rank, .. }) => chalk_card("target", Some(rank)),
            _ => chalk_card("pause", None),
        };
        let name = El::label(say!(words, self.name), TextStyle::Small);
        El::column(0.0).centred().width(CHOICE_WIDTH).ink(self.colour).with([shown, name])
    }

    fn spoken(&self, words: Wording) -> String {
        let what = match self.action {
            Some(Action::Play { card, .. }) => words.card(card),
            Some(Action::Announce { rank, .. }) => {
                say!(words, "spoken-announcing", rank = rank.number())
            }
            Some(Action::Challenge { rank, .. }) => {
                say!(words, "spoken-challenging", rank = rank.number())
            }
            _ => say!(words, "spoken-waiting"),
        };
        format!("{}: {what}", say!(words, self.name))
    }
}

/// A card's outline, for a move that is no card.
fn chalk_card(icon: &'static str, rank: Option<Rank>) -> El {
    El::column(0.0)
        .centred()
        .size(CARD_WIDTH, CARD_WIDTH * CARD_ASPECT)
        .filled(Color::NONE, 5.0)
        .edged(palette::FAINT_CHALK, 1.5)
        .with([El::icon(icon, 24.0)])
        .with(rank.map(|rank| El::label(rank, TextStyle::Strong)))
}
