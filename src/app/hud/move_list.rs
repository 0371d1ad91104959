//! The list of moves and points, in the side panel and in a dialog.

use bevy::prelude::*;

use super::wording::Wording;
use crate::app::art::palette;
use crate::app::play::Rules;
use crate::app::shell::{Dialog, Nav, Stage, TableKind, at_table, in_dialog};
use crate::app::table::{Happening, Layout, Line, Scene};
use crate::app::widgets::{
    El, Intent, ListId, Look, Panel, Rows, Sheet, TextStyle, Ui, main_button, plate,
};
use crate::app::words::say;
use crate::rules::Card;
use crate::store::Toggle;

/// The share of a row that the name of who did it takes.
const NAME_SHARE: f32 = 0.3;
/// Of the mark on a stand-in's move.
const MARK_SIZE: f32 = 18.0;

pub fn plugin(app: &mut App) {
    // A replay shows its own list, which runs to the record's end.
    let dialog = dialog.run_if(in_dialog(Dialog::Log));
    let lists =
        (side_panel, dialog).run_if(at_table).run_if(not(resource_equals(TableKind::Replay)));
    app.add_systems(Update, lists.in_set(Stage::Describe));
}

#[derive(Clone, Copy)]
pub struct MoveList<'a> {
    pub lines: &'a [Line],
    /// The index of the line that is kept in sight.
    pub current: Option<usize>,
    /// What a click on a line does with the line's position, if anything.
    pub go_to: Option<fn(usize) -> Intent>,
}

/// How the list looks in one of its two homes.
struct ListStyle {
    id: ListId,
    size: Vec2,
    row_height: f32,
    text: TextStyle,
    /// Whether a card is named in full, or only by its rank.
    names_suits: bool,
}

impl<'a> MoveList<'a> {
    /// All that the table has shown so far, with the last line in sight.
    fn so_far(scene: &'a Scene) -> Self {
        Self { lines: &scene.lines, current: scene.lines.len().checked_sub(1), go_to: None }
    }

    /// The short form, for a plate that takes up this room.
    pub fn for_side_panel(self, ui: &Ui, rules: &Rules, room: Rect) -> El {
        let style = ListStyle {
            id: "last moves",
            size: room.size() - 8.0,
            row_height: ui.scaled_with_text(22.0),
            text: TextStyle::Small,
            names_suits: false,
        };
        self.list(ui, rules, &style)
    }

    /// Shows the long form, as the dialog [`Dialog::Log`].
    pub fn show_dialog(self, ui: &mut Ui, rules: &Rules) {
        let style = ListStyle {
            id: "all moves",
            size: Vec2::new(ui.scaled_with_text(560.0), 500.0),
            row_height: ui.scaled_with_text(32.0),
            text: TextStyle::Body,
            names_suits: true,
        };
        let list = self.list(ui, rules, &style);
        let back = main_button(say!(ui, "back"), Nav::Close);
        Sheet::new(say!(ui, "log"), 620.0, [list]).footer([back]).show(ui);
    }

    fn list(self, ui: &Ui, rules: &Rules, style: &ListStyle) -> El {
        let words = Wording::new(ui, rules);
        let row = |index: usize| {
            let line = self.lines[index];
            let row = line_row(words, line, style);
            let Some(go_to) = self.go_to else { return row };
            let look = if self.current == Some(index) { Look::Plain } else { Look::Quiet };
            row.on_press(look, go_to(line.position))
        };
        let rows = Rows {
            id: style.id,
            height: style.size.y,
            row_height: style.row_height,
            count: self.lines.len(),
            current: self.current,
        };
        rows.build(ui, row).width(style.size.x)
    }
}

fn line_row(words: Wording, line: Line, style: &ListStyle) -> El {
    let what = line.what;
    let (name, team) = match (what, what.seat()) {
        (Happening::Scored(award), _) => (words.earner(award), Some(award.team)),
        (_, Some(seat)) => (words.seat(seat).name, Some(seat.team())),
        (_, None) => (String::new(), None),
    };
    let colour = team.map_or(palette::BRASS, |team| words.colour(team));
    let name_room = if team.is_some() { style.size.x * NAME_SHARE } else { 0.0 };
    let name = El::label(name, style.text).ink(colour).truncated(name_room);

    let name_card =
        |card: Card| if style.names_suits { words.card(card) } else { card.rank().to_string() };
    let text = words.happening(what, name_card);
    let deed = match what {
        Happening::Scored(award) => {
            El::label(format!("+{} {text}", award.points), style.text).ink(colour)
        }
        Happening::Dealt { .. } => El::label(text, style.text).ink(colour),
        _ => El::label(text, style.text),
    };
    let is_a_move = !matches!(what, Happening::Scored(_) | Happening::Tie(_));
    let is_a_stand_ins = is_a_move && words.rules.terms().stood_in.contains(&line.position);
    let mark = is_a_stand_ins.then(|| El::icon("stand-in", MARK_SIZE).muted());
    let mark_room = if is_a_stand_ins { MARK_SIZE + 6.0 } else { 0.0 };
    let deed_room = style.size.x - name_room - mark_room - 30.0;
    let mut spoken = words.sentence(what);
    if is_a_stand_ins {
        spoken = format!("{spoken}{}{}", words.comma(), say!(words, "covered"));
    }

    El::row(6.0)
        .pad(4.0, 0.0)
        .filled(Color::NONE, 6.0)
        .with([El::row(0.0).width(name_room).with([name]), deed.truncated(deed_room)])
        .with(mark)
        .spoken(spoken)
}

fn side_panel(
    mut ui: Ui,
    scene: Res<Scene>,
    rules: Res<Rules>,
    layout: Res<Layout>,
    kind: Res<TableKind>,
) {
    if !ui.preferences.is_on(Toggle::Log) || !kind.is_match() {
        return;
    }
    let room = layout.side_panel();
    let panel = plate(El::column(0.0).centred())
        .at(room)
        .on_press(Look::Bare, Nav::Open(Dialog::Log))
        .with([MoveList::so_far(&scene).for_side_panel(&ui, &rules, room)])
        .spoken(say!(ui, "log"));
    ui.show(Panel::Log, [panel]);
}

fn dialog(mut ui: Ui, scene: Res<Scene>, rules: Res<Rules>) {
    MoveList::so_far(&scene).show_dialog(&mut ui, &rules);
}
