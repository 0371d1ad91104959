//! The tree that a screen reader is sent, and the announcements that go with it.

use std::hash::{DefaultHasher, Hash, Hasher};

use accesskit::{Action, Live, Node, NodeId, Role, TreeId, TreeUpdate};
use bevy::ecs::system::NonSendMarker;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::winit::accessibility::ACCESS_KIT_ADAPTERS;

use super::{Speak, is_listening};
use crate::app::shell::is_loaded;
use crate::app::widgets::{Item, Mounted, Panel, Reading, Response};
use crate::app::words::{Words, say};

/// Ids below this are the announcements', and Bevy gives the window its entity's.
const FIRST_ITEM: u64 = 1 << 63;
const DIALOG: NodeId = NodeId(u64::MAX);

#[derive(Resource, Default)]
pub struct Tree {
    pub items: Vec<(NodeId, Item)>,
    focus: Option<NodeId>,
    unspoken: Vec<String>,
    /// How many announcements there have been.
    count: u64,
    #[cfg(test)]
    pub spoken: Vec<String>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Tree>()
        .add_systems(Last, send.run_if(is_listening).run_if(is_loaded))
        .add_observer(|speak: On<Speak>, mut tree: ResMut<Tree>| {
            tree.unspoken.push(speak.0.clone())
        });
}

/// A control keeps its id for as long as it does the same, so a late request can hit nothing else.
fn identify<'a>(items: impl Iterator<Item = &'a Item>) -> Vec<(NodeId, Item)> {
    let mut found: Vec<(NodeId, Item)> = Vec::new();
    for item in items {
        let mut hasher = DefaultHasher::new();
        match item.control.as_ref().map(|(control, _)| &control.response) {
            Some(Response::Press(intent)) => {
                format!("{:?}{intent:?}", item.panel).hash(&mut hasher)
            }
            _ => (item.panel as u8, &item.name, item.control.is_some()).hash(&mut hasher),
        }
        let mut id = hasher.finish() >> 2 | FIRST_ITEM;
        while found.iter().any(|(other, _)| other.0 == id) {
            id += 1;
        }
        found.push((NodeId(id), item.clone()));
    }
    found
}

fn node(item: &Item) -> Node {
    let Some((control, _)) = &item.control else {
        let mut label = Node::new(Role::Label);
        label.set_value(item.name.as_str());
        return label;
    };
    let mut node = Node::new(match (&control.response, control.is_on, &item.group) {
        (Response::Edit(_), ..) => Role::TextInput,
        (_, Some(_), Some(_)) => Role::RadioButton,
        (_, Some(_), None) => Role::CheckBox,
        _ => Role::Button,
    });
    node.set_label(item.name.as_str());
    item.group.iter().for_each(|group| node.set_description(group.as_str()));
    control.is_on.into_iter().for_each(|is_on| node.set_toggled(is_on.into()));
    match &control.response {
        Response::Edit(field) => {
            node.set_value(field.text.as_str());
            [Action::Focus, Action::SetValue]
                .into_iter()
                .for_each(|action| node.add_action(action));
        }
        Response::Press(_) => {
            [Action::Focus, Action::Click].into_iter().for_each(|action| node.add_action(action))
        }
        _ => node.set_disabled(),
    }
    node
}

/// The marker keeps this on the main thread, where the adapters are.
fn send(
    _: NonSendMarker,
    mut tree: ResMut<Tree>,
    (reading, words, focus): (Res<Reading>, Res<Words>, Res<InputFocus>),
    (window, mounted): (Single<Entity, With<Window>>, Query<&Mounted>),
) {
    let has_dialog = reading.iter().any(|item| item.panel == Panel::Dialog);
    let items = identify(reading.iter().filter(|item| !has_dialog || item.panel >= Panel::Dialog));
    let is_told = |item: &Item| {
        matches!(item.panel, Panel::Prompt | Panel::Notices)
            && (item.control.is_none() || item.panel == Panel::Notices)
    };
    let news = items
        .iter()
        .filter(|(id, item)| is_told(item) && !tree.items.iter().any(|(old, _)| old == id));
    let news: Vec<_> = news.map(|(_, item)| item.name.clone()).collect();
    tree.unspoken.extend(news);
    let order = focus.get().and_then(|entity| mounted.get(entity).ok()).map(|it| it.order.1);
    let focused = items
        .iter()
        .find(|(_, item)| order.is_some() && item.control.as_ref().map(|it| it.1) == order);
    let focus = focused.map(|&(id, _)| id);
    if (&items, focus) == (&tree.items, tree.focus) && tree.unspoken.is_empty() {
        return;
    }
    (tree.items, tree.focus) = (items, focus);

    // An update's nodes come in no order, so each announcement gets an update of its own.
    let unspoken = std::mem::take(&mut tree.unspoken).into_iter().map(Some);
    for announcement in [None].into_iter().chain(unspoken) {
        tree.count += u64::from(announcement.is_some());
        #[cfg(test)]
        tree.spoken.extend(announcement.clone());
        ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
            if let Some(adapter) = adapters.get_mut(&*window) {
                adapter.update_if_active(|| {
                    tree.update(NodeId(window.to_bits()), &words, announcement)
                });
            }
        });
    }
}

impl Tree {
    fn update(&self, root: NodeId, words: &Words, announcement: Option<String>) -> TreeUpdate {
        let mut nodes: Vec<_> = self.items.iter().map(|(id, item)| (*id, node(item))).collect();
        let (inside, outside): (Vec<_>, Vec<_>) =
            self.items.iter().partition(|(_, item)| item.panel == Panel::Dialog);
        let mut children: Vec<_> = outside.iter().map(|(id, _)| *id).collect();
        let mut focus = self.focus.unwrap_or(root);
        if let Some((_, title)) = inside.first() {
            let mut dialog = Node::new(Role::Dialog);
            dialog.set_label(title.name.as_str());
            dialog.set_modal();
            dialog.set_children(inside.iter().map(|(id, _)| *id).collect::<Vec<_>>());
            nodes.push((DIALOG, dialog));
            children.insert(0, DIALOG);
            focus = self.focus.unwrap_or(DIALOG);
        }
        if let Some(text) = announcement {
            let (id, mut status) = (NodeId(FIRST_ITEM - self.count), Node::new(Role::Status));
            status.set_label(text);
            status.set_live(Live::Polite);
            nodes.push((id, status));
            children.push(id);
        }
        let mut window = Node::new(Role::Window);
        window.set_label(say!(words, "title"));
        window.set_language(words.language.code());
        window.set_children(children);
        nodes.push((root, window));
        TreeUpdate { nodes, tree: None, tree_id: TreeId::ROOT, focus }
    }
}
