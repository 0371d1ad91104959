//! The tables and the card backs, laid out on a rug to be chosen by their pictures. The room is
//! not dimmed, so a choice shows at once.

use bevy::prelude::*;

use super::paging::Pages;
use super::shared_controls::padlock;
use super::standing::CurrentStanding;
use crate::app::art::{Picture, Prop, Themes, palette};
use crate::app::shell::{CurrentTour, Dialog, Library, Nav, Set, Stage, in_dialog};
use crate::app::widgets::{
    El, Intent, Look, TextStyle, Ui, control, main_button, on_prop, unseen_title,
};
use crate::app::words::{Words, say};
use crate::cafe::{Standing, Tour};
use crate::store::Change;

const RUG: Prop = Prop::new("rug", 1140, 470);
const POSTCARD_WIDTH: f32 = 126.0;
const BACK_WIDTH: f32 = 62.0;
const TABLES_WIDTH: f32 = 700.0;
const BACKS_WIDTH: f32 = 296.0;
/// Each has two rows.
const TABLES_IN_SIGHT: usize = 10;
const BACKS_IN_SIGHT: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum Access {
    Open,
    /// It belongs to a café that has yet to be won.
    Locked,
    /// It belongs to a café, and the records are still being read.
    Unknown,
}

impl Access {
    fn to(id: &str, tour: &Tour, standing: Option<&Standing>) -> Self {
        let Some(place) = tour.cafes.iter().position(|cafe| cafe.id == id) else {
            return Self::Open;
        };
        match standing {
            Some(standing) if standing.is_won(place) => Self::Open,
            Some(_) => Self::Locked,
            None => Self::Unknown,
        }
    }
}

/// A table or a back.
struct Exhibit {
    name: String,
    picture: El,
    is_chosen: bool,
    access: Access,
    choose: Change,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(in_dialog(Dialog::Tables)).in_set(Stage::Describe));
}

fn describe(
    mut ui: Ui,
    themes: Res<Themes>,
    standing: Res<CurrentStanding>,
    tour: Res<CurrentTour>,
    library: Res<Library>,
    pages: Res<Pages>,
) {
    let access = |id: &str| Access::to(id, &tour, standing.get());
    let chosen_theme = &themes.get(&ui.preferences.theme).id;
    let tables = themes.iter().map(|theme| Exhibit {
        name: ui.name("theme", &theme.id),
        picture: El::picture(themes.postcard(&theme.id), POSTCARD_WIDTH),
        is_chosen: theme.id == *chosen_theme,
        access: access(&theme.id),
        choose: Change::Theme(theme.id.clone()),
    });
    let tables: Vec<_> = tables.map(|table| postcard(&ui, table)).collect();

    let cafes = tour.cafes.iter().filter_map(|cafe| library.drawing_id("cards/backs", &cafe.id));
    let is_of_no_cafe = |id: &&str| tour.cafes.iter().all(|cafe| cafe.id != *id);
    let others = library.drawing_ids("cards/backs").into_iter().filter(is_of_no_cafe);
    let backs = [None].into_iter().chain(others.chain(cafes).map(Some)).map(|back| Exhibit {
        name: back.map_or_else(|| say!(ui, "back-of-the-table"), |id| ui.name("theme", id)),
        picture: El::picture(Picture::BackOf(back), BACK_WIDTH),
        is_chosen: back == ui.preferences.card_back.as_deref(),
        access: back.map_or(Access::Open, access),
        choose: Change::CardBack(back.map(str::to_owned)),
    });
    let backs: Vec<_> = backs.map(|back| card_back(&ui, back)).collect();

    let tables = pages.fit(&ui, "tables", TABLES_IN_SIGHT, tables);
    let backs = pages.fit(&ui, "backs", BACKS_IN_SIGHT, backs);
    let displays = El::row(0.0).justify(JustifyContent::SpaceBetween).with([
        display(say!(ui, "setting-theme"), tables).width(TABLES_WIDTH),
        display(say!(ui, "setting-back"), backs).width(BACKS_WIDTH),
    ]);
    let is_any_locked = tour.cafes.iter().any(|cafe| access(&cafe.id) == Access::Locked);
    let content = El::column(0.0).pad(72.0, 32.0).justify(JustifyContent::SpaceBetween).with([
        unseen_title(say!(ui, "tables")),
        displays,
        footer(&ui, is_any_locked),
    ]);
    ui.lay_on_table(on_prop(RUG, content), Nav::Close);
}

fn display(heading: String, exhibits: Vec<El>) -> El {
    let title = El::label(&heading, TextStyle::Heading).ink(palette::PALE_SAFFRON);
    let rows = El::row(4.0).centred().height(280.0).with(exhibits).style(|node| {
        node.flex_wrap = FlexWrap::Wrap;
        node.align_content = AlignContent::SpaceEvenly;
    });
    El::column(0.0).grouped(heading).with([El::row(0.0).centred().with([title]), rows])
}

fn footer(words: &Words, is_any_locked: bool) -> El {
    let how_to_win = [padlock(), El::prose(say!(words, "tables-locked"), TextStyle::Body).grow()];
    let note = El::row(10.0).grow().with(how_to_win.into_iter().filter(|_| is_any_locked));
    let done = main_button(say!(words, "done"), Nav::Close).key(KeyCode::Escape);
    El::row(16.0).with([note, done])
}

fn postcard(words: &Words, table: Exhibit) -> El {
    let name = El::label(&table.name, TextStyle::Small).truncated(POSTCARD_WIDTH);
    let look = if table.is_out_of_reach() { Look::Bare } else { Look::Paper };
    table.button(words, look).pad(3.0, 3.0).with([name]).style(|node| {
        node.flex_direction = FlexDirection::Column;
        node.row_gap = px(3);
        node.border_radius = BorderRadius::all(px(4));
    })
}

fn card_back(words: &Words, back: Exhibit) -> El {
    let name = back.name.clone();
    back.button(words, Look::Quiet).pad(2.0, 3.0).tip(name)
}

impl Exhibit {
    /// One that is in use stays so, even if the match that won it has been removed.
    fn is_out_of_reach(&self) -> bool {
        self.access != Access::Open && !self.is_chosen
    }

    fn button(self, words: &Words, resting: Look) -> El {
        let is_out_of_reach = self.is_out_of_reach();
        let look = if self.is_chosen { Look::Primary } else { resting };
        let button = control(look, Intent::when(!is_out_of_reach, Set(self.choose)));
        let frame = El::row(0.0).centred();
        if !is_out_of_reach {
            let button = button.checked(self.is_chosen).spoken(self.name);
            return button.with([frame.with([self.picture])]);
        }
        let dimmed = frame.with([self.picture.ink(palette::OUT_OF_REACH)]);
        if self.access == Access::Unknown {
            return button.spoken(self.name).with([dimmed]);
        }
        let spoken = say!(words, "tables-not-won", name = self.name);
        button.spoken(spoken).with([dimmed.with([padlock().floating()])])
    }
}
