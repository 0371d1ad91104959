//! What the table shows and sounds.

use super::agreement::assert_agrees;
use super::*;
use crate::app::fx::{Cue, Sound};
use crate::rules::{Action, Seat};

#[test]
fn any_seat_can_be_at_the_bottom() {
    for owner in 1..4 {
        let mut game =
            Sitting::at(&format!("match 2v2 seed=5 owner={owner}")).restart("--resume --speed 30");
        for _ in 0..5 {
            game.until_my_turn();
            assert_agrees(&mut game);
            let first = game.hand()[0];
            assert!(game.spot_of(first).y > 500.0);
            game.seconds(0.6);
            game.press(KeyCode::Digit1);
            let played = Action::Play { seat: Seat::ALL[owner], card: first };
            assert!(game.record().actions().contains(&played));
        }
    }
}

#[test]
fn the_card_just_laid_is_marked_for_as_long_as_it_can_be_hit() {
    let mut game =
        at_my_turn("match 1v1 dealer=0 seed=1;deal 1o 3o 6o 12o / 2c 4c 7c 11c;play 1 7c");
    assert_eq!(game.mark_of(card("7c")), Mark::Open { is_ours: false });
    game.press(KeyCode::Digit4);
    game.until("it lands", |game| game.mark_of(card("12o")) == Mark::Open { is_ours: true });
    assert_eq!(game.mark_of(card("7c")), Mark::None);
}

/// The player leads, and the rival announces once the table has been shown.
const RIVALS_PAIR: &str =
    "match 1v1 dealer=1 seed=1 seats=human,hard;deal 1o 3o 6o 12o / 2c 2e 7c 7e";

#[test]
fn a_hint_survives_a_bots_announcement() {
    let mut game = Sitting::at(RIVALS_PAIR);
    game.press(KeyCode::KeyH);
    let asked_at = game.record().actions().len();
    game.until_my_turn();
    game.seconds(3.0);
    assert!(game.record().actions().len() > asked_at);
    game.until("the hint", |game| game.get::<Hint>().advice.is_some());
}

#[test]
fn the_chime_sounds_once_a_turn_whatever_is_announced() {
    let mut game = Sitting::at("match 1v1 dealer=1 seed=1 seats=human,hard");
    game.until_my_turn();
    game.app.world_mut().trigger(Challenge(Seat::ALL[1], crate::rules::Rank::ACE));
    game.seconds(6.0);
    let is_chime = |cue: &Cue| matches!(cue, Cue::Play { sound: Sound::YourTurn, .. });
    assert_eq!(game.cues.try_iter().filter(is_chime).count(), 1);
}

#[test]
fn a_window_of_no_size_is_not_drawn() {
    let mut game = Sitting::new("");
    for (width, height, is_drawn) in [(0, 0, false), (1280, 720, true)] {
        game.resize(width, height);
        game.frames(2);
        let world = game.app.world_mut();
        assert_eq!(world.query::<&Camera>().single(world).unwrap().is_active, is_drawn);
    }
}

#[test]
fn a_decks_summary_adds_up() {
    let mut game = Sitting::new("--mode 2v2 --seed 2 --speed 100");
    let mut summaries = 0;
    game.play_to_the_end(|game| {
        if game.dialog() != Some(Dialog::Summary) || !game.shows("End of deck") {
            return;
        }
        summaries += 1;
        let score = game.get::<Scene>().score.0;
        for (column, score) in
            [game.column_under("Us"), game.column_under("Them")].iter().zip(score)
        {
            let (total, parts) = column.split_last().unwrap();
            assert_eq!((parts.iter().sum::<u16>(), *total), (score, score), "{column:?}");
        }
    });
    assert!(summaries > 1);
}

#[test]
fn the_last_capture_closes_when_the_piles_are_gathered_in() {
    let mut game = at_my_turn(PLAIN);
    game.intend(Nav::Open(Dialog::LastCapture));
    assert_eq!(game.dialog(), None);
}
