//! The table as it is being laid: the people at it, and where each part of the dialog lies.

use bevy::prelude::*;

use super::choosing::{Picked, Place, side_of};
use super::people::People;
use super::places::{own_place, place_card, portraits};
use super::strength::Strengths;
use super::wall::{mode_slate, rules_notice};
use crate::app::art::Picture;
use crate::app::play::{Begin, company};
use crate::app::screens::standing::CurrentStanding;
use crate::app::screens::table_top::scene_box;
use crate::app::shell::{Dialog, Nav, Set, Stage, Tuning, in_dialog};
use crate::app::table::Layout;
use crate::app::widgets::{El, Intent, Look, TextStyle, Ui, button, control, pill, unseen_title};
use crate::app::words::{Words, say};
use crate::cafe::Standing;
use crate::store::{Chair, Change};

/// In the scene's units, as they are in a language that runs from the left.
const SLATE: Rect = scene_box(-566.0, 8.0, -286.0, 142.0);
const NOTICE: Rect = scene_box(306.0, 20.0, 562.0, 136.0);
const USUAL: Rect = scene_box(-330.0, 222.0, -110.0, 272.0);
const CLOTH: Rect = scene_box(-540.0, 296.0, 540.0, 646.0);
const NEAR_EDGE: Rect = scene_box(-566.0, 650.0, 566.0, 714.0);

/// Where a chair's place card stands.
const fn card_place(chair: Chair) -> Rect {
    match chair {
        Chair::Right => scene_box(376.0, 392.0, 568.0, 486.0),
        Chair::Partner | Chair::Rival => scene_box(112.0, 178.0, 304.0, 272.0),
        Chair::Left => scene_box(-568.0, 392.0, -376.0, 486.0),
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(in_dialog(Dialog::Setup)).in_set(Stage::Describe));
}

fn describe(
    mut ui: Ui,
    people: People,
    strengths: Strengths,
    picked: Res<Picked>,
    layout: Res<Layout>,
    tuning: Res<Tuning>,
    standing: Res<CurrentStanding>,
) {
    let company = company(ui.preferences.mode, &ui.preferences, &tuning, &ui);
    let place = picked.place(ui.preferences.mode);

    let mut parts = vec![
        unseen_title(say!(ui, "menu-setup")),
        mode_slate(&ui).at(layout.place_mirrored(SLATE)),
        rules_notice(&ui, &tuning).at(layout.place_mirrored(NOTICE)),
    ];
    for seated in &company.seated {
        let is_picked = place == Place::Chair(seated.chair);
        let card = place_card(&ui, seated, &strengths, is_picked);
        parts.push(card.figure.at(layout.face(side_of(seated.chair)).inflate(24.0)));
        parts.push(card.button.at(layout.place(card_place(seated.chair))));
    }
    let (question, rows) = match place {
        Place::Own => (say!(ui, "seat-ask-own"), portraits(&ui)),
        Place::Chair(chair) => {
            (say!(ui, question_key(chair)), people.rows(&ui, &company, chair, &strengths))
        }
    };
    parts.push(cloth(question, rows).at(layout.place(CLOTH)));
    let is_rated = company.seated.iter().all(|it| strengths.rating(&it.profile).is_some());
    let own_place = own_place(&ui, place == Place::Own, standing.get().map(Standing::rating));
    if !ui.preferences.chairs.is_empty() {
        let usual = button(Look::Plain, say!(ui, "seat-usual"), Set(Change::EmptyChairs))
            .tip(say!(ui, "seat-usual-about"));
        parts.push(El::row(0.0).centred().with([usual]).at(layout.place(USUAL)));
    }
    parts.push(near_edge(&ui, own_place, is_rated).at(layout.place(NEAR_EDGE)));

    let scene = El::column(0.0).size(ui.canvas.size.x, ui.canvas.size.y).with(parts);
    ui.lay_on_table(scene, Intent::NONE);
}

const fn question_key(chair: Chair) -> &'static str {
    match chair {
        Chair::Right => "seat-ask-right",
        Chair::Partner => "seat-ask-partner",
        Chair::Left => "seat-ask-left",
        Chair::Rival => "seat-ask-rival",
    }
}

/// A question, and under it the answers that lie on the cloth.
fn cloth(question: String, rows: [El; 2]) -> El {
    let asked = pill().pad(18.0, 2.0).with([El::label(&question, TextStyle::Strong)]);
    El::column(0.0)
        .align(AlignItems::Center)
        .justify(JustifyContent::SpaceEvenly)
        .grouped(question)
        .with([asked])
        .with(rows)
}

fn near_edge(words: &Words, own_place: El, is_rated: bool) -> El {
    let back = button(Look::Plain, say!(words, "back"), Nav::Close).key(KeyCode::Escape);
    let tables =
        control(Look::Plain, Nav::Open(Dialog::Tables)).pad(14.0, 2.0).min_height(44.0).with([
            El::picture(Picture::Back, 22.0),
            El::label(say!(words, "tables"), TextStyle::Body),
        ]);
    let label = El::column(0.0)
        .centred()
        .with([El::label(say!(words, "setup-start"), TextStyle::Strong)])
        .with((!is_rated).then(|| El::label(say!(words, "seat-unrated"), TextStyle::Small)));
    let start = control(Look::Primary, Begin::New).default_focus(true);
    let start = start.pad(24.0, 0.0).min_height(56.0).with([label]);
    El::row(12.0).with([
        El::row(8.0).grow().with([back, tables]),
        own_place,
        El::row(0.0).grow().justify(JustifyContent::End).with([start]),
    ])
}
