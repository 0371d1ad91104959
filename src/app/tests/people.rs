//! The people at the table, and Ronda's own moments.

use super::agreement::Observed;
use super::*;
use crate::app::art::{Art, Gaze, Mood};
use crate::app::figures::{Acting, Arm, Chair, Expression, Figure, Piece};
use crate::app::hud::{Contest, Say};
use crate::app::play::{Dictate, open_local_table};
use crate::app::table::events::{ChallengeMade, ContestDecided, DarbaMade};
use crate::app::table::{CardFace, Flight};
use crate::config::Gesture;
use crate::host::{Host, Phrase};
use crate::notation::Record;
use crate::rules::{Card, Rank, Seat};
use crate::store::{Change, Toggle};

const DARBA_OF_TEN: &str = include_str!("../../../scripts/gallery/darba.ronda");
const CALLS: &str = include_str!("../../../scripts/gallery/calls.ronda");
const FOUR: &str =
    "match 2v2 dealer=3 seed=1;deal 1o 3o 6o 12o / 2c 4c 7c 11c / 2e 4e 7e 11e / 1b 3b 5b 6b";

impl TestGame {
    fn figure<T: Component>(&mut self, side: Side) -> &T {
        let world = self.app.world_mut();
        let mut figures = world.query::<(&Chair, &T)>();
        figures.iter(world).find(|(chair, _)| chair.0 == side).unwrap().1
    }

    fn gesture(&mut self, side: Side) -> Option<Gesture> {
        self.figure::<Acting>(side).current().map(|cue| cue.gesture)
    }

    /// Where a piece is drawn, on the canvas.
    fn piece(&mut self, side: Side, wanted: Piece) -> Vec2 {
        let children = self.figure::<Children>(side).to_vec();
        let world = self.app.world();
        let piece = children.into_iter().find(|&child| world.get(child) == Some(&wanted)).unwrap();
        let at = world.get::<GlobalTransform>(piece).unwrap().translation();
        self.get::<Canvas>().size / 2.0 + Vec2::new(at.x, -at.y)
    }

    fn every_piece(&mut self) -> Vec<Transform> {
        let world = self.app.world_mut();
        world.query_filtered::<&Transform, With<Piece>>().iter(world).copied().collect()
    }

    fn flight_of(&mut self, card: Card) -> &Flight {
        let world = self.app.world_mut();
        let mut cards = world.query::<(&CardFace, &Flight)>();
        cards.iter(world).find(|(face, _)| face.0 == Some(card)).unwrap().1
    }

    fn until_painted(&mut self) {
        self.frames(3);
        self.until("the pictures", |game| !game.get::<Art>().is_painting());
        self.frames(3);
    }
}

/// A game that has shown so many of a record's actions, and been given the next.
fn showing_action_after(record: &str, position: usize) -> TestGame {
    let record = Record::read(record.as_bytes()).unwrap();
    let mut game = TestGame::new("");
    let table = open_local_table(ALONE, Host::scripted(record.truncated(position)));
    game.app.world_mut().commands().queue(table);
    game.app.world_mut().flush();
    game.intend(Nav::Go(Screen::Table));
    game.until_painted();
    game.app.world_mut().trigger(Dictate(record.actions()[position]));
    game
}

#[test]
fn the_others_sit_round_the_table_and_a_lone_rival_sits_opposite() {
    let others = |game: &mut TestGame| {
        [Side::Right, Side::Top, Side::Left].map(|side| game.figure::<Figure>(side).face)
    };
    assert_eq!(others(&mut at_my_turn(FOUR)), [Some("hamid"), Some("samira"), Some("naima")]);
    assert_eq!(others(&mut at_my_turn(PLAIN)), [None, Some("hamid"), None]);
}

#[test]
fn each_card_of_a_darba_is_slapped_on_top_of_one_stack_at_full_size() {
    for (position, name, side) in
        [(6, "7e", Side::Top), (7, "7b", Side::Left), (8, "7o", Side::Bottom)]
    {
        let mut game = showing_action_after(DARBA_OF_TEN, position);
        Observed::<DarbaMade>::start(&mut game);
        game.until("the slap", |game| !game.get::<Observed<DarbaMade>>().is_empty());
        game.frames(3);

        let layout = *game.get::<Layout>();
        let pose = game.flight_of(card(name)).pose;
        assert!(pose.at.distance(layout.middle()) < 30.0, "{name} lies at {}", pose.at);
        assert_eq!(pose.width, layout.table_card_width());
        let stack = game.faces(|zone| zone == Zone::Darba);
        assert_eq!(stack.last(), Some(&Some(card(name))));
        assert!(pose.contains(game.piece(side, Piece::Hand(Arm::Free))), "no hand is on {name}");
    }
}

#[test]
fn the_strongest_call_is_seen_to_win_a_contest() {
    let mut game = showing_action_after(CALLS, 21);
    Observed::<ContestDecided>::start(&mut game);
    game.until("the clash", |game| !game.get::<Observed<ContestDecided>>().is_empty());
    let winner = game.get::<Contest>().winner().unwrap();
    assert_eq!(winner.seat, Seat::ALL[2]);
    assert_eq!(winner.cards, ["5o", "5c", "5e"].map(card).into_iter().collect());
}

#[test]
fn a_catch_is_a_finger_pointed_at_the_accused() {
    let mut game = showing_action_after(CALLS, 12);
    Observed::<ChallengeMade>::start(&mut game);
    game.until("the catch", |game| !game.get::<Observed<ChallengeMade>>().is_empty());
    game.seconds(0.6);
    let forearm = game.piece(Side::Bottom, Piece::Forearm(Arm::Free));
    let hand = game.piece(Side::Bottom, Piece::Hand(Arm::Free));
    let accused = game.get::<Layout>().face(Side::Left).center();
    let astray = (hand - forearm).angle_to(accused - hand).abs();
    assert!(astray < 0.35, "it points {astray} radians aside");
}

#[test]
fn people_look_at_whoever_is_to_play_and_answer_a_greeting_with_their_bodies() {
    let mut game = at_my_turn(FOUR);
    game.intend(Say(Phrase::Hello));
    let sides = [Side::Left, Side::Top, Side::Right];
    game.until("an answer", |game| {
        sides.iter().any(|&side| game.gesture(side) == Some(Gesture::Greet))
    });

    let mut game = showing_action_after(&format!("{FOUR};play 0 1o").replace(';', "\n"), 1);
    game.seconds(2.0);
    game.until("open eyes", |game| game.figure::<Expression>(Side::Left).mood == Mood::Calm);
    assert_eq!(game.figure::<Expression>(Side::Left).gaze, Gaze { across: 1, down: 0 });
}

#[test]
fn people_blink_breathe_and_sip_while_the_player_thinks_unless_motion_is_reduced() {
    let mut game = at_my_turn(FOUR);
    game.until_painted();
    game.until("a blink", |game| game.figure::<Expression>(Side::Top).mood == Mood::Blink);
    let sides = [Side::Left, Side::Top, Side::Right];
    game.until("a sip", |game| sides.iter().any(|&side| game.gesture(side) == Some(Gesture::Sip)));
    let before = game.every_piece();
    game.seconds(0.5);
    assert_ne!(game.every_piece(), before);

    game.intend(Set(Change::Toggle(Toggle::ReducedMotion, true)));
    game.seconds(5.0);
    game.until_painted();
    let still = game.every_piece();
    game.seconds(10.0);
    assert_eq!(game.every_piece(), still);
}

#[test]
fn only_buttons_that_can_be_used_are_drawn_and_a_caller_keeps_a_mark() {
    let mut game = at_my_turn(PLAIN);
    assert!(!game.shows("Ronda"));
    assert!(game.control(AskHint).is_some());
    game.press(KeyCode::Digit1);
    assert_eq!(game.control(AskHint), None);
    assert!(game.get::<Hotspots>().iter().all(|spot| spot.control.response != Response::Disabled));

    let mut game = at_my_turn("match 1v1 dealer=1 seed=1;deal 2o 3c 7o 7c / 1c 4c 6c 11c");
    game.click(Announce(Rank::new(7)));
    game.seconds(5.0);
    assert_eq!(game.texts_in(game.get::<Layout>().marks(PLAYER)), ["Ronda"]);
}

#[test]
fn the_keys_of_the_tools_that_left_the_toolbar_still_work() {
    let mut game = at_my_turn(PLAIN);
    assert!(!game.shows("Deck 1, round 1"));
    game.press(KeyCode::KeyL);
    assert!(game.shows("Deck 1, round 1"));
    game.press(KeyCode::KeyT);
    assert_eq!(game.dialog(), Some(Dialog::Phrases));
    game.press(KeyCode::Escape);
    game.press(KeyCode::Escape);
    game.click(Nav::Open(Dialog::Log));
    assert_eq!(game.dialog(), Some(Dialog::Log));
}
