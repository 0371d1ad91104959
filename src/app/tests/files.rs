//! No click ends a match, records travel, and no disk holds up a frame.

use std::fs;
use std::rc::Rc;
use std::sync::mpsc::{self, Sender};

use bevy::input::keyboard::Key::Control;

use super::*;
use crate::app::screens::{PastMatches, RefreshPastMatches};
use crate::app::shell::{Disk, FakeDesktop, ShowLog};
use crate::notation::Record;
use crate::store::{self, Change};

/// The other side needs only one more point.
const LOSING: &str =
    "match 1v1 dealer=1 seed=1 score=0-20 seats=human,medium;deal 1o 2o 3o 4o / 1c 2c 3c 4c";

/// Makes the disk hang until what this returns is dropped. Until then only `App::update` may run
/// frames, since a test's other ways wait for the disk.
fn hang_the_disk(game: &TestGame) -> Sender<()> {
    let (release, released) = mpsc::channel();
    game.get::<Disk>().run(move |_, _| while released.recv().is_ok() {});
    release
}

#[test]
fn a_match_that_was_left_for_another_is_continued_from_the_history_and_counts() {
    let mut game = TestGame::at(LOSING).restart("--speed 100");
    game.click(Begin::New);
    game.intend(Nav::Go(Screen::Menu));
    game.seconds(PAST_A_DOUBLE_CLICK);
    game.click(Nav::Open(Dialog::History));
    let go_on = Begin::Reopen(game.path("history/saved.ronda"));
    game.until("the list", |game| game.control(go_on.clone()).is_some());
    game.click(go_on);
    game.frames(3);
    assert_eq!(game.record().game().board().score().0, [0, 20]);
    game.play_to_the_end(|_| {});
    let (_, statistics) = game.store().history();
    assert_eq!(statistics.results, [false]);
    assert_eq!(statistics.unfinished, 1);
}

#[test]
fn a_save_cut_in_mid_line_goes_on_from_its_good_lines() {
    let mut game = TestGame::at(&format!("{PLAIN};play 0 1o;play 1 2c;play 0 1"));
    assert!(game.shows("last good move"));
    assert_eq!(game.table(), ALONE);
    assert_eq!(game.cards_played(), 1);
}

#[test]
fn a_match_is_pasted_into_the_history_and_copied_out_the_same() {
    let mut game = TestGame::new("");
    game.click(Nav::Open(Dialog::History));
    game.chord(Control, KeyCode::KeyV, Some("v"));
    assert!(game.shows("holds no match"));
    *game.clipboard() = include_str!("../../../tests/mailed/quoted.txt").into();
    game.chord(Control, KeyCode::KeyV, Some("v"));
    game.click(CopyRecord);
    let clean = include_bytes!("../../../tests/mailed/clean.ronda");
    assert_eq!(*game.clipboard(), Record::read(&clean[..]).unwrap().to_string());
}

#[test]
fn a_disk_that_hangs_holds_up_no_frame_and_loses_nothing() {
    let mut game = at_my_turn(PLAIN);
    let release = hang_the_disk(&game);
    for name in ["S", "Sa", "Salma"] {
        game.app.world_mut().trigger(Set(Change::Name(name.into())));
        game.app.update();
    }
    while game.cards_played() < 2 {
        game.type_key(KeyCode::Digit1, None);
        game.app.update();
    }
    assert!(!game.path("settings.ron").exists());
    drop(release);
    game.frames(2);
    let game = game.restart("--resume");
    assert_eq!(game.cards_played(), 2);
    assert_eq!(game.get::<Preferences>().name, "Salma");
}

#[test]
fn the_history_is_read_whole_and_after_what_was_being_written() {
    const OLD_MATCHES: usize = 300;
    let record = PLAIN.replace(';', "\n");
    let mut game = TestGame::new("");
    game.until("the first reading", |game| game.get::<PastMatches>().is_up_to_date());
    fs::create_dir(game.path("history")).unwrap();
    for number in 0..OLD_MATCHES {
        fs::write(game.path(format!("history/old-{number}.ronda")), &record).unwrap();
    }
    let release = hang_the_disk(&game);
    let path = game.path("history/new.ronda");
    game.get::<Disk>().run(move |_, _| store::write(&path, &record).unwrap());

    game.app.world_mut().trigger(RefreshPastMatches);
    for _ in 0..20 {
        game.app.update();
    }
    assert!(game.get::<PastMatches>().entries.is_empty());
    drop(release);
    game.until("the history", |game| game.get::<PastMatches>().is_up_to_date());
    assert_eq!(game.get::<PastMatches>().entries.len(), OLD_MATCHES + 1);
}

#[test]
fn a_resumed_autoplay_match_is_the_players_by_name_and_does_not_count() {
    let mut game = TestGame::new("--mode 1v1 --autoplay");
    game.intend(Set(Change::Name("Salma".into())));
    let mut game = game.restart("--resume");
    game.until_my_turn();
    let name_plate = game.get::<Layout>().name(Side::Bottom);
    assert!(game.texts_in(name_plate).contains(&"Salma".to_owned()));
    assert!(game.record().header.practice);
}

#[test]
fn an_asset_that_fails_to_load_ends_in_a_failure() {
    let not_utf8 = vec![0xFF, 0xFE];
    let mut game = TestGame::unloaded(Rc::new(tempfile::tempdir().unwrap()), "", |assets| {
        assets.built_in.insert_asset("icons/check.svg".as_ref(), not_utf8);
    });
    game.until("the end of loading", |game| game.screen() != Screen::Loading);
    assert_eq!(game.screen(), Screen::Failed);
    assert_eq!(game.app.should_exit(), Some(AppExit::error()));
}

#[test]
fn help_shows_the_log() {
    let mut game = TestGame::new("");
    game.intend(Nav::Open(Dialog::Help));
    game.click(ShowLog);
    assert_eq!(game.get::<FakeDesktop>().opened, [game.path("ronda.log")]);
    assert!(game.shows("ronda.log"));
}
