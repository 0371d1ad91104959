//! The controls and lists that can be used now, and where layout has put them.

use bevy::prelude::*;
use bevy::ui::UiSystems;

use crate::app::shell::{Canvas, Clock, Dialog, Dialogs};
use crate::app::widgets::{Control, List, ListId, Mounted, Panel, Scrolls};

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

/// In the order of the Tab key, and so from the back to the front.
#[derive(Resource, Default, Deref)]
pub struct Hotspots(Vec<Hotspot>);

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct FindHotspots;

impl Hotspots {
    /// Whether a menu or a dialog takes all the input.
    pub fn is_modal(&self) -> bool {
        self.iter().any(|spot| matches!(spot.panel, Panel::Menu | Panel::Dialog))
    }

    pub fn at(&self, point: Vec2) -> Option<&Hotspot> {
        self.iter().rfind(|spot| !spot.in_sight.is_empty() && spot.in_sight.contains(point))
    }

    pub fn of(&self, entity: Option<Entity>) -> Option<&Hotspot> {
        self.iter().find(|spot| Some(spot.entity) == entity)
    }

    pub fn focusable(&self) -> impl DoubleEndedIterator<Item = &Hotspot> + Clone {
        self.iter().filter(|spot| spot.control.takes_focus())
    }
}

pub fn plugin(app: &mut App) {
    let find = (measure_lists, find_controls).chain().in_set(FindHotspots);
    app.init_resource::<Hotspots>().add_systems(PostUpdate, find.after(UiSystems::Layout));
}

fn rect_of(node: &ComputedNode, transform: &UiGlobalTransform, canvas: &Canvas) -> Rect {
    Rect::from_center_size(transform.translation / canvas.density, node.size() / canvas.density)
}

fn measure_lists(
    mut scrolls: ResMut<Scrolls>,
    lists: Query<(&List, &ComputedNode, &UiGlobalTransform)>,
    (canvas, dialogs, mut clock): (Res<Canvas>, Res<Dialogs>, ResMut<Clock>),
    mut shown: Local<Option<Dialog>>,
) {
    let is_new_dialog = std::mem::replace(&mut *shown, dialogs.top()) != dialogs.top();
    scrolls.retain(|id, _| lists.iter().any(|(list, ..)| list.id == *id));
    for (list, node, transform) in &lists {
        let scroll = scrolls.entry(list.id).or_default();
        let before = *scroll;
        scroll.view = rect_of(node, transform, &canvas);
        scroll.content = node.content_size().y / canvas.density;
        scroll.move_by(if is_new_dialog && list.id == "dialog" { f32::MIN } else { 0.0 });
        if *scroll != before {
            clock.keep_awake();
        }
    }
}

fn find_controls(
    mut hotspots: ResMut<Hotspots>,
    mut scrolls: ResMut<Scrolls>,
    mounted: Query<(Entity, &Mounted, &ComputedNode, &UiGlobalTransform)>,
    (canvas, dialogs): (Res<Canvas>, Res<Dialogs>),
) {
    let mut found: Vec<_> = mounted.iter().collect();
    found.retain(|(_, mounted, ..)| !dialogs.is_open() || mounted.order.0 >= Panel::Dialog);
    found.sort_by_key(|(_, mounted, ..)| mounted.order);
    let spots = found.into_iter().map(|(entity, mounted, node, transform)| {
        let (rect, list) = (rect_of(node, transform, &canvas), mounted.list);
        let view = list.and_then(|id| scrolls.get(id)).map(|list| list.view);
        let in_sight = view.map_or(rect, |view| view.intersect(rect));
        let (control, panel) = (mounted.control.clone(), mounted.order.0);
        Hotspot { entity, rect, in_sight, control, panel, list }
    });
    hotspots.0 = spots.collect();
    for (&id, list) in scrolls.iter_mut() {
        let thumb = crate::app::widgets::Response::Thumb(id);
        list.is_in_reach = hotspots.iter().any(|spot| spot.control.response == thumb);
    }
}
