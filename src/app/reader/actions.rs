//! What a screen reader asks for: to press, to focus or to fill in a control.

use accesskit::{Action, ActionData};
use bevy::a11y::{AccessibilitySystems, ActionRequest};
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;

use super::speech::ReaderActed;
use super::tree::Tree;
use crate::app::shell::{Ambience, Clock};
use crate::app::widgets::{Control, Intent, Mounted};

pub fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>()
        .add_systems(PostUpdate, handle_requests.after(AccessibilitySystems::Update));
}

fn handle_requests(
    mut commands: Commands,
    mut requests: MessageReader<ActionRequest>,
    mut focus: ResMut<InputFocus>,
    mut clock: ResMut<Clock>,
    mut ambience: ResMut<Ambience>,
    tree: Res<Tree>,
    controls: Query<(Entity, &Mounted)>,
) {
    for request in requests.read() {
        clock.keep_awake();
        ambience.stir();
        // The node may have gone since the reader saw it.
        let Some(item) = tree.item(request.target_node) else { continue };
        let Some(control) = &item.control else { continue };

        if request.action == Action::Focus {
            let target = controls.iter().find(|(_, it)| Some(it.tab_order) == item.tab_order);
            if let Some((entity, _)) = target {
                focus.set(entity, FocusCause::Navigated);
            }
        } else if let Some(intent) = intent_of(request, control) {
            commands.trigger(ReaderActed);
            commands.queue(move |world: &mut World| intent.trigger(world));
        }
    }
}

fn intent_of(request: &ActionRequest, control: &Control) -> Option<Intent> {
    match (request.action, &request.data) {
        (Action::Click, _) => control.intent().cloned(),
        (Action::SetValue, Some(ActionData::Value(text))) => {
            let field = control.field()?;
            Some(field.change.make(field.sanitised(text)))
        }
        _ => None,
    }
}
