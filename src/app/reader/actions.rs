//! What a screen reader asks for: to press, to focus or to fill in a control.

use std::sync::Arc;
use std::time::Duration;

use accesskit::{Action, ActionData};
use bevy::a11y::{AccessibilityRequested, AccessibilitySystems, ActionRequest};
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::winit::accessibility::WinitActionRequestHandlers;

use super::tree::Tree;
use crate::app::shell::{Clock, LOADED, Waker};
use crate::app::widgets::{Intent, Mounted, Response};

/// How often the watcher looks for a request, and before that for a screen reader.
const WITH_A_READER: Duration = Duration::from_millis(40);
const WITHOUT: Duration = Duration::from_secs(1);

pub fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>()
        .add_systems(LOADED, watch)
        .add_systems(PostUpdate, act.after(AccessibilitySystems::Update));
}

/// Bevy queues a reader's requests without waking the game, and has no hook for doing so.
fn watch(
    handlers: Option<Res<WinitActionRequestHandlers>>,
    requested: Res<AccessibilityRequested>,
    waker: Res<Waker>,
) {
    let Some(queue) = handlers.and_then(|all| all.values().next().map(Arc::downgrade)) else {
        return;
    };
    let (requested, waker, mut was_listening) = (requested.clone(), waker.clone(), false);
    std::thread::spawn(move || {
        while let Some(has_request) =
            queue.upgrade().and_then(|queue| Some(!queue.lock().ok()?.is_empty()))
        {
            if std::mem::replace(&mut was_listening, requested.get()) != was_listening
                || has_request
            {
                waker.wake();
            }
            std::thread::sleep(if was_listening { WITH_A_READER } else { WITHOUT });
        }
    });
}

fn act(
    mut commands: Commands,
    mut requests: MessageReader<ActionRequest>,
    (mut focus, mut clock): (ResMut<InputFocus>, ResMut<Clock>),
    (tree, mounted): (Res<Tree>, Query<(Entity, &Mounted)>),
) {
    for request in requests.read() {
        clock.keep_awake();
        let item = tree.items.iter().find(|(id, _)| *id == request.target_node);
        let Some((control, order)) = item.and_then(|(_, item)| item.control.as_ref()) else {
            continue;
        };
        let intent = match (request.action, &control.response, &request.data) {
            (Action::Click, Response::Press(intent), _) => intent.clone(),
            (Action::SetValue, Response::Edit(field), Some(ActionData::Value(text))) => {
                (field.change.0)(
                    text.chars().filter(|c| !c.is_control()).take(field.longest).collect(),
                )
            }
            (Action::Focus, ..) => {
                let entity = mounted.iter().find(|(_, it)| it.order.1 == *order);
                entity.into_iter().for_each(|(entity, _)| focus.set(entity, FocusCause::Navigated));
                Intent::NONE
            }
            _ => Intent::NONE,
        };
        commands.queue(move |world: &mut World| intent.trigger(world));
    }
}
