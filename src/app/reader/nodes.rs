//! AccessKit's nodes for what is on screen. The window holds one container, with all the items in
//! it, and then the latest announcements.

use std::collections::VecDeque;

use accesskit::{Action, Live, Node, NodeId, Role, TreeId, TreeUpdate};

use crate::app::shell::Dialog;
use crate::app::widgets::{Control, Response, SpokenItem, without_direction_marks};
use crate::app::words::{Words, say};

/// What is on screen in one frame.
#[derive(PartialEq)]
pub struct Snapshot {
    /// The node that holds the items. It stands for the dialog, or else for the screen.
    pub container: NodeId,
    pub dialog: Option<Dialog>,
    pub items: Vec<ItemNode>,
    pub focus: Option<NodeId>,
}

#[derive(PartialEq)]
pub struct ItemNode {
    pub id: NodeId,
    pub item: SpokenItem,
}

pub struct Announcement {
    pub id: NodeId,
    pub text: String,
}

/// The whole tree, under the window's node `root`.
pub fn tree_update(
    root: NodeId,
    snapshot: &Snapshot,
    announcements: &VecDeque<Announcement>,
    words: &Words,
) -> TreeUpdate {
    let mut nodes = Vec::new();
    for ItemNode { id, item } in &snapshot.items {
        nodes.push((*id, item_node(item)));
    }
    nodes.push((snapshot.container, container_node(snapshot)));

    let mut window = Node::new(Role::Window);
    window.set_label(without_direction_marks(&say!(words, "title")));
    window.set_language(words.language.code());
    window.push_child(snapshot.container);
    for announcement in announcements {
        nodes.push((announcement.id, announcement_node(&announcement.text)));
        window.push_child(announcement.id);
    }
    nodes.push((root, window));

    let default_focus = if snapshot.dialog.is_some() { snapshot.container } else { root };
    let focus = snapshot.focus.unwrap_or(default_focus);
    TreeUpdate { nodes, tree: None, tree_id: TreeId::ROOT, focus }
}

fn container_node(snapshot: &Snapshot) -> Node {
    let mut node = match snapshot.dialog {
        Some(dialog) => dialog_node(dialog, &snapshot.items),
        None => Node::new(Role::Group),
    };
    let children: Vec<_> = snapshot.items.iter().map(|child| child.id).collect();
    node.set_children(children);
    node
}

fn dialog_node(dialog: Dialog, items: &[ItemNode]) -> Node {
    let labels = items.iter().map(|node| &node.item).filter(|item| item.control.is_none());
    let mut texts = labels.map(|item| item.name.as_str());
    let title = texts.next().unwrap_or_default();

    let mut node = Node::new(Role::Dialog);
    node.set_modal();
    node.set_label(title);
    // Tab never reaches a label, so they are read as the dialog opens. In a form, each is said
    // with its control instead.
    let is_form = matches!(dialog, Dialog::Setup | Dialog::Settings | Dialog::HouseRules);
    if !is_form {
        node.set_description(texts.collect::<Vec<_>>().join(". "));
    }
    node
}

fn item_node(item: &SpokenItem) -> Node {
    match &item.control {
        Some(control) => control_node(item, control),
        None => {
            let mut node = Node::new(Role::Label);
            node.set_value(item.name.as_str());
            node
        }
    }
}

fn control_node(item: &SpokenItem, control: &Control) -> Node {
    let mut node = Node::new(role_of(item, control));
    node.set_label(item.name.as_str());
    if let Some(group) = &item.group {
        node.set_description(group.as_str());
    }
    if let Some(is_checked) = control.is_checked {
        node.set_toggled(is_checked.into());
    }
    match &control.response {
        Response::Edit(field) => {
            // AT-SPI is given no value of a field that has no runs of text.
            node.set_label(format!("{}: {}", item.name, field.text));
            node.set_value(field.text.as_str());
            node.add_action(Action::Focus);
            node.add_action(Action::SetValue);
        }
        Response::Press(_) => {
            node.add_action(Action::Focus);
            node.add_action(Action::Click);
        }
        _ => node.set_disabled(),
    }
    node
}

fn role_of(item: &SpokenItem, control: &Control) -> Role {
    if control.field().is_some() {
        Role::TextInput
    } else if control.is_checked.is_none() {
        Role::Button
    } else if item.group.is_some() {
        Role::RadioButton
    } else {
        Role::CheckBox
    }
}

fn announcement_node(text: &str) -> Node {
    let mut node = Node::new(Role::Status);
    node.set_label(text);
    // VoiceOver speaks the value, and the others the label.
    node.set_value(text);
    node.set_live(Live::Polite);
    node
}

#[test]
fn an_announcement_is_live_by_both_its_label_and_its_value() {
    let node = announcement_node("Your turn");
    assert_eq!(node.live(), Some(Live::Polite));
    assert_eq!([node.label(), node.value()], [Some("Your turn"); 2]);
}
