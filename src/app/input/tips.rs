//! The name of the control that is under the pointer or the focus ring.

use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::prelude::*;

use super::hotspots::Hotspots;
use crate::app::shell::Stage;
use crate::app::widgets::{El, Panel, Pointing, Type, Ui, pill};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(Stage::Describe));
}

fn describe(
    mut ui: Ui,
    (hotspots, pointing): (Res<Hotspots>, Res<Pointing>),
    (focus, ring): (Res<InputFocus>, Res<InputFocusVisible>),
) {
    const SIZE: Vec2 = Vec2::new(400.0, 36.0);
    let Some(spot) = hotspots.of(focus.get().filter(|_| ring.0).or(pointing.hovered)) else {
        return;
    };
    let Some(tip) = &spot.control.tip else { return };
    let canvas = ui.canvas.size;
    let reach = spot.rect.half_size().y + SIZE.y / 2.0 + 6.0;
    let at = spot.rect.center();
    let y = if at.y < canvas.y / 2.0 { at.y + reach } else { at.y - reach };
    let x = at.x.clamp(SIZE.x / 2.0, canvas.x - SIZE.x / 2.0);
    // Near an edge the tip's box stops short, so the tip leans to that edge.
    let lean = match at.x - x {
        gap if gap > 40.0 => JustifyContent::End,
        gap if gap < -40.0 => JustifyContent::Start,
        _ => JustifyContent::Center,
    };
    let place = El::row(0.0).at(Rect::from_center_size(Vec2::new(x, y), SIZE)).pad(12.0, 0.0);
    let tip = pill().with([El::label(tip, Type::Small)]).spoken("");
    ui.show(Panel::Tip, [place.justify(lean).unmirrored().with([tip])]);
}
