//! The panels as a screen reader meets them: their words and their controls, in order.

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;

use super::element::{Content, El};
use super::intent::{Control, Response};
use super::panels::{Described, Panel};
use crate::app::words::Words;

/// It is empty while no screen reader is listening.
#[derive(Resource, Default, Deref)]
pub struct SpokenItems(Vec<Item>);

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub panel: Panel,
    pub name: String,
    /// The setting that it belongs to.
    pub group: Option<String>,
    /// With its place in the order of the Tab key.
    pub control: Option<(Control, usize)>,
}

struct Walk {
    items: Vec<Item>,
    panel: Panel,
    /// How many controls have been passed, which is how `mount` numbers them.
    controls: usize,
    comma: &'static str,
}

pub(super) fn outline(
    described: Res<Described>,
    mut spoken: ResMut<SpokenItems>,
    (is_wanted, words): (Res<AccessibilityRequested>, Res<Words>),
) {
    if !is_wanted.get() {
        return;
    }
    let mut walk =
        Walk { items: Vec::new(), panel: Panel::Score, controls: 0, comma: words.comma() };
    for (&panel, elements) in &described.0 {
        walk.panel = panel;
        // What a banner shows is announced, and a tip is its control's name.
        let is_heard = !matches!(panel, Panel::Banners | Panel::Tip);
        elements.iter().for_each(|element| walk.visit(element, is_heard, None));
    }
    if spoken.0 != walk.items {
        spoken.0 = walk.items;
    }
}

impl Walk {
    fn visit(&mut self, element: &El, is_heard: bool, group: Option<&String>) {
        self.controls += usize::from(element.control.is_some());
        let is_usable = |it: &&Control| {
            matches!(it.response, Response::Press(_) | Response::Edit(_) | Response::Disabled)
        };
        let control = element.control.as_ref().filter(is_usable);
        let is_whole = control.is_some()
            || element.spoken.is_some()
            || matches!(element.content, Content::Text { .. });
        let is_heard = is_heard && element.opacity > 0.0;
        if is_heard && is_whole {
            let name = Some(name_of(element, self.comma)).filter(|name| !name.is_empty());
            self.items.extend(name.or_else(|| control?.tip.clone()).map(|name| Item {
                panel: self.panel,
                name: plain(&name),
                group: group.filter(|_| control.is_some()).map(|group| plain(group)),
                control: control.map(|control| (control.clone(), self.controls)),
            }));
        }
        for child in &element.children {
            self.visit(child, is_heard && !is_whole, element.group.as_ref().or(group));
        }
    }
}

/// Text without the marks that steer its direction on screen.
pub fn plain(text: &str) -> String {
    text.replace(['\u{200E}', '\u{200F}', '\u{2066}', '\u{2068}', '\u{2069}'], "")
}

fn name_of(element: &El, comma: &str) -> String {
    match (&element.spoken, &element.content) {
        (Some(words), _) | (None, Content::Text { text: words, .. }) => words.clone(),
        _ => {
            let parts = element
                .children
                .iter()
                .map(|child| name_of(child, comma))
                .filter(|part| !part.is_empty());
            parts.collect::<Vec<_>>().join(comma)
        }
    }
}
