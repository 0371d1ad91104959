//! Who gets a seat, and who has it when.

use std::time::Duration;

use super::{Member, PeerId, Presence, Room};
use crate::net::shuffle::Shuffle;
use crate::net::wire::{Body, Bytes, Dismissal, Lobby, Occupant, TableRules, TableStage};
use crate::notation::{Player, is_profile_name, plain_name};
use crate::rules::Seat;

/// The most identities that are remembered as unwelcome.
const MOST_BANNED: usize = 100;

/// What the inviter, and nobody else, can do.
#[derive(Clone, Debug, PartialEq)]
pub enum InviterRequest {
    Admit(PeerId),
    TurnAway(PeerId),
    Remove(Seat),
    Swap(Seat, Seat),
    Change(TableRules),
    /// Starts the match or, once it is over, another.
    Start,
    Close,
}

/// Someone who has come without an invitation.
#[derive(Clone, Debug, PartialEq)]
pub struct Knock {
    pub peer: PeerId,
    pub name: String,
}

impl Room {
    pub fn knocks(&self) -> Vec<Knock> {
        let named = |(&peer, at): (&PeerId, &super::Peer)| {
            Some(Knock { peer, name: at.knock.as_ref()?.name.clone() })
        };
        self.peers.iter().filter_map(named).collect()
    }

    pub fn command(&mut self, command: InviterRequest, now: Duration) {
        let (mode, is_playing) = (self.roll.table.mode, self.stage() == TableStage::Playing);
        let is_gathering = self.stage() == TableStage::Gathering;
        match command {
            InviterRequest::Admit(peer) => {
                if let Some(member) = self.peers.get_mut(&peer).and_then(|peer| peer.knock.take()) {
                    self.seat(peer, member, None, now);
                }
            }
            InviterRequest::TurnAway(peer) => self.ban(peer, Dismissal::NotInvited, now),
            InviterRequest::Remove(seat) => {
                let identity = self.roll.members[seat].as_ref().map(|member| member.identity);
                self.roll.banned.extend(identity);
                self.peer_at(seat)
                    .into_iter()
                    .for_each(|peer| self.dismiss(peer, Dismissal::Removed, now));
                self.roll.members[seat] = None;
                self.reseat();
            }
            InviterRequest::Swap(one, other)
                if is_gathering && mode.has(one) && mode.has(other) =>
            {
                self.roll.members.0.swap(one.number().into(), other.number().into());
            }
            InviterRequest::Change(table) if is_gathering => self.change(table),
            // Someone who is coming back still needs the last match's record.
            InviterRequest::Start if self.host.is_some() && self.is_missing_someone() => {}
            InviterRequest::Start if !is_playing => {
                if self.host.take().is_some() {
                    self.forget_the_last_match();
                }
                self.starting.get_or_insert(now);
            }
            InviterRequest::Close => {
                for peer in self.peers.keys().copied().collect::<Vec<_>>() {
                    self.send(
                        peer,
                        Body::Closed {
                            reason: Dismissal::HostLeft,
                            protocol: crate::net::wire::PROTOCOL,
                        },
                    );
                    self.outputs.push(super::Output::Close(peer));
                }
                return;
            }
            InviterRequest::Swap(..) | InviterRequest::Change(_) | InviterRequest::Start => {}
        }
        self.tell_of_the_table();
    }

    fn is_missing_someone(&self) -> bool {
        Seat::ALL.into_iter().any(|seat| matches!(self.presence(seat), Some(Presence::Lost(_))))
    }

    fn forget_the_last_match(&mut self) {
        // A fixed seed is in the last record, so nothing may follow from it.
        (self.roll.shuffle, self.roll.shares) = (Shuffle::new(None), None);
        for member in &mut self.roll.members.0 {
            member.take_if(|member| member.presence == Presence::Away);
            member.iter_mut().for_each(|member| {
                (member.pledge, member.share, member.has_record) = (None, None, false)
            });
        }
    }

    /// A table is made smaller only if all its people still fit.
    fn change(&mut self, table: TableRules) {
        let (members, seats) = (&mut self.roll.members.0, usize::from(table.mode.seat_count()));
        if members.iter().flatten().count() > seats {
            return;
        }
        if members[seats..].iter().any(Option::is_some) {
            members.sort_by_key(Option::is_none);
        }
        self.roll.table = table;
    }

    fn ban(&mut self, peer: PeerId, reason: Dismissal, now: Duration) {
        let Some(identity) = self.peers.get(&peer).map(|peer| peer.identity) else { return };
        if self.roll.banned.len() < MOST_BANNED {
            self.roll.banned.push(identity);
        }
        self.dismiss(peer, reason, now);
    }

    pub(super) fn greet(
        &mut self,
        peer: PeerId,
        pass: Option<Bytes>,
        (name, portrait): (&str, &str),
        wish: Option<Seat>,
        now: Duration,
    ) {
        let Some(identity) = self.peers.get(&peer).map(|peer| peer.identity) else { return };
        let is_theirs = |&seat: &Seat| {
            self.roll.members[seat].as_ref().is_some_and(|it| it.identity == identity)
        };
        let member = Member {
            identity,
            name: plain_name(name.trim()),
            portrait: if is_profile_name(portrait) { portrait.to_owned() } else { String::new() },
            has_record: false,
            pledge: None,
            share: None,
            presence: Presence::Away,
        };
        if let Some(seat) = Seat::ALL.into_iter().find(is_theirs) {
            self.peer_at(seat)
                .into_iter()
                .for_each(|old| self.dismiss(old, Dismissal::Replaced, now));
            self.set_presence(seat, Presence::Here(peer));
        } else if self.roll.banned.contains(&identity) {
            self.dismiss(peer, Dismissal::Removed, now);
        } else if pass == Some(self.roll.pass) {
            self.seat(peer, member, wish, now);
        } else if pass.is_some() || self.roll.starts_with.is_some() {
            // A table that starts by itself has nobody to answer the door.
            self.dismiss(peer, Dismissal::NotInvited, now);
        } else if self.free_seat(None).is_none() {
            self.dismiss(peer, Dismissal::Full, now);
        } else {
            self.peers.entry(peer).and_modify(|peer| peer.knock = Some(member));
            self.send(peer, Body::Knocked);
        }
    }

    fn free_seat(&self, wish: Option<Seat>) -> Option<Seat> {
        let (mode, members) = (self.roll.table.mode, &self.roll.members);
        let has_room =
            self.roll.starts_with.is_none_or(|wanted| members.0.iter().flatten().count() < wanted);
        let mut seats = wish.into_iter().filter(|&seat| mode.has(seat)).chain(mode.seats());
        seats
            .find(|&seat| members[seat].is_none())
            .filter(|_| has_room && self.stage() == TableStage::Gathering)
    }

    fn seat(&mut self, peer: PeerId, member: Member, wish: Option<Seat>, now: Duration) {
        let Some(seat) = self.free_seat(wish) else {
            return self.dismiss(peer, Dismissal::Full, now);
        };
        self.roll.members[seat] = Some(member);
        self.set_presence(seat, Presence::Here(peer));
    }

    pub(super) fn set_presence(&mut self, seat: Seat, presence: Presence) {
        let Some(member) = &mut self.roll.members[seat] else { return };
        member.presence = presence;
        // Before the match a seat is not kept for someone who has gone.
        if presence == Presence::Away && self.host.is_none() {
            self.roll.members[seat] = None;
        }
        self.reseat();
        self.tell_of_the_table();
        if let Some(host) = &mut self.host {
            if matches!(presence, Presence::Here(_)) {
                host.attach(seat)
            } else {
                host.detach(seat)
            }
        }
        self.pass_on_updates();
    }

    /// Who plays a seat in the match, or would if it began now.
    pub(super) fn player(&self, seat: Seat) -> Player {
        let bot = || Player::Bot(self.roll.table.levels[seat.team() as usize].to_string());
        let seated = self.record().and_then(|record| record.header.player(seat)).cloned();
        seated
            .unwrap_or_else(|| self.roll.members[seat].as_ref().map_or_else(bot, |_| Player::Human))
    }

    pub(super) fn tell_of_the_table(&mut self) {
        let table = self.roll.table.clone();
        let place = |seat| {
            let (member, player) = (self.roll.members[seat].as_ref(), self.player(seat));
            Occupant {
                name: member.map(|member| member.name.clone()).unwrap_or_default(),
                portrait: member.map(|member| member.portrait.clone()).unwrap_or_default(),
                connected: self.peer_at(seat).is_some(),
                covered: player == Player::Human
                    && self.presence(seat).is_none_or(|it| it == Presence::Away),
                player,
            }
        };
        let places: Vec<_> = table.mode.seats().map(place).collect();
        let (stage, shuffle) = (self.stage(), self.roll.shuffle);
        for seat in table.mode.seats() {
            let Some(peer) = self.peer_at(seat) else { continue };
            let (commitment, fixed_deals) = (shuffle.commitment(), shuffle.fixed.is_some());
            let (table, places) = (table.clone(), places.clone());
            self.send(
                peer,
                Body::Lobby(Lobby { seat, stage, table, places, commitment, fixed_deals }),
            );
        }
    }
}
