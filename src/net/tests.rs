//! A room and its guests, with the test for a network and a clock.

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use serde_json::Value;

use super::files::{SavedSeat, SavedTable};
use super::guest::Guest;
use super::rehearsal::{PASS, Rehearsal};
use super::wire::{self, Bytes, ToGuest, ToHost};
use super::*;
use crate::rules::{Action, Card, Seat};

fn hello(pass: Option<[u8; 32]>) -> Vec<u8> {
    let (name, portrait) = ("Nadia\u{1b}[2J\n".into(), String::new());
    wire::encode(&ToHost::Hello {
        protocol: 1,
        pass: pass.map(Bytes::from),
        name,
        portrait,
        seat: None,
    })
}

fn last_word(table: &mut Rehearsal, peer: u64) -> Value {
    table.deliver();
    serde_json::from_slice(
        table.heard.iter().rfind(|(to, _)| *to == peer).map(|(_, line)| line).unwrap(),
    )
    .unwrap()
}

#[test]
fn a_guest_is_sent_no_card_before_its_seat_can_know_it() {
    for seed in 0..4 {
        let mut table = Rehearsal::new(2, Some(seed));
        table.play_until(|table| table.verdicts.len() == 2);
        let record = table.room.record().unwrap().clone();
        let games: Vec<_> =
            record.replay().map(|(game, ..)| game).chain([record.game().clone()]).collect();
        for (peer, line) in &table.heard {
            let (message, text) =
                (serde_json::from_slice::<Value>(line).unwrap(), String::from_utf8_lossy(line));
            let game = &games[message["position"].as_u64().unwrap() as usize];
            let others = Seat::ALL.into_iter().filter(|seat| u64::from(seat.number()) != *peer);
            let hidden: Vec<Card> = others.flat_map(|seat| game.hand(seat).iter()).collect();
            let is_over = message["type"] == "finished";
            assert!(is_over || !text.contains("seed"), "{text}");
            assert!(
                is_over || hidden.iter().all(|card| !text.contains(&format!("\"{card}\""))),
                "{text}"
            );
        }
    }
}

#[test]
fn the_verdict_tells_a_fair_shuffle_from_a_fixed_or_a_false_one() {
    let verdicts = |seed, forge: fn(&mut Value)| {
        let mut table = Rehearsal::new(1, seed);
        table.forge = forge;
        table.play_until(|table| !table.verdicts.is_empty());
        table.verdicts
    };
    assert_eq!(verdicts(None, |_| {}), [Verdict::Fair]);
    assert_eq!(verdicts(Some(1), |_| {}), [Verdict::HostsDeals]);
    let other_secret = |message: &mut Value| {
        message.get_mut("secret").into_iter().for_each(|it| *it = "0".repeat(64).into())
    };
    assert_eq!(verdicts(None, other_secret), [Verdict::Differs]);
    // The shares that count are not those that were listed before the guest gave its own.
    let other_list = |message: &mut Value| {
        message.get_mut("pledges").into_iter().for_each(|it| it[0] = "0".repeat(64).into())
    };
    assert_eq!(verdicts(None, other_list), [Verdict::HostsDeals]);
    // The guest is dealt another seat's cards than the lobby had given them.
    let other_seat = |message: &mut Value| {
        if message["stage"] == "gathering" {
            message["seat"] = 1.into();
        }
    };
    assert_eq!(verdicts(None, other_seat), [Verdict::HostsDeals]);
}

#[test]
fn only_the_invited_get_a_seat_and_a_name_stays_plain() {
    let mut table = Rehearsal::new(3, None);
    table.guests.clear();
    for (peer, line, answer) in [
        (10, hello(Some([9; 32])), "not_invited"),
        (11, hello(None), "not_invited"),
        (12, br#"{"protocol":2,"greeting":[]}"#.to_vec(), "version"),
        (13, br#"{"type":"move","position":0,"line":"deal"}"#.to_vec(), "misbehaved"),
        (14, vec![b' '; 5000], "misbehaved"),
    ] {
        table.room.connected(peer, [peer as u8; 32].into(), Duration::ZERO);
        table.room.received(peer, &line, Duration::ZERO);
        assert_eq!(last_word(&mut table, peer)["reason"], answer);
    }
    table.room.connected(15, [15; 32].into(), Duration::ZERO);
    table.room.received(15, &hello(Some(PASS)), Duration::ZERO);
    let lobby = last_word(&mut table, 15);
    let name = lobby["places"][lobby["seat"].as_u64().unwrap() as usize]["name"].as_str().unwrap();
    assert!(name.starts_with("Nadia") && !name.contains(char::is_control), "{name:?}");
}

#[test]
fn a_repeated_request_plays_no_second_card_and_a_flood_costs_only_its_sender() {
    let mut table = Rehearsal::new(2, Some(3));
    let own = Seat::ALL[0];
    table.play_until(|table| {
        table.room.record().is_some_and(|it| it.game().board().turn() == Some(own))
    });
    let record = table.room.record().unwrap().clone();
    for card in record.game().hand(own).iter() {
        let line = Action::Play { seat: own, card }.to_string();
        let request = wire::encode(&ToHost::Move { position: record.actions().len(), line });
        table.room.received(0, &request, table.now);
    }
    assert_eq!(table.room.record().unwrap().actions().len(), record.actions().len() + 1);

    (0..1000).for_each(|_| table.room.received(0, br#"{"type":"hold","on":true}"#, table.now));
    assert_eq!(last_word(&mut table, 0)["reason"], "misbehaved");
    table.play_until(|table| table.verdicts.len() == 1);
}

#[test]
fn a_bot_covers_for_a_guest_after_the_grace_and_the_seat_is_still_theirs() {
    let mut table = Rehearsal::new(2, Some(5));
    let position = |table: &Rehearsal| table.room.record().map_or(0, |it| it.actions().len());
    table.play_until(|table| position(table) > 5);
    let (away, lost_at) = (table.guests.remove(&1).unwrap(), table.now);
    table.room.disconnected(1, lost_at);
    table.play_until(|table| position(table) > 30);
    assert!(table.now - lost_at >= Duration::from_secs(30));

    table.arrive(1, away.guest);
    table.play_until(|table| table.verdicts.len() == 2);
    assert_eq!(
        [0, 1].map(|peer| table.guests[&peer].guest.witness().unwrap().was_covered),
        [false, true]
    );
    assert_eq!(
        (table.guests[&1].guest.seat(), &table.verdicts[..]),
        (Some(Seat::ALL[1]), &[Verdict::HostsDeals; 2][..])
    );
}

#[test]
fn a_rematch_waits_for_a_lost_guest_and_does_not_follow_from_the_last_seed() {
    let mut table = Rehearsal::new(2, Some(5));
    table.play_until(|table| table.verdicts.len() == 2);
    let lost = table.guests.remove(&1).unwrap();
    table.room.disconnected(1, table.now);
    table.room.command(InviterRequest::Start, table.now);
    assert!(table.room.record().is_some());

    table.arrive(1, lost.guest);
    table.play_until(|table| table.verdicts.len() == 3);
    table.guests.values_mut().for_each(|it| it.guest.has_filed_the_record());
    table.room.command(InviterRequest::Start, table.now);
    table.play_until(|table| table.verdicts.len() == 5);
    assert_eq!(table.verdicts[3..], [Verdict::Fair; 2]);
}

#[test]
fn a_tables_files_are_made_whole_after_a_write_has_failed() {
    let home = tempfile::tempdir().unwrap();
    let store = crate::store::Store::new(Some(home.path().into()));
    let table: SavedTable =
        serde_json::from_str(include_str!("../../tests/formats/friends-v1/table-0.json")).unwrap();
    let (mut file, path) = (TableFile::new(&store), home.path().join("friends/table-0.json"));
    std::fs::create_dir(&path).unwrap();
    assert!(file.keep(&table, None).is_err());
    std::fs::remove_dir(&path).unwrap();
    assert!(file.keep(&table, None).is_ok() && path.is_file());
}

#[test]
fn a_bad_host_ends_the_visit_with_a_reason() {
    let ending = |line: &str| {
        Guest::new(Introduction::default(), None, None).received(line.as_bytes(), Duration::ZERO)
    };
    assert!(matches!(ending("{"), Err(Ending::BadHost(_))));
    assert!(matches!(
        ending(r#"{"position":0,"type":"finished","record":"","secret":"0"}"#),
        Err(Ending::BadHost(_))
    ));
    let closed = |protocol| {
        ending(&format!(
            r#"{{"position":0,"type":"closed","reason":"version","protocol":{protocol}}}"#
        ))
    };
    assert_eq!([closed(2), closed(0)], [Err(Ending::UpdateYours), Err(Ending::HostMustUpdate)]);
}

#[test]
fn an_invitation_is_found_in_a_chat_and_a_cut_one_is_named() {
    let text = include_str!("../../tests/formats/invitation-v1.txt").trim();
    let invitation = Invitation::find(text).unwrap();
    assert_eq!(invitation.to_string(), text);
    let (start, end) = text.split_at(40);
    for message in [
        format!("Ronda tonight? {text} see you"),
        format!("> «{start}\n> {end}»"),
        text.to_uppercase(),
    ] {
        assert_eq!(Invitation::find(&message).as_ref(), Ok(&invitation), "{message}");
    }
    assert_eq!(
        [start, "ronda at nine"].map(Invitation::find),
        [Err(BadInvitation::Damaged), Err(BadInvitation::Missing)]
    );
}

#[test]
fn the_first_protocol_and_the_first_files_read_and_write_the_same() {
    fn same<T: serde::Serialize + serde::de::DeserializeOwned>(text: &str) {
        let written = wire::encode(&serde_json::from_str::<T>(text).expect(text));
        assert_eq!(
            serde_json::from_slice::<Value>(&written).unwrap(),
            serde_json::from_str::<Value>(text).unwrap()
        );
    }
    for line in include_str!("../../tests/formats/protocol-v1.jsonl").lines() {
        let line: Value = serde_json::from_str(line).unwrap();
        match (line.get("to_host"), line.get("to_guest")) {
            (Some(message), _) => same::<ToHost>(&message.to_string()),
            (_, message) => same::<ToGuest>(&message.unwrap().to_string()),
        }
    }
    same::<SavedSeat>(include_str!("../../tests/formats/friends-v1/seat-0.json"));
    same::<SavedTable>(include_str!("../../tests/formats/friends-v1/table-0.json"));
}

/// Each message in turn gets one value of another message, or an extreme one.
#[test]
fn no_twisted_message_makes_either_side_panic() {
    fn leaves(value: &mut Value) -> Vec<&mut Value> {
        match value {
            Value::Array(items) => items.iter_mut().flat_map(leaves).collect(),
            Value::Object(fields) => fields.values_mut().flat_map(leaves).collect(),
            leaf => vec![leaf],
        }
    }
    let sample = include_str!("../../tests/formats/protocol-v1.jsonl").lines();
    let mut sample: Value =
        sample.map(|line| serde_json::from_str::<Value>(line).unwrap()).collect();
    let mut values: Vec<Value> = leaves(&mut sample).into_iter().map(|leaf| leaf.clone()).collect();
    values.extend([
        u64::MAX.into(),
        (-1).into(),
        255.into(),
        1e38.into(),
        "".into(),
        "\u{1b}é".into(),
        Value::Null,
    ]);
    let mut table = Rehearsal::new(1, Some(4));
    table.play_until(|table| !table.verdicts.is_empty());
    let to_guest: Vec<Value> =
        table.heard.iter().map(|(_, line)| serde_json::from_slice(line).unwrap()).collect();
    let to_host: Vec<_> =
        sample.as_array().unwrap().iter().filter_map(|line| line.get("to_host").cloned()).collect();

    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let mut twisted = |messages: &[Value]| {
        let mut all = Value::from(messages);
        *leaves(&mut all).into_iter().choose(rng).unwrap() =
            values.iter().choose(rng).unwrap().clone();
        all.as_array().unwrap().iter().map(Value::to_string).collect::<Vec<_>>()
    };
    let mut refused = 0;
    for _ in 0..1000 {
        crate::probe::send_to_host(twisted(&to_host[1..]).join("\n").as_bytes());
        let mut guest = Guest::new(Introduction::default(), None, None);
        refused += usize::from(
            twisted(&to_guest)
                .iter()
                .any(|line| guest.received(line.as_bytes(), Duration::ZERO).is_err()),
        );
    }
    assert!(refused > 500, "{refused}");
}
