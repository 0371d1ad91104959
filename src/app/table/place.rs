//! A card has a place, not coordinates. Its place follows from its zone and its order there.

use bevy::prelude::*;

use super::row::Row;
use super::scene::Scene;
use super::zones::{Holds, StockState, Table, Zone};
use crate::rules::{Rank, Seat, Team};

/// In a shuffle the cards go to each half in turn, in packets of so many.
pub const PACKET: u8 = 4;

/// Where in its zone a card lies. An `index` is from 0 among `count` cards.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Shuffle {
        index: u8,
        count: u8,
        is_apart: bool,
    },
    Stock {
        index: u8,
        count: u8,
    },
    /// In the stock, while the dealer has it.
    Dealing {
        dealer: Seat,
        index: u8,
        count: u8,
    },
    Hand {
        seat: Seat,
        index: u8,
        count: u8,
    },
    Held(Seat),
    /// On the place of `rank`, in this `row`, with `layer` cards under it.
    Table {
        row: Row,
        rank: Rank,
        layer: u8,
    },
    Darba {
        index: u8,
        count: u8,
    },
    Pile {
        team: Team,
        index: u8,
        count: u8,
    },
    /// Laid out in the count, in which it came after `index` others.
    Counted {
        team: Team,
        index: u8,
    },
}

impl Default for Place {
    fn default() -> Self {
        Self::Stock { index: 0, count: 1 }
    }
}

impl Place {
    /// Whether the cards above hide it. Forty shadows on one spot would be black, and slow.
    /// The top cards of a stack show, and a few more that give it depth.
    pub fn is_buried(self) -> bool {
        let is_shown = match self {
            Self::Shuffle { index, count, .. } => {
                let packet = index / PACKET;
                let tops_its_packet = index % PACKET == PACKET - 1;
                let packet_tops_its_half = packet + 2 >= count / PACKET;
                tops_its_packet && (packet_tops_its_half || packet.is_multiple_of(3))
            }
            Self::Stock { index, count }
            | Self::Dealing { index, count, .. }
            | Self::Pile { index, count, .. } => {
                let is_in_top_two = index + 2 >= count;
                is_in_top_two || index.is_multiple_of(5)
            }
            _ => true,
        };
        !is_shown
    }
}

pub fn find_places(
    zones: Query<(&Zone, &Holds)>,
    mut places: Query<&mut Place>,
    table: Single<&Table>,
    scene: Res<Scene>,
) {
    for (&zone, cards) in &zones {
        let count = cards.len() as u8;
        for (index, card) in (0..).zip(cards.iter()) {
            if let Ok(mut place) = places.get_mut(card) {
                place.set_if_neq(place_in(zone, index, count, &table, &scene));
            }
        }
    }
}

fn place_in(zone: Zone, index: u8, count: u8, table: &Table, scene: &Scene) -> Place {
    match zone {
        Zone::Stock => match table.stock {
            StockState::Shuffling { is_apart } => Place::Shuffle { index, count, is_apart },
            StockState::WithDealer(dealer) => Place::Dealing { dealer, index, count },
            StockState::InCorner => Place::Stock { index, count },
        },
        Zone::Hand(seat) => Place::Hand { seat, index, count },
        Zone::Held(seat) => Place::Held(seat),
        Zone::Table(rank) => Place::Table { row: table.row, rank, layer: index },
        Zone::Darba => Place::Darba { index, count },
        Zone::Pile(team) => {
            // The count takes cards from the top of the pile.
            let counted = scene.counted.map_or(0, |counted| counted[team]);
            let uncounted = count.saturating_sub(counted);
            if index < uncounted {
                Place::Pile { team, index, count: uncounted }
            } else {
                Place::Counted { team, index: count - 1 - index }
            }
        }
    }
}
