//! Whose rules are being read and changed: a lobby's, or else those of the player's next match.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::play::{Friends, FriendsAction};
use crate::app::shell::{Dialog, Dialogs, Preferences, Set};
use crate::config::HouseRules;
use crate::net::{InviterRequest, TableRules};
use crate::rules::{Mode, RuleSet};
use crate::store::Change;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ChooseRules(pub RuleSet);

#[derive(SystemParam)]
pub struct EditedRules<'w> {
    friends: Res<'w, Friends>,
    dialogs: Res<'w, Dialogs>,
    preferences: Res<'w, Preferences>,
}

impl EditedRules<'_> {
    fn of_lobby(&self) -> Option<&TableRules> {
        let lobby = self.friends.table.lobby.as_ref()?;
        self.dialogs.holds(Dialog::Lobby).then_some(&lobby.table)
    }

    pub fn mode(&self) -> Mode {
        self.of_lobby().map_or(self.preferences.mode, |table| table.mode)
    }

    pub fn rules(&self) -> RuleSet {
        self.of_lobby().map_or(self.preferences.rules.0, |table| table.rules.0)
    }
}

pub fn choose(chosen: On<ChooseRules>, mut commands: Commands, edited: EditedRules) {
    match edited.of_lobby() {
        Some(table) => {
            let changed = TableRules { rules: HouseRules(chosen.0), ..table.clone() };
            commands.trigger(FriendsAction::Inviter(InviterRequest::Change(changed)));
        }
        None => commands.trigger(Set(Change::Rules(chosen.0))),
    }
}
