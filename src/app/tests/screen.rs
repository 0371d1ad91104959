//! Reading what is on screen, from the entities alone.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::text::EditableText;

use super::harness::TestGame;
use crate::app::input::{Hotspot, Hotspots};
use crate::app::shell::{Canvas, Tuning};
use crate::app::table::{CardFace, Flight, Grips, Holds, Layout, LiesIn, Mark, Place, Zone};
use crate::app::widgets::{DIALOG_BODY, List, Panel, without_direction_marks};
use crate::rules::Card;

/// Texts whose centres are nearer than this, from side to side, are in one column.
const COLUMN_TOLERANCE: f32 = 3.0;
/// How far a text's box may pass an edge. A line's box is taller than its letters.
const OVERFLOW_TOLERANCE: Vec2 = Vec2::new(1.5, 6.0);

struct ShownText {
    entity: Entity,
    words: String,
    bounds: Rect,
}

/// The cards.
impl TestGame {
    /// The face of each card that lies in one of these zones.
    pub fn faces(&mut self, is_wanted: impl Fn(Zone) -> bool) -> Vec<Option<Card>> {
        let world = self.app.world_mut();
        let mut zones = world.query::<(&Zone, &Holds)>();
        let wanted = zones.iter(world).filter(|(zone, _)| is_wanted(**zone));
        let cards = wanted.flat_map(|(_, holds)| holds.to_vec());
        cards.map(|card| world.get::<CardFace>(card).unwrap().0).collect()
    }

    /// Where the card with this face is drawn.
    pub fn spot_of(&mut self, card: Card) -> Vec2 {
        self.component_of::<Flight>(card).pose.at
    }

    pub fn mark_of(&mut self, card: Card) -> Mark {
        *self.component_of::<Mark>(card)
    }

    fn component_of<T: Component>(&mut self, card: Card) -> &T {
        let world = self.app.world_mut();
        let mut cards = world.query::<(&CardFace, &T)>();
        let (_, component) = cards.iter(world).find(|(face, _)| face.0 == Some(card)).unwrap();
        component
    }

    /// Asserts that each card is drawn at its own place, and that the place is its own in its zone.
    pub fn assert_no_card_is_stranded(&mut self) {
        let fan = self.get::<Tuning>().animation.cards.fan.0;
        let layout = *self.get::<Layout>();
        let world = self.app.world_mut();
        let mut cards = world.query::<(Entity, &LiesIn, &Place, &Flight)>();
        for (card, &LiesIn(zone), place, flight) in cards.iter(world) {
            let home = world.resource::<Grips>().carry(*place, place.pose(&layout, fan), &layout);
            assert_eq!(flight.pose.at, home.at, "{place:?}");

            let (zone_of_place, index) = match *place {
                Place::Hand { seat, index, .. } => (Zone::Hand(seat), index),
                Place::Table { rank, layer, .. } => (Zone::Table(rank), layer),
                Place::Pile { team, index, .. } => (Zone::Pile(team), index),
                Place::Stock { index, .. } => (Zone::Stock, index),
                Place::Darba { index, .. } => (Zone::Darba, index),
                other => panic!("a card has stopped at {other:?}"),
            };
            assert_eq!(world.get::<Zone>(zone), Some(&zone_of_place));
            let holds = world.get::<Holds>(zone).unwrap();
            assert_eq!(holds[usize::from(index)], card);
        }
    }
}

/// The panels.
impl TestGame {
    /// The control that has the focus.
    pub fn focused(&self) -> Option<&Hotspot> {
        self.get::<Hotspots>().of(self.get::<InputFocus>().get())
    }

    /// The text of the field that has the focus.
    pub fn field(&self) -> Option<String> {
        let focused = self.get::<InputFocus>().get()?;
        let text = self.app.world().get::<EditableText>(focused)?;
        Some(text.value().to_string())
    }

    /// Whether any text holds these words.
    pub fn shows(&mut self, words: &str) -> bool {
        self.texts().iter().any(|text| text.words.contains(words))
    }

    /// The texts whose middle is in this box, from left to right.
    pub fn texts_in(&mut self, room: Rect) -> Vec<String> {
        let mut texts = self.texts();
        texts.retain(|text| room.contains(text.bounds.center()));
        texts.sort_by(|a, b| a.bounds.center().x.total_cmp(&b.bounds.center().x));
        texts.into_iter().map(|text| text.words).collect()
    }

    /// The numbers that stand in a dialog's column under this heading, from the top.
    pub fn column_under(&mut self, heading: &str) -> Vec<u16> {
        let mut texts = self.texts();
        texts.retain(|text| self.is_in_dialog(text.entity));
        texts.sort_by(|a, b| a.bounds.center().y.total_cmp(&b.bounds.center().y));

        let heading = texts.iter().find(|text| text.words == heading).unwrap();
        let column_x = heading.bounds.center().x;
        texts.retain(|text| (text.bounds.center().x - column_x).abs() < COLUMN_TOLERANCE);
        texts.iter().filter_map(|text| text.words.parse().ok()).collect()
    }

    /// The texts that stand in a dialog's row with this label, from left to right.
    pub fn row_of(&mut self, label: &str) -> Vec<String> {
        let mut texts = self.texts();
        texts.retain(|text| self.is_in_dialog(text.entity));
        texts.sort_by(|a, b| a.bounds.center().x.total_cmp(&b.bounds.center().x));

        let row = texts.iter().find(|text| text.words == label).unwrap().bounds;
        texts.retain(|text| (row.min.y..row.max.y).contains(&text.bounds.center().y));
        texts.into_iter().map(|text| text.words).collect()
    }

    /// How far the open dialog's body reaches below the last thing in it.
    pub fn blank_in_dialog(&mut self) -> f32 {
        let world = self.app.world_mut();
        let mut lists = world.query::<(&List, &Children)>();
        let dialog_list = lists.iter(world).find(|(list, _)| list.id == DIALOG_BODY);
        let Some((_, in_list)) = dialog_list else { return 0.0 };
        let body = in_list[0];
        let last = world.get::<Children>(body).and_then(|children| children.last());
        let Some(&last) = last else { return 0.0 };
        self.bounds(body).max.y - self.bounds(last).max.y
    }

    /// The texts that pass the window's edge, the edge of a box that they stand in, or the side
    /// of the room that they were given.
    pub fn overflowing_texts(&mut self) -> Vec<String> {
        let texts = self.texts();
        texts.into_iter().filter(|text| self.overflows(text)).map(|text| text.words).collect()
    }

    fn overflows(&self, text: &ShownText) -> bool {
        let world = self.app.world();
        let mut is_in_list = false;
        for ancestor in self.ancestors(text.entity) {
            if world.get::<List>(ancestor).is_some() {
                is_in_list = true;
            }
            let room = self.bounds(ancestor);
            let excess = (room.min - text.bounds.min).max(text.bounds.max - room.max);
            let is_too_wide = excess.x > OVERFLOW_TOLERANCE.x;
            // What is in a list may be scrolled out of sight.
            let is_too_tall = excess.y > OVERFLOW_TOLERANCE.y && !is_in_list;

            let is_box = !world.get::<BackgroundColor>(ancestor).unwrap().0.is_fully_transparent();
            let is_window = world.get::<ChildOf>(ancestor).is_none();
            if is_too_wide || (is_too_tall && (is_box || is_window)) {
                return true;
            }
        }
        false
    }

    fn texts(&mut self) -> Vec<ShownText> {
        let mut texts = self.app.world_mut().query::<(Entity, &Text)>();
        let shown = texts.iter(self.app.world()).map(|(entity, text)| ShownText {
            entity,
            words: without_direction_marks(text),
            bounds: self.bounds(entity),
        });
        shown.collect()
    }

    /// In layout units.
    fn bounds(&self, entity: Entity) -> Rect {
        let world = self.app.world();
        let density = self.get::<Canvas>().density;
        let half_size = world.get::<ComputedNode>(entity).unwrap().size() / 2.0;
        let transform = world.get::<UiGlobalTransform>(entity).unwrap();
        let corner = |offset| transform.transform_point2(offset) / density;
        Rect::from_corners(corner(-half_size), corner(half_size))
    }

    /// From its parent out to its panel's layer.
    fn ancestors(&self, entity: Entity) -> impl Iterator<Item = Entity> {
        let parent = |&child: &Entity| self.app.world().get::<ChildOf>(child).map(ChildOf::parent);
        std::iter::successors(parent(&entity), parent)
    }

    fn is_in_dialog(&self, entity: Entity) -> bool {
        let layer = self.ancestors(entity).last().unwrap_or(entity);
        self.app.world().get(layer) == Some(&GlobalZIndex(Panel::Dialog as i32))
    }
}
