//! The tables that the player has hosted or sat at, to go back to with one click.

use std::path::PathBuf;

use bevy::prelude::*;

use super::names::{list_of, short_name};
use super::tally;
use crate::app::art::palette;
use crate::app::play::{Friends, FriendsAction};
use crate::app::shell::{Dialog, Disk, Nav, Stage, dialog_is_open};
use crate::app::widgets::{El, Look, TextStyle, button, control, icon_button, ruled_line};
use crate::app::words::{Words, say};
use crate::net::{self, KnownTable, WayBack};
use crate::store::{Store, Trouble};

const LINE_WIDTH: f32 = 560.0;

/// The first asks whether the player means it, and the second forgets the table of this file.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct ForgetTable(pub PathBuf);

#[derive(Resource, Default)]
pub struct KnownTables {
    tables: Vec<KnownTable>,
    /// How many sessions were closing when it was read. Their tables are missing from it.
    read_while_closing: Option<usize>,
    about_to_forget: Option<PathBuf>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<KnownTables>()
        .add_systems(Update, read.run_if(dialog_is_open(Dialog::Friends)).in_set(Stage::Act))
        .add_observer(start_afresh)
        .add_observer(forget);
}

fn start_afresh(nav: On<Nav>, mut known: ResMut<KnownTables>) {
    if *nav == Nav::Open(Dialog::Friends) {
        *known = KnownTables::default();
    }
}

fn read(mut known: ResMut<KnownTables>, friends: Res<Friends>, disk: Res<Disk>) {
    let closing = Some(friends.sessions_closing());
    if known.read_while_closing != closing {
        known.read_while_closing = closing;
        disk.ask(net::known_tables, take_tables);
    }
}

fn take_tables(In(tables): In<Vec<KnownTable>>, mut known: ResMut<KnownTables>) {
    known.tables = tables;
}

fn forget(forget: On<ForgetTable>, mut known: ResMut<KnownTables>, disk: Res<Disk>) {
    let is_confirmed = known.about_to_forget.as_ref() == Some(&forget.0);
    if !is_confirmed {
        known.about_to_forget = Some(forget.0.clone());
        return;
    }
    known.about_to_forget = None;
    let Some(table) = known.tables.iter().find(|table| table.path == forget.0).cloned() else {
        return;
    };
    let forget_and_read = move |store: &Store, troubles: &mut Vec<Trouble>| {
        net::forget(store, &table, troubles);
        net::known_tables(store, troubles)
    };
    disk.ask(forget_and_read, take_tables);
}

pub fn known_rows(words: &Words, known: &KnownTables) -> Vec<El> {
    if known.tables.is_empty() {
        return Vec::new();
    }
    let heading =
        El::label(say!(words, "known-tables"), TextStyle::Heading).ink(palette::GREEN_INK);
    let row = |table: &KnownTable| {
        let forget = ForgetTable(table.path.clone());
        let forget = if known.about_to_forget.as_ref() == Some(&table.path) {
            button(Look::Plain, say!(words, "known-forget-sure"), forget)
        } else {
            icon_button(Look::QuietInk, "close", forget).tip(say!(words, "known-forget"))
        };
        El::row(6.0).with([way_back(words, table).grow(), forget])
    };
    [ruled_line(), El::row(0.0).with([heading])]
        .into_iter()
        .chain(known.tables.iter().map(row))
        .collect()
}

fn way_back(words: &Words, table: &KnownTable) -> El {
    let company = &table.company;
    let (whose, verb, action) = match &table.way_back {
        WayBack::Reopen => (
            say!(words, "friends-your-table"),
            "known-reopen",
            FriendsAction::Reopen(table.path.clone()),
        ),
        WayBack::Rejoin(invitation) => {
            let whose = match short_name(words, &company.host) {
                Some(name) => say!(words, "known-hosted-by", name = name),
                None => say!(words, "known-unnamed"),
            };
            (whose, "known-rejoin", FriendsAction::Join(invitation.clone()))
        }
    };
    let mut about = vec![say!(words, "known-age", days = table.age.as_secs() / (24 * 60 * 60))];
    if company.has_unfinished_match {
        about.push(say!(words, "known-unfinished"));
    }
    let people = if company.tally.is_empty() {
        list_of(words, &company.people)
    } else {
        tally::in_a_line(words, &company.tally)
    };
    let line = |text, style| El::label(text, style).truncated(LINE_WIDTH);
    let text = El::column(0.0).align(AlignItems::FlexStart).grow().with([
        El::row(10.0).with([
            line(whose, TextStyle::Strong),
            line(about.join(" · "), TextStyle::Small).ink(palette::FADED_INK),
        ]),
        line(people, TextStyle::Body),
    ]);
    let verb = El::label(say!(words, verb), TextStyle::Strong).ink(palette::RED_INK);
    control(Look::Ink, action).pad(14.0, 2.0).with([text, verb])
}
