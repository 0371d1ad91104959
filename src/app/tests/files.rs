//! No click ends a match, records travel, and no disk holds up a frame.

use std::rc::Rc;

use bevy::input::keyboard::Key::Control;

use super::*;
use crate::app::shell::{AssetFolder, Disk};
use crate::store::Change;

const LOSING: &str =
    "match 1v1 dealer=1 seed=1 score=0-20 seats=human,medium;deal 1o 2o 3o 4o / 1c 2c 3c 4c";

#[test]
fn a_match_that_was_left_for_another_is_continued_from_the_history_and_counts() {
    let mut game = Sitting::at(LOSING).restart("--speed 100");
    game.click(Begin::New);
    game.intend(Nav::Go(Screen::Menu));
    game.seconds(0.6);
    game.click(Nav::Open(Dialog::History));
    let go_on = Begin::Reopen(game.path("history/saved.ronda"));
    game.until("the list", |game| game.control(go_on.clone()).is_some());
    game.click(go_on);
    game.frames(3);
    assert_eq!(game.record().game().board().score().0, [0, 20]);
    game.play_to_the_end(|_| {});
    let (_, statistics) = game.store().history();
    assert_eq!((statistics.results, statistics.unfinished), (vec![false], 1));
}

#[test]
fn a_save_cut_in_mid_line_goes_on_from_its_good_lines() {
    let mut game = Sitting::at(&format!("{PLAIN};play 0 1o;play 1 2c;play 0 1"));
    assert!(game.shows("last good move"));
    assert_eq!((game.screen(), game.cards_played()), (Screen::Match, 1));
}

#[test]
fn a_match_is_pasted_into_the_history_and_copied_out_the_same() {
    let mut game = Sitting::new("");
    game.click(Nav::Open(Dialog::History));
    game.chord(Control, KeyCode::KeyV, Some("v"));
    assert!(game.shows("holds no match"));
    *game.clipboard() = include_str!("../../../tests/mailed/quoted.txt").into();
    game.chord(Control, KeyCode::KeyV, Some("v"));
    game.click(CopyRecord);
    let clean = include_bytes!("../../../tests/mailed/clean.ronda");
    assert_eq!(*game.clipboard(), crate::notation::Record::read(&clean[..]).unwrap().to_string());
}

#[test]
fn a_disk_that_hangs_holds_up_no_frame_and_loses_nothing() {
    let mut game = at_my_turn(PLAIN);
    let (release, hung) = std::sync::mpsc::channel::<()>();
    game.get::<Disk>().run(move |_, _| hung.recv().unwrap_or_default());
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
    assert_eq!((game.cards_played(), &*game.get::<Preferences>().name), (2, "Salma"));
}

#[test]
fn a_resumed_autoplay_match_is_the_players_by_name_and_does_not_count() {
    let mut game = Sitting::new("--mode 1v1 --autoplay");
    game.intend(Set(Change::Name("Salma".into())));
    let mut game = game.restart("--resume");
    game.until_my_turn();
    assert!(game.texts_in(game.get::<Layout>().plate(PLAYER)).contains(&"Salma".to_owned()));
    assert!(game.record().header.practice);
}

#[test]
fn an_asset_that_fails_to_load_ends_in_a_failure() {
    let (folder, mut app) = (AssetFolder::default(), App::new());
    folder.0.insert_asset("icons/check.svg".as_ref(), vec![0xFF, 0xFE]);
    app.insert_resource(folder);
    let mut game = Sitting::unloaded(Rc::new(tempfile::tempdir().unwrap()), "", app);
    game.until("the end of loading", |game| game.screen() != Screen::Loading);
    assert_eq!((game.screen(), game.app.should_exit()), (Screen::Failed, Some(AppExit::error())));
}
