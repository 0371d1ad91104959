//! Sends a screen reader the tree whenever it changes, and the announcements that go with it.

use std::collections::VecDeque;
use std::mem::{Discriminant, discriminant};

use accesskit::NodeId;
use bevy::a11y::ManageAccessibilityUpdates;
use bevy::ecs::system::NonSendMarker;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::winit::accessibility::ACCESS_KIT_ADAPTERS;

use super::ids::NodeIds;
use super::nodes::{Announcement, ItemNode, Snapshot, tree_update};
use super::speech::{Speak, is_listening};
use crate::app::shell::{Dialog, Dialogs, is_loaded};
use crate::app::widgets::{
    Control, Mounted, Panel, SpokenItem, SpokenItems, without_direction_marks,
};
use crate::app::words::Words;

/// A reader drops an announcement whose node has gone, so this many stay in the tree.
const ANNOUNCEMENTS_KEPT: usize = 32;

/// What a screen reader has been sent, and what it is still to be told.
#[derive(Resource, Default)]
pub struct Tree {
    ids: NodeIds,
    sent: Option<Snapshot>,
    /// The latest announcements, oldest first.
    announced: VecDeque<Announcement>,
    to_announce: Vec<String>,
    /// Every announcement so far.
    #[cfg(test)]
    pub spoken: Vec<String>,
}

/// What makes an item the same thing from one frame to the next.
#[derive(Hash)]
struct Identity {
    dialog: Option<Discriminant<Dialog>>,
    panel: Panel,
    is_control: bool,
    /// What a button does, since its name may change. For anything else, its name.
    meaning: String,
}

impl Identity {
    fn of(item: &SpokenItem, dialog: Option<Discriminant<Dialog>>) -> Self {
        let meaning = match item.control.as_ref().and_then(Control::intent) {
            Some(intent) => format!("{intent:?}"),
            None => item.name.clone(),
        };
        Self { dialog, panel: item.panel, is_control: item.control.is_some(), meaning }
    }
}

pub fn plugin(app: &mut App) {
    // This tree takes the place of Bevy's own.
    app.world_mut().resource_mut::<ManageAccessibilityUpdates>().set(false);
    app.init_resource::<Tree>()
        .add_systems(Last, send_changes.run_if(is_listening).run_if(is_loaded))
        .add_observer(queue_announcement);
}

fn queue_announcement(speak: On<Speak>, mut tree: ResMut<Tree>) {
    tree.to_announce.push(without_direction_marks(&speak.0));
}

/// The marker keeps this on the main thread, where the adapters are.
fn send_changes(
    _: NonSendMarker,
    mut tree: ResMut<Tree>,
    items: Res<SpokenItems>,
    words: Res<Words>,
    focus: Res<InputFocus>,
    dialogs: Res<Dialogs>,
    window: Single<Entity, With<Window>>,
    controls: Query<&Mounted>,
) {
    let focused = focus.get().and_then(|entity| controls.get(entity).ok());
    let snapshot = tree.take_snapshot(&items, dialogs.top(), focused);

    let mut announcements = std::mem::take(&mut tree.to_announce);
    announcements.extend(tree.news_in(&snapshot));
    if tree.sent.as_ref() == Some(&snapshot) && announcements.is_empty() {
        return;
    }

    tree.send(&snapshot, *window, &words);
    // An update's nodes come in no order, so each announcement gets an update of its own.
    for text in announcements {
        tree.add_announcement(text);
        tree.send(&snapshot, *window, &words);
    }
    tree.sent = Some(snapshot);
}

impl Tree {
    /// The items that the reader was last sent.
    pub fn items(&self) -> &[ItemNode] {
        self.sent.as_ref().map_or(&[], |sent| &sent.items)
    }

    pub fn item(&self, id: NodeId) -> Option<&SpokenItem> {
        self.items().iter().find(|node| node.id == id).map(|node| &node.item)
    }

    fn take_snapshot(
        &mut self,
        on_screen: &[SpokenItem],
        open_dialog: Option<Dialog>,
        focused: Option<&Mounted>,
    ) -> Snapshot {
        // A dialog can be open before it has anything to show.
        let is_dialog_shown = on_screen.iter().any(|item| item.panel == Panel::Dialog);
        let dialog = if is_dialog_shown { open_dialog } else { None };
        let dialog_kind = dialog.as_ref().map(discriminant);

        self.ids.start_frame();
        let container = self.ids.assign(dialog_kind);
        let mut snapshot = Snapshot { container, dialog, items: Vec::new(), focus: None };
        for item in on_screen {
            let is_behind_dialog = dialog.is_some() && item.panel < Panel::Dialog;
            if is_behind_dialog {
                continue;
            }
            let id = self.ids.assign(Identity::of(item, dialog_kind));
            if focused.is_some_and(|control| item.tab_order == Some(control.tab_order)) {
                snapshot.focus = Some(id);
            }
            snapshot.items.push(ItemNode { id, item: item.clone() });
        }
        snapshot
    }

    /// What has appeared in the prompt or as a notice, and a choice that has just been made.
    fn news_in(&self, snapshot: &Snapshot) -> Vec<String> {
        let is_checked = |item: &SpokenItem| item.control.as_ref()?.is_checked;
        let mut news = Vec::new();
        for ItemNode { id, item } in &snapshot.items {
            let is_news = match self.item(*id) {
                None => matches!(item.panel, Panel::Prompt | Panel::Notices),
                Some(old) => {
                    snapshot.focus == Some(*id)
                        && is_checked(old) == Some(false)
                        && is_checked(item) == Some(true)
                }
            };
            if is_news {
                news.push(item);
            }
        }
        // A question is said before the buttons that answer it.
        news.sort_by_key(|item| item.control.is_some());
        news.into_iter().map(|item| item.name.clone()).collect()
    }

    fn add_announcement(&mut self, text: String) {
        #[cfg(test)]
        self.spoken.push(text.clone());
        let id = self.ids.issue();
        self.announced.push_back(Announcement { id, text });
        if self.announced.len() > ANNOUNCEMENTS_KEPT {
            self.announced.pop_front();
        }
    }

    fn send(&self, snapshot: &Snapshot, window: Entity, words: &Words) {
        let root = NodeId(window.to_bits());
        ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
            if let Some(adapter) = adapters.get_mut(&window) {
                adapter.update_if_active(|| tree_update(root, snapshot, &self.announced, words));
            }
        });
    }
}
