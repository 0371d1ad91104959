//! A guest's connection to the host, which is made again whenever it is lost.

use std::time::Duration;

use tokio::time::{Instant, sleep_until, timeout};
use tracing::{debug, info, trace};

use super::invitation::Invitation;
use super::pipe::Pipe;
use super::transport::{Dialer, NetworkError, NoAnswer, PendingPipe};
use crate::config::Limits;

pub enum LinkEvent {
    Connected,
    Line(Vec<u8>),
    /// The link goes on trying.
    Lost,
    /// With the step at which the last try failed.
    GaveUp(NoAnswer),
}

enum LinkState {
    Dialling(PendingPipe),
    /// Between two tries.
    Pausing {
        since: Instant,
    },
    Connected {
        pipe: Pipe,
        since: Instant,
        has_host_answered: bool,
    },
}

#[derive(Clone, Copy, Debug)]
enum LinkTimer {
    /// For all the tries together.
    GiveUp,
    /// The pause between two tries.
    Retry,
    /// For the host's first line on a connection.
    Answer,
}

pub struct HostLink<'a> {
    dialer: &'a dyn Dialer,
    invitation: Invitation,
    limits: Limits,
    state: LinkState,
    give_up_at: Instant,
    /// Whether the last try got as far as the host.
    was_host_reached: bool,
}

impl<'a> HostLink<'a> {
    /// Begins to dial, and tries for as long as its `patience`.
    pub fn new(
        dialer: &'a dyn Dialer,
        invitation: Invitation,
        limits: Limits,
        patience: Duration,
    ) -> Self {
        let state = LinkState::Dialling(dialer.dial(&invitation));
        Self {
            dialer,
            invitation,
            limits,
            state,
            give_up_at: Instant::now() + patience,
            was_host_reached: false,
        }
    }

    /// Tries for so long from now on, where the host last said that it is.
    pub fn try_anew(&mut self, invitation: Invitation, patience: Duration) {
        // A dialer that began with no relay cannot use one.
        let relay = invitation.relay.filter(|_| self.invitation.has_relay());
        self.invitation = Invitation { relay, ..invitation };
        self.give_up_at = Instant::now() + patience;
    }

    /// Dials, pauses and reads until there is something to tell. No event is lost if this is
    /// cancelled.
    pub async fn next_event(&mut self) -> LinkEvent {
        loop {
            let event = tokio::select! {
                biased;
                timer = expiry(self.next_deadline()) => self.expire(timer),
                event = self.state.advance() => event,
            };
            if let Some(event) = event {
                return event;
            }
        }
    }

    /// Never waits. If the connection takes no more, it is dropped, and that is the event.
    /// With no connection the lines go nowhere.
    pub fn send(&mut self, lines: Vec<Vec<u8>>) -> Option<LinkEvent> {
        let LinkState::Connected { pipe, .. } = &self.state else { return None };
        for line in lines {
            let sent = pipe.outgoing.try_send(line);
            if let Err(error) = sent {
                info!(%error, "the connection to the host takes no more lines");
                self.state.pause();
                return Some(LinkEvent::Lost);
            }
        }
        None
    }

    /// Gives the host time to read all that was sent, after which it closes its end.
    pub async fn close(self) {
        let LinkState::Connected { pipe: Pipe { outgoing, mut incoming }, .. } = self.state else {
            return;
        };
        drop(outgoing);
        let host_closes = async { while incoming.recv().await.is_some() {} };
        let closed = timeout(self.limits.farewell.0, host_closes).await;
        debug!(in_time = closed.is_ok(), "the connection to the host is closed");
    }

    /// The timer that is running, and when it runs out.
    fn next_deadline(&self) -> Option<(LinkTimer, Instant)> {
        match self.state {
            LinkState::Dialling(_) => Some((LinkTimer::GiveUp, self.give_up_at)),
            LinkState::Pausing { since } => Some((LinkTimer::Retry, since + self.limits.retry.0)),
            LinkState::Connected { since, has_host_answered: false, .. } => {
                Some((LinkTimer::Answer, since + self.limits.answer.0))
            }
            LinkState::Connected { has_host_answered: true, .. } => None,
        }
    }

    fn expire(&mut self, timer: LinkTimer) -> Option<LinkEvent> {
        trace!(?timer, "a timer has run out");
        match timer {
            LinkTimer::Retry if Instant::now() < self.give_up_at => {
                self.was_host_reached = false;
                self.state = LinkState::Dialling(self.dialer.dial(&self.invitation));
                None
            }
            LinkTimer::Retry | LinkTimer::GiveUp => {
                info!("the host was not reached in time");
                let step = if self.was_host_reached {
                    NoAnswer::Greeting
                } else {
                    self.dialer.last_step(&self.invitation)
                };
                Some(LinkEvent::GaveUp(step))
            }
            LinkTimer::Answer => {
                info!("the connection is ended: the host has not answered the greeting");
                self.was_host_reached = true;
                self.state.pause();
                Some(LinkEvent::Lost)
            }
        }
    }
}

impl LinkState {
    fn pause(&mut self) {
        *self = Self::Pausing { since: Instant::now() };
    }

    /// Waits for the try to end, or for the next line.
    async fn advance(&mut self) -> Option<LinkEvent> {
        match self {
            Self::Pausing { .. } => std::future::pending().await,
            Self::Dialling(attempt) => match attempt.await {
                Ok(pipe) => {
                    info!("the host is reached");
                    *self =
                        Self::Connected { pipe, since: Instant::now(), has_host_answered: false };
                    Some(LinkEvent::Connected)
                }
                Err(NetworkError(error)) => {
                    info!(error, "a try at reaching the host has failed");
                    self.pause();
                    None
                }
            },
            Self::Connected { pipe, has_host_answered, .. } => match pipe.incoming.recv().await {
                Some(line) => {
                    *has_host_answered = true;
                    Some(LinkEvent::Line(line))
                }
                None => {
                    info!("the connection to the host is lost");
                    self.pause();
                    Some(LinkEvent::Lost)
                }
            },
        }
    }
}

/// Waits until a timer runs out. With none it waits for ever.
async fn expiry(deadline: Option<(LinkTimer, Instant)>) -> LinkTimer {
    let Some((timer, due)) = deadline else { return std::future::pending().await };
    sleep_until(due).await;
    timer
}
