//! One match after another: the lobby between them, watchers, and adjourning.

use std::time::Duration;

use super::harness::{SEAT_0, SEAT_1, person};
use crate::net::room::{RoomState, Unattended};
use crate::net::simulation::{HASHED_PASS, ROOM_CONFIG, short_match};
use crate::net::{
    Dismissal, Ending, GuestRequest, InviterRequest, SimulatedTable, TableStage, Verdict, Wish,
};
use crate::rules::Seat;

fn table_of_two() -> SimulatedTable {
    SimulatedTable::of_people(short_match(), &["Nadia", "Omar"])
}

fn wins_of(table: &SimulatedTable, name: &str) -> u32 {
    let tally = &table.lobby_of(0).evening.as_ref().unwrap().tally;
    tally.iter().find(|line| line.name == name).unwrap().tonight.won
}

#[test]
fn the_next_match_waits_until_all_are_ready_and_the_tally_follows_people_to_new_seats() {
    let mut table = table_of_two();
    table.start_match();
    table.finish_match();
    assert_eq!(wins_of(&table, "Nadia") + wins_of(&table, "Omar"), 1);
    let before = [wins_of(&table, "Nadia"), wins_of(&table, "Omar")];

    table.guest_asks(1, GuestRequest::Sit(Some(Seat::ALL[2])));
    table.guest_asks(0, GuestRequest::Ready(true));
    table.inviter_asks(InviterRequest::Start);
    table.wait(Duration::from_secs(60));
    assert_eq!(table.room.stage(), TableStage::Gathering);

    table.guest_asks(1, GuestRequest::Ready(true));
    table.play_until(|table| table.position() > 0);
    table.finish_match();
    let last = table.guests[&1].history.last().unwrap();
    let won = u32::from(last.game().board().winner() == Some(SEAT_0.team()));
    assert_eq!([wins_of(&table, "Nadia"), wins_of(&table, "Omar")], before.map(|wins| wins + won));
    assert_eq!(table.verdicts, [Verdict::Fair; 4]);
}

#[test]
fn a_late_guest_watches_and_takes_a_bots_seat_in_the_next_match() {
    let mut table = table_of_two();
    table.start_match();
    table.welcome(2, person("Leila", Wish::Play));
    table.welcome(3, person("Jad", Wish::Watch));
    assert_eq!(table.lobby_of(2).seat, None);
    assert_eq!(table.lobby_of(0).watchers().len(), 2);
    table.play_until(|table| table.position() > 20);
    assert_eq!(table.guests[&3].guest.knowledge().unwrap().position(), table.position());

    table.finish_match();
    assert_eq!(table.lobby_of(2).seat, Some(Seat::ALL[2]));
    assert_eq!(table.lobby_of(3).seat, None);
    assert!(table.guests[&2].history.is_empty());

    for peer in [0, 1] {
        table.guest_asks(peer, GuestRequest::Ready(true));
    }
    table.inviter_asks(InviterRequest::Start);
    table.wait(Duration::from_secs(60));
    assert_eq!(table.room.stage(), TableStage::Gathering, "she may be in her review");
}

#[test]
fn eight_may_watch_and_one_who_is_removed_stays_out() {
    let mut table = table_of_two();
    for peer in 2..=10 {
        table.welcome(peer, person("Cousin", Wish::Watch));
    }
    assert_eq!(table.endings.keys().collect::<Vec<_>>(), [&10]);
    let names: Vec<_> = table.lobby_of(0).watchers().iter().map(|it| it.name.as_str()).collect();
    assert_eq!(names[..3], ["Cousin", "Cousin 2", "Cousin 3"]);

    table.inviter_asks(InviterRequest::RemoveWatcher(2));
    table.bring_back(2);
    assert_eq!(table.endings[&2], Ending::Dismissed(Dismissal::Removed));
    table.bring_back(10);
    assert_eq!(table.lobby_of(10).watchers().len(), 8);
}

#[test]
fn a_seat_waits_for_someone_who_slept_through_the_start() {
    let mut table = table_of_two();
    table.start_match();
    table.finish_match();
    table.lose(1);
    table.wait(2 * ROOM_CONFIG.limits.grace.0);
    table.start_match();
    assert!(table.lobby_of(0).places[1].covered);

    table.bring_back(1);
    assert_eq!(table.guests[&1].guest.seat(), Some(SEAT_1));
    assert!(!table.lobby_of(0).places[1].covered);
}

#[test]
fn an_adjourned_match_goes_on_from_the_same_card_once_everyone_is_back() {
    let mut table = table_of_two();
    table.start_match();
    table.play_until(|table| table.position() > 12);
    let before = table.room.record().unwrap().actions().to_vec();
    table.adjourn_and_reopen();
    assert_eq!(table.endings[&1], Ending::Dismissed(Dismissal::Adjourned));

    // Omar finds nobody there, and leaves for the day.
    table.bring_back(1);
    table.guests.get_mut(&1).unwrap().guest.leave();
    table.step();
    table.lose(1);

    table.bring_back(0);
    table.wait(Duration::from_secs(3600));
    assert_eq!(table.position(), before.len());
    table.bring_back(1);
    table.finish_match();
    assert!(table.guests[&1].history[0].actions().starts_with(&before));
    assert_eq!(table.verdicts, [Verdict::Fair; 2]);
}

#[test]
fn a_match_that_is_ended_for_good_reaches_even_a_guest_who_was_away() {
    let mut table = table_of_two();
    table.start_match();
    table.play_until(|table| table.position() > 12);
    table.lose(1);
    table.welcome(2, person("Jad", Wish::Watch));
    let length = table.position();
    table.inviter_asks(InviterRequest::Abandon);
    assert!(table.sent[&2].iter().any(|message| message["type"] == "abandoned"));
    table.bring_back(1);
    table.step();
    for peer in [0, 1] {
        let [record] = &table.guests[&peer].history[..] else { panic!("{peer}") };
        assert_eq!(record.actions().len(), length);
        assert!(record.header.practice);
    }
}

#[test]
fn leaving_at_the_result_and_coming_back_keeps_the_match_once_and_the_shuffle_fair() {
    let mut table = table_of_two();
    table.start_match();
    table.play_until(|table| table.guests[&1].history.len() == 1);
    table.lose(1);
    table.bring_back(1);
    table.finish_match();
    assert_eq!(table.guests[&1].history.len(), 1);
    assert!(table.verdicts.iter().all(|&verdict| verdict == Verdict::Fair));
}

#[test]
fn a_match_whose_confirmation_was_lost_is_not_kept_a_second_time() {
    let mut table = table_of_two();
    table.start_match();
    table.play_until(|table| table.guests[&1].history.len() == 1);
    table.guests.get_mut(&1).unwrap().guest.take_outgoing();
    table.finish_match();
    table.lose(1);
    table.bring_back(1);
    assert_eq!(table.guests[&1].history.len(), 1);
    assert_eq!(table.verdicts, [Verdict::Fair; 2]);
}

#[test]
fn a_table_with_no_inviter_waits_for_a_sleeper_as_long_as_a_guest_keeps_trying() {
    let plan = Unattended { guests: 1, matches: 3 };
    let state = RoomState::new(short_match(), HASHED_PASS.into(), None, Some(plan));
    let mut table = SimulatedTable::empty(state);
    table.welcome(0, person("Nadia", Wish::Play));
    table.play_until(|table| table.position() > 0);
    table.finish_match();
    table.lose(0);
    table.wait(2 * ROOM_CONFIG.limits.grace.0);
    assert!(!table.room.is_done());
    table.wait(ROOM_CONFIG.limits.come_back.0);
    assert!(table.room.is_done());
}

#[test]
fn two_people_of_one_name_are_told_apart_even_if_it_has_no_letter() {
    let table = SimulatedTable::of_people(short_match(), &[":)", ":)"]);
    assert_eq!(table.room.state().names(), [":)", ":) 2"]);
}
