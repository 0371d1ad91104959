//! What the table shows and sounds.

use super::agreement::{Observed, assert_agrees, written_score};
use super::*;
use crate::app::fx::{Cue, Sound};
use crate::app::hud::Scoreboard;
use crate::app::play::PlayCard;
use crate::app::shell::PlayedBy;
use crate::app::table::events::Scored;
use crate::rules::{Action, AwardKind, ByTeam, DarbaLevel, Rank, Seat, Team};

#[test]
fn any_seat_can_be_at_the_bottom() {
    for owner in 1..4 {
        let header = format!("match 2v2 seed=5 owner={owner}");
        let mut game = TestGame::at(&header).restart("--resume --speed 30");
        for _ in 0..5 {
            game.until_my_turn();
            assert_agrees(&mut game);
            let first = game.hand()[0];
            assert!(game.spot_of(first).y > 500.0, "the hand is not at the bottom");
            // Any sooner, the key would be taken for the tail of a double press.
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
    let mut game = TestGame::at(&RIVALS_PAIR.replacen(';', " hinted=on;", 1));
    game.press(KeyCode::KeyH);
    let asked_at = game.record().actions().len();
    game.until_my_turn();
    game.seconds(3.0);
    assert!(game.record().actions().len() > asked_at);
    game.until("the hint", |game| game.get::<Hint>().advice.is_some());
}

#[test]
fn the_chime_sounds_once_a_turn_whatever_is_announced() {
    let mut game = TestGame::at("match 1v1 dealer=1 seed=1 seats=human,hard");
    game.until_my_turn();
    game.app.world_mut().trigger(Challenge(Seat::ALL[1], Rank::ACE));
    game.seconds(6.0);
    let is_chime = |cue: &Cue| matches!(cue, Cue::Play { sound: Sound::YourTurn, .. });
    assert_eq!(game.cues.try_iter().filter(is_chime).count(), 1);
}

#[test]
fn a_window_of_no_size_is_not_drawn() {
    let mut game = TestGame::new("");
    for (width, height, is_drawn) in [(0, 0, false), (1280, 720, true)] {
        game.resize(width, height);
        game.frames(2);
        let world = game.app.world_mut();
        let camera = world.query::<&Camera>().single(world).unwrap();
        assert_eq!(camera.is_active, is_drawn);
    }
}

#[test]
fn a_decks_summary_adds_up() {
    let mut game = TestGame::new("--mode 2v2 --seed 2 --speed 100");
    let mut summaries = 0;
    game.play_to_the_end(|game| {
        if game.dialog() != Some(Dialog::Summary) || !game.shows("End of deck") {
            return;
        }
        summaries += 1;
        let score = game.get::<Scoreboard>().score();
        for (heading, team) in [("Us", Team::Even), ("Them", Team::Odd)] {
            let column = game.column_under(heading);
            let (&total, parts) = column.split_last().unwrap();
            assert_eq!(parts.iter().sum::<u16>(), score[team], "{column:?}");
            assert_eq!(total, score[team], "{column:?}");
        }
    });
    assert!(summaries > 1);
}

#[test]
fn a_decks_summary_counts_a_darbas_missa_as_a_missa() {
    let mut game = TestGame::at(include_str!("two-missas.ronda"));
    game.repeat_until(
        "the summary",
        |game| game.type_key(KeyCode::Space, None),
        |game| game.dialog() == Some(Dialog::Summary),
    );
    game.frames(3);
    assert_eq!(game.row_of("Darba"), ["Darba", "+5", "–"]);
    assert_eq!(game.row_of("Missa"), ["Missa", "+2", "–"]);
}

#[test]
fn a_darba_changes_the_scoreboard_when_its_points_land() {
    let mut game = at_my_turn(
        "match 1v1 dealer=1 seed=1 score=5-3;deal 1o 3o 7o 12o / 2c 4c 7c 11c;play 0 12o;play 1 7c",
    );
    Observed::<Scored>::start(&mut game);
    game.intend(PlayCard(card("7o")));
    assert_eq!(game.get::<Rules>().board().score(), ByTeam([6, 3]));

    while game.get::<Observed<Scored>>().is_empty() {
        assert_eq!(written_score(&mut game), ByTeam([5, 3]));
        assert!(!game.is_idle(), "the darba was shown, and nothing was scored");
        game.frames(1);
    }
    let [Scored(award)] = game.get::<Observed<Scored>>()[..] else { panic!("it scored twice") };
    assert_eq!(award.kind, AwardKind::Darba { level: DarbaLevel::One, missa: false });
    assert_eq!(written_score(&mut game), ByTeam([6, 3]));
}

#[test]
fn the_scored_events_of_a_match_add_up_to_its_final_score() {
    let header = "match 1v1 dealer=1 seed=1 seats=human,easy";
    let mut game = TestGame::at(header).restart("--resume --speed 100");
    Observed::<Scored>::start(&mut game);
    game.play_to_the_end(|_| {});

    let mut sum = ByTeam::default();
    for Scored(award) in game.get::<Observed<Scored>>().iter() {
        sum[award.team] += award.points;
    }
    assert_eq!(sum, game.record().game().board().score());
    assert_eq!(sum, game.get::<Scoreboard>().score());
}

#[test]
fn the_last_capture_does_not_open_before_anything_is_captured() {
    let mut game = at_my_turn(PLAIN);
    game.intend(Nav::Open(Dialog::LastCapture));
    assert_eq!(game.dialog(), None);
}

#[test]
fn the_last_capture_closes_when_the_piles_are_gathered_in() {
    let whole_deck = include_str!("../../../tests/scenarios/deck-dealer-plain.ronda");
    let (before_its_end, _) = whole_deck.rsplit_once("settle\n").unwrap();
    let mut game = TestGame::at(before_its_end);
    // With friends the table goes on behind the player's dialogs.
    game.app.insert_resource(TableKind::Friends { played_by: PlayedBy::Person, has_hints: false });
    game.until("the count", |game| game.get::<Scene>().counted.is_some());
    game.intend(Nav::Open(Dialog::LastCapture));

    game.until("the piles are gathered in", |game| {
        let are_gathered = game.faces(|zone| matches!(zone, Zone::Pile(_))).is_empty();
        assert!(are_gathered || game.dialog() == Some(Dialog::LastCapture));
        are_gathered
    });
    game.frames(1);
    assert_eq!(game.dialog(), None);
}
