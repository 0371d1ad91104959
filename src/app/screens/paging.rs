//! Rows of pictures to which a player's own files can add more than there is room for.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::app::widgets::{El, Look, icon_button};
use crate::app::words::{Words, say};

/// The page that each row shows, by the row's name.
#[derive(Resource, Default)]
pub struct Pages(BTreeMap<&'static str, usize>);

/// Goes on to this row's next page, and round at the end.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct NextPage(pub &'static str);

pub fn plugin(app: &mut App) {
    app.init_resource::<Pages>().add_observer(next_page);
}

fn next_page(next: On<NextPage>, mut pages: ResMut<Pages>) {
    *pages.0.entry(next.0).or_default() += 1;
}

impl Pages {
    /// All the items if there are `places` enough, and else a page of them and a button for more.
    pub fn fit(&self, words: &Words, row: &'static str, places: usize, items: Vec<El>) -> Vec<El> {
        if items.len() <= places {
            return items;
        }
        let on_a_page = places - 1;
        let page = self.0.get(row).copied().unwrap_or(0) % items.len().div_ceil(on_a_page);
        let icon = if words.is_right_to_left() { "left" } else { "right" };
        let more = icon_button(Look::Plain, icon, NextPage(row))
            .tip(say!(words, "more-choices"))
            .style(|node| node.align_self = AlignSelf::Center);
        items.into_iter().skip(page * on_a_page).take(on_a_page).chain([more]).collect()
    }
}
