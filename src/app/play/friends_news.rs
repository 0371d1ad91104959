//! What each piece of a session's news does to the game.

use bevy::prelude::*;

use super::friends::{Friends, MatchProgress};
use super::open_table::open_remote_table;
use super::rules::UpdateArrived;
use crate::app::shell::{Clock, Dialog, Flags, Nav, Notice, Notices, Screen, Stage, TableKind};
use crate::host::{Phrase, Update};
use crate::net::{Ending, Invitation, Lobby, News, TableStage};
use crate::rules::Seat;

/// A phrase, while the player is not looking at the match.
#[derive(Event, Clone, Copy, Debug)]
pub struct SaidInLobby(pub Seat, pub Phrase);

/// One piece of the session's news. Each takes its full effect before the next.
#[derive(Event)]
struct NewsArrived(News);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, collect_news.in_set(Stage::Prepare)).add_observer(take_news);
}

fn collect_news(mut commands: Commands, mut friends: ResMut<Friends>, mut clock: ResMut<Clock>) {
    let Some(connection) = &mut friends.connection else { return };
    for news in connection.take_news() {
        clock.keep_awake();
        commands.trigger(NewsArrived(news));
    }
}

fn take_news(
    news: On<NewsArrived>,
    mut commands: Commands,
    mut friends: ResMut<Friends>,
    mut notices: ResMut<Notices>,
) {
    let table = &mut friends.table;
    match news.0.clone() {
        News::Invitation(invitation, reach) => {
            table.invitation = Some(invitation);
            table.reach = Some(reach);
        }
        News::Knocks(knocks) => table.knocks = knocks,
        News::Knocked => table.has_knocked = true,
        News::Lobby(lobby) => commands.run_system_cached_with(take_lobby, *lobby),
        News::Update(update) => commands.run_system_cached_with(pass_on_update, update),
        News::Finished(record, verdict) => {
            table.verdict = Some(verdict);
            commands.run_system_cached_with(pass_on_update, Update::Finished(record));
        }
        News::Watched(record) if record.is_finished() => {
            commands.run_system_cached_with(pass_on_update, Update::Finished(record));
        }
        // The lobby follows.
        News::Abandoned(_) | News::Watched(_) => notices.post(Notice::MatchAbandoned),
        News::Reconnecting => table.is_reconnecting = true,
        News::Trouble(trouble) => notices.report([trouble]),
        News::Ended(ending) => commands.run_system_cached_with(take_ending, ending),
        News::Nearby(_) | News::Message(_) | News::Recollected(_) => {}
    }
}

fn take_lobby(
    In(lobby): In<Lobby>,
    mut commands: Commands,
    mut friends: ResMut<Friends>,
    kind: Res<TableKind>,
) {
    let table = &mut friends.table;
    // Each match has a shuffle of its own.
    let is_next_match = table.lobby.as_ref().is_some_and(|old| old.commitment != lobby.commitment);
    if is_next_match || lobby.is_adjourned() {
        let has_broken_off =
            matches!(table.progress, MatchProgress::Begun | MatchProgress::Returning);
        if has_broken_off && kind.is_with_friends() {
            commands.trigger(Nav::MenuWith(Dialog::Lobby));
        }
        table.progress = MatchProgress::NotBegun;
    }
    if lobby.stage != TableStage::Gathering {
        table.places_in_match.clone_from(&lobby.places);
    }
    if let Some(evening) = &lobby.evening
        && let Ok(invitation) = Invitation::find(&evening.invitation)
    {
        table.invitation = Some(invitation);
    }
    table.lobby = Some(lobby);
    table.is_reconnecting = false;
}

fn take_ending(
    In(ending): In<Ending>,
    mut commands: Commands,
    mut friends: ResMut<Friends>,
    kind: Res<TableKind>,
) {
    friends.connection = None;
    let table = &mut friends.table;
    table.ending = Some(ending);
    table.is_reconnecting = false;
    // Whoever has the whole match before them is told on its result, and loses nothing.
    let is_cut_off = matches!(table.progress, MatchProgress::Begun | MatchProgress::Returning);
    if is_cut_off || !kind.is_with_friends() {
        commands.trigger(Nav::Open(Dialog::Parted));
    }
}

/// Gives an update to the rules, unless the player is looking at another table, such as a replay.
fn pass_on_update(
    In(update): In<Update>,
    mut commands: Commands,
    mut friends: ResMut<Friends>,
    kind: Res<TableKind>,
    flags: Res<Flags>,
) {
    let table = &mut friends.table;
    let progress = table.progress;
    match update {
        Update::Snapshot { seat, .. }
            if matches!(progress, MatchProgress::NotBegun | MatchProgress::Returning) =>
        {
            table.progress = MatchProgress::Begun;
            // A match starts without asking those who do not play in it, so it lets them read on.
            let is_spared = seat.is_none() || table.is_on_break();
            if is_spared && *kind == TableKind::Replay && progress == MatchProgress::NotBegun {
                return;
            }
            table.verdict = None;
            commands.queue(open_remote_table(table.kind(seat.is_none(), &flags)));
            commands.trigger(UpdateArrived(update));
            commands.trigger(Nav::Go(Screen::Table));
        }
        Update::Said { seat, phrase } if !kind.is_with_friends() => {
            commands.trigger(SaidInLobby(seat, phrase));
        }
        update => {
            if matches!(update, Update::Finished(_)) {
                table.progress = MatchProgress::Ended;
            }
            if kind.is_with_friends() {
                commands.trigger(UpdateArrived(update));
            }
        }
    }
}
