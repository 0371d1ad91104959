//! The workshop's notebook, and its page of moments.

use bevy::prelude::*;

use super::bots::BotsPage;
use super::files::files_page;
use super::looping::{Loop, name_of};
use super::moment::Moments;
use super::packs::packs_page;
use super::values::{self, Values};
use crate::app::art::palette;
use crate::app::shell::{
    AssetLayers, ConfigAction, Dialog, Dialogs, Nav, Stage, TableKind, Tuning, in_dialog,
};
use crate::app::widgets::{
    El, Frame, Look, Sheet, TextStyle, Ui, aside, button, control, main_button, tab,
};
use crate::app::words::{Words, key_of, say};
use crate::config::{AnimationConfig, ConfigFile};

/// Every page is at least so high, so that the tabs stay where they are.
const PAGE_HEIGHT: f32 = 456.0;

/// As a resource, it is the page that is open.
#[derive(
    Resource, Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all(serialize = "kebab-case"))]
pub enum WorkshopPage {
    #[default]
    Moments,
    Bots,
    Files,
    Packs,
}

impl WorkshopPage {
    pub const ALL: [Self; 4] = [Self::Moments, Self::Bots, Self::Files, Self::Packs];

    const fn icon(self) -> &'static str {
        match self {
            Self::Moments => "play",
            Self::Bots => "stand-in",
            Self::Files => "log",
            Self::Packs => "box",
        }
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct OpenWorkshopPage(pub WorkshopPage);

pub fn plugin(app: &mut App) {
    app.init_resource::<WorkshopPage>()
        .init_resource::<Values>()
        .add_systems(Update, values::list.run_if(is_in_use).in_set(Stage::Act))
        .add_systems(Update, describe.run_if(in_dialog(Dialog::Workshop)).in_set(Stage::Describe))
        .add_observer(|open: On<OpenWorkshopPage>, mut open_page: ResMut<WorkshopPage>| {
            *open_page = open.0;
        });
}

fn is_in_use(dialogs: Res<Dialogs>, kind: Res<TableKind>) -> bool {
    dialogs.holds(Dialog::Workshop) || kind.is_workshop()
}

fn describe(
    mut ui: Ui,
    bots: BotsPage,
    open_page: Res<WorkshopPage>,
    moments: Res<Moments>,
    values: Res<Values>,
    tuning: Res<Tuning>,
    assets: Res<AssetLayers>,
) {
    let has_error = |page| match page {
        WorkshopPage::Files => !tuning.errors.is_empty() || assets.errors().next().is_some(),
        WorkshopPage::Packs => tuning.installed.errors().next().is_some(),
        WorkshopPage::Moments | WorkshopPage::Bots => false,
    };
    let tabs = WorkshopPage::ALL.map(|page| {
        let icon = if has_error(page) { "warning" } else { page.icon() };
        tab(icon, say!(ui, &key_of("bench", page)), page == *open_page, OpenWorkshopPage(page))
    });
    let page = match *open_page {
        WorkshopPage::Moments => moments_page(&ui, &moments, &values),
        WorkshopPage::Bots => bots.page(&ui, &values),
        WorkshopPage::Files => files_page(&ui, &tuning, &values, &assets),
        WorkshopPage::Packs => packs_page(&ui, &tuning),
    };
    let buttons = [
        button(Look::Plain, say!(ui, "setting-config"), ConfigAction::Open),
        El::spacer(),
        main_button(say!(ui, "done"), Nav::Close),
    ];
    let body = [El::row(10.0).centred().with(tabs), page.min_height(PAGE_HEIGHT)];
    Sheet::new(say!(ui, "workshop"), 1040.0, body)
        .framed(Frame::Notebook)
        .footer(buttons)
        .show(&mut ui);
}

fn moments_page(words: &Words, moments: &Moments, values: &Values) -> El {
    let section = |key, are_gestures: bool| {
        let wanted = moments
            .iter()
            .enumerate()
            .filter(|(_, moment)| moment.gesture.is_some() == are_gestures);
        let buttons = wanted.map(|(place, moment)| {
            let mut drivers =
                moment.fields.iter().flat_map(|path| values.under(AnimationConfig::NAME, path));
            let look =
                if drivers.any(|value| value.is_changed) { Look::Primary } else { Look::Ink };
            let name = El::label(name_of(words, moment), TextStyle::Body);
            control(look, Loop::Moment(place)).pad(14.0, 2.0).min_height(42.0).with([name])
        });
        let heading = El::label(say!(words, key), TextStyle::Heading).ink(palette::GREEN_INK);
        El::column(4.0).with([
            El::row(0.0).with([heading]),
            El::row(6.0).style(|node| node.flex_wrap = FlexWrap::Wrap).with(buttons),
        ])
    };
    El::column(10.0).with([
        aside(say!(words, "moments-about")),
        section("moments-of-play", false),
        section("moments-of-people", true),
    ])
}
