//! The controls and lists that can be used now, and where layout has put them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::ui::UiSystems;

use crate::app::shell::{Canvas, Clock, Dialog, Dialogs};
use crate::app::widgets::{
    Control, DIALOG_BODY, Intent, List, ListId, Mounted, Panel, Response, Scrolls,
};

/// A control, and its place on screen in layout units.
#[derive(Clone, Debug)]
pub struct Hotspot {
    pub entity: Entity,
    pub rect: Rect,
    /// The part of it that its list does not hide.
    pub in_sight: Rect,
    pub control: Control,
    pub panel: Panel,
    pub list: Option<ListId>,
}

impl Hotspot {
    /// What the pointer at this point asks for, if this is a scrubber.
    pub(super) fn scrub_to(&self, point: Vec2) -> Option<Intent> {
        let Response::Scrub { last, seek } = self.control.response else { return None };
        let share = ((point.x - self.rect.min.x) / self.rect.width()).clamp(0.0, 1.0);
        Some(seek.make((share * last as f32).round() as usize))
    }
}

/// In the order of the Tab key, and so from the back to the front.
#[derive(Resource, Default, Deref)]
pub struct Hotspots(Vec<Hotspot>);

impl Hotspots {
    /// Whether a menu or a dialog takes all the input.
    pub fn is_modal(&self) -> bool {
        self.iter().any(|spot| matches!(spot.panel, Panel::Menu | Panel::Dialog))
    }

    /// The frontmost control at a point.
    pub fn at(&self, point: Vec2) -> Option<&Hotspot> {
        self.iter().rfind(|spot| !spot.in_sight.is_empty() && spot.in_sight.contains(point))
    }

    pub fn of(&self, entity: Option<Entity>) -> Option<&Hotspot> {
        self.iter().find(|spot| Some(spot.entity) == entity)
    }

    pub fn focusable(&self) -> impl DoubleEndedIterator<Item = &Hotspot> {
        self.iter().filter(|spot| spot.control.takes_focus())
    }
}

/// After this set, [`Hotspots`] and [`Scrolls`] agree with this frame's layout.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct FindHotspots;

pub fn plugin(app: &mut App) {
    let find = (measure_lists, find_controls, find_reachable_lists).chain().in_set(FindHotspots);
    app.init_resource::<Hotspots>().add_systems(PostUpdate, find.after(UiSystems::Layout));
}

/// Finds where elements are, or will be once their panel has arrived.
#[derive(SystemParam)]
struct Places<'w, 's> {
    nodes: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform)>,
    parents: Query<'w, 's, &'static ChildOf>,
    canvas: Res<'w, Canvas>,
}

impl Places<'_, '_> {
    fn rect_of(&self, entity: Entity) -> Rect {
        let as_drawn = |entity| {
            let (node, transform) = self.nodes.get(entity).ok()?;
            let density = self.canvas.density;
            Some(Rect::from_center_size(transform.translation / density, node.size() / density))
        };
        let rect = as_drawn(entity).unwrap_or_default();
        // A layer at rest is at the window's corner.
        let layer = as_drawn(self.parents.root_ancestor(entity)).unwrap_or_default();
        Rect { min: rect.min - layer.min, max: rect.max - layer.min }
    }
}

fn measure_lists(
    mut scrolls: ResMut<Scrolls>,
    mut clock: ResMut<Clock>,
    lists: Query<(Entity, &List, &ComputedNode)>,
    places: Places,
    canvas: Res<Canvas>,
    dialogs: Res<Dialogs>,
    mut last_dialog: Local<Option<Dialog>>,
) {
    let is_new_dialog = *last_dialog != dialogs.top();
    *last_dialog = dialogs.top();

    scrolls.retain(|&id, _| lists.iter().any(|(_, list, _)| list.id == id));
    for (entity, list, node) in &lists {
        let scroll = scrolls.entry(list.id).or_default();
        let before = *scroll;
        scroll.view = places.rect_of(entity);
        scroll.content_height = node.content_size().y / canvas.density;
        // All dialogs share one list, and each opens at its top. Any list may have become shorter.
        let offset = if is_new_dialog && list.id == DIALOG_BODY { 0.0 } else { scroll.offset };
        scroll.move_to(offset);
        if *scroll != before {
            clock.keep_awake();
        }
    }
}

fn find_controls(
    mut hotspots: ResMut<Hotspots>,
    controls: Query<(Entity, &Mounted)>,
    places: Places,
    scrolls: Res<Scrolls>,
    dialogs: Res<Dialogs>,
) {
    let mut in_order: Vec<_> = controls.iter().collect();
    in_order.sort_by_key(|(_, mounted)| mounted.tab_order);

    hotspots.0.clear();
    for (entity, mounted) in in_order {
        let is_behind_dialog = dialogs.is_open() && mounted.panel < Panel::Dialog;
        if is_behind_dialog {
            continue;
        }
        let rect = places.rect_of(entity);
        let scroll = mounted.list.and_then(|id| scrolls.get(id));
        hotspots.0.push(Hotspot {
            entity,
            rect,
            in_sight: scroll.map_or(rect, |scroll| scroll.view.intersect(rect)),
            control: mounted.control.clone(),
            panel: mounted.panel,
            list: mounted.list,
        });
    }
}

/// Every list has a thumb, even if it is not drawn, and can be used whenever its thumb can.
fn find_reachable_lists(mut scrolls: ResMut<Scrolls>, hotspots: Res<Hotspots>) {
    for (&id, scroll) in scrolls.iter_mut() {
        let thumb = Response::Thumb(id);
        scroll.is_reachable = hotspots.iter().any(|spot| spot.control.response == thumb);
    }
}
