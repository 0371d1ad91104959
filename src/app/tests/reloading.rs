//! A folder of assets lies over the built-in ones, and the game follows it as it is edited.

use std::path::Path;

use tempfile::TempDir;

use super::*;
use crate::app::art::{Art, Picture};
use crate::app::asset_checks::check_asset;
use crate::app::screens::Puzzles;
use crate::app::shell::{CurrentTour, Notice};
use crate::app::words::Words;
use crate::cafe::Topic;

const WORDS: &str = "locales/en/game.ftl";
const ICON: &str = "icons/check.svg";
const THEMES: &str = "table/themes.ron";
const TOUR: &str = "tour.ron";
const REFERENCE: &str = "lessons/reference.ron";

/// A game, and the folder that `--assets` gives it.
struct Editor {
    game: TestGame,
    folder: TempDir,
}

impl Editor {
    /// The folder holds these files at launch.
    fn with(files: &[(&str, &[u8])]) -> Self {
        let folder = TempDir::new().unwrap();
        for (path, bytes) in files {
            let file = folder.path().join(path);
            std::fs::create_dir_all(file.parent().unwrap()).unwrap();
            std::fs::write(file, bytes).unwrap();
        }
        let game = TestGame::new(&format!("--assets {}", folder.path().display()));
        Self { game, folder }
    }

    /// Saves a good file, and waits until the game has it.
    fn save(&mut self, path: &str, text: &str) {
        crate::store::write(&self.folder.path().join(path), text).unwrap();
        self.until(path, |game| text_of(game, path).as_deref() == Some(text));
    }

    /// Saves a broken file, and gives the line that the game names.
    fn save_broken(&mut self, path: &str, text: &str) -> Option<usize> {
        let good = text_of(&self.game, path);
        crate::store::write(&self.folder.path().join(path), text).unwrap();
        self.until(path, |game| line_named(game, path).is_some());
        assert_eq!(text_of(&self.game, path), good);
        line_named(&self.game, path).unwrap()
    }

    fn remove(&mut self, path: &str) {
        let before = text_of(&self.game, path);
        std::fs::remove_file(self.folder.path().join(path)).unwrap();
        self.until(path, |game| text_of(game, path) != before);
    }

    fn until(&mut self, what: &str, has_happened: impl Fn(&TestGame) -> bool) {
        friends::until(&mut [&mut self.game], what, |games| has_happened(games[0]));
    }
}

/// A built-in file, with one piece of it replaced.
fn edited(path: &str, old: &str, new: &str) -> String {
    let text = built_in(path);
    assert!(text.contains(old), "{path} has no {old}");
    text.replacen(old, new, 1)
}

fn built_in(path: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets").join(path))
        .unwrap()
}

fn text_of(game: &TestGame, path: &str) -> Option<String> {
    let mut files = game.get::<Library>().files();
    files.find(|&(other, _)| other == path).map(|(_, text)| text.to_owned())
}

/// The line that a notice names in this file, if there is such a notice.
fn line_named(game: &TestGame, path: &str) -> Option<Option<usize>> {
    game.get::<Notices>().iter().find_map(|notice| match notice {
        Notice::Asset(error) if error.path.ends_with(path) => Some(error.line),
        _ => None,
    })
}

fn line_of(text: &str, piece: &str) -> Option<usize> {
    Some(text.lines().position(|line| line.contains(piece)).unwrap() + 1)
}

#[test]
fn every_built_in_asset_passes_its_check() {
    let game = TestGame::new("");
    let files: Vec<_> = game.get::<Library>().files().collect();
    assert!(files.iter().any(|&(path, _)| path == TOUR));
    for (path, text) in files {
        assert_eq!(check_asset(Path::new(path), text), Ok(()));
    }
}

#[test]
fn saved_words_show_at_once_stay_when_their_file_breaks_and_go_with_it() {
    let mut editor = Editor::with(&[]);
    editor.save(WORDS, &edited(WORDS, "menu-play = Play", "menu-play = Yallah"));
    assert!(editor.game.shows("Yallah"));

    let broken = edited(WORDS, "menu-play = Play", "menu-play = { Safi");
    assert_eq!(editor.save_broken(WORDS, &broken), line_of(&broken, "Safi"));
    assert!(editor.game.shows("Yallah") && editor.game.shows("game.ftl, line"));

    editor.remove(WORDS);
    assert!(!editor.game.shows("Yallah") && !editor.game.shows("game.ftl, line"));
}

#[test]
fn a_saved_drawing_is_painted_again() {
    let mut editor = Editor::with(&[]);
    let first_pixel = |editor: &mut Editor| {
        let world = editor.game.app.world_mut();
        let image = world.resource_mut::<Art>().get(Picture::Icon("check"), 8.0)?;
        let pixels = world.resource::<Assets<Image>>().get(&image)?.data.as_ref()?;
        Some(pixels[..4].to_vec())
    };
    let until_painted = |editor: &mut Editor| {
        first_pixel(editor);
        editor.game.frames(1);
        editor.until("the painting", |game| !game.get::<Art>().is_painting());
    };
    until_painted(&mut editor);
    assert_eq!(first_pixel(&mut editor), Some(vec![0, 0, 0, 0]));

    editor.save(ICON, &edited(ICON, "<path", "<path d='M0 0H99V99H0' fill='red'/><path"));
    until_painted(&mut editor);
    assert_eq!(first_pixel(&mut editor), Some(vec![255, 0, 0, 255]));
}

#[test]
fn a_saved_theme_or_tour_takes_effect() {
    let mut editor = Editor::with(&[]);
    editor.save(THEMES, &edited(THEMES, "#17603f", "#123456"));
    assert_eq!(editor.game.get::<Themes>()[0].cloth, "#123456");

    editor.save(TOUR, &edited(TOUR, "target=31", "target=15"));
    assert_eq!(editor.game.get::<CurrentTour>().cafes.len(), 6);
    editor.game.intend(Begin::Cafe(0));
    assert_eq!(editor.game.get::<Rules>().board().target(), 15);
}

#[test]
fn a_broken_file_of_any_kind_is_named_with_its_line() {
    let mut editor = Editor::with(&[]);
    for (path, good, bad) in [
        (ICON, "<path d=", "<path broken d="),
        ("icons/star.svg", "<svg ", "<svg id='broken' width='0' "),
        (THEMES, "\"#17603f\"", "\"broken\""),
        ("rooms/home.svg", "data-sound=\"purr\"", "data-sound=\"broken\""),
        (TOUR, "partner: \"hard\"", "broken: \"hard\""),
        ("lessons/01-capture.ronda", "play 2 10o", "play 2 broken"),
        (REFERENCE, "id:", "broken:"),
    ] {
        let text = edited(path, good, bad);
        assert_eq!(editor.save_broken(path, &text), line_of(&text, "broken"), "{path}");
        // Only three notices show at once.
        std::fs::remove_file(editor.folder.path().join(path)).unwrap();
    }
}

#[test]
fn at_launch_a_broken_file_gives_way_to_the_built_in_one_and_an_editors_files_are_ignored() {
    let words = built_in(WORDS).replace("menu-play = Play", "menu-play = Yallah");
    let as_notepad_saves: Vec<u8> = format!("\u{FEFF}{}", words.replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let mut editor = Editor::with(&[
        (WORDS, &as_notepad_saves),
        (ICON, b"<svg>\n<path"),
        ("faces/new.svg", b"no drawing"),
        ("icons/.#check.svg", b"a lock"),
        ("icons/check.svg~", b"a backup"),
    ]);
    assert!(editor.game.shows("Yallah"));
    assert_eq!(text_of(&editor.game, ICON), Some(built_in(ICON)));
    assert_eq!(line_named(&editor.game, ICON), Some(Some(2)));
    assert_eq!(text_of(&editor.game, "faces/new.svg"), None);
    assert_eq!(editor.game.get::<Notices>().iter().count(), 2);
}

#[test]
fn a_new_face_with_a_name_makes_a_regular() {
    let mut editor = Editor::with(&[]);
    editor.save("faces/jeddi.svg", &built_in("faces/allal.svg"));
    assert_eq!(editor.game.get::<Words>().regular("jeddi"), None);
    editor.save("locales/en/family.ftl", "name-jeddi = Jeddi\n");
    assert_eq!(editor.game.get::<Words>().regular("jeddi"), Some("jeddi"));
}

#[test]
fn an_open_lesson_goes_on_if_its_file_breaks_restarts_if_it_changes_and_ends_if_it_goes() {
    const FILE: &str = "lessons/12-extra.ronda";
    let mut editor = Editor::with(&[]);
    editor.save("locales/en/more.ftl", "lesson-extra = Extra\nlesson-extra-end = The end\n");
    let lesson =
        |hand| format!("match 1v1 dealer=1\ndeal {hand} / 2c 4c 7c 11c\n#! start\n#! say end\n");
    editor.save(FILE, &lesson("1o 3o 6o 12o"));
    editor.game.intend(StartLesson(11));
    assert_eq!(editor.game.hand(), ["1o", "3o", "6o", "12o"].map(card));

    assert_eq!(editor.save_broken(FILE, "match 1v1\nnonsense\n#! start"), Some(2));
    assert!(editor.game.shows("The end"));

    editor.save(FILE, &lesson("1b 3b 6b 12b"));
    assert_eq!(editor.game.hand(), ["1b", "3b", "6b", "12b"].map(card));

    editor.remove(FILE);
    assert_eq!(editor.game.screen(), Screen::Menu);
    editor.game.intend(StartLesson(11));
    assert_eq!(editor.game.screen(), Screen::Menu);
}

#[test]
fn the_reference_leaves_a_page_that_has_gone() {
    let last_tab = Nav::Open(Dialog::Reference(8));
    let mut editor = Editor::with(&[]);
    editor.game.intend(last_tab);
    assert!(editor.game.control(last_tab).is_some());

    editor.save(REFERENCE, r#"[(id: "missa", figures: [])]"#);
    assert_eq!(editor.game.control(last_tab), None);
    assert!(editor.game.shows("Leave the table bare"));
}

#[test]
fn a_new_puzzle_stays_if_its_file_breaks_and_goes_with_its_file() {
    const FILE: &str = "puzzles/new.ronda";
    let mut editor = Editor::with(&[]);
    let total = |game: &TestGame| {
        game.get::<Puzzles>().count(Topic::Announcement, game.get::<Preferences>()).total
    };
    let at_first = total(&editor.game);
    let (_, puzzle) = editor.game.get::<Library>().folder("puzzles").next().unwrap();
    editor.save(FILE, &String::from(puzzle));
    assert_eq!(editor.save_broken(FILE, "nonsense"), Some(1));
    assert_eq!(total(&editor.game), at_first + 1);

    editor.remove(FILE);
    assert_eq!(total(&editor.game), at_first);
}
