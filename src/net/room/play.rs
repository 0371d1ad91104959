//! The match at a table with friends: from the wire to the host, and back.

use std::time::Duration;

use super::{Member, Output, PeerId, Presence, Room};
use crate::host::{
    Deadlines, Host, Job, JobResult, Move, Pacing, Refusal, Request, Update, sitters,
};
use crate::net::shuffle;
use crate::net::wire::{self, Body, Bytes, Dismissal, ToGuest, ToHost};
use crate::notation::{Header, Record};
use crate::rules::{Action, BySeat, Illegal, Seat, Setup};

/// What each action adds to a guest's allowance: it may be shown, answered and passed on.
const ANSWERS_TO_AN_ACTION: f64 = 4.0;

impl Room {
    pub fn take_job(&mut self) -> Option<Job> {
        self.host.as_mut()?.take_job()
    }

    pub fn finish_job(&mut self, thought: JobResult) {
        if let Some(host) = &mut self.host {
            host.finish_job(thought);
        }
    }

    /// Takes a message from a guest who has a seat.
    pub(super) fn take(&mut self, peer: PeerId, seat: Seat, message: ToHost, now: Duration) {
        let (current, is_over) =
            (self.roll.shuffle.commitment(), self.stage() == wire::TableStage::Over);
        let Some(member) = &mut self.roll.members[seat] else { return };
        let request = match message {
            ToHost::Pledge { commitment, pledge } => {
                // A guest that has connected afresh must be asked again.
                self.drawn = None;
                return member.pledge = member.pledge.or((commitment == current).then_some(pledge));
            }
            ToHost::Share { share } => {
                return member.share =
                    Some(share).filter(|it| Some(shuffle::pledge(it)) == member.pledge);
            }
            ToHost::Done => return member.has_record |= is_over,
            ToHost::Move { position, line } => match line.parse::<Action>() {
                Err(error) => return self.refuse(peer, Refusal::Malformed, error.to_string()),
                Ok(action) => match Move::of(action, seat) {
                    Some(made) if self.host.is_some() => Request::Move { made, position },
                    Some(_) => {
                        return self.refuse(
                            peer,
                            Illegal::NotDealt.into(),
                            Illegal::NotDealt.to_string(),
                        );
                    }
                    None => {
                        return self.refuse(peer, Refusal::NotYours, Refusal::NotYours.to_string());
                    }
                },
            },
            ToHost::Pass { position } => Request::Pass { position },
            ToHost::Hold { on } => Request::Hold(on),
            ToHost::Shown { position } => Request::Shown(position),
            ToHost::Say { phrase } if self.may_speak(peer, now) => Request::Say(phrase),
            ToHost::Say { .. } | ToHost::Hello { .. } | ToHost::Leave => return,
        };
        if let Some(host) = &mut self.host {
            host.handle(seat, request, now);
        }
        self.pass_on_updates();
    }

    fn refuse(&mut self, peer: PeerId, reason: Refusal, error: String) {
        self.send(peer, Body::Refused { ok: false, error, reason });
    }

    fn may_speak(&mut self, peer: PeerId, now: Duration) -> bool {
        let pause = self.tuning.limits.phrase.0;
        let rested = self
            .peers
            .get_mut(&peer)
            .filter(|peer| peer.spoke_at.is_none_or(|then| now >= then + pause));
        rested.map(|peer| peer.spoke_at = Some(now)).is_some()
    }

    /// Starts a match that is due, once every guest has added their share. Until then it tells
    /// how long they have.
    pub(super) fn start_if_ready(&mut self, now: Duration) -> Option<Duration> {
        let here: Vec<_> =
            Seat::ALL.into_iter().filter_map(|seat| Some((seat, self.peer_at(seat)?))).collect();
        match self.roll.starts_with {
            _ if self.host.is_some() => return None,
            Some(wanted) if here.len() < wanted => self.starting = None,
            Some(_) => self.starting = self.starting.or(Some(now)),
            None => {}
        }
        let deadline = self.starting? + self.tuning.limits.answer.0;
        let of_all = |part: fn(&Member) -> Option<Bytes>| {
            let of_one = |&(seat, peer): &(Seat, PeerId)| {
                self.roll.members[seat].as_ref().and_then(part).ok_or(peer)
            };
            here.iter().map(of_one).collect::<Result<Vec<_>, _>>()
        };
        let (pledges, shares) = (of_all(|member| member.pledge), of_all(|member| member.share));
        if let Ok(pledges) = pledges.as_ref().cloned()
            && self.drawn.replace(pledges.clone()).as_ref() != Some(&pledges)
        {
            here.iter()
                .for_each(|&(_, peer)| self.send(peer, Body::Draw { pledges: pledges.clone() }));
        }
        let shares = match pledges.and(shares) {
            Ok(shares) => shares,
            Err(_) if now < deadline => return Some(deadline),
            Err(late) => {
                self.dismiss(late, Dismissal::Misbehaved, now);
                // The others get their time to answer a new draw.
                return self.starting.replace(now).map(|_| now);
            }
        };
        let (table, members) = (&self.roll.table, &self.roll.members);
        let setup = Setup {
            rules: table.rules.0,
            ..Setup::new(table.mode, self.roll.shuffle.seed(&shares))
        };
        let header = Header {
            seats: table.mode.seats().map(|seat| self.player(seat)).collect(),
            names: BySeat::from_fn(|seat| {
                members[seat].as_ref().map(|it| it.name.clone()).unwrap_or_default()
            }),
            ..setup.into()
        };
        (self.roll.shares, self.starting) = (Some(shares), None);
        self.open_match(Record::with_header(header).ok()?);
        self.tell_of_the_table();
        let host = self.host.as_mut()?;
        here.into_iter().for_each(|(seat, _)| host.attach(seat));
        None
    }

    pub(super) fn open_match(&mut self, record: Record) {
        let (limits, clock) = (&self.tuning.limits, self.roll.table.turn_clock);
        let turn = clock.map_or(limits.idle_turn.0, |seconds| Duration::from_secs(seconds.into()));
        let pacing = Pacing {
            speed: self.tuning.speed,
            window: Some(self.tuning.challenge_window),
            deadlines: Some(Deadlines { screen: limits.screen.0, hold: limits.hold.0, turn }),
        };
        let sitters = sitters(&record.header, &self.tuning.ai, |_| false);
        self.host = Some(Host::new(record, sitters, pacing));
        self.reseat();
    }

    /// Gives each seat to its person, or to a bot if they are away.
    pub(super) fn reseat(&mut self) {
        let is_taken =
            BySeat::from_fn(|seat| self.presence(seat).is_some_and(|it| it != Presence::Away));
        if let Some(host) = &mut self.host {
            host.reseat(sitters(&host.record().header, &self.tuning.ai, |seat| is_taken[seat]));
        }
    }

    pub(super) fn pass_on_updates(&mut self) {
        let Some(host) = &mut self.host else { return };
        let (updates, last) = (host.take_updates(), host.position());
        // Until a seat has been told of an action, its messages are from before it.
        let mut told = BySeat::from_fn(|_| last);
        for (seat, update) in updates.iter().rev() {
            if let Update::Applied { position, .. } = update {
                told[*seat] = position - 1;
            }
        }
        for (seat, update) in updates {
            let Some(peer) = self.peer_at(seat) else { continue };
            let position = &mut told[seat];
            let body = match update {
                Update::Snapshot { terms, seat, seen } => {
                    *position = seen.len();
                    Body::Snapshot {
                        seat,
                        terms,
                        shares: self.roll.shares.clone().unwrap_or_default(),
                        seen,
                    }
                }
                Update::Applied { position: after, seen } => {
                    *position = after;
                    self.peers
                        .entry(peer)
                        .and_modify(|peer| peer.allowance.grant(ANSWERS_TO_AN_ACTION));
                    Body::Applied { seen }
                }
                Update::Waiting(wait) => Body::Waiting { wait },
                Update::Refused(reason) => {
                    Body::Refused { ok: false, error: reason.to_string(), reason }
                }
                Update::Said { seat, phrase } => Body::Said { seat, phrase },
                Update::Finished(record) => {
                    Body::Finished { record: record.to_string(), secret: self.roll.shuffle.secret }
                }
            };
            self.outputs
                .push(Output::Send(peer, wire::encode(&ToGuest { position: *position, body })));
        }
    }
}
