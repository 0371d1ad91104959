//! A bot that stands in for a person.

use std::time::Duration;

use super::harness::SEAT_1;
use crate::net::simulation::short_match;
use crate::net::{GuestRequest, InviterRequest, SimulatedTable, TableRules};
use crate::rules::Action;

fn started(turn_clock: Option<u16>) -> SimulatedTable {
    let rules = TableRules { turn_clock, ..short_match() };
    let mut table = SimulatedTable::of_people(rules, &["Nadia", "Omar"]);
    table.guests.get_mut(&1).unwrap().is_idle = true;
    table.start_match();
    table
}

fn cards_of_seat_1(table: &SimulatedTable) -> usize {
    let actions = table.room.record().unwrap().actions().iter();
    actions.filter(|action| matches!(action, Action::Play { seat: SEAT_1, .. })).count()
}

#[test]
fn two_missed_turns_begin_a_break_and_then_nobody_waits_until_the_person_is_back() {
    let mut table = started(Some(30));
    table.play_until(|table| cards_of_seat_1(table) == 1);
    assert!(!table.lobby_of(0).is_on_break(SEAT_1));
    table.play_until(|table| cards_of_seat_1(table) == 2);
    table.step();
    assert!(table.lobby_of(0).is_on_break(SEAT_1));

    let time_for_a_card = |table: &mut SimulatedTable| {
        table.play_until(|table| table.turn() == Some(SEAT_1));
        let began = table.now;
        table.play_until(|table| table.turn() != Some(SEAT_1));
        table.now - began
    };
    assert!(time_for_a_card(&mut table) < Duration::from_secs(10));
    table.guest_asks(1, GuestRequest::Break(false));
    assert!(time_for_a_card(&mut table) >= Duration::from_secs(30));
}

#[test]
fn a_stand_in_hides_no_pair_and_its_match_is_marked_and_left_out_of_the_statistics() {
    let mut table = started(None);
    table.inviter_asks(InviterRequest::Break(SEAT_1, true));
    table.finish_match();
    assert!(!table.guests[&0].history[0].header.practice);
    let record = &table.guests[&1].history[0];
    assert!(record.header.practice);

    for (position, (before, action, _)) in (1..).zip(record.replay()) {
        if let Action::Play { seat, .. } = action {
            assert_eq!(record.header.stood_in.contains(&position), seat == SEAT_1);
            assert!(seat != SEAT_1 || before.view(seat).announceable().next().is_none());
        }
    }
}
