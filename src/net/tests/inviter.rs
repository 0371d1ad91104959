//! What the inviter can do.

use super::harness::{SEAT_1, invited_guest, uninvited_guest};
use crate::net::simulation::{ROOM_CONFIG, identity_of, short_match};
use crate::net::{Dismissal, Ending, InviterRequest, SimulatedTable};

fn knocking_peers(table: &SimulatedTable) -> Vec<u64> {
    table.room.knocks().iter().map(|knock| knock.peer).collect()
}

#[test]
fn a_guest_who_is_turned_away_cannot_knock_again_and_one_who_is_admitted_sits_down() {
    let mut table = SimulatedTable::with_inviter(short_match(), 1);
    for peer in [5, 6] {
        table.connect(peer, identity_of(peer), uninvited_guest());
    }
    table.step();
    assert_eq!(knocking_peers(&table), [5, 6]);

    table.inviter_asks(InviterRequest::TurnAway(5));
    assert_eq!(table.endings[&5], Ending::Dismissed(Dismissal::NotInvited));
    assert_eq!(knocking_peers(&table), [6]);

    table.connect(7, identity_of(5), uninvited_guest());
    table.step();
    assert_eq!(table.endings.get(&7), Some(&Ending::Dismissed(Dismissal::Removed)));
    assert_eq!(knocking_peers(&table), [6]);

    table.inviter_asks(InviterRequest::Admit(6));
    assert_eq!(table.last_lobby_of(6)["seat"], 1);
    assert!(knocking_peers(&table).is_empty());
}

#[test]
fn a_removed_guest_stays_out_even_with_the_invitation_and_their_seat_is_free() {
    let mut table = SimulatedTable::with_inviter(short_match(), 2);
    assert_eq!(table.last_lobby_of(0)["places"][1]["player"], "human");

    table.inviter_asks(InviterRequest::Remove(SEAT_1));
    assert_eq!(table.endings[&1], Ending::Dismissed(Dismissal::Removed));
    assert_ne!(table.last_lobby_of(0)["places"][1]["player"], "human");

    table.connect(2, identity_of(1), invited_guest());
    table.invite(3);
    table.step();
    assert_eq!(table.endings.get(&2), Some(&Ending::Dismissed(Dismissal::Removed)));
    assert_eq!(table.last_lobby_of(3)["seat"], 1);
}

#[test]
fn a_bot_plays_at_once_for_a_guest_who_is_removed_in_a_match() {
    let mut table = SimulatedTable::with_inviter(short_match(), 2);
    table.guests.get_mut(&1).unwrap().is_idle = true;
    table.inviter_asks(InviterRequest::Start);
    table.play_until(|table| table.turn() == Some(SEAT_1));

    let removed_at = table.now;
    table.inviter_asks(InviterRequest::Remove(SEAT_1));
    assert_eq!(table.last_lobby_of(0)["places"][1]["covered"], true);
    table.play_until(|table| table.turn() != Some(SEAT_1));
    assert!(table.now - removed_at < ROOM_CONFIG.limits.grace.0);
    table.play_until(|table| table.verdicts.len() == 1);
}
