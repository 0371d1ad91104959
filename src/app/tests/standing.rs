//! The rating, the stars and the daily result, as a player earns them.

use std::fs;

use jiff::civil::date;

use super::*;
use crate::app::screens::{CurrentStanding, GiveUp, LastReward, PastMatches};
use crate::cafe::{Reward, Standing};
use crate::store;

const OLDEST_MATCH: &str = "history/20261220-100000-0000000.ronda";

fn standing(game: &mut TestGame) -> &Standing {
    game.until("the standing", |game| game.get::<PastMatches>().is_up_to_date());
    game.get::<CurrentStanding>().get().unwrap()
}

fn reward(game: &mut TestGame) -> Reward {
    game.until("the reward", |game| game.get::<LastReward>().get().is_some());
    game.get::<LastReward>().get().unwrap()
}

/// The cases of `tests/standing` that are one card from a win are all won by the third.
fn win(game: &mut TestGame) -> Reward {
    game.until_my_turn();
    game.press(KeyCode::Digit3);
    let reward = reward(game);
    assert_eq!(game.record().game().board().winner(), Some(PLAYER.team()));
    reward
}

fn take_a_hint(game: &mut TestGame) {
    game.until_my_turn();
    game.press(KeyCode::KeyH);
    game.click(AcceptHint);
    game.until("the hint", |game| game.get::<Hint>().advice.is_some());
    game.frames(3);
}

#[test]
fn an_old_match_that_is_won_now_is_rated_now() {
    let mut game = TestGame::with_files("win-lowers", "--speed 30");
    let before = standing(&mut game);
    assert_eq!((before.rating().round(), before.rated(), before.adjourned), (1482.0, 15, 1));

    game.intend(Begin::Reopen(game.path(OLDEST_MATCH)));
    let change = win(&mut game).rating.unwrap();
    assert_eq!((change.before.round(), change.after.round()), (1482.0, 1490.0));

    let mut game = game.restart("");
    let after = standing(&mut game);
    assert_eq!((after.rating(), after.rated(), after.adjourned), (change.after, 16, 0));
    assert_eq!(game.get::<PastMatches>().entries[0].path, game.path(OLDEST_MATCH));
}

#[test]
fn a_loss_after_a_hint_costs_what_it_does_without() {
    let points_lost = |with_hint| {
        let mut game = TestGame::with_files("hint-then-give-up", "--resume --speed 30");
        if with_hint {
            take_a_hint(&mut game);
        }
        game.intend(GiveUp);
        -reward(&mut game).rating.unwrap().points()
    };
    assert_eq!([true, false].map(points_lost), [17, 17]);
}

#[test]
fn only_the_first_hint_of_a_rated_match_warns_and_it_can_be_declined() {
    let mut game = at_my_turn(PLAIN);
    game.press(KeyCode::KeyH);
    assert_eq!(game.dialog(), Some(Dialog::HintWarning));
    game.press(KeyCode::Enter);
    game.seconds(1.0);
    assert_eq!(game.dialog(), None);
    assert!(game.get::<Hint>().advice.is_none() && !game.record().header.hinted);

    take_a_hint(&mut game);
    assert!(game.shows("only a loss is rated"));
    let mut hinted = game.restart("--resume");
    let mut practice = TestGame::at(&PLAIN.replacen(';', " practice=on;", 1));
    for game in [&mut hinted, &mut practice] {
        game.until_my_turn();
        game.press(KeyCode::KeyH);
        assert_eq!(game.dialog(), None);
        game.until("the hint", |game| game.get::<Hint>().advice.is_some());
    }
}

#[test]
fn a_retuned_bot_pays_nothing_and_the_table_says_so_beforehand() {
    for case in ["retuned", "retuned-tour"] {
        let mut game = TestGame::with_files(case, "--resume --speed 30");
        assert!(game.shows("retuned"), "{case}");
        assert_eq!(win(&mut game), Reward::default(), "{case}");

        fs::remove_file(game.path("ai.ron")).unwrap();
        let mut game = game.restart("");
        let standing = standing(&mut game);
        assert_eq!((standing.rated(), standing.stars(0)), (0, [false; 3]), "{case}");
    }
}

#[test]
fn a_retuning_that_is_put_back_before_any_move_costs_nothing() {
    let game = TestGame::with_files("retuned-tour", "--resume");
    store::write(&game.path("ai.ron"), r#"(profiles: { "allal": (think: 0) })"#).unwrap();
    let mut game = game.restart("--resume --speed 30");
    assert!(!game.shows("retuned"));
    let reward = win(&mut game);
    assert!(reward.new_stars[0] && reward.rating.is_some(), "{reward:?}");
}

#[test]
fn a_bot_that_is_retuned_for_one_move_is_no_way_out_of_a_loss() {
    let mut game = at_my_turn(PLAIN);
    let retuning = r#"(profiles: { "medium": (method: Random) })"#;
    store::write(&game.path("ai.ron"), retuning).unwrap();
    game.app.world_mut().resource_mut::<Tuning>().reload(&default());
    game.frames(3);
    game.press(KeyCode::Digit1);

    fs::remove_file(game.path("ai.ron")).unwrap();
    let mut game = game.restart("--resume --speed 30");
    assert!(game.shows("retuned"));
    game.intend(GiveUp);
    assert_eq!(reward(&mut game).rating.unwrap().points(), -17);
}

#[test]
fn the_first_try_of_a_daily_deck_stays_first_when_the_clock_goes_back() {
    let day = date(2026, 12, 28);
    let mut game = TestGame::with_files("clock-back", "--speed 30");
    let in_the_future = game.path("history/29991228-200000-604493c.ronda");
    fs::rename(game.path("history/20261228-200000-604493c.ronda"), &in_the_future).unwrap();
    game.intend(Begin::Daily(day));
    game.play_to_the_end(|_| {});
    reward(&mut game);
    let first_try = &standing(&mut game).dailies[&day];
    assert_eq!((&first_try.path, first_try.lead), (&in_the_future, Some(-2)));
}

#[test]
fn a_daily_deck_has_one_first_try_in_two_windows_and_keeps_the_experts_lead() {
    let day = date(2026, 12, 28);
    let mut game = TestGame::new("--speed 30");
    let mut other_window = game.second_window("--speed 30");
    game.intend(Begin::Daily(day));
    game.until_my_turn();
    game.press(KeyCode::Digit1);
    other_window.intend(Begin::Daily(day));
    assert_eq!(other_window.table(), TableKind::Empty);

    drop(game);
    other_window.intend(Begin::Daily(day));
    assert_eq!(other_window.cards_played(), 1);
    other_window.play_to_the_end(|_| {});
    reward(&mut other_window);
    assert_eq!(standing(&mut other_window).dailies[&day].expert, Some(-7));
}

#[test]
fn a_match_that_ended_in_another_window_is_not_rated_again() {
    let mut game = TestGame::with_files("win-lowers", "--speed 30");
    let ended = game.path("history/20261220-110000-0000001.ronda");
    let ratings = standing(&mut game).ratings.clone();
    game.intend(Begin::Reopen(ended));
    reward(&mut game);
    assert_eq!(standing(&mut game).ratings, ratings);
}

#[test]
fn the_standing_is_whole_or_unknown_and_follows_another_window() {
    const MATCHES: usize = 600;
    let game = TestGame::new("");
    fs::create_dir(game.path("history")).unwrap();
    let lost = |seed| format!("match 1v1 format=2 seed={seed} seats=human,easy given-up=on");
    for seed in 0..MATCHES {
        fs::write(game.path(format!("history/{seed}.ronda")), lost(seed)).unwrap();
    }
    let rated = |game: &TestGame| game.get::<CurrentStanding>().get().map(Standing::rated);

    let mut game = TestGame::unloaded(game.files_as_they_are(), "", |_| {});
    game.until("a standing", |game| rated(game).is_some());
    assert_eq!(rated(&game), Some(MATCHES));
    assert!(game.path("history.cache").exists());

    fs::write(game.path("history/another.ronda"), lost(MATCHES)).unwrap();
    let window = game.window;
    game.app.world_mut().write_message(bevy::window::WindowFocused { window, focused: true });
    game.until("a change", |game| rated(game) != Some(MATCHES));
    assert_eq!(rated(&game), Some(MATCHES + 1));
}
