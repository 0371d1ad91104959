//! The lessons, the reference and the puzzles can be read again while they are in use.

use std::rc::Rc;

use bevy::ecs::system::RunSystemOnce;

use super::*;
use crate::app::screens::{Puzzles, read_lessons, read_reference, read_shipped_puzzles};
use crate::app::shell::AssetFolder;
use crate::cafe::Topic;

const LAST_LESSON: usize = 10;
const LAST_LESSON_FILE: &str = "lessons/11-winning.ronda";
const REFERENCE_FILE: &str = "lessons/reference.ron";

/// Gives the game the built-in assets with one file changed, or gone if there is no `text`.
fn reload_with(game: &mut TestGame, path: &str, text: Option<&str>) {
    let folder = AssetFolder::default();
    match text {
        Some(text) => folder.0.insert_asset_text(path.as_ref(), text),
        None => {
            folder.0.remove_asset(path.as_ref());
        }
    }
    let mut app = App::new();
    app.insert_resource(folder);
    let mut loader = TestGame::unloaded(Rc::new(tempfile::tempdir().unwrap()), "", app);
    loader.until("the assets load", |loader| loader.screen() != Screen::Loading);

    let world = game.app.world_mut();
    world.insert_resource(loader.get::<Library>().clone());
    world.run_system_once(read_lessons).unwrap();
    world.run_system_once(read_reference).unwrap();
    world.run_system_once(read_shipped_puzzles).unwrap();
    game.frames(3);
}

#[test]
fn no_lesson_page_or_puzzle_that_is_built_in_has_a_fault() {
    let game = TestGame::new("");
    let notices: Vec<_> = game.get::<Notices>().iter().collect();
    assert!(notices.is_empty(), "{notices:?}");
}

#[test]
fn an_open_lesson_goes_on_if_its_file_breaks_restarts_if_it_changes_and_ends_if_it_goes() {
    let mut game = TestGame::new("");
    game.intend(StartLesson(LAST_LESSON));
    let has_goal = |game: &mut TestGame| game.get::<OpenLesson>().goal().is_some();
    game.repeat_until("the goal", |game| game.intend(Continue), has_goal);
    let goal = game.get::<OpenLesson>().goal();

    reload_with(&mut game, LAST_LESSON_FILE, Some("match 1v1\nnonsense\n#! start"));
    assert!(game.shows("11-winning.ronda:2"));
    assert_eq!(game.get::<OpenLesson>().goal(), goal);

    let shorter = "match 1v1 dealer=1\ndeal 1o 3o 6o 12o / 2c 4c 7c 11c\n#! start\n#! say end";
    reload_with(&mut game, LAST_LESSON_FILE, Some(shorter));
    assert!(!game.shows("11-winning.ronda"));
    assert_eq!(game.hand(), ["1o", "3o", "6o", "12o"].map(card));
    assert!(game.control(Continue).is_some());

    reload_with(&mut game, LAST_LESSON_FILE, None);
    assert_eq!(game.screen(), Screen::Menu);
    game.intend(StartLesson(LAST_LESSON));
    assert_eq!(game.screen(), Screen::Menu);
}

#[test]
fn the_reference_keeps_its_pages_if_its_file_breaks_and_leaves_a_page_that_has_gone() {
    let last_tab = Nav::Open(Dialog::Reference(8));
    let mut game = TestGame::new("");
    game.intend(last_tab);

    reload_with(&mut game, REFERENCE_FILE, Some("[\n(id: 3)]"));
    assert!(game.shows("reference.ron:2"));
    assert!(game.control(last_tab).is_some());

    reload_with(&mut game, REFERENCE_FILE, Some(r#"[(id: "missa", figures: [])]"#));
    assert_eq!(game.control(last_tab), None);
    assert!(game.shows("Leave the table bare"));
}

#[test]
fn a_puzzle_stays_if_its_file_breaks_and_goes_with_its_file() {
    let mut game = TestGame::new("");
    let total = |game: &TestGame| {
        game.get::<Puzzles>().count(Topic::Announcement, game.get::<Preferences>()).total
    };
    let at_first = total(&game);
    let (file_name, _) = game.get::<Library>().folder("puzzles").next().unwrap();
    let path = format!("puzzles/{file_name}");

    reload_with(&mut game, &path, Some("nonsense"));
    assert!(game.shows(&format!("{path}:1")));
    assert_eq!(total(&game), at_first);

    reload_with(&mut game, &path, None);
    assert_eq!(total(&game), at_first - 1);
}
