//! The entities: the table, its zones, and the forty cards that lie in them.

use bevy::prelude::*;

use super::row::Row;
use crate::rules::{Card, CardSet, Rank, Seat, Team};

/// The parent of all that lies on the cloth.
#[derive(Component, Default)]
#[require(Transform, Visibility::Hidden)]
pub struct Table {
    /// A run keeps its places in it until it is carried off.
    pub row: Row,
    pub stock: StockState,
}

#[derive(Clone, Copy)]
pub enum StockState {
    /// In the middle of the table, whole or cut apart.
    Shuffling {
        is_apart: bool,
    },
    WithDealer(Seat),
    InCorner,
}

impl Default for StockState {
    fn default() -> Self {
        Self::Shuffling { is_apart: false }
    }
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
    /// The stack in the middle on which a darba lands, and waits to see whether it grows.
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

/// How a card came to its zone, or `None` until it is first moved.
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
    /// As `Collect`, by way of the seat that has won it.
    Rake(Seat),
}

pub fn plugin(app: &mut App) {
    let world = app.world_mut();
    let table = world.spawn(Table::default()).id();
    let stock = world.spawn((Zone::Stock, ChildOf(table))).id();

    let mut other_zones = Vec::new();
    for seat in Seat::ALL {
        other_zones.extend([Zone::Hand(seat), Zone::Held(seat)]);
    }
    other_zones.extend(Rank::all().map(Zone::Table));
    other_zones.extend(Team::ALL.map(Zone::Pile));
    other_zones.push(Zone::Darba);
    for zone in other_zones {
        world.spawn((zone, ChildOf(table)));
    }

    for _ in 0..CardSet::ALL.len() {
        world.spawn((CardFace(None), LiesIn(stock), ChildOf(table)));
    }
}
