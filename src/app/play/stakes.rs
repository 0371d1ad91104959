//! What the match on the table can do to the player's rating.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::local_host::LocalHost;
use crate::app::shell::{CurrentTour, TableKind};
use crate::cafe::Stakes;

#[derive(SystemParam)]
pub struct TableStakes<'w> {
    local: Option<Res<'w, LocalHost>>,
    kind: Res<'w, TableKind>,
    tour: Res<'w, CurrentTour>,
}

impl TableStakes<'_> {
    /// Only a match against this machine's bots can be rated.
    pub fn get(&self) -> Stakes {
        match &self.local {
            Some(local) if self.kind.is_alone() => local.stakes(&self.tour),
            _ => Stakes::Unrated,
        }
    }
}
