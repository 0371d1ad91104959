//! An evening in which people come, go, rest and adjourn in any order.

use std::collections::{BTreeMap, BTreeSet};

use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::harness::person;
use crate::config::HouseRules;
use crate::net::lobby::PeerId;
use crate::net::room::RoomState;
use crate::net::simulation::{HASHED_PASS, identity_of, short_match};
use crate::net::{
    Guest, GuestRequest, InviterRequest, SimulatedTable, TableRules, TableStage, Verdict, Wish,
};
use crate::notation::read_rules;
use crate::rules::{Seat, Seen};

const PEOPLE: PeerId = 6;
const EVENTS: usize = 120;

struct Evening {
    table: SimulatedTable,
    rng: ChaCha8Rng,
    /// The seeds of the matches that each person has been dealt cards in.
    played: BTreeMap<PeerId, BTreeSet<u64>>,
}

impl Evening {
    fn new(seed: u64) -> Self {
        let rules = HouseRules(read_rules("target=11").unwrap());
        let rules = TableRules { rules, turn_clock: Some(15), ..short_match() };
        let mut table =
            SimulatedTable::empty(RoomState::new(rules, HASHED_PASS.into(), None, None));
        for peer in 0..PEOPLE {
            table.welcome(peer, person("Guest", if peer == 1 { Wish::Watch } else { Wish::Play }));
        }
        Self { table, rng: ChaCha8Rng::seed_from_u64(seed), played: BTreeMap::new() }
    }

    fn something_happens(&mut self) {
        let Self { table, rng, .. } = self;
        let here = table.guests.keys().copied().choose(rng);
        let away = table.departed.keys().copied().choose(rng);
        let seat = Seat::ALL[rng.random_range(0..4)];
        let is_on = rng.random();
        let request = match (rng.random_range(0..20), here, away) {
            (0..3, Some(peer), _) => return table.lose(peer),
            (3..8, _, Some(peer)) => return table.bring_back(peer),
            (8, ..) => return table.adjourn_and_reopen(),
            (9, ..) if is_on => return table.inviter_asks(InviterRequest::Abandon),
            (10, ..) => return table.inviter_asks(InviterRequest::Break(seat, is_on)),
            (11..14, ..) => return table.inviter_asks(InviterRequest::Start),
            (14, ..) => GuestRequest::Break(is_on),
            (15, ..) => GuestRequest::Sit(is_on.then_some(seat)),
            _ => GuestRequest::Ready(true),
        };
        if let Some(simulated) = here.and_then(|peer| table.guests.get_mut(&peer)) {
            simulated.guest.ask(request);
        }
    }

    fn step(&mut self) {
        let seats_before = self.seats();
        let was_playing = self.table.room.stage() == TableStage::Playing;
        let told_before: BTreeMap<_, _> =
            self.table.sent.iter().map(|(&peer, all)| (peer, all.len())).collect();
        self.table.step();

        let seats = self.seats();
        for (peer, seat) in seats_before {
            let is_away = self.table.departed.contains_key(&peer);
            assert!(!is_away || seats.contains_key(&peer), "{peer} has lost their seat");
            assert!(!was_playing || seats[&peer] == seat, "{peer} has been moved");
        }
        let Some(record) = self.table.room.record().filter(|it| !it.is_finished()) else { return };
        for (&peer, simulated) in &self.table.guests {
            if !simulated.guest.seen().is_empty() && simulated.guest.seat().is_some() {
                self.played.entry(peer).or_default().insert(record.header.setup.seed);
            }
            let others = Seat::ALL.into_iter().filter(|seat| seats.get(&peer) != Some(seat));
            let hidden: Vec<_> = others.flat_map(|seat| record.game().hand(seat).iter()).collect();
            // The first deck has no card twice, so any that is named is this one.
            let news = self.table.sent[&peer][told_before[&peer]..].iter();
            let is_of_this_deck = |it: &&serde_json::Value| {
                it["type"] == "applied" && record.game().board().deck() == 1
            };
            for text in news.filter(is_of_this_deck).map(ToString::to_string) {
                assert!(!hidden.iter().any(|card| text.contains(&format!("\"{card}\""))), "{text}");
            }
            if !seats.contains_key(&peer) {
                assert_watcher_holds_no_hand(&simulated.guest);
            }
        }
    }

    fn seats(&self) -> BTreeMap<PeerId, Seat> {
        let seat_of =
            |peer| Some((peer, self.table.room.state().seat_of_identity(identity_of(peer))?));
        (0..PEOPLE).filter_map(seat_of).collect()
    }

    /// Everyone comes back, and the match that is under way is played out.
    fn end(&mut self) {
        for peer in self.table.departed.keys().copied().collect::<Vec<_>>() {
            self.table.bring_back(peer);
        }
        self.table.inviter_asks(InviterRequest::Postpone);
        for _ in 0..10 {
            self.step();
        }
        self.table.finish_match();
    }
}

fn assert_watcher_holds_no_hand(watcher: &Guest) {
    for seen in watcher.knowledge().map_or(&[][..], |known| known.seen()) {
        match *seen {
            Seen::Deal { hand, open, .. } => assert!(hand.is_empty() && open.is_none()),
            Seen::Announce { rank, .. } => assert_eq!(rank, None),
            _ => {}
        }
    }
}

#[test]
fn nobody_learns_a_hidden_card_or_loses_a_seat_and_each_match_is_kept_once() {
    let mut matches_kept = 0;
    for seed in 0..12 {
        let mut evening = Evening::new(seed);
        for _ in 0..EVENTS {
            evening.something_happens();
            for _ in 0..evening.rng.random_range(0..40) {
                evening.step();
            }
        }
        evening.end();

        assert!(!evening.table.verdicts.contains(&Verdict::Differs), "seed {seed}");
        assert_eq!(evening.table.endings, BTreeMap::new(), "seed {seed}");
        for (peer, played) in &evening.played {
            let history = &evening.table.guests[peer].history;
            for &played in played {
                let copies = history.iter().filter(|it| it.header.setup.seed == played).count();
                assert_eq!(copies, 1, "seed {seed}, peer {peer}");
                matches_kept += 1;
            }
        }
    }
    assert!(matches_kept > 50, "{matches_kept}");
}
