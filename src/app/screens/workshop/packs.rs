//! The workshop's page of packs.

use super::files::error_row;
use crate::app::art::{Mood, Picture};
use crate::app::shell::{ConfigAction, Set, Tuning};
use crate::app::widgets::{El, Look, TextStyle, Ui, aside, button};
use crate::app::words::say;
use crate::pack::Installed;
use crate::store::Change;

const MOST_FACES: usize = 4;

pub fn packs_page(ui: &Ui, tuning: &Tuning) -> El {
    let how_to = El::prose(say!(ui, "packs-about"), TextStyle::Body);
    El::column(8.0).with([how_to]).with(tuning.installed.all.iter().map(|it| pack_rows(ui, it)))
}

fn pack_rows(ui: &Ui, installed: &Installed) -> El {
    let error = installed.error.as_ref().map(|error| error_row(ui, error));
    let Some(pack) = &installed.pack else { return El::column(0.0).with(error) };
    let id = &installed.id;
    let is_on = !ui.preferences.packs_off.contains(id);
    let name = ui.letters.visible_name(&pack.name).unwrap_or_else(|| ui.letters.drawable(id));
    let text = El::column(0.0)
        .grow()
        .with([El::prose(&name, TextStyle::Strong), aside(ui.letters.drawable(&pack.about))]);
    let faces = pack.regulars.iter().filter_map(|regular| ui.regular(&regular.id)).take(MOST_FACES);
    let (look, key) = if is_on { (Look::Primary, "pack-on") } else { (Look::Ink, "pack-off") };
    let row = El::row(10.0)
        .grouped(name)
        .with([El::icon("box", 32.0), text])
        .with(faces.map(|face| El::picture(Picture::Portrait(face, Mood::Calm), 52.0)))
        .with([
            button(Look::Ink, say!(ui, "pack-export"), ConfigAction::Export(id.clone())),
            button(look, say!(ui, key), Set(Change::Pack(id.clone(), !is_on))).checked(is_on),
        ]);
    El::column(4.0).with([row]).with(error)
}
