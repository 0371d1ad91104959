//! Reading what is on screen, from the entities alone.

use bevy::prelude::*;

use super::sitting::Sitting;
use crate::app::shell::Canvas;
use crate::app::table::{CardFace, Flight, Holds, Layout, LiesIn, Mark, Place, Zone};
use crate::app::widgets::{List, Panel, plain};
use crate::rules::Card;

impl Sitting {
    /// The face of each card that lies in one of these zones.
    pub fn faces(&mut self, wanted: impl Fn(Zone) -> bool) -> Vec<Option<Card>> {
        let world = self.app.world_mut();
        let mut zones = world.query::<(&Zone, &Holds)>();
        let held = zones.iter(world).filter(|(zone, _)| wanted(**zone));
        let cards = held.flat_map(|(_, holds)| holds.to_vec());
        cards.map(|card| world.get::<CardFace>(card).unwrap().0).collect()
    }

    /// Where the card with this face is drawn.
    pub fn spot_of(&mut self, card: Card) -> Vec2 {
        let world = self.app.world_mut();
        let mut cards = world.query::<(&CardFace, &Flight)>();
        cards.iter(world).find(|(face, _)| face.0 == Some(card)).unwrap().1.pose.at
    }

    pub fn mark_of(&mut self, card: Card) -> Mark {
        let world = self.app.world_mut();
        let mut cards = world.query::<(&CardFace, &Mark)>();
        *cards.iter(world).find(|(face, _)| face.0 == Some(card)).unwrap().1
    }

    /// Asserts that each card is drawn at its own place, and that the place is its own in its zone.
    pub fn assert_no_card_is_stranded(&mut self) {
        let fan = self.get::<crate::app::shell::Tuning>().animation.cards.fan.0;
        let (layout, world) = (*self.get::<Layout>(), self.app.world_mut());
        let mut cards = world.query::<(Entity, &LiesIn, &Place, &Flight)>();
        for (card, &LiesIn(zone), place, flight) in cards.iter(world) {
            assert_eq!(flight.pose.at, place.pose(&layout, fan).at, "{place:?}");
            let (zone, holds) =
                (world.get::<Zone>(zone).unwrap(), world.get::<Holds>(zone).unwrap());
            let (own_zone, index) = match *place {
                Place::Hand { seat, index, .. } => (Zone::Hand(seat), index),
                Place::Table { rank, layer, .. } => (Zone::Table(rank), layer),
                Place::Pile { team, index, .. } => (Zone::Pile(team), index),
                Place::Stock { index, .. } => (Zone::Stock, index),
                Place::Darba { index, .. } => (Zone::Darba, index),
                other => panic!("a card has stopped at {other:?}"),
            };
            assert_eq!((own_zone, holds[usize::from(index)]), (*zone, card));
        }
    }

    fn bounds(&self, entity: Entity) -> Rect {
        let (world, density) = (self.app.world(), self.get::<Canvas>().density);
        let half = world.get::<ComputedNode>(entity).unwrap().size() / 2.0;
        let transform = world.get::<UiGlobalTransform>(entity).unwrap();
        let [from, to] = [-half, half].map(|corner| transform.transform_point2(corner) / density);
        Rect::from_corners(from, to)
    }

    fn text_entities(&mut self) -> Vec<(Entity, String)> {
        let world = self.app.world_mut();
        let mut texts = world.query::<(Entity, &Text)>();
        texts.iter(world).map(|(entity, text)| (entity, plain(text))).collect()
    }

    /// The texts whose middle is in this box, from left to right.
    pub fn texts_in(&mut self, room: Rect) -> Vec<String> {
        let texts = self.text_entities().into_iter();
        let mut found: Vec<_> = texts.map(|(at, text)| (self.bounds(at).center(), text)).collect();
        found.retain(|(middle, _)| room.contains(*middle));
        found.sort_by(|a, b| a.0.x.total_cmp(&b.0.x));
        found.into_iter().map(|(_, text)| text).collect()
    }

    /// The numbers that stand in a dialog's column under this heading, from the top.
    pub fn column_under(&mut self, heading: &str) -> Vec<u16> {
        let mut texts = self.text_entities();
        let world = self.app.world();
        let layer = |text| {
            std::iter::successors(Some(text), |&it| Some(world.get::<ChildOf>(it)?.parent())).last()
        };
        texts.retain(|&(text, _)| {
            world.get(layer(text).unwrap()) == Some(&GlobalZIndex(Panel::Dialog as i32))
        });
        let mut placed: Vec<_> =
            texts.into_iter().map(|(at, text)| (self.bounds(at).center(), text)).collect();
        placed.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));
        let x = placed.iter().find(|(_, text)| text == heading).unwrap().0.x;
        placed
            .iter()
            .filter(|(at, _)| (at.x - x).abs() < 3.0)
            .filter_map(|(_, text)| text.parse().ok())
            .collect()
    }

    /// How far the open dialog's body reaches below the last thing in it.
    pub fn blank_in_dialog(&mut self) -> f32 {
        let world = self.app.world_mut();
        let mut lists = world.query::<(&List, &Children)>();
        let body = lists.iter(world).find(|(list, _)| list.id == "dialog").map(|(_, it)| it[0]);
        let last = body.and_then(|body| world.get::<Children>(body)?.last().copied());
        body.zip(last).map_or(0.0, |(body, last)| self.bounds(body).max.y - self.bounds(last).max.y)
    }

    pub fn shows(&mut self, words: &str) -> bool {
        self.text_entities().iter().any(|(_, text)| text.contains(words))
    }

    /// The texts that pass the window's edge, the edge of a box that they stand in, or the side
    /// of the room that they were given.
    pub fn overflowing_texts(&mut self) -> Vec<String> {
        // A line's box is taller than its letters.
        const SLACK: Vec2 = Vec2::new(1.5, 6.0);
        let mut texts = self.text_entities();
        let world = self.app.world();
        texts.retain(|&(entity, _)| {
            let text = self.bounds(entity);
            let mut is_in_list = false;
            let parent = |&child: &Entity| world.get::<ChildOf>(child).map(ChildOf::parent);
            std::iter::successors(parent(&entity), parent).any(|outer| {
                let room = self.bounds(outer);
                // What is in a list may be scrolled out of sight.
                is_in_list |= world.get::<List>(outer).is_some();
                let excess = (room.min - text.min).max(text.max - room.max) - SLACK;
                let is_box = !world.get::<BackgroundColor>(outer).unwrap().0.is_fully_transparent();
                excess.x > 0.0
                    || excess.y > 0.0 && !is_in_list && (is_box || parent(&outer).is_none())
            })
        });
        texts.into_iter().map(|(_, text)| text).collect()
    }
}
