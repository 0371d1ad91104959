//! The way in. It says who will see the player's address, and opens no socket until they choose.

use bevy::prelude::*;

use crate::app::art::palette;
use crate::app::play::{Connection, Friends, FriendsAction, NetworkInUse};
use crate::app::screens::setup::{name_row, portrait_row};
use crate::app::shell::{Clock, Desktop, Dialog, Dialogs, Stage, Tuning, Waker};
use crate::app::widgets::{El, Field, Intent, Look, Maker, Sheet, Type, Ui};
use crate::app::widgets::{button, field, main_button, setting};
use crate::app::words::say;
use crate::net::{self, BadInvitation, Invitation, NearbyTable, News};

/// The most that the field takes of a message, in characters.
const LONGEST_MESSAGE: usize = 4000;

#[derive(Event, Clone, Debug, PartialEq)]
pub enum Door {
    Type(String),
    /// Joins by what is in the field or, if nothing is, on the clipboard.
    Join,
    LookNearby,
}

#[derive(Resource, Default)]
struct JoinForm {
    typed: String,
    fault: Option<BadInvitation>,
    search: Option<Connection>,
    has_search_failed: bool,
    nearby: Vec<NearbyTable>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<JoinForm>()
        .add_systems(Update, follow_search.in_set(Stage::Prepare))
        .add_systems(Update, describe.in_set(Stage::Describe))
        .add_observer(answer);
}

fn answer(
    door: On<Door>,
    mut commands: Commands,
    (mut form, mut desktop): (ResMut<JoinForm>, Desktop),
    (network, waker): (Res<NetworkInUse>, Res<Waker>),
) {
    match door.clone() {
        Door::Type(text) => (form.typed, form.fault) = (text, None),
        Door::Join => {
            let text =
                if form.typed.trim().is_empty() { desktop.paste() } else { form.typed.clone() };
            match Invitation::find(&text) {
                Ok(invitation) => commands.trigger(FriendsAction::Join(invitation)),
                Err(fault) => form.fault = Some(fault),
            }
        }
        Door::LookNearby if form.search.is_none() => {
            form.search =
                Some(Connection::open(&waker, |tell| net::browse(network.0.clone(), tell)));
        }
        Door::LookNearby => {}
    }
}

fn follow_search(
    (mut form, mut friends, mut clock): (ResMut<JoinForm>, ResMut<Friends>, ResMut<Clock>),
    dialogs: Res<Dialogs>,
) {
    if !dialogs.holds(Dialog::Friends) {
        return friends.close(std::mem::take(&mut *form).search);
    }
    while let Some(news) = form.search.as_ref().and_then(Connection::next) {
        clock.keep_awake();
        match news {
            News::Nearby(tables) => form.nearby = tables,
            _ => (form.search, form.has_search_failed) = (None, true),
        }
    }
}

fn describe(mut ui: Ui, (dialogs, form, tuning): (Res<Dialogs>, Res<JoinForm>, Res<Tuning>)) {
    if dialogs.top() != Some(Dialog::Friends) {
        return;
    }
    let key = if tuning.network.relays.is_empty() {
        "friends-privacy-no-relay"
    } else {
        "friends-privacy"
    };
    let privacy = El::row(12.0).pad(12.0, 8.0).filled(palette::RAISED, 10.0).with([
        El::icon("eye", 26.0).ink(palette::BRASS),
        El::prose(say!(ui, key), Type::Small).grow(),
    ]);
    let typed = Field {
        text: form.typed.clone(),
        longest: LONGEST_MESSAGE,
        change: Maker(|text| Door::Type(text).into()),
        submit: Door::Join.into(),
    };
    let join = if form.typed.trim().is_empty() { "friends-paste" } else { "friends-join" };
    let invited = El::row(10.0).with([
        field(say!(ui, "invitation"), 240.0, typed),
        button(Look::Plain, say!(ui, join), Door::Join),
    ]);
    let fault = form.fault.map(|fault| {
        let key = match fault {
            BadInvitation::Missing => "invitation-missing",
            BadInvitation::Damaged => "invitation-damaged",
            BadInvitation::Newer => "ending-update-yours",
        };
        El::prose(say!(ui, key), Type::Body).ink(palette::THEM).centred()
    });
    let body = El::column(8.0)
        .with([privacy, name_row(&ui), portrait_row(&ui)])
        .with([setting(say!(ui, "friends-invited"), invited)])
        .with(fault)
        .with(nearby(&ui, &form));
    let host = main_button(say!(ui, "friends-host"), FriendsAction::Host);
    Sheet::new(say!(ui, "friends"), 820.0, [body]).footer([host]).show(&mut ui);
}

fn nearby(ui: &Ui, form: &JoinForm) -> Vec<El> {
    let state = match &form.search {
        Some(_) => El::label(say!(ui, "friends-looking"), Type::Body).muted(),
        None if form.has_search_failed => {
            El::label(say!(ui, "ending-no-network"), Type::Body).ink(palette::THEM)
        }
        None => button(Look::Plain, say!(ui, "friends-look"), Door::LookNearby),
    };
    let tables = form.nearby.iter().map(|table| {
        let name = ui.letters.shortened(&ui.letters.drawable(&table.name), 12.0);
        let key = if name.trim().is_empty() { "friends-table-unnamed" } else { "friends-table" };
        button(
            Look::Plain,
            say!(ui, key, name = name),
            Intent::from(FriendsAction::Join(table.invitation.clone())),
        )
    });
    [setting(say!(ui, "friends-nearby"), state)].into_iter().chain(tables).collect()
}
