//! The search for tables on the local network. It lasts as long as the dialog that started it.

use bevy::prelude::*;

use crate::app::art::palette;
use crate::app::play::{Connection, Friends, FriendsAction, NetworkInUse};
use crate::app::shell::{Clock, Dialog, Stage, Waker, dialog_is_open};
use crate::app::widgets::{El, Look, TextStyle, button, setting};
use crate::app::words::{Words, say};
use crate::net::{self, NearbyTable, News};

/// A table's name may be so many times as wide as it is high.
const NAME_WIDTH: f32 = 12.0;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct LookNearby;

#[derive(Resource, Default)]
pub struct NearbySearch {
    /// `None` unless the search is under way.
    connection: Option<Connection>,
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
) {
    if search.connection.is_none() {
        let browse = |on_news| net::browse(network.0.clone(), on_news);
        search.connection = Some(Connection::open(&waker, browse));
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
}

/// The state of the search, and a button for each table that it has found.
pub fn nearby_rows(words: &Words, search: &NearbySearch) -> Vec<El> {
    let state = if search.connection.is_some() {
        El::label(say!(words, "friends-looking"), TextStyle::Body).muted()
    } else if search.has_failed {
        El::label(say!(words, "ending-no-network"), TextStyle::Body).ink(palette::THEM)
    } else {
        button(Look::Plain, say!(words, "friends-look"), LookNearby)
    };
    let mut rows = vec![setting(say!(words, "friends-nearby"), state)];
    rows.extend(search.tables.iter().map(|table| join_button(words, table)));
    rows
}

fn join_button(words: &Words, table: &NearbyTable) -> El {
    let name = words.letters.shortened(&words.letters.drawable(&table.name), NAME_WIDTH);
    let key = if name.trim().is_empty() { "friends-table-unnamed" } else { "friends-table" };
    button(
        Look::Plain,
        say!(words, key, name = name),
        FriendsAction::Join(table.invitation.clone()),
    )
}
