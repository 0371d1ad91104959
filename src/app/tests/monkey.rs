//! A seeded monkey clicks, types and resizes. `RONDA_MONKEY=20000` makes the run a long one.

use std::fs;

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::KeyCode::*;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::friends::{hosting, until};
use super::*;
use crate::app::input::FileDropped;
use crate::app::screens::{Loop, Moments, OpenWorkshopPage, StartPuzzle, WorkshopPage};
use crate::app::shell::CurrentTour;
use crate::cafe::Topic;
use crate::net::InviterRequest;
use crate::notation::read_rules;
use crate::rules::{Mode, Seat};
use crate::store::Change;

const INPUTS_IN_A_SHORT_RUN: usize = 1500;
/// Left to itself the monkey never sees a match end. So it is taken there, once in so many inputs.
const INPUTS_PER_DECK: usize = 500;
const INPUTS_PER_WHOLE_MATCH: usize = 1000;

const KEYS: [KeyCode; 27] = [
    Digit1, Digit2, Digit3, Digit4, Digit0, Space, Enter, Escape, Tab, Backspace, ArrowLeft,
    ArrowRight, ArrowUp, ArrowDown, PageUp, PageDown, Home, End, KeyR, KeyH, KeyC, KeyV, KeyL,
    KeyT, KeyX, KeyI, F1,
];
const KEYS_OF_CHORDS: [KeyCode; 9] =
    [KeyA, KeyC, KeyV, KeyX, Tab, Backspace, ArrowLeft, ArrowRight, Home];
/// Plain letters, some that mean something in a record or a message, and one that no font has.
const LETTERS: [&str; 7] = ["m", "ض", "#", "{", "\"", "=", "🂡"];
/// The inputs in each place to which it is taken.
const INPUTS_PER_VISIT: usize = 20;

const DIALOGS_OF_THE_MENU: [Dialog; 14] = [
    Dialog::Setup,
    Dialog::HouseRules,
    Dialog::Settings,
    Dialog::Tables,
    Dialog::Lessons,
    Dialog::Reference(0),
    Dialog::History,
    Dialog::Help,
    Dialog::Friends,
    Dialog::Privacy,
    Dialog::Tour,
    Dialog::Daily,
    Dialog::Puzzles,
    Dialog::Workshop,
];
const DIALOGS_OF_A_MATCH: [Dialog; 7] = [
    Dialog::Pause,
    Dialog::Picker(Seat::ALL[1]),
    Dialog::LastCapture,
    Dialog::Log,
    Dialog::Phrases,
    Dialog::GiveUp,
    Dialog::HintWarning,
];
const DIALOGS_OF_A_LOBBY: [Dialog; 5] =
    [Dialog::Lobby, Dialog::TableRules, Dialog::People, Dialog::Leave, Dialog::Quit];

/// How many times over each test does what a short run does.
fn laps() -> usize {
    let inputs = std::env::var("RONDA_MONKEY").map_or(0, |count| count.parse().unwrap());
    (inputs / INPUTS_IN_A_SHORT_RUN).max(1)
}

fn one_input(game: &mut TestGame, rng: &mut ChaCha8Rng) {
    // It reaches a little past each edge of the window.
    let share_of_window = Vec2::new(rng.random(), rng.random()) * 1.1 - 0.05;
    let anywhere = game.get::<Canvas>().size * share_of_window;
    let control = game.get::<Hotspots>().choose(rng).map(|spot| spot.rect.center());
    let percentile = rng.random_range(0..100);
    match percentile {
        0..40 => game.click_at(control.unwrap_or(anywhere)),
        40..48 => game.click_at(anywhere),
        48..50 => game.turn_wheel(rng.random_range(-20.0..20.0)),
        50..53 => game.point_at(anywhere),
        53 => game.touch(0, TouchPhase::Started, control.unwrap_or(anywhere)),
        54 => game.touch(0, TouchPhase::Ended, anywhere),
        55..58 => game.button(ButtonState::Pressed),
        58..61 => game.button(ButtonState::Released),
        61..64 => one_chord(game, rng),
        64..92 => game.type_key(*KEYS.choose(rng).unwrap(), None),
        92..99 => game.type_key(KeyM, LETTERS.choose(rng).copied()),
        _ => resize_or_minimise(game, rng),
    }
    // Several inputs often share a frame.
    game.frames(rng.random_range(0..3));
}

fn one_chord(game: &mut TestGame, rng: &mut ChaCha8Rng) {
    let modifier = if rng.random() { Key::Shift } else { Key::Control };
    game.chord(modifier, *KEYS_OF_CHORDS.choose(rng).unwrap(), None);
}

fn resize_or_minimise(game: &mut TestGame, rng: &mut ChaCha8Rng) {
    let minimises = rng.random_bool(0.2);
    if minimises {
        game.resize(0, 0);
    } else {
        game.resize(rng.random_range(960..1500), rng.random_range(600..1000));
    }
}

/// Esc must lead to the menu from anywhere, or to a pause from which the table can be left.
fn find_the_way_out(game: &mut TestGame) {
    const MOST_STEPS: usize = 20;
    game.seconds(1.0);
    for _ in 0..MOST_STEPS {
        match (game.screen(), game.dialog()) {
            (Screen::Menu, None) => return,
            (_, Some(Dialog::Leave)) => game.click(FriendsAction::Leave),
            (_, Some(Dialog::Pause)) if game.table().is_with_friends() => {
                game.click(Nav::Open(Dialog::Leave));
            }
            (_, Some(Dialog::Pause)) => game.intend(Nav::Go(Screen::Menu)),
            _ => game.press(Escape),
        }
    }
    panic!("a dead end at {:?} {:?}", game.screen(), game.dialog());
}

/// From the menu, behind which a table with friends may still be open.
fn begin_a_match(game: &mut TestGame) {
    game.intend(Begin::New);
    if game.dialog() == Some(Dialog::Leave) {
        game.click(FriendsAction::Leave);
        game.intend(Begin::New);
    }
    assert!(game.table().is_match());
    assert_eq!(game.dialog(), None);
}

fn play_a_deck(game: &mut TestGame) {
    game.repeat_until(
        "a summary or the result",
        |game| game.type_key(Digit1, None),
        |game| game.dialog().is_some(),
    );
}

#[test]
fn a_monkey_meets_no_panic_and_no_dead_end() {
    let mut game = TestGame::new("--seed 1 --speed 30");
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for input in 1..=laps() * INPUTS_IN_A_SHORT_RUN {
        one_input(&mut game, &mut rng);
        if input % INPUTS_PER_DECK == 0 {
            find_the_way_out(&mut game);
            begin_a_match(&mut game);
            play_a_deck(&mut game);
        }
        if input % INPUTS_PER_WHOLE_MATCH == 0 {
            game.play_to_the_end(|_| {});
        }
    }
}

/// Left to itself the monkey seldom finds the deeper screens, so it is taken to each.
struct Keeper {
    game: TestGame,
    rng: ChaCha8Rng,
}

impl Keeper {
    /// Lets it loose where it is, and brings it back to the menu.
    fn let_loose(&mut self) {
        self.game.seconds(PAST_A_DOUBLE_CLICK);
        for _ in 0..INPUTS_PER_VISIT {
            one_input(&mut self.game, &mut self.rng);
        }
        find_the_way_out(&mut self.game);
        self.game.intend(FriendsAction::Leave);
    }

    fn let_loose_in(&mut self, dialog: Dialog) {
        assert_eq!(self.game.dialog(), Some(dialog));
        self.let_loose();
    }

    fn let_loose_at(&mut self, is_the_table: fn(TableKind) -> bool) {
        self.game.until("the table", |game| is_the_table(game.table()));
        self.let_loose();
    }

    fn open(&mut self, dialog: Dialog) {
        self.game.intend(Nav::Open(dialog));
        self.let_loose_in(dialog);
    }

    fn visit_the_menus(&mut self) {
        for dialog in DIALOGS_OF_THE_MENU {
            self.open(dialog);
        }
        let cafe = self.rng.random_range(0..self.game.get::<CurrentTour>().cafes.len());
        self.open(Dialog::Cafe(cafe));
        for page in WorkshopPage::ALL {
            self.game.intend(Nav::Open(Dialog::Workshop));
            self.game.intend(OpenWorkshopPage(page));
            self.let_loose_in(Dialog::Workshop);
        }
        for dialog in DIALOGS_OF_A_LOBBY {
            self.game.intend(FriendsAction::Host);
            until(&mut [&mut self.game], "the lobby", |games| has_lobby(games[0]));
            self.open(dialog);
        }
        let bad_record = self.game.path("bad.ronda");
        fs::write(&bad_record, "match 3v3").unwrap();
        self.game.app.world_mut().trigger(FileDropped(bad_record));
        self.game.frames(3);
        self.let_loose_in(Dialog::BadRecord);
    }

    fn visit_the_tables(&mut self) {
        let moment = self.rng.random_range(0..self.game.get::<Moments>().len());
        self.game.intend(Loop::Moment(moment));
        self.let_loose_at(TableKind::is_workshop);
        self.game.intend(StartLesson(self.rng.random_range(0..11)));
        self.let_loose_at(|table| table == TableKind::Lesson);

        let topic = *Topic::MINED.choose(&mut self.rng).unwrap();
        self.game.intend(StartPuzzle(topic));
        self.let_loose_at(|table| table == TableKind::Puzzle);
        self.game.intend(StartPuzzle(topic));
        self.game.until_my_turn();
        self.game.press(Digit1);
        self.let_loose_at(|table| table == TableKind::Solution);

        for dialog in DIALOGS_OF_A_MATCH {
            begin_a_match(&mut self.game);
            let has_a_capture = |game: &mut TestGame| {
                game.get::<Scene>().is_my_turn() && game.get::<Scene>().last_capture.is_some()
            };
            self.game.repeat_until("a capture", |game| game.type_key(Digit1, None), has_a_capture);
            self.open(dialog);
        }
    }

    fn finish_a_short_match(&mut self) {
        self.game.intend(Set(Change::Mode(Mode::OneVsOne)));
        self.game.intend(Set(Change::Rules(read_rules("target=11").unwrap())));
        begin_a_match(&mut self.game);
        self.game.play_to_the_end(|_| {});
    }

    fn visit_the_ends_of_matches(&mut self) {
        self.finish_a_short_match();
        self.let_loose_in(Dialog::Result);
        self.finish_a_short_match();
        self.open(Dialog::Figures);
        self.finish_a_short_match();
        self.game.intend(OpenReplay::Finished);
        self.let_loose_at(|table| table == TableKind::Replay);
        self.finish_a_short_match();
        self.game.intend(OpenReplay::Review);
        self.game.until("the review", |game| game.dialog() == Some(Dialog::Review));
        self.let_loose();
    }
}

fn has_lobby(game: &TestGame) -> bool {
    game.get::<Friends>().table.lobby.is_some()
}

#[test]
fn a_monkey_finds_its_way_out_of_every_screen() {
    let game = TestGame::new("--seed 1 --speed 30");
    // These give the workshop a pack and an error to list.
    fs::create_dir_all(game.path("packs/gift")).unwrap();
    fs::write(game.path("packs/gift/pack.ron"), r#"(regulars: {"jeddi": ()})"#).unwrap();
    fs::write(game.path("animation.ron"), "(cards: (lift: high))").unwrap();
    let game = game.restart("--seed 1 --speed 30");
    let mut keeper = Keeper { game, rng: ChaCha8Rng::seed_from_u64(1) };

    keeper.game.intend(Begin::Daily(jiff::Zoned::now().date()));
    keeper.game.play_to_the_end(|_| {});
    keeper.let_loose_in(Dialog::DailyResult);
    for _ in 0..laps() {
        keeper.visit_the_menus();
        keeper.visit_the_tables();
        keeper.visit_the_ends_of_matches();
    }
}

#[test]
fn a_monkey_finds_its_way_out_of_the_welcome() {
    let game = TestGame::first_launch("");
    Keeper { game, rng: ChaCha8Rng::seed_from_u64(1) }.let_loose();
}

#[test]
fn monkeys_at_one_table_meet_no_panic_and_no_dead_end() {
    const INPUTS_EACH: usize = 60;
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for lap in 0..2 * laps() {
        let mut host = hosting("--speed 30");
        let join = FriendsAction::Join(host.get::<Friends>().table.invitation.clone().unwrap());
        let [mut guest, mut latecomer] = [(); 2].map(|()| TestGame::new("--speed 30"));
        let all = &mut [&mut host, &mut guest, &mut latecomer];
        all[1].intend(join.clone());
        until(all, "a seat", |games| has_lobby(games[1]));
        // In every other lap the latecomer finds a match, and watches it.
        let has_begun = lap % 2 == 1;
        if has_begun {
            all[0].intend(FriendsAction::Inviter(InviterRequest::Start));
            until(all, "the match", |games| games[1].table().is_match());
        }
        all[2].intend(join);
        until(all, "the latecomer", |games| {
            has_lobby(games[2]) && has_begun == (games[2].table() == TableKind::Watching)
        });

        for _ in 0..INPUTS_EACH {
            for game in all.iter_mut() {
                one_input(game, &mut rng);
            }
        }
        for game in all.iter_mut().rev() {
            find_the_way_out(game);
        }
    }
}

#[test]
fn a_monkey_whose_host_has_left_meets_no_dead_end() {
    const HOST: usize = 0;
    const GUEST: usize = 1;
    let mut guest = TestGame::new("");
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for has_begun in [false, true] {
        let mut host = hosting("");
        let invitation = host.get::<Friends>().table.invitation.clone().unwrap();
        guest.intend(FriendsAction::Join(invitation));
        let both = &mut [&mut host, &mut guest];
        until(both, "a seat", |games| has_lobby(games[GUEST]));
        if has_begun {
            both[HOST].intend(FriendsAction::Inviter(InviterRequest::Start));
            until(both, "the match", |games| games[GUEST].table().is_match());
        }
        both[HOST].intend(FriendsAction::Leave);
        until(both, "the news", |games| games[GUEST].dialog() == Some(Dialog::Parted));

        for _ in 0..100 {
            one_input(&mut guest, &mut rng);
        }
        find_the_way_out(&mut guest);
    }
}
