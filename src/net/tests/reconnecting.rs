//! A guest who loses the connection.

use std::time::Duration;

use super::harness::{SEAT_0, SEAT_1};
use crate::host::{Update, Wait};
use crate::net::simulation::{HASHED_PASS, identity_of};
use crate::net::{Guest, Introduction, News, SimulatedTable, Verdict};

#[test]
fn a_bot_covers_for_a_guest_after_the_grace_and_the_seat_is_still_theirs() {
    let mut table = SimulatedTable::unattended(2, Some(5));
    table.play_until(|table| table.position() > 5);
    let lost_at = table.now;
    let lost_guest = table.cut_off(1);
    table.play_until(|table| table.position() > 30);
    assert!(table.now - lost_at >= Duration::from_secs(30));

    table.connect(1, identity_of(1), lost_guest);
    table.play_until(|table| table.verdicts.len() == 2);
    let was_covered = |peer| table.guests[&peer].guest.witness().unwrap().was_covered;
    assert!(was_covered(1) && !was_covered(0));
    assert_eq!(table.guests[&1].guest.seat(), Some(SEAT_1));
    assert_eq!(table.verdicts, [Verdict::HostsDeals; 2]);
}

#[test]
fn a_restarted_guest_holds_the_host_to_what_it_saw_before() {
    let verdict_after_restart = |has_seen_another_match: bool| {
        let mut table = SimulatedTable::unattended(1, None);
        table.play_until(|table| table.position() > 5);
        let mut saved = table.cut_off(0).witness_to_save().unwrap();
        assert_eq!(saved.seen.len(), table.position());
        if has_seen_another_match {
            saved.seen.reverse();
        }
        let guest = Guest::new(Introduction::default(), Some(HASHED_PASS.into()), Some(saved));
        table.connect(0, identity_of(0), guest);
        table.play_until(|table| !table.verdicts.is_empty());
        table.verdicts[0]
    };
    assert_eq!(verdict_after_restart(false), Verdict::Fair);
    assert_eq!(verdict_after_restart(true), Verdict::Differs);
}

#[test]
fn a_guest_with_no_connection_can_still_tell_the_match_so_far() {
    let mut table = SimulatedTable::unattended(1, Some(5));
    assert_eq!(table.guests[&0].guest.match_so_far(table.now), []);
    table.play_until(|table| table.position() > 5 && table.turn() == Some(SEAT_0));
    table.guests.get_mut(&0).unwrap().is_idle = true;
    table.wait(Duration::from_secs(10));
    let mut guest = table.cut_off(0);
    guest.disconnected();

    let seconds_left = |now| {
        let news = guest.match_so_far(now);
        let [
            News::Update(Update::Snapshot { seen, .. }),
            News::Update(Update::Waiting(Wait::Card { timer })),
        ] = &news[..]
        else {
            panic!("{news:?}")
        };
        assert_eq!(seen.len(), table.position());
        timer.left
    };
    let later = table.now + Duration::from_secs(20);
    assert_eq!(seconds_left(table.now) - seconds_left(later), 20.0);
}
