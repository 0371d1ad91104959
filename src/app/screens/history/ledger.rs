//! The book itself, and the tabs that turn its pages.

use bevy::prelude::*;

use super::account::account_page;
use super::luck::luck_page;
use super::matches::matches_page;
use super::page::{blank, page};
use super::tendencies::tendencies_page;
use crate::app::art::Prop;
use crate::app::input::KeyPress;
use crate::app::screens::past_matches::PastMatches;
use crate::app::screens::replay::OpenReplay;
use crate::app::screens::standing::CurrentStanding;
use crate::app::shell::{Dialog, Nav, Stage, in_dialog};
use crate::app::widgets::{El, Key, Look, Ui, button, close_button, on_prop, tab, unseen_title};
use crate::app::words::{Words, say};

const BOOK: Prop = Prop::new("ledger", 1140, 664);
/// The book covers so much of the tabs' feet.
const TABS_OVERLAP: f32 = 5.0;

/// Two facing pages. As a resource, it is those at which the ledger lies open.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, serde::Deserialize)]
pub enum Spread {
    #[default]
    Matches,
    Play,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct TurnTo(pub Spread);

pub fn plugin(app: &mut App) {
    app.init_resource::<Spread>()
        .add_systems(Update, describe.run_if(in_dialog(Dialog::History)).in_set(Stage::Describe))
        .add_observer(open_at_the_matches)
        .add_observer(turn)
        .add_observer(paste.run_if(in_dialog(Dialog::History)));
}

fn open_at_the_matches(nav: On<Nav>, mut spread: ResMut<Spread>) {
    if *nav == Nav::Open(Dialog::History) {
        *spread = Spread::Matches;
    }
}

fn turn(turn: On<TurnTo>, mut spread: ResMut<Spread>) {
    *spread = turn.0;
}

fn paste(press: On<KeyPress>, mut commands: Commands) {
    if press.command && press.key == Key::Letter('v') {
        commands.trigger(OpenReplay::Pasted);
    }
}

fn describe(
    mut ui: Ui,
    spread: Res<Spread>,
    past: Res<PastMatches>,
    standing: Res<CurrentStanding>,
) {
    let still_reading = |key| page(say!(ui, key)).with([blank(say!(ui, "history-reading"))]);
    let standing = standing.get();
    let pages = match (*spread, past.statistics.as_ref().zip(standing)) {
        (Spread::Matches, Some((statistics, known))) => {
            [matches_page(&ui, &past, standing), account_page(&ui, statistics, known)]
        }
        (Spread::Matches, None) => {
            [matches_page(&ui, &past, standing), still_reading("ledger-account")]
        }
        (Spread::Play, Some((statistics, _))) => {
            [tendencies_page(&ui, &statistics.tendencies), luck_page(&ui, &statistics.luck)]
        }
        (Spread::Play, None) => ["ledger-tendencies", "ledger-luck"].map(still_reading),
    };
    let pages = El::row(60.0).centred().style(|node| node.padding.bottom = px(12)).with(pages);
    let ledger = El::column(0.0).with([
        unseen_title(say!(ui, "history")),
        tabs(&ui, *spread),
        on_prop(BOOK, pages),
    ]);
    ui.hold_up(ledger, Nav::Close);
}

fn tabs(words: &Words, open: Spread) -> El {
    let spread_tab =
        |spread, icon, key| tab(icon, say!(words, key), spread == open, TurnTo(spread));
    let row = [
        spread_tab(Spread::Matches, "book", "ledger-tab-matches"),
        spread_tab(Spread::Play, "cards", "ledger-tab-play"),
        El::spacer(),
        button(Look::Plain, say!(words, "history-paste"), OpenReplay::Pasted),
        close_button(words, Look::Plain, Nav::Close).width(48.0),
    ];
    let as_bookmark =
        |tab: El| tab.height(48.0).style(|node| node.border_radius = BorderRadius::top(px(12)));
    El::row(6.0)
        .pad(76.0, 0.0)
        .style(|node| node.margin.bottom = px(-TABS_OVERLAP))
        .with(row.map(as_bookmark))
}
