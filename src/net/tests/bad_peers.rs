//! Guests and hosts that break the protocol.

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use serde_json::{Value, json};

use super::harness::{
    PROTOCOL_SAMPLE, SEAT_0, SECOND_PROTOCOL_SAMPLE, invited_guest, uninvited_guest,
};
use crate::net::simulation::identity_of;
use crate::net::wire::{self, ToHost};
use crate::net::{Ending, SimulatedTable};
use crate::rules::Action;

#[test]
fn a_repeated_request_plays_no_second_card_and_a_flood_costs_only_its_sender() {
    let mut table = SimulatedTable::unattended(2, Some(3));
    table.play_until(|table| table.turn() == Some(SEAT_0));
    let position = table.position();
    let hand = table.room.record().unwrap().game().hand(SEAT_0);
    for card in hand.iter() {
        let line = Action::Play { seat: SEAT_0, card }.to_string();
        table.room.received(0, &wire::encode(&ToHost::Move { position, line }), table.now);
    }
    assert_eq!(table.position(), position + 1);

    for _ in 0..1000 {
        table.room.received(0, br#"{"type":"hold","on":true}"#, table.now);
    }
    table.deliver();
    assert_eq!(table.last_message_to(0)["reason"], "misbehaved");
    table.play_until(|table| table.verdicts.len() == 1);
}

#[test]
fn a_new_connection_brings_a_flooder_no_new_allowance() {
    let mut table = SimulatedTable::unattended(2, Some(3));
    table.play_until(|table| table.turn() == Some(SEAT_0));
    for _ in 0..1000 {
        table.room.received(0, br#"{"type":"hold","on":true}"#, table.now);
    }
    table.deliver();
    table.now += Duration::from_secs(1);
    table.connect(7, identity_of(0), invited_guest());
    table.play_until(|table| table.sent.contains_key(&7));
    assert_eq!(table.lobby_of(7).seat, Some(SEAT_0));

    // A fresh allowance would cover these.
    for _ in 0..150 {
        table.room.received(7, br#"{"type":"hold","on":true}"#, table.now);
    }
    table.deliver();
    assert_eq!(table.last_message_to(7)["reason"], "misbehaved");
}

#[test]
fn a_host_earns_no_allowance_by_calling_for_a_share() {
    let messages = an_honest_hosts_messages();
    let draw = messages.iter().position(|message| message["type"] == "draw").unwrap();
    let mut lines = lines_of(&messages[..draw]);
    lines.extend(vec![messages[draw].to_string(); 6000]);
    assert_eq!(new_guest_receives(&lines), bad_host("it sends too fast"));
}

/// What a new guest makes of these lines, up to the first that ends its visit.
fn new_guest_receives(lines: &[String]) -> Result<(), Ending> {
    let mut guest = uninvited_guest();
    for line in lines {
        guest.received(line.as_bytes(), Duration::ZERO)?;
    }
    Ok(())
}

/// All that a host sends to its one guest in a whole match.
fn an_honest_hosts_messages() -> Vec<Value> {
    let mut table = SimulatedTable::unattended(1, Some(4));
    table.play_until(|table| !table.verdicts.is_empty());
    table.sent[&0].clone()
}

fn lines_of(messages: &[Value]) -> Vec<String> {
    messages.iter().map(Value::to_string).collect()
}

fn bad_host(why: &str) -> Result<(), Ending> {
    Err(Ending::BadHost(why.to_owned()))
}

#[test]
fn a_bad_host_ends_the_visit_with_a_reason() {
    assert_eq!(new_guest_receives(&["{".to_owned()]), bad_host("it sent nonsense"));

    let honest = an_honest_hosts_messages();
    let index_of = |kind: &str| honest.iter().position(|message| message["type"] == kind).unwrap();
    let first_action = index_of("applied");
    let finished = index_of("finished");
    let after = |count: usize, message: &Value| {
        let mut lines = lines_of(&honest[..count]);
        lines.push(message.to_string());
        new_guest_receives(&lines)
    };
    assert_eq!(after(finished, &honest[finished]), Ok(()));

    assert_eq!(after(0, &honest[finished]), bad_host("it ended too soon"));
    assert_eq!(after(first_action + 1, &honest[finished]), bad_host("it ended too soon"));
    assert_eq!(
        after(first_action + 1, &honest[first_action]),
        bad_host("its actions are out of order")
    );
    let mut unreadable = honest[finished].clone();
    unreadable["record"] = "no record".into();
    assert_eq!(after(finished, &unreadable), bad_host("its record cannot be read"));
}

#[test]
fn a_host_of_another_version_is_named_as_newer_or_older() {
    let closed_by = |protocol: u32| {
        let closed =
            json!({"position": 0, "type": "closed", "reason": "version", "protocol": protocol});
        new_guest_receives(&[closed.to_string()])
    };
    assert_eq!(closed_by(3), Err(Ending::UpdateYours));
    assert_eq!(closed_by(0), Err(Ending::HostMustUpdate));
}

/// Every number, string, flag and null in a value.
fn leaves(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Array(items) => items.iter_mut().flat_map(leaves).collect(),
        Value::Object(fields) => fields.values_mut().flat_map(leaves).collect(),
        leaf => vec![leaf],
    }
}

/// The messages, with one value in one of them replaced.
fn twisted(messages: &[Value], replacements: &[Value], rng: &mut ChaCha8Rng) -> Vec<String> {
    let mut all = Value::from(messages);
    let replacement = replacements.iter().choose(rng).unwrap();
    let leaf = leaves(&mut all).into_iter().choose(rng).unwrap();
    *leaf = replacement.clone();
    lines_of(all.as_array().unwrap())
}

#[test]
fn no_twisted_message_makes_either_side_panic() {
    let sample: Vec<Value> = PROTOCOL_SAMPLE
        .lines()
        .chain(SECOND_PROTOCOL_SAMPLE.lines())
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let mut replacements = vec![
        json!(u64::MAX),
        json!(-1),
        json!(255),
        json!(1e38),
        json!(""),
        json!("\u{1b}é"),
        Value::Null,
    ];
    for leaf in leaves(&mut Value::from(sample.clone())) {
        replacements.push(leaf.clone());
    }
    // The guest that sends them has said hello already.
    let to_host: Vec<_> =
        sample.iter().filter_map(|line| line.get("to_host")).skip(1).cloned().collect();
    let to_guest = an_honest_hosts_messages();
    // So a guest that refuses them does so because of the twist.
    assert_eq!(new_guest_receives(&lines_of(&to_guest)), Ok(()));

    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let mut refused = 0;
    for _ in 0..1000 {
        crate::probe::send_to_host(twisted(&to_host, &replacements, rng).join("\n").as_bytes());
        let outcome = new_guest_receives(&twisted(&to_guest, &replacements, rng));
        if outcome.is_err() {
            refused += 1;
        }
    }
    assert!(refused > 500, "{refused}");
}
