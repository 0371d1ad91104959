//! What each [`Step`] does to the cards: it moves them from zone to zone.

use std::cmp::Reverse;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::row::Row;
use super::scene::Scene;
use super::step::Step;
use super::zones::{Arrival, CardFace, Holds, LiesIn, Motion, StockState, Table, Zone};
use crate::rules::{Card, CardSet, RankSet};

/// Puts every card in the middle, face down, for another match or position.
pub fn clear_table(world: &mut World, scene: Scene) {
    world.insert_resource(scene);
    run_move_cards(world, &Step::Collect);
}

/// Makes a step happen to the scene and the cards.
pub fn perform(world: &mut World, step: &Step) {
    world.resource_mut::<Scene>().apply(step);
    run_move_cards(world, step);
}

fn run_move_cards(world: &mut World, step: &Step) {
    if let Err(error) = world.run_system_cached_with(move_cards, step) {
        warn!("The cards could not be moved: {error}");
    }
}

fn move_cards(InRef(step): InRef<Step>, mut mover: CardMover) {
    match *step {
        Step::Collect => mover.collect_all(),
        Step::Cut { is_apart, .. } => mover.table.stock = StockState::Shuffling { is_apart },
        Step::TakeStock(dealer) => mover.move_stock(StockState::WithDealer(dealer)),
        Step::PlaceStock => mover.move_stock(StockState::InCorner),
        Step::Deal { to, face, .. } => mover.move_one(face, Zone::Stock, to, Motion::Deal),
        Step::Hold { seat, card } => {
            mover.move_one(Some(card), Zone::Hand(seat), Zone::Held(seat), Motion::Play);
        }
        Step::WindUp { seat, card, hits } => {
            mover.move_one(Some(card), Zone::Hand(seat), Zone::Held(seat), Motion::Gather);
            mover.take(hits, Zone::Darba, Motion::Gather);
        }
        Step::Play { seat, card, to, darba } => {
            let motion = if darba.is_some() { Motion::Slap } else { Motion::Play };
            mover.move_one(Some(card), Zone::Hand(seat), to, motion);
        }
        Step::TakeBack(seat) => {
            mover.move_zone(Zone::Held(seat), Zone::Hand(seat), Motion::Collect);
        }
        Step::Gather { from, to, .. } => {
            mover.move_zone(Zone::Table(from), Zone::Table(to), Motion::Gather);
        }
        Step::Take { by, cards, to } => {
            mover.take(cards, to, by.map_or(Motion::Collect, Motion::Rake));
        }
        _ => {}
    }
}

#[derive(SystemParam)]
struct CardMover<'w, 's> {
    commands: Commands<'w, 's>,
    table: Single<'w, 's, &'static mut Table>,
    zones: Query<'w, 's, (Entity, &'static Zone)>,
    contents: Query<'w, 's, (&'static Zone, &'static Holds)>,
    faces: Query<'w, 's, &'static mut CardFace>,
}

/// A card as it lies before the step.
struct LyingCard {
    entity: Entity,
    zone: Zone,
    face: Option<Card>,
}

impl CardMover<'_, '_> {
    fn collect_all(&mut self) {
        let all = self.find(|_| true);
        self.send(&all, Zone::Stock, Motion::Collect);
        **self.table = Table::default();
    }

    fn move_stock(&mut self, state: StockState) {
        self.move_zone(Zone::Stock, Zone::Stock, Motion::Deal);
        self.table.stock = state;
    }

    fn move_zone(&mut self, from: Zone, to: Zone, motion: Motion) {
        let cards = self.find(|card| card.zone == from);
        self.send(&cards, to, motion);
    }

    /// Moves the card that shows this face, or else the top face-down card of `from`.
    fn move_one(&mut self, face: Option<Card>, from: Zone, to: Zone, motion: Motion) {
        let showing_it = self.find(|card| face.is_some() && card.face == face);
        let face_down = self.find(|card| card.zone == from && card.face.is_none());
        if let Some(&card) = showing_it.last().or(face_down.last()) {
            self.set_face(card, face);
            self.send(&[card], to, motion);
        }
    }

    /// Moves face-up cards away, and closes the row over their places.
    fn take(&mut self, cards: CardSet, to: Zone, motion: Motion) {
        let is_taken = |card: &LyingCard| card.face.is_some_and(|face| cards.contains(face));
        let staying = self.find(|card| matches!(card.zone, Zone::Table(_)) && !is_taken(card));
        let ranks: RankSet =
            staying.into_iter().filter_map(|card| self.face(card)).map(Card::rank).collect();
        let darba_stays = !self.find(|card| card.zone == Zone::Darba && !is_taken(card)).is_empty();
        self.table.row = Row { slots: ranks, is_parted: to == Zone::Darba || darba_stays };

        let taken = self.find(is_taken);
        self.send(&taken, to, motion);
    }

    /// Lays cards on those of a zone. A hand is kept in order of rank, and a darba on its run.
    fn send(&mut self, cards: &[Entity], to: Zone, motion: Motion) {
        let Some((zone, _)) = self.zones.iter().find(|&(_, &zone)| zone == to) else { return };
        for &card in cards {
            self.commands.entity(card).insert(Arrival(Some(motion)));
            match to {
                Zone::Stock | Zone::Pile(_) => self.set_face(card, None),
                Zone::Table(rank) => self.table.row.slots |= rank,
                _ => {}
            }
        }

        let mut order = self.find(|card| card.zone == to && !cards.contains(&card.entity));
        order.extend(cards);
        let rank = |&card: &Entity| self.face(card).map(Card::rank);
        match to {
            Zone::Hand(_) => order.sort_by_key(|&card| self.face(card)),
            Zone::Darba => order.sort_by_key(|card| Reverse(rank(card))),
            _ => {}
        }
        // A zone holds its cards in the order in which they were last laid there.
        for card in order {
            self.commands.entity(card).insert(LiesIn(zone));
        }
    }

    /// The cards that pass a test, in each zone's order.
    fn find(&self, is_wanted: impl Fn(&LyingCard) -> bool) -> Vec<Entity> {
        let mut found = Vec::new();
        for (&zone, holds) in &self.contents {
            for entity in holds.iter() {
                let card = LyingCard { entity, zone, face: self.face(entity) };
                if is_wanted(&card) {
                    found.push(card.entity);
                }
            }
        }
        found
    }

    fn face(&self, card: Entity) -> Option<Card> {
        self.faces.get(card).ok()?.0
    }

    fn set_face(&mut self, card: Entity, face: Option<Card>) {
        if let Ok(mut shown) = self.faces.get_mut(card) {
            shown.set_if_neq(CardFace(face));
        }
    }
}
