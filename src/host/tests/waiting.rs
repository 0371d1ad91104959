//! What the table waits for, and for how long.

use std::time::Duration;

use super::harness::{ALONE, DEADLINES, LEFT, ME, PARTNER, RIGHT, SECOND, TOGETHER, Table, play};
use crate::host::{Countdown, Request, Update, Wait};
use crate::rules::{Action, Phase, Seat};

/// Seat 1 has hidden two 5s, and seat 0 holds the round's last card.
const HIDDEN_PAIR: &str = "match 2v2 dealer=0 seed=1 seats=human,hard,hard,hard;\
    deal 1o 3o 10o 12o / 5c 5e 7c 2c / 1c 3c 4c 6c / 2e 4e 6e 11e;\
    play 1 5c;play 2 1c;play 3 11e;play 0 3o;play 1 7c;play 2 4c;play 3 2e;play 0 10o;\
    play 1 5e;play 2 3c;play 3 6e;play 0 1o;play 1 2c;play 2 6c;play 3 4e";
/// It is seat 0's turn, and nobody has anything to announce.
const FIRST_TURN: &str = "match 1v1 dealer=1 seed=1;deal 1o 3o 6o 12o / 2c 4e 7c 11c";
const MOMENT: Duration = Duration::from_millis(10);

#[test]
fn alone_the_table_waits_for_ever_and_with_others_every_wait_ends() {
    let mut alone = Table::at(HIDDEN_PAIR, &[ME], ALONE);
    alone.wait(100_000 * SECOND, &[ME]);
    assert_eq!(alone.board().turn(), Some(ME));

    let mut together = Table::at(HIDDEN_PAIR, &[ME, LEFT], TOGETHER);
    together.ask(LEFT, Request::Hold(true));
    together.wait(100_000 * SECOND, &[]);
    assert!(together.board().winner().is_some());
}

#[test]
fn the_window_closes_when_every_person_has_passed() {
    let mut table = Table::at(HIDDEN_PAIR, &[ME, PARTNER], TOGETHER);
    table.make(ME, play("12o"));
    for (seat, round) in [(ME, 1), (PARTNER, 2)] {
        table.ask(seat, Request::Pass { position: table.host.position() });
        table.wait(SECOND / 10, &[ME, PARTNER]);
        assert_eq!(table.board().round(), round);
    }
}

/// The seats that are told of a challenge window after the last card of a round among four people.
fn seats_with_a_window(lines: &str) -> Vec<Seat> {
    let mut table = Table::at(lines, &Seat::ALL, TOGETHER);
    table.make(ME, play("12o"));
    table.wait(MOMENT, &Seat::ALL);
    let is_window = |update: &Update| matches!(update, Update::Waiting(Wait::Challenges { .. }));
    let seats: Vec<_> =
        Seat::ALL.into_iter().filter(|&seat| table.told[seat].iter().any(is_window)).collect();
    assert_eq!(table.board().phase() == Phase::Settle, !seats.is_empty());
    seats
}

#[test]
fn the_window_opens_only_for_those_who_have_seen_a_pair_that_can_be_caught() {
    let announced = |lines: &str| lines.replacen("play 1", "announce 1 5;play 1", 1);
    let two_pairs = HIDDEN_PAIR.replace("2c", "7o");
    for (lines, wanted) in [
        (HIDDEN_PAIR.to_owned(), &[ME, PARTNER][..]),
        (HIDDEN_PAIR.replace("5e", "12e"), &[]),
        (announced(HIDDEN_PAIR), &[]),
        (announced(&two_pairs), &[ME, PARTNER]),
        (format!("{HIDDEN_PAIR};challenge 2 1 5"), &[]),
        (format!("{HIDDEN_PAIR};challenge 2 1 4"), &[ME]),
        (HIDDEN_PAIR.replace("10o", "12b"), &Seat::ALL),
        (HIDDEN_PAIR.replace("seed=1", "seed=1 challenges=off"), &[]),
    ] {
        assert_eq!(seats_with_a_window(&lines), wanted, "{lines}");
    }
}

#[test]
fn a_bot_plays_at_the_same_time_whatever_it_holds_and_however_long_it_computes() {
    let time_of_card = |hand: &str, computing: Duration| {
        let header = "match 1v1 dealer=0 seed=1 seats=human,hard";
        let lines =
            format!("{header};deal 1o 3o 6o 12o / 2c 11c {hand};play 1 2c;play 0 12o;play 1 11c");
        let mut table = Table::at(&lines, &[ME], ALONE);
        table.make(ME, play("6o"));
        table.ask(ME, Request::Shown(table.host.position()));
        table.host.tick(table.now);
        let job = table.host.take_job().unwrap();
        table.now += computing;
        table.host.finish_job(job.run());
        while table.board().turn() == Some(RIGHT) {
            table.wait(MOMENT, &[ME]);
        }
        table.now
    };
    let with_a_choice = time_of_card("6c 7c", 30 * MOMENT);
    assert_eq!(time_of_card("4c 7c", 5 * MOMENT), with_a_choice);
    assert_eq!(time_of_card("11e 11b", Duration::ZERO), with_a_choice);
}

#[test]
fn the_partner_leaves_a_catch_to_a_player_who_is_picking_or_has_just_been() {
    let mut table = Table::at(HIDDEN_PAIR, &[ME], ALONE);
    table.make(ME, play("12o"));
    table.wait(3 * SECOND - MOMENT, &[ME]);
    table.ask(ME, Request::Hold(true));
    table.wait(60 * SECOND, &[ME]);
    table.ask(ME, Request::Hold(false));
    table.wait(SECOND, &[ME]);
    assert_eq!(table.board().phase(), Phase::Settle);
    assert!(table.board().caught(RIGHT).is_empty());

    table.wait(SECOND, &[ME]);
    let catch = Action::Challenge { seat: PARTNER, accused: RIGHT, rank: "5".parse().unwrap() };
    assert!(table.host.record().actions().contains(&catch));
}

#[test]
fn a_stand_in_plays_one_card_when_the_turn_clock_runs_out() {
    let people = [ME, RIGHT];
    let mut table = Table::at(FIRST_TURN, &people, TOGETHER);
    table.wait(DEADLINES.turn - MOMENT, &people);
    assert_eq!(table.board().turn(), Some(ME));
    table.wait(2 * MOMENT, &people);
    assert_eq!(table.board().played(ME).len(), 1);

    // The next player has the whole of their time, and every screen is told so.
    let length = DEADLINES.turn.as_secs_f32();
    let timer = Countdown { left: length, length, running: true };
    for seat in people {
        assert_eq!(table.told[seat].last(), Some(&Update::Waiting(Wait::Card { timer })));
    }
    table.wait(DEADLINES.turn - 2 * MOMENT, &people);
    assert_eq!(table.board().turn(), Some(RIGHT));
}

#[test]
fn the_turn_clock_stands_still_for_a_slow_screen_and_for_a_hold_but_not_for_ever() {
    let mut slow_screen = Table::at(FIRST_TURN, &[ME, RIGHT], TOGETHER);
    slow_screen.wait(DEADLINES.screen + DEADLINES.turn - MOMENT, &[ME]);
    assert_eq!(slow_screen.board().turn(), Some(ME));
    slow_screen.wait(2 * MOMENT, &[ME]);
    assert_eq!(slow_screen.board().turn(), Some(RIGHT));

    let mut held = Table::at(FIRST_TURN, &[ME, RIGHT], TOGETHER);
    held.ask(ME, Request::Hold(true));
    held.wait(DEADLINES.hold + DEADLINES.turn - MOMENT, &[ME, RIGHT]);
    assert_eq!(held.board().turn(), Some(ME));
    held.wait(2 * MOMENT, &[ME, RIGHT]);
    assert_eq!(held.board().turn(), Some(RIGHT));
}
