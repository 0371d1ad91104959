//! What every page of the ledger has.

use bevy::prelude::*;

use crate::app::art::palette;
use crate::app::widgets::{El, TextStyle, aside};

/// The room for writing.
pub const PAGE: Vec2 = Vec2::new(480.0, 596.0);

/// A page with its title, over a double rule.
pub fn page(title: String) -> El {
    let title = El::label(title, TextStyle::Heading).ink(palette::RED_INK);
    let rule = |height| El::row(0.0).height(height).filled(palette::RED_INK, 0.0);
    let heading = El::column(2.0).unshrinkable().with([
        El::row(0.0).centred().height(40.0).with([title]),
        rule(2.0),
        rule(1.0),
    ]);
    El::column(6.0).size(PAGE.x, PAGE.y).ink(palette::INK).with([heading])
}

/// Fills the rest of a page that has nothing to show yet, and says why.
pub fn blank(reason: String) -> El {
    El::column(0.0).grow().centred().pad(40.0, 0.0).with([aside(reason).centred()])
}
