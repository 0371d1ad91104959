//! The part of a room that outlives the program, beside the match's record.

use serde::{Deserialize, Serialize};

use super::member::{Member, Presence};
use super::tally::Tally;
use crate::net::bytes::Bytes32;
use crate::net::lobby::{PeerId, TableRules};
use crate::net::shuffle::Shuffle;
use crate::rules::{BySeat, Seat};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomState {
    pub(super) table: TableRules,
    /// What an invited guest shows: the hash of the invitation's pass.
    pub(super) pass: Bytes32,
    pub(super) members: BySeat<Option<Member>>,
    /// The identities that the inviter has removed or turned away.
    pub(super) banned: Vec<Bytes32>,
    pub(super) shuffle: Shuffle,
    /// The guests' shares in the shuffle of the match, once it has begun.
    pub(super) shares: Option<Vec<Bytes32>>,
    /// At a table with no inviter, the first match starts when so many guests have come.
    pub(super) starts_with: Option<usize>,
    /// There, so many matches are to follow this one.
    #[serde(default)]
    pub(super) matches_to_come: u32,
    #[serde(default)]
    pub(super) matches_ended: u32,
    /// Whether the match stands still until its people are back.
    #[serde(default)]
    pub(super) is_adjourned: bool,
    #[serde(default)]
    pub tally: Tally,
}

/// How a table with no inviter runs itself.
#[derive(Clone, Copy, Debug)]
pub struct Unattended {
    pub guests: usize,
    pub matches: u32,
}

impl RoomState {
    pub fn new(
        table: TableRules,
        hashed_pass: Bytes32,
        seed: Option<u64>,
        unattended: Option<Unattended>,
    ) -> Self {
        Self {
            table,
            pass: hashed_pass,
            members: BySeat::default(),
            banned: Vec::new(),
            shuffle: Shuffle::new(seed),
            shares: None,
            starts_with: unattended.map(|it| it.guests),
            matches_to_come: unattended.map_or(0, |it| it.matches.saturating_sub(1)),
            matches_ended: 0,
            is_adjourned: false,
            tally: Tally::default(),
        }
    }

    /// Has a match that is under way wait for its people.
    pub fn adjourn(&mut self) {
        self.is_adjourned = self.has_match();
    }

    /// Drops the match's shuffle. A fixed seed is in its record, so nothing may follow from that.
    pub(super) fn shuffle_anew(&mut self) {
        self.shuffle = Shuffle::new(None);
        self.shares = None;
        for member in self.members.0.iter_mut().flatten() {
            member.pledge = None;
            member.share = None;
        }
    }

    pub fn has_match(&self) -> bool {
        self.shares.is_some()
    }

    /// The names of those who have a seat.
    pub fn names(&self) -> Vec<String> {
        self.all_members().map(|member| member.name.clone()).collect()
    }

    pub fn seat_of_identity(&self, identity: Bytes32) -> Option<Seat> {
        let is_theirs = |member: &Member| member.identity == identity;
        Seat::ALL.into_iter().find(|&seat| self.members[seat].as_ref().is_some_and(is_theirs))
    }

    pub(super) fn has_inviter(&self) -> bool {
        self.starts_with.is_none()
    }

    /// How many more may sit down. A table with no inviter has just so many guests in its first
    /// match, and otherwise only the seats set a limit.
    pub(super) fn guests_still_wanted(&self) -> usize {
        match self.starts_with.filter(|_| self.matches_ended == 0) {
            Some(guests) => guests.saturating_sub(self.all_members().count()),
            None => usize::MAX,
        }
    }

    /// Whether another match can follow the present one.
    pub(super) fn has_more_to_come(&self) -> bool {
        self.has_inviter() || self.matches_to_come > 0
    }

    /// In seat order.
    pub(super) fn all_members(&self) -> impl Iterator<Item = &Member> {
        self.members.0.iter().flatten()
    }

    pub(super) fn presence(&self, seat: Seat) -> Option<Presence> {
        self.members[seat].as_ref().map(|member| member.presence)
    }

    pub(super) fn peer_at(&self, seat: Seat) -> Option<PeerId> {
        self.members[seat].as_ref()?.peer()
    }

    pub(super) fn seat_of(&self, peer: PeerId) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.peer_at(seat) == Some(peer))
    }

    /// The members who are connected, in seat order.
    pub(super) fn connected_seats(&self) -> Vec<(Seat, PeerId)> {
        Seat::ALL.into_iter().filter_map(|seat| Some((seat, self.peer_at(seat)?))).collect()
    }

    /// The seats of the members of whom this is true.
    pub(super) fn seats_where(&self, is_wanted: impl Fn(&Member) -> bool) -> Vec<Seat> {
        let seats = Seat::ALL.into_iter();
        seats.filter(|&seat| self.members[seat].as_ref().is_some_and(&is_wanted)).collect()
    }

    /// The wanted seat if no person has it, and else the first of which that is true.
    pub(super) fn bots_seat(&self, wanted: Option<Seat>) -> Option<Seat> {
        let mode = self.table.mode;
        let is_free = |&seat: &Seat| mode.has(seat) && self.members[seat].is_none();
        wanted.filter(is_free).or_else(|| mode.seats().find(is_free))
    }
}
