//! The coach's reasons in words, and every card's worth side by side.

use bevy::prelude::*;

use super::wording::Wording;
use crate::ai::coach::{Analysis, Reason, Why};
use crate::app::art::palette;
use crate::app::table::{Cards, Layout, Zone};
use crate::app::widgets::{El, TextStyle, pill};
use crate::app::words::{key_of, say};

impl Wording<'_> {
    pub fn reason(self, reason: &Reason) -> String {
        let mut key = key_of("why", reason.why);
        let names_the_next_player = matches!(reason.why, Why::DarbaRisk | Why::DarbaRaised);
        if names_the_next_player && reason.has_announced {
            key.push_str("-announced");
        }
        say!(
            self,
            &key,
            rank = reason.rank.number(),
            other = reason.other_rank.number(),
            chance = reason.percent(),
            against = reason.other_percent(),
            count = reason.count,
            name = self.seat(reason.seat),
        )
    }

    /// Points to one decimal place, as the language writes them.
    pub fn points(self, points: f32) -> String {
        let tenths = (points * 10.0).round() as u32;
        say!(self, "decimal", whole = tenths / 10, tenth = tenths % 10)
    }
}

/// A tag on each card of the viewer's hand, with how far it falls short of the best.
pub fn worth_tags(words: Wording, analysis: &Analysis, layout: &Layout, cards: &Cards) -> Vec<El> {
    let places = cards.places(Zone::Hand(layout.viewer));
    let mut tags = Vec::new();
    for (card, place) in cards.hand(layout.viewer).into_iter().zip(places) {
        let Some(worth) = analysis.of_card(card) else { continue };
        let (text, colour) = if !worth.is_as_good {
            (format!("−{}", words.points(worth.cost)), palette::THEM)
        } else if worth == analysis.best() {
            (say!(words, "grade-best"), palette::US)
        } else {
            (say!(words, "as-good"), palette::IVORY)
        };
        let label = El::label(&text, TextStyle::Small).ink(colour);
        let tag = pill().pad(8.0, 0.0).edged(colour, 1.5).with([label]);
        let low_on_card = place.pose(layout, 0.0).at + Vec2::Y * 40.0;
        let room = Rect::from_center_size(low_on_card, Vec2::new(130.0, 30.0));
        let spoken = format!("{}: {text}", words.card(card));
        tags.push(El::row(0.0).centred().at(room).with([tag]).spoken(spoken));
    }
    tags
}
