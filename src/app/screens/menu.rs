//! The main menu.

use bevy::prelude::*;

use crate::app::art::{Picture, palette, table_edges};
use crate::app::play::{Begin, Friends, FriendsAction, Rules, levels};
use crate::app::shell::{Dialog, Dialogs, Disk, Nav, Screen, Set, Stage, Tuning};
use crate::app::widgets::{Choice, El, Intent, Look, Panel, Type, Ui, choices, control, ornament};
use crate::app::words::{Words, say};
use crate::rules::{Board, Card, Rank, Seat, Suit};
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
        .add_systems(OnEnter(Screen::Menu), look_on_disk)
        .add_systems(Update, describe.run_if(in_state(Screen::Menu)).in_set(Stage::Describe));
}

fn look_on_disk(mut found: ResMut<Found>, disk: Res<Disk>, rules: Res<Rules>) {
    let score =
        |board: &Board, seat: Seat| [seat.team(), !seat.team()].map(|team| board.score()[team]);
    let saved = rules.can_be_continued().then(|| score(rules.board(), rules.seat()));
    *found = Found { saved, is_newcomer: false };
    if saved.is_none() {
        let look = move |store: &crate::store::Store, troubles: &mut _| {
            let saved =
                store.resume(troubles).map(|(_, it)| score(it.game().board(), it.header.owner));
            Found { saved, is_newcomer: saved.is_none() && !store.has_history() }
        };
        disk.ask(look, |In(news): In<Found>, mut found: ResMut<Found>| *found = news);
    }
}

pub fn languages(words: &Words) -> El {
    let all = Language::ALL.map(|language| {
        let name = say!(words, &format!("language-{}", language.code()));
        Choice::new(name, words.language == language, Set(Change::Language(language)))
    });
    choices(words, all).unmirrored()
}

fn describe(
    mut ui: Ui,
    (found, dialogs, tuning, friends): (Res<Found>, Res<Dialogs>, Res<Tuning>, Res<Friends>),
) {
    if dialogs.is_open() {
        return;
    }
    let entry = |look, icon, key, about: Option<String>, intent: Intent| {
        let text = El::column(0.0).align(AlignItems::FlexStart).grow();
        let text = text.with([El::prose(say!(ui, key), Type::Heading)]);
        let text = text.with(about.map(|about| El::prose(about, Type::Small)));
        let entry = control(look, intent).pad(18.0, 4.0).min_height(54.0);
        let entry = entry.style(|node| node.column_gap = px(14));
        entry.default_focus(look == Look::Primary).with([El::icon(icon, 28.0), text])
    };
    let minor = |icon, key, intent: Intent| {
        let label = El::prose(say!(ui, key), Type::Body).grow();
        control(Look::Plain, intent)
            .grow()
            .pad(14.0, 2.0)
            .min_height(48.0)
            .with([El::icon(icon, 22.0), label])
    };
    let open = |dialog| Intent::from(Nav::Open(dialog));
    let resume = found.saved.map(|[us, them]| {
        let score = say!(ui, "menu-continue-about", us = us, them = them);
        entry(Look::Primary, "play", "continue", Some(score), Begin::Resume.into())
    });
    let level = ui.level(&levels(&ui.preferences, &tuning).opponents);
    let mode = say!(ui, &format!("mode-{}", ui.preferences.mode));
    let about = say!(ui, "menu-play-about", mode = mode, level = level);
    let look = if resume.is_some() { Look::Plain } else { Look::Primary };
    let is_invited = found.is_newcomer && ui.preferences.lessons_done.is_empty();
    let invitation = is_invited.then(|| say!(ui, "menu-invitation"));
    let pair = |two: [El; 2]| El::row(8.0).align(AlignItems::Stretch).with(two);
    let entries = El::column(8.0).width(470.0).with(resume).with([
        entry(look, "cards", "menu-play", Some(about), Begin::New.into()),
        if friends.is_at_a_table() {
            entry(Look::Plain, "friends", "friends-return", None, FriendsAction::Return.into())
        } else {
            entry(Look::Plain, "friends", "friends", None, open(Dialog::Friends))
        },
        entry(Look::Plain, "book", "learn", invitation, open(Dialog::Lessons)),
        pair([
            minor("road", "tour", open(Dialog::Tour)),
            minor("sun", "today", open(Dialog::Today)),
        ]),
        pair([
            minor("crown", "menu-setup", open(Dialog::Setup)),
            minor("chart", "history", open(Dialog::History)),
        ]),
        pair([
            minor("gear", "settings", open(Dialog::Settings)),
            minor("exit", "quit", Nav::Quit.into()),
        ]),
    ]);
    let brand = El::column(4.0).centred().width(450.0).with([
        fan(),
        El::label(say!(ui, "title"), Type::Shout).ink(palette::SAFFRON),
        ornament(380.0),
        El::label(say!(ui, "tagline"), Type::Body),
        languages(&ui).style(|node| node.margin.top = px(22)),
    ]);
    let cloth = table_edges(ui.canvas.size)
        .inflate(-20.0)
        .intersect(Rect::from_corners(Vec2::ZERO, ui.canvas.size));
    ui.show(Panel::Menu, [El::row(44.0).centred().at(cloth).with([brand, entries])]);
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
