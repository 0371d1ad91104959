//! What the tests do with a [`SimulatedTable`].

use std::time::Duration;

use serde_json::Value;

use crate::net::bytes::Bytes32;
use crate::net::lobby::PeerId;
use crate::net::room::{Room, RoomState};
use crate::net::simulation::{HASHED_PASS, ROOM_CONFIG, identity_of};
use crate::net::wire::{self, Hello, ToHost};
use crate::net::{
    Guest, GuestRequest, Introduction, InviterRequest, Lobby, SimulatedTable, TableRules,
    TableStage, Wish,
};
use crate::notation::Record;
use crate::rules::{Board, Seat};

/// The frozen sample of the protocol, one message to a line.
pub const PROTOCOL_SAMPLE: &str = include_str!("../../../tests/formats/protocol-v1.jsonl");
/// What version 2 adds.
pub const SECOND_PROTOCOL_SAMPLE: &str = include_str!("../../../tests/formats/protocol-v2.jsonl");

pub const SEAT_0: Seat = Seat::ALL[0];
pub const SEAT_1: Seat = Seat::ALL[1];

/// A greeting from someone whose name would clear a terminal.
pub fn hello(pass: Option<[u8; 32]>) -> Vec<u8> {
    wire::encode(&ToHost::Hello(Hello {
        protocol: 1,
        newest: None,
        wish: None,
        pass: pass.map(Bytes32::from),
        name: "Nadia\u{1b}[2J\n".to_owned(),
        portrait: String::new(),
        seat: None,
    }))
}

pub fn uninvited_guest() -> Guest {
    Guest::new(Introduction::default(), None, None)
}

pub fn invited_guest() -> Guest {
    Guest::new(Introduction::default(), Some(HASHED_PASS.into()), None)
}

/// Someone in a window, who has the invitation.
pub fn person(name: &str, wish: Wish) -> Guest {
    let introduction = Introduction { name: name.to_owned(), wish, ..Introduction::default() };
    Guest::new(introduction, Some(HASHED_PASS.into()), None)
}

impl SimulatedTable {
    /// An inviter's table, at which these people sit as peers 0, 1 and so on.
    pub fn of_people(rules: TableRules, names: &[&str]) -> Self {
        let mut table = Self::empty(RoomState::new(rules, HASHED_PASS.into(), None, None));
        for (peer, name) in (0..).zip(names) {
            table.welcome(peer, person(name, Wish::Play));
        }
        table
    }

    /// Connects a guest that keeps its records, under the identity of its number.
    pub fn welcome(&mut self, peer: PeerId, guest: Guest) {
        self.connect(peer, identity_of(peer), guest);
        self.guests.get_mut(&peer).unwrap().keeps_records = true;
        self.step();
    }

    pub fn guest_asks(&mut self, peer: PeerId, request: GuestRequest) {
        self.guests.get_mut(&peer).unwrap().guest.ask(request);
        self.step();
    }

    /// The table as a guest was last told of it.
    pub fn lobby_of(&self, peer: PeerId) -> &Lobby {
        self.guests[&peer].guest.lobby().unwrap()
    }

    /// Has everyone say that they are ready, and waits for the deal.
    pub fn start_match(&mut self) {
        for simulated in self.guests.values_mut() {
            simulated.guest.ask(GuestRequest::Ready(true));
        }
        self.inviter_asks(InviterRequest::Start);
        self.play_until(|table| table.position() > 0);
    }

    /// Plays on until the table is a lobby again.
    pub fn finish_match(&mut self) {
        self.play_until(|table| table.room.stage() == TableStage::Gathering);
        self.step();
    }

    /// Adjourns, and opens a room from what was saved. Nobody is connected to it.
    pub fn adjourn_and_reopen(&mut self) {
        self.room.adjourn();
        self.deliver();
        let state = serde_json::from_slice(&wire::encode(self.room.state())).unwrap();
        let record =
            self.room.record().map(|record| Record::read(record.to_string().as_bytes()).unwrap());
        self.room = Room::new(state, record, ROOM_CONFIG.clone(), self.now);
    }

    /// Connects a guest again whose visit has ended, or was cut off.
    pub fn bring_back(&mut self, peer: PeerId) {
        let mut simulated = self.departed.remove(&peer).unwrap();
        self.endings.remove(&peer);
        simulated.guest.connected();
        self.room.connected(peer, identity_of(peer), self.now);
        self.guests.insert(peer, simulated);
        self.step();
    }

    /// Cuts a guest's connection, until it is brought back.
    pub fn lose(&mut self, peer: PeerId) {
        self.room.disconnected(peer, self.now);
        self.departed.extend(self.guests.remove_entry(&peer));
    }

    /// A table that its inviter starts. So many people sit at it, as peers 0, 1 and so on.
    pub fn with_inviter(rules: TableRules, people: PeerId) -> Self {
        let mut table = Self::empty(RoomState::new(rules, HASHED_PASS.into(), Some(1), None));
        for peer in 0..people {
            table.invite(peer);
        }
        table.step();
        table
    }

    /// Has the room take a request of the inviter's, and hands on its answers.
    pub fn inviter_asks(&mut self, request: InviterRequest) {
        self.room.handle_inviter(request, self.now);
        self.deliver();
    }

    /// Connects a peer with no guest behind it, and has it send one line.
    pub fn stranger_sends(&mut self, peer: PeerId, line: &[u8]) {
        self.room.connected(peer, identity_of(peer), self.now);
        self.room.received(peer, line, self.now);
        self.deliver();
    }

    /// Cuts a guest's connection, and keeps the guest for when it comes back.
    pub fn cut_off(&mut self, peer: PeerId) -> Guest {
        self.room.disconnected(peer, self.now);
        self.guests.remove(&peer).unwrap().guest
    }

    pub fn wait(&mut self, time: Duration) {
        let end = self.now + time;
        self.play_until(|table| table.now >= end);
    }

    pub fn position(&self) -> usize {
        self.room.record().map_or(0, |record| record.actions().len())
    }

    pub fn board(&self) -> Option<&Board> {
        self.room.record().map(|record| record.game().board())
    }

    pub fn turn(&self) -> Option<Seat> {
        self.board()?.turn()
    }

    pub fn last_message_to(&self, peer: PeerId) -> &Value {
        self.sent[&peer].last().unwrap()
    }

    pub fn last_lobby_of(&self, peer: PeerId) -> &Value {
        self.sent[&peer].iter().rfind(|message| message["type"] == "lobby").unwrap()
    }
}
