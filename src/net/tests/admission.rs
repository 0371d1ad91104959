//! Who gets a seat.

use super::harness::{SEAT_1, hello, invited_guest};
use crate::net::simulation::{HASHED_PASS, identity_of};
use crate::net::{Dismissal, Ending, SimulatedTable};

#[test]
fn only_the_invited_get_a_seat_and_a_name_stays_plain() {
    let mut table = SimulatedTable::unattended(3, None);
    table.guests.clear();
    for (peer, line, reason) in [
        (10, hello(Some([9; 32])), "not_invited"),
        (11, hello(None), "not_invited"),
        (12, br#"{"protocol":3,"greeting":[]}"#.to_vec(), "version"),
        (13, br#"{"type":"move","position":0,"line":"deal"}"#.to_vec(), "misbehaved"),
        (14, vec![b' '; 5000], "misbehaved"),
    ] {
        table.stranger_sends(peer, &line);
        assert_eq!(table.last_message_to(peer)["reason"], reason);
    }

    table.stranger_sends(15, &hello(Some(HASHED_PASS)));
    let lobby = table.last_message_to(15);
    let seat = lobby["seat"].as_u64().unwrap() as usize;
    let name = lobby["places"][seat]["name"].as_str().unwrap();
    assert!(name.starts_with("Nadia") && !name.contains(char::is_control), "{name:?}");
}

#[test]
fn a_second_connection_with_the_same_key_replaces_the_first_in_its_seat() {
    let mut table = SimulatedTable::unattended(2, Some(5));
    table.play_until(|table| table.position() > 5);

    // The invitation alone takes nobody's seat.
    table.invite(8);
    table.step();
    assert_eq!(table.endings[&8], Ending::Dismissed(Dismissal::Full));
    assert!(!table.endings.contains_key(&1));

    table.connect(9, identity_of(1), invited_guest());
    table.step();
    assert_eq!(table.endings[&1], Ending::Dismissed(Dismissal::Replaced));
    assert_eq!(table.guests[&9].guest.seat(), Some(SEAT_1));

    // The end of the old connection is not the loss of the new one.
    table.room.disconnected(1, table.now);
    table.deliver();
    assert_eq!(table.last_lobby_of(0)["places"][1]["connected"], true);
    table.play_until(|table| table.verdicts.len() == 2);
}
