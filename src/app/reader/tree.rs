//! The tree that a screen reader is sent, and the announcements that go with it.

use std::collections::VecDeque;

use accesskit::{Action, Live, Node, NodeId, Role, TreeId, TreeUpdate};
use bevy::ecs::system::NonSendMarker;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::winit::accessibility::ACCESS_KIT_ADAPTERS;

use super::ids::Ids;
use super::{Speak, is_listening};
use crate::app::shell::{Dialog, Dialogs, is_loaded};
use crate::app::widgets::{Item, Mounted, Panel, Response, SpokenItems, plain};
use crate::app::words::{Words, say};

/// A reader drops an announcement whose node has gone, so this many stay in the tree.
const ANNOUNCEMENTS_KEPT: usize = 32;

#[derive(Resource, Default)]
pub struct Tree {
    pub items: Vec<(NodeId, Item)>,
    ids: Ids,
    focus: Option<NodeId>,
    unspoken: Vec<String>,
    said: VecDeque<(NodeId, String)>,
    #[cfg(test)]
    pub spoken: Vec<String>,
}

/// The one node that holds all the items: a dialog, or else the screen.
struct Holder {
    id: NodeId,
    dialog: Option<Dialog>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Tree>()
        .add_systems(Last, send.run_if(is_listening).run_if(is_loaded))
        .add_observer(|speak: On<Speak>, mut tree: ResMut<Tree>| {
            tree.unspoken.push(plain(&speak.0))
        });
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
            // AT-SPI is given no value of a field that has no runs of text.
            node.set_label(format!("{}: {}", item.name, field.text));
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
    (spoken, words, focus, dialogs): (Res<SpokenItems>, Res<Words>, Res<InputFocus>, Res<Dialogs>),
    (window, mounted): (Single<Entity, With<Window>>, Query<&Mounted>),
) {
    let dialog = dialogs.top().filter(|_| spoken.iter().any(|item| item.panel == Panel::Dialog));
    let place = dialog.as_ref().map(std::mem::discriminant);
    tree.ids.next_frame();
    let holder = Holder { id: tree.ids.of(place), dialog };
    let items =
        spoken.iter().filter(|item| dialog.is_none() || item.panel >= Panel::Dialog).map(|item| {
            let what = match item.control.as_ref().map(|(control, _)| &control.response) {
                Some(Response::Press(intent)) => format!("{intent:?}"),
                _ => item.name.clone(),
            };
            (tree.ids.of((place, item.panel as u8, item.control.is_some(), what)), item.clone())
        });
    let items: Vec<_> = items.collect();
    let order = focus.get().and_then(|entity| mounted.get(entity).ok()).map(|it| it.order.1);
    let has_focus = |item: &Item| order.is_some() && item.control.as_ref().map(|it| it.1) == order;
    let focus = items.iter().find(|(_, item)| has_focus(item)).map(|&(id, _)| id);
    let news = tree.news(&items, focus);
    tree.unspoken.extend(news);
    if (&items, focus) == (&tree.items, tree.focus) && tree.unspoken.is_empty() {
        return;
    }
    (tree.items, tree.focus) = (items, focus);

    // An update's nodes come in no order, so each announcement gets an update of its own.
    let unspoken = std::mem::take(&mut tree.unspoken).into_iter().map(Some);
    for announcement in [None].into_iter().chain(unspoken) {
        #[cfg(test)]
        tree.spoken.extend(announcement.clone());
        let said = announcement.map(|text| (tree.ids.fresh(), text));
        tree.said.extend(said);
        if tree.said.len() > ANNOUNCEMENTS_KEPT {
            tree.said.pop_front();
        }
        ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
            if let Some(adapter) = adapters.get_mut(&*window) {
                adapter.update_if_active(|| tree.update(NodeId(window.to_bits()), &holder, &words));
            }
        });
    }
}

impl Tree {
    /// What has appeared in the prompt or as a notice, and a choice that has just been made.
    fn news(&self, items: &[(NodeId, Item)], focus: Option<NodeId>) -> Vec<String> {
        let is_on = |item: &Item| item.control.as_ref().and_then(|(control, _)| control.is_on);
        let is_news =
            |(id, item): &&(NodeId, Item)| match self.items.iter().find(|(old, _)| old == id) {
                None => matches!(item.panel, Panel::Prompt | Panel::Notices),
                Some((_, old)) => {
                    Some(*id) == focus && (is_on(old), is_on(item)) == (Some(false), Some(true))
                }
            };
        let mut news: Vec<_> = items.iter().filter(is_news).collect();
        // What can be done is said after what it answers.
        news.sort_by_key(|(_, item)| item.control.is_some());
        news.into_iter().map(|(_, item)| item.name.clone()).collect()
    }

    fn update(&self, root: NodeId, holder: &Holder, words: &Words) -> TreeUpdate {
        let mut nodes: Vec<_> = self.items.iter().map(|(id, item)| (*id, node(item))).collect();
        let mut whole = Node::new(if holder.dialog.is_some() { Role::Dialog } else { Role::Group });
        whole.set_children(nodes.iter().map(|(id, _)| *id).collect::<Vec<_>>());
        let mut labels = self
            .items
            .iter()
            .filter(|(_, item)| item.control.is_none())
            .map(|(_, item)| item.name.as_str());
        if let Some(dialog) = holder.dialog {
            whole.set_modal();
            whole.set_label(labels.next().unwrap_or_default());
            // Tab never reaches a label. In a form, each is said with its control.
            if !matches!(dialog, Dialog::Setup | Dialog::Settings | Dialog::HouseRules) {
                whole.set_description(labels.collect::<Vec<_>>().join(". "));
            }
        }
        nodes.push((holder.id, whole));
        nodes.extend(self.said.iter().map(|(id, text)| {
            let mut status = Node::new(Role::Status);
            status.set_label(text.as_str());
            status.set_live(Live::Polite);
            (*id, status)
        }));
        let mut window = Node::new(Role::Window);
        window.set_label(plain(&say!(words, "title")));
        window.set_language(words.language.code());
        window.set_children(
            [holder.id].into_iter().chain(self.said.iter().map(|(id, _)| *id)).collect::<Vec<_>>(),
        );
        nodes.push((root, window));
        let focus = self.focus.or(holder.dialog.map(|_| holder.id)).unwrap_or(root);
        TreeUpdate { nodes, tree: None, tree_id: TreeId::ROOT, focus }
    }
}
