//! The controls that are on screen, and which of them is hovered, pressed or focused.

use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::element::{Act, Control};
use super::mount::Mounted;
use super::{El, Mouse, Panel, Type, Ui, widgets};
use crate::app::shell::{Canvas, Dialog, Dialogs, Stage};

/// A control that can be used now, and where it is.
#[derive(Clone, Debug)]
pub struct Target {
    pub entity: Entity,
    pub rect: Rect,
    pub control: Control,
    pub panel: Panel,
}

#[derive(Resource, Default)]
pub struct Controls {
    /// In the order of the Tab key.
    pub targets: Vec<Target>,
    pub(super) hovered: Option<Entity>,
    pub(super) pressed: Option<Target>,
    pub(super) focused: Option<Entity>,
    /// The focus ring shows once a key has been used, until the next click.
    pub(super) ring: bool,
    /// The dialog that the targets belong to.
    dialog: Option<std::mem::Discriminant<Dialog>>,
}

impl Controls {
    /// Whether a menu or a dialog takes all the input.
    pub fn is_modal(&self) -> bool {
        self.targets.iter().any(|target| matches!(target.panel, Panel::Menu | Panel::Dialog))
    }

    pub(super) fn at(&self, point: Vec2) -> Option<&Target> {
        self.targets.iter().rfind(|target| target.rect.contains(point))
    }

    pub(super) fn focus(&self) -> Option<&Target> {
        self.targets.iter().find(|target| Some(target.entity) == self.focused)
    }

    /// Whether a control is hovered, and whether it is pressed.
    pub(super) fn pointer_state(&self, entity: Entity) -> (bool, bool) {
        let hovered = self.hovered == Some(entity);
        (hovered, hovered && self.pressed.as_ref().is_some_and(|target| target.entity == entity))
    }

    pub(super) fn shows_focus(&self, entity: Entity) -> bool {
        self.focused == Some(entity) && (self.ring || self.is_typing())
    }

    /// Whether keys go into a text field.
    pub fn is_typing(&self) -> bool {
        self.focus().is_some_and(|target| matches!(target.control.act, Act::EditName(_)))
    }

    fn usable(&self) -> impl DoubleEndedIterator<Item = &Target> + Clone {
        let usable =
            |target: &&Target| matches!(target.control.act, Act::Press(_) | Act::EditName(_));
        self.targets.iter().filter(usable)
    }

    /// Moves the focus along the order of the Tab key, and round at its end.
    pub(super) fn tab(&mut self, backwards: bool) {
        let mut order: Vec<_> = self.usable().map(|target| target.entity).collect();
        if backwards {
            order.reverse();
        }
        let next = order.iter().skip_while(|&&entity| Some(entity) != self.focused).nth(1);
        self.focused = next.or(order.first()).copied();
    }

    /// Moves the focus to the nearest control that lies that way.
    pub(super) fn step(&mut self, way: Vec2) {
        let Some(from) = self.focus().map(|target| target.rect) else { return self.tab(false) };
        let distance = |to: Rect| {
            let offset = to.center() - from.center();
            let gap = (offset.abs() - to.half_size() - from.half_size()).max(Vec2::ZERO);
            let (ahead, aside) = (offset.dot(way), gap.dot(way.perp().abs()));
            let beyond = ahead > from.half_size().dot(way.abs());
            beyond.then(|| (gap.dot(way.abs()) + 3.0 * aside + 0.05 * offset.length()) as u32)
        };
        let ahead = self.usable().filter_map(|to| Some((distance(to.rect)?, to.entity)));
        self.focused = ahead.min().map(|(_, entity)| entity).or(self.focused);
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Controls>()
        .add_systems(Update, show_tip.in_set(Stage::Describe))
        .add_systems(PostUpdate, find_targets.after(UiSystems::Layout));
}

fn find_targets(
    mut controls: ResMut<Controls>,
    mounted: Query<(Entity, &Mounted, &ComputedNode, &UiGlobalTransform)>,
    (canvas, dialogs, mouse): (Res<Canvas>, Res<Dialogs>, Res<Mouse>),
) {
    let mut found: Vec<_> = mounted.iter().collect();
    found.retain(|(_, mounted, ..)| !dialogs.is_open() || mounted.order.0 >= Panel::Dialog);
    found.sort_by_key(|(_, mounted, ..)| mounted.order);
    let targets = found.into_iter().map(|(entity, mounted, node, transform)| Target {
        entity,
        rect: Rect::from_center_size(
            transform.translation / canvas.density,
            node.size() / canvas.density,
        ),
        control: mounted.control.clone(),
        panel: mounted.order.0,
    });
    controls.targets = targets.collect();
    controls.hovered = mouse.at.and_then(|point| controls.at(point)).map(|target| target.entity);

    // Entities are reused, so in another dialog the same one is another control.
    if controls.dialog != dialogs.kind() || controls.focus().is_none() {
        let default = controls.usable().find(|target| target.control.is_default);
        controls.focused = default.map(|target| target.entity);
    }
    controls.dialog = dialogs.kind();
}

fn show_tip(mut ui: Ui, controls: Res<Controls>) {
    const SIZE: Vec2 = Vec2::new(300.0, 32.0);
    let shown = controls.focused.filter(|_| controls.ring).or(controls.hovered);
    let Some(target) = controls.targets.iter().find(|to| Some(to.entity) == shown) else { return };
    let Some(tip) = &target.control.tip else { return };
    let canvas = ui.canvas.size;
    let reach = target.rect.half_size().y + SIZE.y / 2.0 + 6.0;
    let at = target.rect.center();
    let y = if at.y < canvas.y / 2.0 { at.y + reach } else { at.y - reach };
    let x = at.x.clamp(SIZE.x / 2.0, canvas.x - SIZE.x / 2.0);
    // Near an edge the tip's box stops short, so the tip leans to that edge.
    let lean = match at.x - x {
        gap if gap > 40.0 => JustifyContent::End,
        gap if gap < -40.0 => JustifyContent::Start,
        _ => JustifyContent::Center,
    };
    let place = El::row(0.0).at(Rect::from_center_size(Vec2::new(x, y), SIZE)).pad(28.0, 0.0);
    let tip = widgets::pill().with([El::label(tip, Type::Small)]);
    ui.show(Panel::Tip, [place.justify(lean).unmirrored().with([tip])]);
}
