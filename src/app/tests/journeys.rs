//! What a player does round the table, from the first click to the last.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use super::agreement::{EVERY_SWITCH, assert_agrees};
use super::*;
use crate::app::screens::Reviewer;
use crate::notation::read_rules;
use crate::rules::Mode;
use crate::store::{Change, Language, Toggle};

/// How many actions the record on the table has.
fn position(game: &TestGame) -> usize {
    game.record().actions().len()
}

fn notice_count(game: &TestGame) -> usize {
    game.get::<Notices>().iter().count()
}

fn card_lift(game: &TestGame) -> f32 {
    game.get::<Tuning>().animation.cards.lift.0
}

/// Saves `animation.ron`, and waits until the game shows that it has read it.
fn save_animation_config(game: &mut TestGame, text: &str, is_read: impl Fn(&TestGame) -> bool) {
    fs::write(game.path("animation.ron"), text).unwrap();
    // The files are polled in real time.
    let let_time_pass = |_: &mut TestGame| sleep(Duration::from_millis(2));
    game.repeat_until("the file is read", let_time_pass, |game| is_read(game));
}

#[test]
fn a_match_under_house_rules_is_resumed_half_way_finished_and_found_in_the_history() {
    let mut game = TestGame::new("--seed 4 --speed 100");
    let rules = read_rules(EVERY_SWITCH).unwrap();
    game.intend(Set(Change::Rules(rules)));
    game.click(Begin::New);
    for _ in 0..5 {
        game.until_my_turn();
        game.seconds(PAST_A_DOUBLE_CLICK);
        game.press(KeyCode::Digit1);
    }
    game.until_my_turn();
    let before = game.record().to_string();

    let mut game = game.restart("--speed 100");
    game.click(Begin::Resume);
    assert_eq!(game.record().to_string(), before);
    assert_eq!(game.record().header.setup.rules, rules);
    assert_agrees(&mut game);
    game.play_to_the_end(|_| {});
    let last_position = position(&game);

    game.click(Nav::Go(Screen::Menu));
    assert_eq!(game.control(Begin::Resume), None);
    game.click(Nav::Open(Dialog::History));
    let (entries, statistics) = game.store().history();
    assert_eq!(statistics.results.len(), 1);
    let open = OpenReplay::Own(entries[0].path.clone());
    game.until("the list", |game| game.control(open.clone()).is_some());
    game.click(open);
    let hands = game.faces(|zone| matches!(zone, Zone::Hand(_)));
    assert_eq!(hands.iter().flatten().count(), 12);
    game.press(KeyCode::End);
    game.press(KeyCode::ArrowLeft);
    assert_eq!(position(&game), last_position - 1);
    game.press(KeyCode::ArrowRight);
    assert!(game.record().game().board().winner().is_some());
}

#[test]
fn a_lost_match_is_reviewed_and_played_on_from_its_worst_move_without_counting() {
    let mut game = TestGame::new("--seed 2 --speed 100");
    game.intend(Set(Change::Mode(Mode::OneVsOne)));
    game.click(Begin::New);
    game.play_to_the_end(|_| {});
    game.until("the review", |game| game.shows("Worth another look"));
    game.click(OpenReplay::Review);
    assert!(game.shows("Accuracy"));
    assert!(game.shows("Lost in deck"));
    let faults = game.get::<Reviewer>().review.as_ref().unwrap().faults();
    // Only a card has a winning chance.
    let wrong_card_position = faults.iter().find(|fault| fault.chance.is_some()).unwrap().position;
    game.intend(Nav::Close);
    game.intend(Playback::Seek(wrong_card_position));
    assert!(game.get::<Marks>().faulted.is_some());
    assert_eq!(position(&game), wrong_card_position);
    let better = game.get::<Marks>().advised.first().unwrap();

    game.click(Playback::PlayFromHere);
    assert_eq!(game.table(), ALONE);
    assert_eq!(position(&game), wrong_card_position);
    assert!(game.hand().contains(&better));
    assert_agrees(&mut game);
    game.play_to_the_end(|_| {});
    game.click(Nav::Go(Screen::Menu));
    let (entries, statistics) = game.store().history();
    assert_eq!(entries.len(), 2);
    assert_eq!(statistics.results.len(), 1);
}

#[test]
fn a_dropped_record_with_a_bad_line_offers_the_match_up_to_it() {
    let mut game = TestGame::new("");
    let path_buf = game.path("bad.ronda");
    let lines = "match 1v1 dealer=1\ndeal 1o 3o 6o 12o / 2c 4c 7c 11c\nplay 0 1o\nplay 1 5o\n";
    fs::write(&path_buf, lines).unwrap();
    game.send(FileDragAndDrop::DroppedFile { window: game.window, path_buf });
    game.frames(3);
    assert!(game.shows("Line 4"));
    game.click(OpenReplay::GoodPart);
    game.press(KeyCode::End);
    assert_eq!(game.table(), TableKind::Replay);
    assert_eq!(position(&game), 2);
}

#[test]
fn a_match_begun_by_a_flag_is_saved_after_every_action() {
    let mut game = TestGame::new("--mode 2v2 --speed 100");
    for _ in 0..2 {
        game.until_my_turn();
        game.press(KeyCode::Digit1);
        game.until_my_turn();
        let played = game.record().to_string();
        game = game.restart("--resume --speed 100");
        assert_eq!(game.record().to_string(), played);
    }
}

#[test]
fn resuming_with_nothing_saved_says_so() {
    assert!(TestGame::new("--resume").shows("no saved match"));
}

#[test]
fn settings_and_a_typed_name_apply_at_once_and_are_kept() {
    let mut game = TestGame::new("");
    game.click(Nav::Open(Dialog::Setup));
    let press_tab = |game: &mut TestGame| game.press(KeyCode::Tab);
    game.repeat_until("the name has the focus", press_tab, |game| game.field().is_some());
    for letter in ["م", " ", "m", "{", "#"] {
        game.type_key(KeyCode::KeyM, Some(letter));
    }
    game.frames(8);
    game.press(KeyCode::Escape);
    game.press(KeyCode::KeyM);
    game.click(Nav::Open(Dialog::Settings));
    game.click(Set(Change::Language(Language::Fr)));
    assert!(game.shows("Volume") && game.shows("Vitesse"));

    let mut game = game.restart("--mode 1v1");
    assert_eq!(game.store().settings().unwrap().language, Some(Language::Fr));
    assert!(game.get::<Preferences>().is_on(Toggle::Muted));
    assert!(game.shows("م m{#"));
}

#[test]
fn saved_config_changes_the_running_game_and_a_mistake_keeps_the_last_good_values() {
    let mut game = TestGame::new("");
    game.click(Nav::Open(Dialog::Settings));
    game.click(ConfigAction::Open);
    let defaults = fs::read_to_string(game.path("animation.ron")).unwrap();

    save_animation_config(&mut game, "(cards: (lift: 55))", |game| card_lift(game) == 55.0);
    game.until("the notice goes", |game| notice_count(game) == 0);
    save_animation_config(&mut game, "(cards: (\nlift: NaN))", |game| notice_count(game) > 0);
    assert!(game.shows("animation.ron, line 2"));
    assert_eq!(card_lift(&game), 55.0);
    save_animation_config(&mut game, &defaults, |game| card_lift(game) != 55.0);
    assert!(!game.shows("animation.ron, line") && game.shows("Read again: animation.ron"));
}

#[test]
fn a_disk_that_cannot_be_written_gives_a_notice_and_the_match_goes_on() {
    let mut game = TestGame::new("--speed 100");
    fs::write(game.path("current"), "a file where the folder should be").unwrap();
    game.click(Begin::New);
    game.until("the notice", |game| game.shows("could not be saved"));
    game.until_my_turn();
    let record = game.record().clone();
    game.press(KeyCode::Escape);
    assert!(game.shows("cannot be written"));
    game.click(Nav::Go(Screen::Menu));
    game.click(Begin::Resume);
    assert_eq!(game.table(), ALONE);
    assert_eq!(game.record(), &record);
    game.play_to_the_end(|_| {});
    assert!(game.record().game().board().winner().is_some());
}

#[test]
fn a_double_click_does_not_press_what_appears_under_it() {
    let mut game = TestGame::new("");
    let open = Nav::Open(Dialog::Settings);
    for (button, dialog_after) in [(open, Some(Dialog::Settings)), (Nav::Close, None)] {
        let spot = game.control(button).unwrap();
        for _ in 0..2 {
            game.click_at(spot);
            game.frames(4);
        }
        assert_eq!(game.dialog(), dialog_after);
        assert_eq!(game.app.should_exit(), None);
        assert!(!game.path("settings.ron").exists());
    }
}

#[test]
fn settings_damaged_while_the_game_runs_are_written_again_whole() {
    let mut game = TestGame::new("");
    game.intend(Set(Change::Volume(20)));
    fs::write(game.path("settings.ron"), "(").unwrap();
    game.press(KeyCode::KeyM);
    assert!(game.shows("set aside"));
    assert_eq!(game.store().settings().unwrap().volume, 20);
}

#[test]
fn a_wrong_card_skips_none_of_a_lessons_words() {
    let mut game = TestGame::new("");
    game.intend(StartLesson(1));
    game.press(KeyCode::Digit2);
    assert!(game.shows("Not yet"));
    assert!(game.control(Continue).is_some());
}

#[test]
fn ivory_text_stands_out_on_every_cloth() {
    for theme in TestGame::new("").get::<Themes>().iter() {
        let cloth = Srgba::hex(&theme.cloth).unwrap().into();
        assert!(palette::contrast(palette::IVORY, cloth) >= 4.5, "{}", theme.id);
    }
}
