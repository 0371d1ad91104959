//! Reading which cards lie where.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::place::Place;
use super::zones::{CardFace, Holds, Zone};
use crate::rules::{Card, Seat};

/// Each list is in the zone's order: from the bottom up, or from left to right.
#[derive(SystemParam)]
pub struct Cards<'w, 's> {
    zones: Query<'w, 's, (&'static Zone, &'static Holds)>,
    faces: Query<'w, 's, &'static CardFace>,
    places: Query<'w, 's, &'static Place>,
}

impl Cards<'_, '_> {
    pub fn in_zone(&self, wanted: Zone) -> &[Entity] {
        match self.zones.iter().find(|&(&zone, _)| zone == wanted) {
            Some((_, holds)) => holds,
            None => &[],
        }
    }

    pub fn places(&self, zone: Zone) -> impl Iterator<Item = Place> {
        self.places.iter_many(self.in_zone(zone)).copied()
    }

    /// The cards of a zone that are face up, each with its entity.
    pub fn face_up(&self, zone: Zone) -> impl DoubleEndedIterator<Item = (Entity, Card)> {
        self.in_zone(zone).iter().filter_map(|&entity| {
            let &CardFace(face) = self.faces.get(entity).ok()?;
            Some((entity, face?))
        })
    }

    /// The cards that can be seen in a hand.
    pub fn hand(&self, seat: Seat) -> Vec<Card> {
        self.face_up(Zone::Hand(seat)).map(|(_, card)| card).collect()
    }
}
