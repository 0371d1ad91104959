//! Keeps a tree of entities in the shape of each panel's description. An entity is reused for
//! whichever element is described in its place.

use std::collections::BTreeMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::props::Props;
use super::resolve::{Inherited, Resolver};
use crate::app::shell::{Canvas, Clock};
use crate::app::widgets::arrival::Arrival;
use crate::app::widgets::element::El;
use crate::app::widgets::panels::{Descriptions, Panel};
use crate::app::words::Words;

/// The entity that shows an element.
pub struct Shown {
    entity: Entity,
    /// What was last written to it. A new entity has nothing.
    props: Option<Props>,
    children: Vec<Shown>,
}

impl Shown {
    fn new(entity: Entity) -> Self {
        Self { entity, props: None, children: Vec::new() }
    }

    fn can_show(&self, element: &El) -> bool {
        self.props.as_ref().is_some_and(|props| props.is_same_kind_as(element))
    }
}

/// Each panel has a layer as large as the window, which is emptied when it is not described.
pub(in crate::app::widgets) fn mount_panels(
    mut mounter: Mounter,
    mut descriptions: ResMut<Descriptions>,
    mut layers: Local<BTreeMap<Panel, Shown>>,
    canvas: Res<Canvas>,
    words: Res<Words>,
    arrival: Res<Arrival>,
) {
    for &panel in descriptions.keys() {
        layers.entry(panel).or_insert_with(|| mounter.spawn_layer(panel));
    }
    mounter.resolver.start_frame();
    let window = Rect::from_corners(Vec2::ZERO, canvas.size);
    for (&panel, layer) in layers.iter_mut() {
        let elements = descriptions.remove(&panel).unwrap_or_default();
        let root = arrival.bring_in(panel, El::row(0.0).at(window).with(elements));
        mounter.update(layer, root, Inherited::for_panel(panel, &words));
    }
}

#[derive(SystemParam)]
pub struct Mounter<'w, 's> {
    commands: Commands<'w, 's>,
    clock: ResMut<'w, Clock>,
    resolver: Resolver<'w, 's>,
}

impl Mounter<'_, '_> {
    fn spawn_layer(&mut self, panel: Panel) -> Shown {
        Shown::new(self.commands.spawn(GlobalZIndex(panel as i32)).id())
    }

    fn update(&mut self, shown: &mut Shown, mut element: El, from_parent: Inherited) {
        self.resolver.style_control(shown.entity, &mut element);
        let children = std::mem::take(&mut element.children);
        let inherited = from_parent.inside(&element);
        let props = self.resolver.resolve(shown.entity, element, inherited);
        if shown.props.as_ref() != Some(&props) {
            props.write(&mut self.commands.entity(shown.entity), shown.props.as_ref());
            shown.props = Some(props);
            self.clock.keep_awake();
        }
        self.update_children(shown, children, inherited);
    }

    /// Children are reused up to the first that is of another kind, and spawned anew from there.
    fn update_children(&mut self, parent: &mut Shown, children: Vec<El>, inherited: Inherited) {
        let pairs = parent.children.iter().zip(&children);
        let reusable = pairs.take_while(|(shown, element)| shown.can_show(element)).count();
        for stale in parent.children.split_off(reusable) {
            self.commands.entity(stale.entity).despawn();
            self.clock.keep_awake();
        }
        for (index, element) in children.into_iter().enumerate() {
            if index >= reusable {
                let entity = self.commands.spawn(ChildOf(parent.entity)).id();
                parent.children.push(Shown::new(entity));
            }
            self.update(&mut parent.children[index], element, inherited);
        }
    }
}
