//! The list of moves and points, and the last capture.

use bevy::prelude::*;

use super::wording::Wording;
use crate::app::art::palette;
use crate::app::play::Rules;
use crate::app::shell::{Dialog, Nav, Screen, Stage, in_dialog};
use crate::app::table::{Happening, Layout, Line, Scene, at_table};
use crate::app::widgets::{self, El, Intent, Look, Panel, SMALL_CARD, Sheet, Type, Ui};
use crate::app::widgets::{main_button, plate, rows};
use crate::app::words::say;
use crate::store::Toggle;

pub fn plugin(app: &mut App) {
    let whole_list = whole_list.run_if(in_dialog(Dialog::Log));
    let last_capture = last_capture.run_if(in_dialog(Dialog::LastCapture));
    let in_play = (panel, whole_list).run_if(not(in_state(Screen::Replay)));
    app.add_systems(Update, (in_play, last_capture).run_if(at_table).in_set(Stage::Describe));
}

/// The lines, in a list of this size that keeps the `current` one in sight. A wide one says more.
/// `go_to` is what a click on a line does, if anything.
pub fn move_list(
    ui: &Ui,
    words: Wording,
    (lines, current): (&[Line], Option<usize>),
    size: Vec2,
    go_to: Option<fn(usize) -> Intent>,
) -> El {
    let is_wide = size.x > 400.0;
    let (id, style, height) =
        if is_wide { ("all moves", Type::Body, 32.0) } else { ("last moves", Type::Small, 22.0) };
    let row = |place: usize| {
        let Line { position, what } = lines[place];
        let (who, team) = match what {
            Happening::Scored(award) => (words.earner(award), Some(award.team)),
            _ => what.seat().map_or(default(), |seat| (words.seat(seat), Some(seat.team()))),
        };
        let colour = team.map_or(palette::BRASS, |team| words.colour(team));
        let room = if team.is_some() { size.x * 0.3 } else { 0.0 };
        let who = El::row(0.0).width(room).with([El::label(who, style).ink(colour).within(room)]);
        let deed =
            words.happening(
                what,
                |card| if is_wide { words.card(card) } else { card.rank().to_string() },
            );
        let deed = match what {
            Happening::Scored(award) => {
                El::label(format!("\u{2066}+{}\u{2069} {deed}", award.points), style).ink(colour)
            }
            Happening::Dealt { .. } => El::label(deed, style).ink(colour),
            _ => El::label(deed, style),
        };
        let row = El::row(6.0).pad(4.0, 0.0).with([who, deed.within(size.x - room - 30.0)]);
        let row = row.filled(Color::NONE, 6.0).spoken(words.sentence(what));
        let look = if Some(place) == current { Look::Plain } else { Look::Quiet };
        match go_to {
            Some(go_to) => row.on_press(look, go_to(position)),
            None => row,
        }
    };
    rows(ui, id, [size.y, ui.grown(height)], (lines.len(), current), row).width(size.x)
}

fn panel(
    mut ui: Ui,
    (scene, rules, layout): (Res<Scene>, Res<Rules>, Res<Layout>),
    screen: Res<State<Screen>>,
) {
    if !ui.preferences.is_on(Toggle::Log) || *screen != Screen::Match {
        return;
    }
    let (room, last) = (layout.side_panel(), scene.lines.len().checked_sub(1));
    let list =
        move_list(&ui, Wording::new(&ui, &rules), (&scene.lines, last), room.size() - 8.0, None);
    let panel =
        plate(El::column(0.0).centred()).at(room).on_press(Look::Bare, Nav::Open(Dialog::Log));
    let panel = panel.with([list]).spoken(say!(ui, "log"));
    ui.show(Panel::Log, [panel]);
}

fn whole_list(mut ui: Ui, scene: Res<Scene>, rules: Res<Rules>) {
    show_all_moves(&mut ui, &rules, (&scene.lines, scene.lines.len().checked_sub(1)), None);
}

/// The dialog of [`Dialog::Log`].
pub fn show_all_moves(
    ui: &mut Ui,
    rules: &Rules,
    lines: (&[Line], Option<usize>),
    go_to: Option<fn(usize) -> Intent>,
) {
    let list =
        move_list(ui, Wording::new(ui, rules), lines, Vec2::new(ui.grown(560.0), 500.0), go_to);
    let back = main_button(say!(ui, "back"), Nav::Close);
    Sheet::new(say!(ui, "log"), 620.0, [list]).footer([back]).show(ui);
}

fn last_capture(mut commands: Commands, mut ui: Ui, scene: Res<Scene>, rules: Res<Rules>) {
    // With friends the deck can end behind this dialog.
    let Some((seat, cards)) = scene.last_capture else { return commands.trigger(Nav::Close) };
    let words = Wording::new(&ui, &rules);
    let by = say!(ui, "last-capture-by", name = words.seat(seat), count = cards.len());
    let names: Vec<_> = cards.iter().map(|card| words.card(card)).collect();
    let faces = widgets::cards(cards.iter(), if cards.len() > 8 { SMALL_CARD } else { 96.0 });
    let body = [El::prose(by, Type::Body).centred(), faces.spoken(names.join(words.comma()))];
    let back = main_button(say!(ui, "back"), Nav::Close).key('v');
    let width = if cards.len() > 4 { 920.0 } else { 500.0 };
    Sheet::new(say!(ui, "last-capture"), width, body).footer([back]).show(&mut ui);
}
