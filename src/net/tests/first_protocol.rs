//! Playing with the release that speaks protocol 1.

use std::collections::BTreeSet;
use std::time::Duration;

use serde_json::Value;

use super::harness::{PROTOCOL_SAMPLE, hello, person};
use crate::net::bytes::Bytes32;
use crate::net::simulation::{HASHED_PASS, identity_of, short_match};
use crate::net::wire;
use crate::net::{Dismissal, Ending, GuestRequest, InviterRequest, News, SimulatedTable, Wish};
use crate::rules::Calls;

fn sample(direction: &str) -> Vec<Value> {
    let lines = PROTOCOL_SAMPLE.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    lines.filter_map(|line| line.get(direction).cloned()).collect()
}

/// Each type of message with each of its fields.
fn fields_of(messages: &[Value]) -> BTreeSet<String> {
    let mut fields = BTreeSet::new();
    for message in messages {
        let names = message.as_object().unwrap().keys();
        fields.extend(names.map(|name| format!("{} {name}", message["type"])));
    }
    fields
}

#[test]
fn a_guest_of_protocol_1_plays_two_matches_and_is_sent_only_what_its_sample_has() {
    let mut table = SimulatedTable::of_people(short_match(), &["Nadia"]);
    let mut hello = sample("to_host").remove(0);
    hello["pass"] = serde_json::to_value(Bytes32::from(HASHED_PASS)).unwrap();
    table.connect(1, identity_of(1), person("", Wish::Play));
    let old = table.guests.get_mut(&1).unwrap();
    old.keeps_records = true;
    old.guest.take_outgoing();
    table.room.received(1, &wire::encode(&hello), table.now);

    for _ in 0..2 {
        table.step();
        table.start_match();
        table.guest_asks(0, GuestRequest::Break(true));
        table.finish_match();
    }
    table.start_match();
    table.inviter_asks(InviterRequest::Abandon);
    table.adjourn_and_reopen();

    assert_eq!(table.departed[&1].history.iter().filter(|it| it.is_finished()).count(), 2);
    assert_eq!(table.endings[&1], Ending::Dismissed(Dismissal::HostLeft));
    let unknown = &fields_of(&table.sent[&1]) - &fields_of(&sample("to_guest"));
    assert_eq!(unknown, BTreeSet::new());
    assert!(table.sent[&1].iter().all(|message| !message.to_string().contains("stood")));
}

#[test]
fn a_guest_follows_a_host_of_protocol_1_and_sends_it_nothing_newer() {
    let mut guest = person("Nadia", Wish::Play);
    guest.connected();
    // Up to the second card, the sample is of one match.
    for message in &sample("to_guest")[1..7] {
        guest.received(&wire::encode(message), Duration::ZERO).unwrap();
        guest.ask(GuestRequest::Ready(true));
        guest.ask(GuestRequest::Break(true));
    }
    assert_eq!(guest.knowledge().unwrap().position(), 2);
    assert!(guest.take_news().iter().any(|news| matches!(news, News::Lobby(_))));

    let outgoing = guest.take_outgoing();
    let sent: Vec<Value> =
        outgoing.iter().map(|line| serde_json::from_slice(line).unwrap()).collect();
    assert_eq!(sent.iter().map(|it| &it["type"]).collect::<Vec<_>>(), ["hello", "pledge"]);
    assert_eq!(sent[0]["protocol"], 1);
}

#[test]
fn a_guest_of_protocol_1_is_told_to_update_when_the_rules_are_beyond_it() {
    let mut table = SimulatedTable::of_people(short_match(), &["Nadia"]);
    table.stranger_sends(5, &hello(Some(HASHED_PASS)));
    let mut rules = short_match();
    rules.rules.0.calls = Calls::Early;
    table.inviter_asks(InviterRequest::Change(rules));
    table.stranger_sends(6, &hello(Some(HASHED_PASS)));
    for peer in [5, 6] {
        assert_eq!(table.last_message_to(peer)["reason"], "version");
        assert_eq!(table.last_message_to(peer)["protocol"], 2);
        assert!(table.sent[&peer].iter().all(|message| !message.to_string().contains("early")));
    }
    table.start_match();
    table.finish_match();
}
