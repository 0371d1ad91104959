//! The order of a frame.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

use super::navigation::Screen;

/// The stages of `Update`, which run once the assets are loaded. Input comes before them all, in
/// `PreUpdate`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    /// Assets, settings, config, the window's size and finished background work take effect.
    Prepare,
    /// The host, lessons and replays act.
    Act,
    /// The director performs what they caused.
    Direct,
    /// Cards and effects move.
    Animate,
    /// Panels are described.
    Describe,
    /// So are those that give way to the others.
    Overlay,
    /// Panels and pictures become entities and textures.
    Show,
}

/// A run condition: the assets are there, without which nothing can be shown.
pub fn is_loaded(screen: Res<State<Screen>>) -> bool {
    !matches!(screen.get(), Screen::Loading | Screen::Failed)
}

/// The schedule that runs once, when the assets have loaded.
pub const LOADED: OnTransition<Screen> =
    OnTransition { exited: Screen::Loading, entered: Screen::Menu };

pub fn plugin(app: &mut App) {
    use Stage::{Act, Animate, Describe, Direct, Overlay, Prepare, Show};
    let stages = (Prepare, Act, Direct, Animate, Describe, Overlay, Show);
    app.configure_sets(Update, stages.chain().run_if(is_loaded));
}

/// Has every schedule run its systems one after another. They are many and tiny, and handing them
/// to other threads costs more than running them.
pub fn run_systems_in_turn(app: &mut App) {
    for sub_app in app.sub_apps_mut().iter_mut() {
        let Some(mut schedules) = sub_app.world_mut().get_resource_mut::<Schedules>() else {
            continue;
        };
        for (_, schedule) in schedules.iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}
