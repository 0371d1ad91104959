//! Hidden cards, and the shuffle.

use serde_json::Value;

use crate::net::{SimulatedTable, Verdict};
use crate::rules::{Game, Seat};

#[test]
fn a_guest_is_sent_no_card_before_its_seat_can_know_it() {
    for seed in 0..4 {
        let mut table = SimulatedTable::unattended(2, Some(seed));
        table.play_until(|table| table.verdicts.len() == 2);
        let record = table.room.record().unwrap();
        let mut games: Vec<_> = record.replay().map(|(before, ..)| before).collect();
        games.push(record.game().clone());

        for (&peer, messages) in &table.sent {
            // Each peer has the seat of its number.
            let seat = Seat::ALL[peer as usize];
            for message in messages.iter().filter(|message| message["type"] != "finished") {
                let game = &games[message["position"].as_u64().unwrap() as usize];
                assert_holds_no_secret(&message.to_string(), game, seat);
            }
        }
    }
}

fn assert_holds_no_secret(text: &str, game: &Game, receiver: Seat) {
    assert!(!text.contains("seed"), "{text}");
    let other_seats = Seat::ALL.into_iter().filter(|&seat| seat != receiver);
    for card in other_seats.flat_map(|seat| game.hand(seat).iter()) {
        assert!(!text.contains(&format!("\"{card}\"")), "{text}");
    }
}

fn verdict(seed: Option<u64>, forge: fn(&mut Value)) -> Verdict {
    let mut table = SimulatedTable::unattended(1, seed);
    table.forge = forge;
    table.play_until(|table| !table.verdicts.is_empty());
    assert_eq!(table.verdicts.len(), 1);
    table.verdicts[0]
}

fn zeros() -> Value {
    "0".repeat(64).into()
}

#[test]
fn the_verdict_tells_a_fair_shuffle_from_a_fixed_or_a_false_one() {
    assert_eq!(verdict(None, |_| {}), Verdict::Fair);
    assert_eq!(verdict(Some(1), |_| {}), Verdict::HostsDeals);

    let another_secret = |message: &mut Value| {
        if let Some(secret) = message.get_mut("secret") {
            *secret = zeros();
        }
    };
    assert_eq!(verdict(None, another_secret), Verdict::Differs);

    // The shares that count are not those that were listed before the guest gave its own.
    let other_pledges = |message: &mut Value| {
        if let Some(pledges) = message.get_mut("pledges") {
            pledges[0] = zeros();
        }
    };
    assert_eq!(verdict(None, other_pledges), Verdict::HostsDeals);

    // The guest is dealt another seat's cards than the lobby had given them.
    let another_seat = |message: &mut Value| {
        if message["stage"] == "gathering" {
            message["seat"] = 1.into();
        }
    };
    assert_eq!(verdict(None, another_seat), Verdict::HostsDeals);
}
