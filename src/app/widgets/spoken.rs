//! The panels as a screen reader meets them: their words and their controls, in order.

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;

use super::element::{Content, El};
use super::interaction::{Control, Response};
use super::panels::{Descriptions, Panel};
use crate::app::words::Words;

/// The invisible characters that steer the direction of text on screen.
const DIRECTION_MARKS: [char; 5] = ['\u{200E}', '\u{200F}', '\u{2066}', '\u{2068}', '\u{2069}'];

/// All that is on screen. It is empty while no screen reader is listening.
#[derive(Resource, Default, Deref, PartialEq)]
pub struct SpokenItems(Vec<SpokenItem>);

/// A text or a control.
#[derive(Clone, Debug, PartialEq)]
pub struct SpokenItem {
    pub panel: Panel,
    pub name: String,
    pub control: Option<Control>,
    /// A control's `Mounted::tab_order`, by which its entity can be found.
    pub tab_order: Option<usize>,
    /// The name of the setting that a control belongs to.
    pub group: Option<String>,
}

/// Text without the marks that steer its direction on screen.
pub fn without_direction_marks(text: &str) -> String {
    text.replace(DIRECTION_MARKS, "")
}

pub(super) fn collect_items(
    descriptions: Res<Descriptions>,
    mut spoken: ResMut<SpokenItems>,
    reader_requested: Res<AccessibilityRequested>,
    words: Res<Words>,
) {
    if !reader_requested.get() {
        return;
    }
    let mut collector = Collector { items: Vec::new(), controls_seen: 0, comma: words.comma() };
    for (&panel, elements) in descriptions.iter() {
        // What a banner shows is announced, and a tip is its control's name.
        let is_silent = matches!(panel, Panel::Banners | Panel::Tip);
        for element in elements {
            collector.visit(element, Surroundings { panel, is_silent, group: None });
        }
    }
    spoken.set_if_neq(SpokenItems(collector.items));
}

struct Collector {
    items: Vec<SpokenItem>,
    /// It counts the silent ones too, so as to number controls as `mount` does.
    controls_seen: usize,
    comma: &'static str,
}

/// What an element takes from its ancestors.
#[derive(Clone, Copy)]
struct Surroundings<'a> {
    panel: Panel,
    is_silent: bool,
    group: Option<&'a str>,
}

impl Collector {
    fn visit(&mut self, element: &El, outer: Surroundings) {
        if element.control.is_some() {
            self.controls_seen += 1;
        }
        let is_silent = outer.is_silent || element.opacity <= 0.0;
        let is_item = is_read_as_one(element);
        if is_item && !is_silent {
            self.add_item(element, outer);
        }

        let inner = Surroundings {
            panel: outer.panel,
            // An item's name already has its children's words.
            is_silent: is_silent || is_item,
            group: element.group.as_deref().or(outer.group),
        };
        for child in &element.children {
            self.visit(child, inner);
        }
    }

    /// An element with no words and no tip is left out.
    fn add_item(&mut self, element: &El, outer: Surroundings) {
        let control = spoken_control(element);
        let words = words_of(element, self.comma);
        let tip = control.and_then(|control| control.tip.as_ref());
        let name = if words.is_empty() { tip } else { Some(&words) };
        let Some(name) = name else { return };

        let mut item = SpokenItem {
            panel: outer.panel,
            name: without_direction_marks(name),
            control: None,
            tab_order: None,
            group: None,
        };
        if let Some(control) = control {
            item.control = Some(control.clone());
            item.tab_order = Some(self.controls_seen);
            item.group = outer.group.map(without_direction_marks);
        }
        self.items.push(item);
    }
}

/// Whether it is one item, with all that is in it, and not just a box round others.
fn is_read_as_one(element: &El) -> bool {
    spoken_control(element).is_some()
        || element.spoken.is_some()
        || matches!(element.content, Content::Text(_))
}

/// Buttons and fields are spoken. The other controls are only for the pointer.
fn spoken_control(element: &El) -> Option<&Control> {
    let control = element.control.as_ref()?;
    let is_spoken = control.takes_focus() || control.response == Response::Disabled;
    is_spoken.then_some(control)
}

fn words_of(element: &El, comma: &str) -> String {
    if let Some(words) = &element.spoken {
        return words.clone();
    }
    if let Content::Text(styled) = &element.content {
        return styled.text.clone();
    }
    let of_children = element.children.iter().map(|child| words_of(child, comma));
    let parts: Vec<_> = of_children.filter(|part| !part.is_empty()).collect();
    parts.join(comma)
}
