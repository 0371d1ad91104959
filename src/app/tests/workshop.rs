//! The workshop, and config that forgives.

use std::fs;

use super::friends::until;
use super::*;
use crate::app::screens::{BotAction, Loop, Moments, OpenWorkshopPage, Trial, WorkshopPage};
use crate::app::shell::{ConfigAction, Notice};
use crate::config::Overlay;
use crate::store::Trouble;

fn at_bench(bench: WorkshopPage, flags: &str) -> TestGame {
    let mut game = TestGame::new(flags);
    game.click(Nav::Open(Dialog::Settings));
    game.click(Nav::Open(Dialog::Workshop));
    game.click(OpenWorkshopPage(bench));
    game
}

#[test]
fn every_moment_names_real_fields_and_plays_to_its_end_and_round_again() {
    let mut game = at_bench(WorkshopPage::Moments, "--speed 10");
    let fields = game.get::<Tuning>().animation.fields();
    let moments = game.get::<Moments>().to_vec();
    assert!(moments.len() > 30);
    for (place, moment) in moments.into_iter().enumerate() {
        for path in &moment.fields {
            assert!(fields.iter().any(|field| field.path.starts_with(path)), "{path}");
        }
        game.intend(Loop::Moment(place));
        if moment.gesture.is_none() {
            let end = moment.record.actions().len();
            assert!(end > moment.start, "{}", moment.id);
            game.until("its end", |game| game.get::<Rules>().position() == end);
            game.until("its start", |game| game.get::<Rules>().position() == moment.start);
        }
        assert_eq!(game.dialog(), None);
    }
    assert!(!game.path("history").exists() && !game.path("current").exists());
}

#[test]
fn a_save_shows_in_the_loop_and_a_reset_keeps_the_old_file() {
    let mut game = at_bench(WorkshopPage::Moments, "");
    game.click(Loop::Moment(0));
    let mine = "(moves: (deal: (seconds: 0.77)))";
    fs::write(game.path("animation.ron"), mine).unwrap();
    until(&mut [&mut game], "the new value", |games| games[0].shows("seconds 0.77"));
    assert!(game.shows("Read again: animation.ron"));

    game.click(Nav::Open(Dialog::Workshop));
    game.click(OpenWorkshopPage(WorkshopPage::Files));
    assert!(game.shows("changed or added: 1"));
    game.click(ConfigAction::Reset("animation.ron"));
    until(&mut [&mut game], "the defaults", |games| !games[0].shows("changed or added"));
    assert_eq!(fs::read_to_string(game.path("animation.ron.old")).unwrap(), mine);
}

#[test]
fn a_bot_is_measured_stopped_watched_and_sat_down_with() {
    let mut game = at_bench(WorkshopPage::Bots, "");
    game.intend(BotAction::PickRival("easy".into()));
    game.click(BotAction::Measure);
    until(&mut [&mut game], "the result", |games| !games[0].get::<Trial>().is_running());
    let tally = &game.get::<Trial>().tally;
    assert!(tally.matches() == 400 && tally.interval()[0] > 0.6);
    assert!(game.shows("a rating of about 16"));

    game.intend(BotAction::Pick("expert".into()));
    game.click(BotAction::Measure);
    game.click(BotAction::Stop);
    assert!(!game.get::<Trial>().is_running() && game.get::<Trial>().tally.matches() < 400);

    game.intend(BotAction::Pick("zhor".into()));
    game.click(BotAction::Watch);
    until(&mut [&mut game], "the replay", |games| games[0].table() == TableKind::Replay);
    game.intend(Nav::Open(Dialog::Workshop));
    game.click(BotAction::SitDown);
    assert!(game.table().is_playing() && game.shows("Lalla Zhor"));
}

#[test]
fn every_files_mistake_is_told_with_its_cure_in_the_players_language() {
    let game = TestGame::new("");
    fs::write(game.path("animation.ron"), "(cards: (flip: 0,2))").unwrap();
    fs::write(game.path("ai.ron"), "(seating: (partner: «hard»))").unwrap();
    fs::write(game.path("rules.ron.txt"), "").unwrap();
    fs::write(game.path("network.ron"), "# mine").unwrap();
    let mut game = game.restart("--lang fr");
    for cure in ["Renommez-le", "avec un point", "guillemets droits", "deux barres"] {
        game.until(cure, |game| game.shows(cure));
    }
}

#[test]
fn no_setting_hides_a_failed_save() {
    let mut game = TestGame::new("");
    game.app.world_mut().resource_mut::<Tuning>().animation.player.notice.0 = 0.0;
    let failed =
        Notice::Store(Trouble::CannotWrite { path: "saved.ronda".into(), cause: "full".into() });
    let mut notices = game.app.world_mut().resource_mut::<Notices>();
    notices.post(failed.clone());
    for number in 0..9 {
        notices.post(Notice::NoRecord(number.to_string()));
    }
    game.seconds(8.0);
    assert_eq!(game.get::<Notices>().in_sight().collect::<Vec<_>>(), [&failed]);
}
