//! The coach's reasons in words, and every card's worth side by side.

use bevy::prelude::*;

use super::wording::Wording;
use crate::ai::coach::{Analysis, Reason, Why};
use crate::app::art::palette;
use crate::app::table::{Cards, Layout, Place, Zone};
use crate::app::widgets::{El, Type, pill};
use crate::app::words::{key_of, say};

impl Wording<'_> {
    pub fn reason(self, reason: &Reason) -> String {
        let ([rank, other], [chance, other_chance]) = (reason.ranks, reason.percents());
        let names_the_next = matches!(reason.why, Why::DarbaRisk | Why::DarbaRaised);
        let told = if names_the_next && reason.has_announced { "-announced" } else { "" };
        say!(
            self,
            &(key_of("why", reason.why) + told),
            rank = rank.number(),
            other = other.number(),
            chance = chance,
            against = other_chance,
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
pub fn worth_tags(
    words: Wording,
    analysis: &Analysis,
    layout: &Layout,
    (cards, places): (&Cards, &Query<&Place>),
) -> Vec<El> {
    let places = places.iter_many(cards.in_zone(Zone::Hand(layout.viewer)));
    let tags = cards.hand(layout.viewer).into_iter().zip(places).filter_map(|(card, place)| {
        let worth = analysis.of_card(card)?;
        let (text, colour) = match worth.is_as_good {
            true if worth == analysis.best() => (say!(words, "grade-best"), palette::US),
            true => (say!(words, "as-good"), palette::IVORY),
            false => (
                format!("\u{2066}−{}\u{2069}", words.points(worth.cost).replace('\u{200F}', "")),
                palette::THEM,
            ),
        };
        let tag = pill()
            .pad(8.0, 0.0)
            .edged(colour, 1.5)
            .with([El::label(&text, Type::Small).ink(colour)]);
        let room = Rect::from_center_size(
            place.pose(layout, 0.0).at + Vec2::Y * 40.0,
            Vec2::new(130.0, 30.0),
        );
        Some(
            El::row(0.0)
                .centred()
                .at(room)
                .with([tag])
                .spoken(format!("{}: {text}", words.card(card))),
        )
    });
    tags.collect()
}
