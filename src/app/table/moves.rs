//! What each [`Step`] does to the cards: it moves them from zone to zone.

use bevy::prelude::*;

use super::scene::Scene;
use super::step::Step;
use super::zones::{Arrival, CardFace, Holds, LiesIn, Motion, Table, Zone};
use crate::rules::{Card, RankSet};

/// Puts every card in the middle, face down, for another match or position.
pub fn clear_table(world: &mut World, scene: Scene) {
    world.insert_resource(scene);
    world.run_system_cached_with(move_cards, &Step::Collect).ok();
}

/// Makes a step happen to the scene and the cards.
pub fn perform(world: &mut World, step: &Step) {
    world.resource_mut::<Scene>().apply(step);
    world.run_system_cached_with(move_cards, step).ok();
}

#[derive(bevy::ecs::system::SystemParam)]
struct CardMover<'w, 's> {
    commands: Commands<'w, 's>,
    table: Single<'w, 's, &'static mut Table>,
    zones: Query<'w, 's, (Entity, &'static Zone, Option<&'static Holds>)>,
    faces: Query<'w, 's, &'static mut CardFace>,
}

fn move_cards(InRef(step): InRef<Step>, mut mover: CardMover) {
    match *step {
        Step::Collect => {
            mover.send(mover.find(|_, _| true), Zone::Stock, Motion::Collect);
            **mover.table = Table { slots: RankSet::EMPTY, shuffle: Some(false) };
        }
        Step::Cut { apart, .. } => mover.table.shuffle = Some(apart),
        Step::Square => {
            mover.send(mover.find(|zone, _| zone == Zone::Stock), Zone::Stock, Motion::Collect);
            mover.table.shuffle = None;
        }
        Step::Deal { to, face, .. } => mover.draw(Zone::Stock, face, to, Motion::Deal),
        Step::Play { seat, card, to, slap } => {
            let motion = if slap { Motion::Slap } else { Motion::Play };
            mover.draw(Zone::Hand(seat), Some(card), to, motion);
        }
        Step::TakeBack(seat) => {
            let held = mover.find(|zone, _| zone == Zone::Held(seat));
            mover.send(held, Zone::Hand(seat), Motion::Collect);
        }
        Step::Gather { from, to } => {
            let on_it = mover.find(|zone, _| zone == Zone::Table(from));
            mover.send(on_it, Zone::Table(to), Motion::Gather);
        }
        Step::Take { cards, to, .. } => {
            let is_taken = |face: Option<Card>| face.is_some_and(|card| cards.contains(card));
            let left = mover.find(|zone, face| matches!(zone, Zone::Table(_)) && !is_taken(face));
            mover.table.slots =
                left.iter().filter_map(|&card| Some(mover.face(card)?.rank())).collect();
            mover.send(mover.find(|_, face| is_taken(face)), to, Motion::Collect);
        }
        _ => {}
    }
}

impl CardMover<'_, '_> {
    fn face(&self, card: Entity) -> Option<Card> {
        self.faces.get(card).ok()?.0
    }

    /// The cards that pass a test of their zone and face, in each zone's order.
    fn find(&self, is_wanted: impl Fn(Zone, Option<Card>) -> bool) -> Vec<Entity> {
        let zones = self.zones.iter().filter_map(|(_, &zone, holds)| Some((zone, holds?)));
        let all = zones.flat_map(|(zone, holds)| holds.iter().map(move |card| (zone, card)));
        all.filter(|&(zone, card)| is_wanted(zone, self.face(card))).map(|(_, card)| card).collect()
    }

    /// Moves one card: the one that shows this face, or else the top face-down one of a zone.
    fn draw(&mut self, from: Zone, face: Option<Card>, to: Zone, motion: Motion) {
        let known = self.find(|_, shown| face.is_some() && shown == face).pop();
        let top = || self.find(|zone, shown| zone == from && shown.is_none()).pop();
        if let Some(card) = known.or_else(top) {
            self.show(card, face);
            self.send(vec![card], to, motion);
        }
    }

    fn show(&mut self, card: Entity, face: Option<Card>) {
        if let Ok(mut shown) = self.faces.get_mut(card) {
            shown.set_if_neq(CardFace(face));
        }
    }

    /// Lays cards on those of a zone. A hand and a darba are kept in order of rank.
    fn send(&mut self, cards: Vec<Entity>, to: Zone, motion: Motion) {
        let Some((zone, ..)) = self.zones.iter().find(|&(_, &zone, _)| zone == to) else { return };
        let mut order = self.find(|zone, _| zone == to);
        order.retain(|card| !cards.contains(card));
        order.extend(&cards);
        for &card in &cards {
            self.commands.entity(card).insert(Arrival(Some(motion)));
            match to {
                Zone::Stock | Zone::Pile(_) => self.show(card, None),
                Zone::Table(rank) => self.table.slots |= rank,
                _ => {}
            }
        }
        if matches!(to, Zone::Hand(_) | Zone::Darba) {
            order.sort_by_key(|&card| self.face(card).map(Card::rank));
        }
        // A zone holds its cards in the order in which they were last laid there.
        for card in order {
            self.commands.entity(card).insert(LiesIn(zone));
        }
    }
}
