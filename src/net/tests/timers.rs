//! The time limits at a table with friends.

use std::time::Duration;

use super::harness::{SEAT_0, hello};
use crate::net::simulation::{HASHED_PASS, ROOM_CONFIG, STEP, identity_of, short_match};
use crate::net::{InviterRequest, SimulatedTable, TableRules};

/// How long the table waits for the first card of a player who makes no move.
fn wait_for_an_idle_player(turn_clock: Option<u16>) -> Duration {
    let mut table = SimulatedTable::with_inviter(TableRules { turn_clock, ..short_match() }, 1);
    table.guests.get_mut(&0).unwrap().is_idle = true;
    table.inviter_asks(InviterRequest::Start);
    table.play_until(|table| table.turn() == Some(SEAT_0));
    let began = table.now;
    table.play_until(|table| table.turn() != Some(SEAT_0));
    table.now - began
}

#[test]
fn a_bot_plays_a_card_when_the_turn_clock_runs_out_or_much_later_without_one() {
    // The guest takes a step to show each action, and the bot one to choose.
    let slack = 6 * STEP;
    for (turn_clock, limit) in
        [(Some(15), Duration::from_secs(15)), (None, ROOM_CONFIG.limits.idle_turn.0)]
    {
        let waited = wait_for_an_idle_player(turn_clock);
        assert!((limit..=limit + slack).contains(&waited), "{turn_clock:?}: {waited:?}");
    }
}

#[test]
fn a_connection_that_says_nothing_is_closed_at_the_deadline_that_the_room_gives() {
    let mut table = SimulatedTable::with_inviter(short_match(), 1);
    assert_eq!(table.room.tick(table.now), None);

    table.room.connected(5, identity_of(5), table.now);
    let deadline = table.now + ROOM_CONFIG.limits.answer.0;
    assert_eq!(table.room.tick(deadline - STEP), Some(deadline));
    assert_eq!(table.room.tick(deadline), None);
    table.deliver();
    assert_eq!(table.last_message_to(5)["reason"], "misbehaved");
}

#[test]
fn the_match_starts_without_a_guest_who_gives_no_share_in_time() {
    let mut table = SimulatedTable::with_inviter(short_match(), 1);
    table.stranger_sends(5, &hello(Some(HASHED_PASS)));
    table.inviter_asks(InviterRequest::Start);
    table.wait(ROOM_CONFIG.limits.answer.0 - STEP);
    assert!(table.room.record().is_none());

    table.wait(3 * STEP);
    assert_eq!(table.last_message_to(5)["reason"], "misbehaved");
    assert!(table.room.record().is_some());
}
