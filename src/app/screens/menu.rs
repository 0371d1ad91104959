//! The main menu.

use bevy::prelude::*;

use super::shared_controls::language_choices;
use crate::app::art::{Picture, palette, table_edges};
use crate::app::play::{Begin, Friends, FriendsAction, Rules, levels};
use crate::app::shell::{Dialog, Disk, Nav, Screen, Stage, TableKind, Tuning, no_dialog};
use crate::app::widgets::{El, Intent, Look, Panel, TextStyle, Ui, control, ornament};
use crate::app::words::{Words, say};
use crate::rules::{Board, Card, Rank, Seat, Suit};
use crate::store::{Store, Trouble};

/// The hand over the title has a card of each suit.
const FAN: [(u8, Suit); 4] =
    [(10, Suit::Clubs), (11, Suit::Swords), (12, Suit::Cups), (1, Suit::Coins)];
/// From one of its cards to the next: the turn in radians, and the way along.
const FAN_TURN: f32 = 0.2;
const FAN_SPREAD: f32 = 82.0;
/// A card sinks by this times the square of its distance from the middle.
const FAN_DROOP: f32 = 9.0;

/// What the player had left when the menu opened.
#[derive(Resource, Clone, Copy, Default)]
enum LeftOff {
    /// A match that can be continued.
    Match {
        us: u16,
        them: u16,
    },
    #[default]
    NoMatch,
    NeverPlayed,
}

impl LeftOff {
    fn in_match(board: &Board, seat: Seat) -> Self {
        let score = board.score();
        Self::Match { us: score[seat.team()], them: score[!seat.team()] }
    }

    fn on_disk(store: &Store, troubles: &mut Vec<Trouble>) -> Self {
        match store.resume(troubles) {
            Some((_, record)) => Self::in_match(record.game().board(), record.header.owner),
            None if store.has_history() => Self::NoMatch,
            None => Self::NeverPlayed,
        }
    }
}

pub fn plugin(app: &mut App) {
    let describe = describe.run_if(in_state(Screen::Menu)).run_if(no_dialog);
    app.init_resource::<LeftOff>()
        .add_systems(OnEnter(Screen::Menu), find_what_was_left)
        .add_systems(Update, describe.in_set(Stage::Describe));
}

fn find_what_was_left(
    mut left_off: ResMut<LeftOff>,
    disk: Res<Disk>,
    rules: Res<Rules>,
    kind: Res<TableKind>,
) {
    if rules.can_be_continued(*kind) {
        *left_off = LeftOff::in_match(rules.board(), rules.seat());
    } else {
        *left_off = LeftOff::NoMatch;
        disk.ask(LeftOff::on_disk, take_what_was_left);
    }
}

fn take_what_was_left(In(found): In<LeftOff>, mut left_off: ResMut<LeftOff>) {
    *left_off = found;
}

fn describe(mut ui: Ui, left_off: Res<LeftOff>, tuning: Res<Tuning>, friends: Res<Friends>) {
    let entries = El::column(8.0)
        .width(470.0)
        .with(play_entries(&ui, *left_off, &tuning))
        .with([friends_entry(&ui, &friends), learn_entry(&ui, *left_off)])
        .with(small_entries(&ui));
    let window = Rect::from_corners(Vec2::ZERO, ui.canvas.size);
    let cloth = table_edges(ui.canvas.size).inflate(-20.0).intersect(window);
    let menu = El::row(44.0).centred().at(cloth).with([title(&ui), entries]);
    ui.show(Panel::Menu, [menu]);
}

/// A new match, after the one that can be continued. Whichever is first stands out.
fn play_entries(ui: &Ui, left_off: LeftOff, tuning: &Tuning) -> Vec<El> {
    let level = ui.level(&levels(&ui.preferences, tuning).opponents);
    let mode = say!(ui, &format!("mode-{}", ui.preferences.mode));
    let about = say!(ui, "menu-play-about", mode = mode, level = level);
    let new_match = |look| entry(look, "cards", say!(ui, "menu-play"), Some(about), Begin::New);
    if let LeftOff::Match { us, them } = left_off {
        let score = say!(ui, "menu-continue-about", us = us, them = them);
        let resume = entry(Look::Primary, "play", say!(ui, "continue"), Some(score), Begin::Resume);
        vec![resume, new_match(Look::Plain)]
    } else {
        vec![new_match(Look::Primary)]
    }
}

fn friends_entry(words: &Words, friends: &Friends) -> El {
    if friends.is_at_a_table() {
        entry(Look::Plain, "friends", say!(words, "friends-return"), None, FriendsAction::Return)
    } else {
        entry(Look::Plain, "friends", say!(words, "friends"), None, Nav::Open(Dialog::Friends))
    }
}

fn learn_entry(ui: &Ui, left_off: LeftOff) -> El {
    let is_newcomer =
        matches!(left_off, LeftOff::NeverPlayed) && ui.preferences.lessons_done.is_empty();
    let invitation = is_newcomer.then(|| say!(ui, "menu-invitation"));
    entry(Look::Plain, "book", say!(ui, "learn"), invitation, Nav::Open(Dialog::Lessons))
}

fn entry(
    look: Look,
    icon: &'static str,
    name: String,
    about: Option<String>,
    intent: impl Into<Intent>,
) -> El {
    let text = El::column(0.0)
        .align(AlignItems::FlexStart)
        .grow()
        .with([El::prose(name, TextStyle::Heading)])
        .with(about.map(|about| El::prose(about, TextStyle::Small)));
    control(look, intent)
        .pad(18.0, 4.0)
        .min_height(54.0)
        .style(|node| node.column_gap = px(14))
        .default_focus(look == Look::Primary)
        .with([El::icon(icon, 28.0), text])
}

/// The rest of the menu, two to a row.
fn small_entries(words: &Words) -> [El; 3] {
    let small = |icon, key, nav: Nav| {
        let label = El::prose(say!(words, key), TextStyle::Body).grow();
        let button = control(Look::Plain, nav).grow().pad(14.0, 2.0).min_height(48.0);
        button.with([El::icon(icon, 22.0), label])
    };
    let pairs = [
        vec![
            small("road", "tour", Nav::Open(Dialog::Tour)),
            small("sun", "today", Nav::Open(Dialog::Today)),
            small("hint", "puzzles", Nav::Open(Dialog::Puzzles)),
        ],
        vec![
            small("crown", "menu-setup", Nav::Open(Dialog::Setup)),
            small("chart", "history", Nav::Open(Dialog::History)),
        ],
        vec![
            small("gear", "settings", Nav::Open(Dialog::Settings)),
            small("exit", "quit", Nav::Quit),
        ],
    ];
    pairs.map(|pair| El::row(8.0).align(AlignItems::Stretch).with(pair))
}

fn title(words: &Words) -> El {
    El::column(4.0).centred().width(450.0).with([
        fan(),
        El::label(say!(words, "title"), TextStyle::Shout).ink(palette::SAFFRON),
        ornament(380.0),
        El::label(say!(words, "tagline"), TextStyle::Body),
        language_choices(words).style(|node| node.margin.top = px(22)),
    ])
}

fn fan() -> El {
    let cards = FAN.iter().filter_map(|&(number, suit)| Some(Card::new(Rank::new(number)?, suit)));
    let middle = (FAN.len() - 1) as f32 / 2.0;
    let faces = cards.enumerate().map(|(place, card)| {
        let from_middle = place as f32 - middle;
        El::picture(Picture::Face(card), 150.0)
            .style(|node| node.position_type = PositionType::Absolute)
            .turned(from_middle * FAN_TURN)
            .moved(Vec2::new(from_middle * FAN_SPREAD, from_middle * from_middle * FAN_DROOP))
    });
    El::row(0.0).centred().size(440.0, 270.0).unmirrored().with(faces)
}
