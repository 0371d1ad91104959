//! The main menu.

use bevy::prelude::*;

use crate::app::play::{Release, Rules, levels};
use crate::app::shell::{Dialog, Dialogs, Intent, Notices, Preferences, Screen, Stage};
use crate::app::shell::{Storage, Tuning};
use crate::app::theme::widgets::{Choice, choices, control, ornament};
use crate::app::theme::{El, Look, Panel, Picture, Type, Ui, Words, palette, say};
use crate::rules::{Card, Rank, Suit};
use crate::store::{Change, Language};

/// What the menu found on disk when it opened.
#[derive(Resource, Default)]
struct Found {
    /// The score of the match that can be continued.
    saved: Option<[u16; 2]>,
    is_newcomer: bool,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Found>()
        .add_systems(OnEnter(Screen::Menu), look_on_disk.after(Release))
        .add_systems(Update, describe.run_if(in_state(Screen::Menu)).in_set(Stage::Describe));
}

fn look_on_disk(
    mut found: ResMut<Found>,
    (store, rules): (Res<Storage>, Res<Rules>),
    mut notices: ResMut<Notices>,
) {
    let mut troubles = Vec::new();
    let saved = store.resume(&mut troubles).map(|(_, record)| record.game().board().score().0);
    let saved = rules.is_only_in_memory().then(|| rules.board().score().0).or(saved);
    notices.report(troubles);
    *found = Found { saved, is_newcomer: saved.is_none() && !store.has_history() };
}

pub fn languages(words: &Words) -> El {
    let all = Language::ALL.map(|language| Choice {
        label: say!(words, &format!("language-{}", language.code())),
        chosen: words.language == language,
        intent: Intent::Set(Change::Language(language)),
    });
    choices(words, all).unmirrored()
}

fn describe(
    mut ui: Ui,
    (found, dialogs): (Res<Found>, Res<Dialogs>),
    (preferences, tuning): (Res<Preferences>, Res<Tuning>),
) {
    if dialogs.is_open() {
        return;
    }
    let entry = |look, icon, key, about: Option<String>, intent| {
        let text = El::column(0.0).align(AlignItems::FlexStart).grow();
        let text = text.with([El::label(say!(ui, key), Type::Heading)]);
        let text = text.with(about.map(|about| El::prose(about, Type::Small)));
        let entry = control(look, intent).pad(20.0, 6.0).min_height(54.0);
        let entry = entry.style(|node| node.column_gap = px(16));
        entry.default_focus(look == Look::Primary).with([El::icon(icon, 28.0), text])
    };
    let open =
        |icon, key, about, dialog| entry(Look::Plain, icon, key, about, Intent::Open(dialog));
    let resume = found.saved.map(|[us, them]| {
        let score = say!(ui, "menu-continue-about", us = us, them = them);
        entry(Look::Primary, "play", "continue", Some(score), Intent::Resume)
    });
    let [opponents, _] = levels(&preferences, &tuning);
    let (mode, level) =
        (say!(ui, &format!("mode-{}", preferences.mode)), ui.name("level", opponents));
    let about = say!(ui, "menu-play-about", mode = mode, level = level);
    let look = if resume.is_some() { Look::Plain } else { Look::Primary };
    let invitation = found.is_newcomer && preferences.lessons_done.is_empty();
    let entries = El::column(10.0).width(400.0).with(resume).with([
        entry(look, "cards", "menu-play", Some(about), Intent::NewMatch),
        open("crown", "menu-setup", None, Dialog::Setup),
        open("book", "learn", invitation.then(|| say!(ui, "menu-invitation")), Dialog::Lessons),
        open("chart", "history", None, Dialog::History(0)),
        open("gear", "settings", None, Dialog::Settings),
        entry(Look::Plain, "exit", "quit", None, Intent::Quit),
    ]);
    let brand = El::column(4.0).centred().width(460.0).with([
        fan(),
        El::label(say!(ui, "title"), Type::Shout).ink(palette::SAFFRON),
        ornament(380.0),
        El::label(say!(ui, "tagline"), Type::Body),
        languages(&ui).style(|node| node.margin.top = px(22)),
    ]);
    let page = El::row(70.0).centred().at(Rect::from_corners(Vec2::ZERO, ui.canvas.size));
    ui.show(Panel::Menu, [page.with([brand, entries])]);
}

/// A hand with a card of each suit.
fn fan() -> El {
    let cards = [(10, Suit::Clubs), (11, Suit::Swords), (12, Suit::Cups), (1, Suit::Coins)];
    let fanned =
        cards.into_iter().zip([-1.5, -0.5, 0.5, 1.5]).filter_map(|((number, suit), at)| {
            let face = El::picture(Picture::Face(Card::new(Rank::new(number)?, suit)), 150.0);
            let face = face.style(|node| node.position_type = PositionType::Absolute);
            Some(face.turned(at * 0.2).moved(Vec2::new(at * 82.0, at * at * 9.0)))
        });
    El::row(0.0).centred().size(440.0, 270.0).unmirrored().with(fanned)
}
