//! A guest checks each of the host's messages, and makes news of it.

use std::time::Duration;

use tracing::{debug, info, trace};

use super::followed_match::FollowedMatch;
use super::state::Guest;
use crate::host::{Knowledge, Terms, Update, Wait};
use crate::net::news::{CheckedMessage, Ending, Finding, News};
use crate::net::shuffle::pledge;
use crate::net::wire::{
    Body, Bytes32, Dismissal, Lobby, MOST_ACTIONS, PROTOCOL, TableStage, ToGuest, ToHost,
};
use crate::net::witness::{Verdict, Witness};
use crate::notation::{Header, Record};
use crate::rules::{Impossible, Seat, Seen};

/// What a message of the host's amounts to.
struct Meaning {
    news: News,
    finding: Option<Finding>,
}

impl From<News> for Meaning {
    fn from(news: News) -> Self {
        Self { news, finding: None }
    }
}

impl Guest {
    /// Takes one line from the host. An error ends the visit.
    pub fn received(&mut self, line: &[u8], now: Duration) -> Result<(), Ending> {
        self.host_rate_limit.count_message(now).map_err(|_| bad_host("it sends too fast"))?;
        let mut message: ToGuest =
            serde_json::from_slice(line).map_err(|_| bad_host("it sent nonsense"))?;
        message.body.make_text_plain();

        let Meaning { news, finding } = match &mut message.body {
            Body::Knocked => News::Knocked.into(),
            Body::Lobby(lobby) => self.on_lobby(lobby)?.into(),
            Body::Draw { pledges } => self.on_draw(pledges)?.into(),
            Body::Snapshot { seat, terms, shares, seen } => {
                self.on_snapshot(*seat, terms, shares, seen)?
            }
            Body::Applied { seen } => self.on_applied(message.position, *seen)?,
            Body::Waiting { wait } => self.on_waiting(*wait, now)?.into(),
            Body::Refused { reason, .. } => News::Update(Update::Refused(*reason)).into(),
            &mut Body::Said { seat, phrase } => News::Update(Update::Said { seat, phrase }).into(),
            Body::Finished { record: text, secret } => {
                let (record, verdict) = self.check_record(text, *secret)?;
                *text = record.to_string();
                self.on_finished(record, verdict)
            }
            &mut Body::Closed { reason, protocol } => {
                self.news.push(News::Message(Box::new(CheckedMessage { message, finding: None })));
                return Err(dismissed(reason, protocol));
            }
        };
        self.news.push(News::Message(Box::new(CheckedMessage { message, finding })));
        self.news.push(news);
        Ok(())
    }

    fn on_lobby(&mut self, lobby: &Lobby) -> Result<News, Ending> {
        let mode = lobby.table.mode;
        if !mode.has(lobby.seat) || lobby.places.len() != usize::from(mode.seat_count()) {
            return Err(bad_host("its seats do not fit its table"));
        }
        debug!(seat = %lobby.seat, stage = ?lobby.stage, "the table has changed");
        let commitment = lobby.commitment;
        let is_new_match = self.witness().is_none_or(|witness| witness.commitment != commitment);
        if is_new_match {
            self.witness = Some(Witness::new(lobby, self.witness()));
            self.followed = None;
            self.seen_before_restart.clear();
        }
        let is_new_connection = self.lobby.is_none();
        if lobby.stage == TableStage::Gathering
            && (is_new_match || is_new_connection)
            && let Some(share) = self.witness().and_then(|witness| witness.share)
        {
            self.send(&ToHost::Pledge { commitment, pledge: pledge(&share) });
        }
        self.lobby = Some(lobby.clone());
        Ok(News::Lobby(Box::new(lobby.clone())))
    }

    fn on_draw(&mut self, pledges: &[Bytes32]) -> Result<News, Ending> {
        let (Some(lobby), Some(witness)) = (self.lobby.clone(), &mut self.witness) else {
            return Err(bad_host("it drew before it committed"));
        };
        if pledges.is_empty() || pledges.len() > Seat::ALL.len() {
            return Err(bad_host("its draw does not fit its table"));
        }
        debug!(guests = pledges.len(), "the shuffle is drawn");
        witness.note_draw(pledges, &lobby);
        if let Some(share) = witness.share {
            self.send(&ToHost::Share { share });
        }
        Ok(News::Lobby(Box::new(lobby)))
    }

    fn on_snapshot(
        &mut self,
        seat: Seat,
        terms: &Terms,
        shares: &[Bytes32],
        seen: &[Seen],
    ) -> Result<Meaning, Ending> {
        let seen_before = self.seen().to_vec();
        let Some(witness) = &mut self.witness else {
            return Err(bad_host("it dealt before it committed"));
        };
        if seen.len() > MOST_ACTIONS || shares.len() > Seat::ALL.len() {
            return Err(bad_host("its match is too large"));
        }
        let knowledge = Knowledge::new(terms.clone(), seat, seen).map_err(broke_the_rules)?;
        debug!(position = knowledge.position(), "the match is told from its start");
        witness.note_snapshot(&knowledge, shares, &seen_before);

        let view = Box::new(*knowledge.view());
        let followed = FollowedMatch::new(knowledge);
        let news = News::Update(followed.snapshot());
        self.followed = Some(followed);
        self.seen_before_restart = Vec::new();
        Ok(Meaning { news, finding: Some(Finding::Position { events: Vec::new(), view }) })
    }

    fn on_applied(&mut self, position: usize, seen: Seen) -> Result<Meaning, Ending> {
        let is_next = self.knowledge().is_some_and(|known| position == known.position() + 1);
        let knowledge = match &mut self.followed {
            Some(followed) if is_next && position <= MOST_ACTIONS => &mut followed.knowledge,
            _ => return Err(bad_host("its actions are out of order")),
        };
        let events = knowledge.learn(seen).map_err(broke_the_rules)?;
        trace!(position, "an action is followed");
        Ok(Meaning {
            news: News::Update(Update::Applied { position, seen }),
            finding: Some(Finding::Position {
                events: events.to_vec(),
                view: Box::new(*knowledge.view()),
            }),
        })
    }

    fn on_waiting(&mut self, wait: Wait, now: Duration) -> Result<News, Ending> {
        if !wait.is_valid() {
            return Err(bad_host("its clock is broken"));
        }
        if let Some(followed) = &mut self.followed {
            followed.note_wait(wait, now);
        }
        Ok(News::Update(Update::Waiting(wait)))
    }

    /// Reads the finished record, and keeps of its header only what was shown at the table.
    fn check_record(&self, text: &str, secret: Bytes32) -> Result<(Record, Verdict), Ending> {
        let ended = self.knowledge().filter(|known| known.view().board().winner().is_some());
        let (Some(knowledge), Some(witness)) = (ended, &self.witness) else {
            return Err(bad_host("it ended too soon"));
        };
        let mut record =
            Record::read(text.as_bytes()).map_err(|_| bad_host("its record cannot be read"))?;
        let setup = record.header.setup;
        if setup.mode != knowledge.terms().mode {
            return Err(bad_host("its record is of another match"));
        }
        let verdict = witness.judge(&record, secret, knowledge);
        let Terms { players, names, .. } = knowledge.terms().clone();
        record.header = Header { seats: players, names, ..setup.into() };
        Ok((record, verdict))
    }

    /// Makes the record this guest's own.
    fn on_finished(&mut self, mut record: Record, verdict: Verdict) -> Meaning {
        info!(?verdict, "the match is over");
        let was_covered = self.witness().is_some_and(|witness| witness.was_covered);
        let header = &mut record.header;
        header.owner = self.seat().unwrap_or(header.owner);
        header.hinted = self.lobby.as_ref().is_some_and(|lobby| lobby.table.hints);
        header.practice = self.is_bot || was_covered || verdict == Verdict::Differs;
        if let Some(followed) = &mut self.followed {
            followed.note_outcome(record.clone(), verdict);
        }
        let news = News::Finished(Box::new(record), verdict);
        Meaning { news, finding: Some(Finding::Verdict(verdict)) }
    }
}

fn dismissed(reason: Dismissal, hosts_protocol: u32) -> Ending {
    info!(?reason, hosts_protocol, "the host has closed the connection");
    match reason {
        Dismissal::Version if hosts_protocol > PROTOCOL => Ending::UpdateYours,
        Dismissal::Version => Ending::HostMustUpdate,
        _ => Ending::Dismissed(reason),
    }
}

fn bad_host(why: &'static str) -> Ending {
    info!(why, "the host cannot be trusted");
    Ending::BadHost(why.to_owned())
}

fn broke_the_rules(error: Impossible) -> Ending {
    // The error is not logged, since it may name a card in a hand.
    info!(why = "it reported what the rules do not allow", "the host cannot be trusted");
    Ending::BadHost(error.to_string())
}
