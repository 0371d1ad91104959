//! The entities: the table, its zones, and the forty cards that lie in them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::rules::{Card, CardSet, Rank, RankSet, Seat, Team};

/// The parent of all that lies on the cloth.
#[derive(Component)]
#[require(Transform, Visibility::Hidden)]
pub struct Table {
    /// The ranks that have a place in the row. A run keeps its places until it is carried off.
    pub slots: RankSet,
    /// While the deck is in the middle, whether it is cut apart.
    pub shuffle: Option<bool>,
}

/// Where cards can lie.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Zone {
    Stock,
    Hand(Seat),
    /// Played, but still in the air.
    Held(Seat),
    /// The table's place for this rank.
    Table(Rank),
    /// The spot where a darba waits to see whether it grows.
    Darba,
    Pile(Team),
}

#[derive(Component)]
#[relationship(relationship_target = Holds)]
pub struct LiesIn(pub Entity);

/// The cards that lie in a zone, from the bottom up or from left to right.
#[derive(Component, Deref)]
#[relationship_target(relationship = LiesIn)]
pub struct Holds(Vec<Entity>);

/// A card has a face only while the viewer can see it.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
#[require(Arrival)]
pub struct CardFace(pub Option<Card>);

/// How a card came to its zone. A card that has none was put there, and does not fly.
#[derive(Component, Default)]
pub struct Arrival(pub Option<Motion>);

/// Which of the config's moves brings a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Deal,
    Play,
    Slap,
    Gather,
    Collect,
}

pub fn plugin(app: &mut App) {
    let world = app.world_mut();
    let table = world.spawn(Table { slots: RankSet::EMPTY, shuffle: Some(false) }).id();
    let stock = world.spawn((Zone::Stock, ChildOf(table))).id();
    let by_seat = Seat::ALL.into_iter().flat_map(|seat| [Zone::Hand(seat), Zone::Held(seat)]);
    let others = Rank::all().map(Zone::Table).chain(Team::ALL.map(Zone::Pile)).chain([Zone::Darba]);
    world.spawn_batch(by_seat.chain(others).map(|zone| (zone, ChildOf(table))));
    let deck = CardSet::ALL.iter().map(|_| (CardFace(None), LiesIn(stock), ChildOf(table)));
    world.spawn_batch(deck);
}

/// Reads what lies where.
#[derive(SystemParam)]
pub struct Cards<'w, 's> {
    zones: Query<'w, 's, (&'static Zone, &'static Holds)>,
    faces: Query<'w, 's, &'static CardFace>,
}

impl Cards<'_, '_> {
    pub fn in_zone(&self, wanted: Zone) -> &[Entity] {
        self.zones.iter().find(|(zone, _)| **zone == wanted).map_or(&[], |(_, holds)| holds)
    }

    /// The cards of a zone that are face up, in order.
    pub fn face_up(&self, zone: Zone) -> impl DoubleEndedIterator<Item = (Entity, Card)> {
        let cards = self.in_zone(zone).iter();
        cards.filter_map(|&card| Some((card, self.faces.get(card).ok()?.0?)))
    }

    /// The cards that can be seen in a hand, from left to right.
    pub fn hand(&self, seat: Seat) -> Vec<Card> {
        self.face_up(Zone::Hand(seat)).map(|(_, card)| card).collect()
    }
}
