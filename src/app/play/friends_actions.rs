//! What the player asks of a table with friends: to host it, to join it and to leave it.

use std::path::PathBuf;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::connection::{Connection, NetworkInUse};
use super::friends::Friends;
use super::options::{challenge_window, company};
use crate::ai::Bot;
use crate::app::shell::{
    Dialog, Disk, Flags, Nav, Notice, Notices, Preferences, Screen, Stage, Tuning, Waker,
};
use crate::app::words::{Words, say};
use crate::config::{AiConfig, Name};
use crate::host::{Phrase, Request};
use crate::net::{
    self, GuestRequest, HostPlan, HostedBy, Introduction, Invitation, InviterRequest, JoinPlan,
    RoomConfig, SessionInput, TableFile, TableRules, Wish,
};
use crate::rules::ByTeam;
use crate::store::Trouble;

#[derive(Event, Clone, Debug, PartialEq)]
pub enum FriendsAction {
    Host,
    /// Hosts the table of this file again.
    Reopen(PathBuf),
    Join(Invitation),
    /// What anyone at the table may do.
    Guest(GuestRequest),
    Say(Phrase),
    /// What only the inviter may do.
    Inviter(InviterRequest),
    RenewInvitation,
    /// Shows the lobby or the match again.
    Return,
    /// A host adjourns.
    Leave,
    /// Leaves, and forgets the table.
    LeaveForGood,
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
    /// One that would draw as nothing gets a default.
    fn name(&self) -> String {
        let own = &self.preferences.name;
        let is_visible = self.words.letters.visible_name(own).is_some();
        if is_visible { own.clone() } else { say!(self.words, "friends-default-name") }
    }

    fn introduction(&self) -> Introduction {
        let autoplay_profile = self.tuning.ai.profile(&self.tuning.ai.seating.autoplay).ok();
        Introduction {
            name: self.name(),
            portrait: self.preferences.portrait.clone(),
            seat: None,
            wish: Wish::Play,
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
        // Guests have none of the player's packs and profiles, and a regular could sit twice.
        let built_in = AiConfig::original();
        let usual = &built_in.seating;
        let known_or = |level: Name, usual: &Name| {
            let is_a_level =
                built_in.profile(&level).is_ok() && self.words.regular(&level).is_none();
            if is_a_level { level } else { usual.clone() }
        };
        let plan = HostPlan {
            file,
            rules: TableRules {
                mode,
                rules: self.preferences.rules,
                levels: ByTeam([
                    known_or(levels.partner, &usual.partner),
                    known_or(levels.opponents, &usual.opponents),
                ]),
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
    let introduce = introduce.run_if(resource_changed::<Preferences>);
    app.add_systems(Update, introduce.in_set(Stage::Act));
}

/// Tells the table of a new name or portrait.
fn introduce(
    mut told: Local<Option<GuestRequest>>,
    friends: Res<Friends>,
    starter: SessionStarter,
) {
    let portrait = starter.preferences.portrait.clone();
    let request = GuestRequest::Introduce { name: starter.name(), portrait };
    if told.as_ref() != Some(&request) {
        *told = Some(request.clone());
        friends.send(SessionInput::Guest(request));
    }
}

fn act(
    action: On<FriendsAction>,
    mut commands: Commands,
    mut friends: ResMut<Friends>,
    mut notices: ResMut<Notices>,
    starter: SessionStarter,
) {
    match action.clone() {
        FriendsAction::Host => starter.disk.ask(TableFile::new, host_at),
        FriendsAction::Reopen(path) => {
            let reopen =
                move |_: &_, troubles: &mut Vec<Trouble>| TableFile::reopen(path, troubles);
            starter.disk.ask(reopen, host_again);
        }
        FriendsAction::Guest(request) => friends.send(SessionInput::Guest(request)),
        FriendsAction::Say(phrase) => friends.send(SessionInput::Request(Request::Say(phrase))),
        FriendsAction::RenewInvitation => {
            friends.send(SessionInput::RenewInvitation);
            notices.post(Notice::InvitationRenewed);
        }
        FriendsAction::LeaveForGood => {
            friends.send(SessionInput::Forget);
            commands.trigger(FriendsAction::Leave);
        }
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

/// There is no file if another copy of the game has taken the table meanwhile. The list of
/// tables is then read again, and shows so.
fn host_again(In(file): In<Option<TableFile>>, mut commands: Commands) {
    match file {
        Some(file) => commands.run_system_cached_with(host_at, file),
        None => commands.trigger(Nav::MenuWith(Dialog::Friends)),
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
