//! What the player asks of a table with friends: to host it, to join it and to leave it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::connection::{Connection, NetworkInUse};
use super::friends::Friends;
use super::options::{challenge_window, company};
use crate::ai::Bot;
use crate::app::shell::{Dialog, Disk, Flags, Nav, Preferences, Screen, Tuning, Waker};
use crate::app::words::Words;
use crate::net::{
    self, HostPlan, HostedBy, Introduction, Invitation, InviterRequest, JoinPlan, RoomConfig,
    SessionInput, TableFile, TableRules,
};

#[derive(Event, Clone, Debug, PartialEq)]
pub enum FriendsAction {
    Host,
    Join(Invitation),
    /// What only the inviter may do.
    Inviter(InviterRequest),
    /// Shows the lobby or the match again.
    Return,
    Leave,
}

/// All that a session is started from.
#[derive(SystemParam)]
pub struct SessionStarter<'w> {
    disk: Res<'w, Disk>,
    waker: Res<'w, Waker>,
    network: Res<'w, NetworkInUse>,
    preferences: Res<'w, Preferences>,
    tuning: Res<'w, Tuning>,
    flags: Res<'w, Flags>,
    words: Res<'w, Words>,
}

impl SessionStarter<'_> {
    fn introduction(&self) -> Introduction {
        let autoplay_profile = self.tuning.ai.profile(&self.tuning.ai.seating.autoplay).ok();
        Introduction {
            name: self.preferences.name.clone(),
            portrait: self.preferences.portrait.clone(),
            seat: None,
            bot: autoplay_profile
                .filter(|_| self.flags.autoplay)
                .map(|profile| Bot::new(profile, 0)),
        }
    }

    fn join(&self, invitation: Invitation) -> Connection {
        let plan = JoinPlan {
            invitation,
            introduction: self.introduction(),
            network: self.network.0.clone(),
            config: self.tuning.network.clone(),
            store: self.disk.store.clone(),
            record_copy: self.flags.record.clone(),
        };
        Connection::open(&self.waker, |on_news| net::join(plan, on_news))
    }

    fn host(&self, file: TableFile) -> Connection {
        let mode = self.preferences.mode;
        let levels = company(mode, &self.preferences, &self.tuning, &self.words).levels();
        let plan = HostPlan {
            file,
            rules: TableRules {
                mode,
                rules: self.preferences.rules,
                levels: [levels.partner, levels.opponents],
                hints: false,
                turn_clock: None,
            },
            seed: self.flags.seed,
            hosted_by: HostedBy::Inviter(self.introduction()),
            room_config: RoomConfig {
                ai: self.tuning.ai.clone(),
                limits: self.tuning.network.limits.clone(),
                speed: self.flags.speed,
                challenge_window: challenge_window(&self.preferences, &self.tuning),
            },
            network: self.network.0.clone(),
            config: self.tuning.network.clone(),
            store: self.disk.store.clone(),
            record_copy: self.flags.record.clone(),
        };
        Connection::open(&self.waker, |on_news| net::host(plan, on_news))
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<NetworkInUse>().add_observer(act);
}

fn act(
    action: On<FriendsAction>,
    mut commands: Commands,
    mut friends: ResMut<Friends>,
    starter: SessionStarter,
) {
    match action.clone() {
        FriendsAction::Host => starter.disk.ask(|store, _| TableFile::new(store), host_at),
        FriendsAction::Join(invitation) => {
            friends.take_session(starter.join(invitation), false);
            commands.trigger(Nav::MenuWith(Dialog::Lobby));
        }
        FriendsAction::Inviter(request) => friends.send(SessionInput::Inviter(request)),
        FriendsAction::Return if !friends.is_at_a_table() => {}
        FriendsAction::Return if friends.has_match() => friends.return_to_match(),
        FriendsAction::Return => commands.trigger(Nav::MenuWith(Dialog::Lobby)),
        FriendsAction::Leave => {
            friends.leave();
            commands.trigger(Nav::Go(Screen::Menu));
        }
    }
}

/// Opens the table of this file, which is a new one or one that was cut off.
pub fn host_at(
    In(file): In<TableFile>,
    mut commands: Commands,
    mut friends: ResMut<Friends>,
    starter: SessionStarter,
) {
    friends.take_session(starter.host(file), true);
    commands.trigger(Nav::MenuWith(Dialog::Lobby));
}
