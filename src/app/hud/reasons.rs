//! The coach's reasons in words, and every card's worth side by side.

use bevy::prelude::*;

use super::wording::Wording;
use crate::ai::coach::{Analysis, Fact, Reason, Role};
use crate::app::art::palette;
use crate::app::table::{Cards, Layout, Zone};
use crate::app::widgets::{El, TextStyle, pill};
use crate::app::words::{id_of, key_of, say};
use crate::rules::Rank;

impl Wording<'_> {
    /// What the player could have worked out, and then what follows from it.
    pub fn reason(self, reason: &Reason) -> String {
        let mut sentences: Vec<_> = reason.facts().map(|fact| self.fact(fact)).collect();
        sentences.push(self.conclusion(reason));
        sentences.join(" ")
    }

    /// The chances that a reason rests on, if it rests on any.
    pub fn odds(self, reason: &Reason) -> Option<String> {
        reason.compares_chances().then(|| {
            say!(
                self,
                "odds",
                why = id_of(reason.why),
                rank = reason.rank.number(),
                other = reason.other_rank.number(),
                chance = reason.percent(),
                against = reason.other_percent(),
            )
        })
    }

    fn conclusion(self, reason: &Reason) -> String {
        let role = match reason.key.role {
            Role::Played => "played",
            Role::Kept => "kept",
            Role::Ours => "ours",
            Role::Theirs => "theirs",
        };
        say!(
            self,
            &key_of("why", reason.why),
            rank = reason.rank.number(),
            other = reason.other_rank.number(),
            key = reason.key.rank.number(),
            role = role,
            count = reason.count,
            name = self.seat(reason.seat),
        )
    }

    fn fact(self, fact: Fact) -> String {
        let of_a_card =
            |key, seat, rank: Rank| say!(self, key, name = self.seat(seat), rank = rank.number());
        let of_those_out = |key, next, rank: Rank, count: u8| {
            say!(self, key, name = self.seat(next), rank = rank.number(), count = count)
        };
        match fact {
            Fact::Out { rank, count } => {
                say!(self, "fact-out", rank = rank.number(), count = count)
            }
            Fact::OutBefore { rank, count, next } => {
                of_those_out("fact-out-before", next, rank, count)
            }
            Fact::OutBeforeCaller { rank, count, next } => {
                of_those_out("fact-out-before-caller", next, rank, count)
            }
            Fact::MustHold { seat, rank } => of_a_card("fact-must-hold", seat, rank),
            Fact::Shown { seat, rank } => of_a_card("fact-shown", seat, rank),
            Fact::HalfShown { seat, rank } => of_a_card("fact-half-shown", seat, rank),
            Fact::Passed { seat, rank } => of_a_card("fact-passed", seat, rank),
            Fact::JustPlayed { seat, rank } => of_a_card("fact-just-played", seat, rank),
            Fact::Called { seat, call } => {
                say!(self, "fact-called", name = self.seat(seat), call = id_of(call))
            }
            Fact::HigherPairs { count } => say!(self, "fact-higher-pairs", count = count),
            Fact::Deals { seat } => say!(self, "fact-deals", name = self.seat(seat)),
            Fact::OwnDeal => say!(self, "fact-own-deal"),
        }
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
