//! The table in words. All of it comes from the scene and the viewer's own hand, so it holds
//! nothing that the viewer cannot see.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::hud::{Scoreboard, Wording};
use crate::app::play::Rules;
use crate::app::table::{Cards, Scene};
use crate::app::words::{Words, say};
use crate::rules::Card;

const BETWEEN_SENTENCES: &str = ". ";

#[derive(SystemParam)]
pub struct Sentences<'w, 's> {
    words: Res<'w, Words>,
    rules: Res<'w, Rules>,
    scene: Res<'w, Scene>,
    scoreboard: Res<'w, Scoreboard>,
    cards: Cards<'w, 's>,
}

impl Sentences<'_, '_> {
    pub fn wording(&self) -> Wording<'_> {
        Wording::new(&self.words, &self.rules)
    }

    /// The viewer's cards, from left to right.
    pub fn cards_in_hand(&self) -> Vec<Card> {
        self.cards.hand(self.scene.viewer)
    }

    /// A card of the hand, with what it would take.
    pub fn held_card(&self, card: Card) -> String {
        let wording = self.wording();
        let preview = self.scene.board.preview(card.rank());
        if preview.takes.is_empty() && preview.darba.is_none() {
            return wording.card(card);
        }
        let mut gains: Vec<_> = preview.takes.iter().map(|taken| wording.card(taken)).collect();
        if let Some(level) = preview.darba {
            gains.push(wording.darba(level));
        }
        if preview.missa {
            gains.push(say!(self.words, "award-missa"));
        }
        let gains = gains.join(self.words.comma());
        say!(self.words, "spoken-takes", card = wording.card(card), cards = gains)
    }

    pub fn hand(&self) -> String {
        let cards = self.cards_in_hand().into_iter().map(|card| self.held_card(card)).collect();
        say!(self.words, "spoken-hand", cards = self.list_or_nothing(cards, BETWEEN_SENTENCES))
    }

    /// The cards on the table, and the one that can be hit.
    pub fn table(&self) -> String {
        let wording = self.wording();
        let cards = self.scene.board.table().iter().map(|card| wording.card(card)).collect();
        let cards = self.list_or_nothing(cards, self.words.comma());
        let mut sentences = vec![say!(self.words, "spoken-table", cards = cards)];
        if let Some(open) = self.scene.open_card {
            sentences.push(say!(self.words, "spoken-open", card = wording.card(open.card)));
        }
        sentences.join(BETWEEN_SENTENCES)
    }

    pub fn score(&self) -> String {
        self.scoreboard.spoken(self.wording(), &self.scene)
    }

    pub fn turn(&self) -> String {
        match self.scene.turn {
            Some(_) if self.scene.is_my_turn() => say!(self.words, "your-turn"),
            Some(seat) => say!(self.words, "spoken-turn", name = self.wording().seat(seat)),
            None => say!(self.words, "spoken-no-turn"),
        }
    }

    /// The rondas and tringlas announced in this round.
    pub fn calls(&self) -> String {
        let wording = self.wording();
        let mut calls = Vec::new();
        for seat in self.scene.board.order() {
            for &call in &self.scene.calls[seat] {
                let who = wording.full_name(seat);
                calls.push(say!(self.words, "spoken-line", who = who, what = wording.call(call)));
            }
        }
        say!(self.words, "spoken-calls", calls = self.list_or_nothing(calls, BETWEEN_SENTENCES))
    }

    fn list_or_nothing(&self, parts: Vec<String>, separator: &str) -> String {
        if parts.is_empty() { say!(self.words, "spoken-nothing") } else { parts.join(separator) }
    }
}
