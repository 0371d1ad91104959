//! Tooltips: the name of the control that is under the pointer or the focus ring.

use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::prelude::*;

use super::hotspots::Hotspots;
use crate::app::shell::Stage;
use crate::app::widgets::{El, Panel, Pointing, TextStyle, Ui, pill};

/// The size of the unseen box that a tip is laid out in.
const BOX_SIZE: Vec2 = Vec2::new(400.0, 36.0);
/// The space between a control and that box.
const GAP: f32 = 6.0;
/// If the window's edge pushes the box further than this off its control, the tip moves to the
/// box's end, so as to stay near the control.
const MOST_OFF_CENTRE: f32 = 40.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe_tip.in_set(Stage::Describe));
}

fn describe_tip(
    mut ui: Ui,
    hotspots: Res<Hotspots>,
    pointing: Res<Pointing>,
    focus: Res<InputFocus>,
    focus_visible: Res<InputFocusVisible>,
) {
    let ringed = if focus_visible.0 { focus.get() } else { None };
    let Some(spot) = hotspots.of(ringed.or(pointing.hovered)) else { return };
    let Some(tip) = &spot.control.tip else { return };

    let centre = box_centre(spot.rect, ui.canvas.size);
    let off_centre = spot.rect.center().x - centre.x;
    let justify = if off_centre > MOST_OFF_CENTRE {
        JustifyContent::End
    } else if off_centre < -MOST_OFF_CENTRE {
        JustifyContent::Start
    } else {
        JustifyContent::Center
    };
    let tip = pill().with([El::label(tip, TextStyle::Small)]).spoken("");
    let placed = El::row(0.0)
        .at(Rect::from_center_size(centre, BOX_SIZE))
        .pad(12.0, 0.0)
        .justify(justify)
        .unmirrored()
        .with([tip]);
    ui.show(Panel::Tip, [placed]);
}

/// Below a control in the window's upper half, above any other, and never past the window's sides.
fn box_centre(control: Rect, window: Vec2) -> Vec2 {
    let half_box = BOX_SIZE / 2.0;
    let centre = control.center();
    let distance = control.half_size().y + half_box.y + GAP;
    let y = if centre.y < window.y / 2.0 { centre.y + distance } else { centre.y - distance };
    let x = centre.x.clamp(half_box.x, window.x - half_box.x);
    Vec2::new(x, y)
}
