//! The head of the review: how well the seat played, and who or what decided the match.

use bevy::prelude::*;

use super::look_at::LookAt;
use crate::ai::coach::{Grade, Review, Shares, TurningPoint};
use crate::app::art::palette;
use crate::app::widgets::{El, Look, TextStyle, control};
use crate::app::words::{Words, key_of, say, signed};

/// The length of the bar of the greatest share.
const LONGEST_BAR: f32 = 110.0;
const BAR_HEIGHT: f32 = 10.0;
const FIGURE_WIDTH: f32 = 72.0;

pub fn summary(words: &Words, review: &Review) -> El {
    let accuracy = review.accuracy().map(|accuracy| accuracy_column(words, review, accuracy));
    let turning_point = review.turning_point.map(|point| turning_point(words, point));
    El::row(14.0).centred().with(accuracy).with(turning_point)
}

/// The accuracy, over how many choices had each grade.
fn accuracy_column(words: &Words, review: &Review, accuracy: f32) -> El {
    let figure = El::label(say!(words, "percent", value = accuracy.round()), TextStyle::Title);
    let name = El::label(say!(words, "accuracy"), TextStyle::Small).ink(palette::FAINT_CHALK);
    let headline = El::column(0.0).centred().with([figure.ink(palette::PALE_SAFFRON), name]);

    let grades = Grade::ALL.map(|grade| {
        let choices = review.decisions.iter().filter(|decision| decision.is_a_choice());
        let count = choices.filter(|decision| decision.grade == grade).count();
        let colour = match count {
            0 => palette::FAINT_CHALK,
            _ if grade >= Grade::Inaccuracy => palette::THEM,
            _ => palette::US,
        };
        let name = say!(words, &key_of("grade", grade));
        let spoken = format!("{name}: {count}");
        let cells =
            [El::label(name, TextStyle::Small), El::spacer(), El::label(count, TextStyle::Small)];
        El::row(5.0).ink(colour).with(cells).spoken(spoken)
    });
    El::row(16.0).unshrinkable().with([headline, El::column(0.0).with(grades)])
}

/// It leads to the round's deal when it is pressed.
fn turning_point(words: &Words, point: TurningPoint) -> El {
    let TurningPoint { deck, round, chance_before, chance_after, .. } = point;
    let key = if point.is_win { "review-won" } else { "review-lost" };
    let text =
        say!(words, key, deck = deck, round = round, from = chance_before, to = chance_after);

    let Shares { cards, player, others } = point.shares;
    let greatest = cards.abs().max(player.abs()).max(others.abs()).max(1);
    let shares = [("share-cards", cards), ("share-player", player), ("share-others", others)];
    let lines = shares.map(|(key, share)| share_line(words, say!(words, key), share, greatest));
    let content = El::column(0.0).grow().with([El::prose(text, TextStyle::Small)]).with(lines);
    control(Look::Chalk, LookAt(point.position)).grow().pad(12.0, 4.0).with([content])
}

/// A bar that runs to the right for a gain, and to the left for a loss.
fn share_line(words: &Words, name: String, share: i16, greatest: i16) -> El {
    let colour = match share {
        ..0 => palette::THEM,
        0 => palette::FAINT_CHALK,
        1.. => palette::US,
    };
    let half = |share: i16, towards_middle| {
        let length = LONGEST_BAR * f32::from(share.max(0)) / f32::from(greatest);
        let bar = El::row(0.0).size(length, BAR_HEIGHT).filled(colour, 2.0);
        El::row(0.0).width(LONGEST_BAR).justify(towards_middle).with([bar])
    };
    let axis = El::row(0.0).size(2.0, 2.0 * BAR_HEIGHT).filled(palette::CHALK_LINE, 0.0);
    let bars =
        [half(-share, JustifyContent::FlexEnd), axis, half(share, JustifyContent::FlexStart)];

    let figure = say!(words, "percent", value = signed(share.into()));
    let figure = El::label(figure, TextStyle::Strong).ink(colour);
    El::row(4.0).with([
        El::label(name, TextStyle::Small),
        El::spacer(),
        El::row(0.0).unmirrored().with(bars),
        El::row(0.0).width(FIGURE_WIDTH).justify(JustifyContent::FlexEnd).with([figure]),
    ])
}
