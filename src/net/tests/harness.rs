//! What the tests do with a [`SimulatedTable`].

use std::time::Duration;

use serde_json::Value;

use crate::net::room::{PeerId, RoomState};
use crate::net::simulation::{HASHED_PASS, identity_of};
use crate::net::wire::{self, Bytes32, ToHost};
use crate::net::{Guest, Introduction, InviterRequest, SimulatedTable, TableRules};
use crate::rules::{Board, Seat};

/// The frozen sample of the protocol, one message to a line.
pub const PROTOCOL_SAMPLE: &str = include_str!("../../../tests/formats/protocol-v1.jsonl");

pub const SEAT_0: Seat = Seat::ALL[0];
pub const SEAT_1: Seat = Seat::ALL[1];

/// A greeting from someone whose name would clear a terminal.
pub fn hello(pass: Option<[u8; 32]>) -> Vec<u8> {
    wire::encode(&ToHost::Hello {
        protocol: 1,
        pass: pass.map(Bytes32::from),
        name: "Nadia\u{1b}[2J\n".to_owned(),
        portrait: String::new(),
        seat: None,
    })
}

pub fn uninvited_guest() -> Guest {
    Guest::new(Introduction::default(), None, None)
}

pub fn invited_guest() -> Guest {
    Guest::new(Introduction::default(), Some(HASHED_PASS.into()), None)
}

impl SimulatedTable {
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
