//! The search for tables on the local network. It lasts as long as the dialog that started it.

use bevy::prelude::*;

use super::names::short_name;
use crate::app::art::palette;
use crate::app::play::{Connection, Friends, FriendsAction, NetworkInUse};
use crate::app::shell::{Clock, Dialog, Stage, Waker, dialog_is_open};
use crate::app::widgets::{El, Look, TextStyle, aside, button, control};
use crate::app::words::{Words, say};
use crate::net::{self, NearbyTable, News};

/// A search that has found nothing in so many seconds suggests the invitation.
const PATIENCE: f64 = 6.0;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct LookNearby;

#[derive(Resource, Default)]
pub struct NearbySearch {
    /// `None` unless the search is under way.
    connection: Option<Connection>,
    began_at: f64,
    is_slow: bool,
    has_failed: bool,
    tables: Vec<NearbyTable>,
}

pub fn plugin(app: &mut App) {
    let stop = stop.run_if(not(dialog_is_open(Dialog::Friends)));
    app.init_resource::<NearbySearch>()
        .add_systems(Update, (stop, take_news).chain().in_set(Stage::Prepare))
        .add_observer(start);
}

fn start(
    _: On<LookNearby>,
    mut search: ResMut<NearbySearch>,
    network: Res<NetworkInUse>,
    waker: Res<Waker>,
    clock: Res<Clock>,
) {
    if search.connection.is_none() {
        let browse = |on_news| net::browse(network.0.clone(), on_news);
        let connection = Some(Connection::open(&waker, browse));
        *search = NearbySearch { connection, began_at: clock.now, ..default() };
    }
}

fn stop(mut search: ResMut<NearbySearch>, mut friends: ResMut<Friends>) {
    if let Some(connection) = search.connection.take() {
        friends.close(connection);
    }
    *search = NearbySearch::default();
}

fn take_news(mut search: ResMut<NearbySearch>, mut clock: ResMut<Clock>) {
    let Some(connection) = &mut search.connection else { return };
    for news in connection.take_news() {
        clock.keep_awake();
        if let News::Nearby(tables) = news {
            search.tables = tables;
        } else {
            // The only other news of a search is that it has ended.
            search.connection = None;
            search.has_failed = true;
        }
    }
    search.is_slow = clock.now >= search.began_at + PATIENCE;
    if !search.is_slow {
        clock.wake_at(search.began_at + PATIENCE);
    }
}

/// The state of the search, and a button for each table that it has found.
pub fn nearby_rows(words: &Words, search: &NearbySearch) -> Vec<El> {
    let mut rows: Vec<_> = search.tables.iter().map(|table| join_button(words, table)).collect();
    if search.connection.is_none() {
        rows.push(button(Look::Plain, say!(words, "friends-look"), LookNearby));
    } else if rows.is_empty() {
        rows.push(El::label(say!(words, "friends-looking"), TextStyle::Body));
    }
    if search.has_failed {
        rows.push(aside(say!(words, "ending-no-network")).centred().ink(palette::RED_INK));
    }
    if search.tables.is_empty() && (search.is_slow || search.has_failed) {
        rows.push(aside(say!(words, "friends-none-nearby")).centred());
    }
    rows
}

fn join_button(words: &Words, table: &NearbyTable) -> El {
    let name = short_name(words, &table.name).unwrap_or_default();
    let key = if name.is_empty() { "friends-table-unnamed" } else { "friends-table" };
    let label = El::prose(say!(words, key, name = name), TextStyle::Body).centred();
    control(Look::Plain, FriendsAction::Join(table.invitation.clone())).pad(14.0, 4.0).with([label])
}
