//! A guest checks each of the host's messages, and makes news of it.

use std::time::Duration;

use tracing::{debug, info, trace};

use super::followed_match::FollowedMatch;
use super::state::Guest;
use crate::host::{Knowledge, Terms, Update, Wait};
use crate::net::bytes::Bytes32;
use crate::net::lobby::{Lobby, TableStage};
use crate::net::news::{CheckedMessage, Ending, Finding, News};
use crate::net::shuffle::pledge;
use crate::net::wire::{Body, Dismissal, MOST_ACTIONS, PROTOCOL, ToGuest, ToHost};
use crate::net::witness::{Verdict, Witness};
use crate::notation::{Header, Record};
use crate::rules::{Action, Impossible, Seat, Seen};

/// A record marks no more actions as a stand-in's, so that its first line stays within the limit.
const MOST_STOOD_IN: usize = 2_000;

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
        if let Body::Lobby(lobby) = &message.body {
            let kept = self.witness().and_then(|witness| witness.kept_before);
            self.is_told_a_kept_match = kept == Some(lobby.commitment);
        }

        let Meaning { news, finding } = match &mut message.body {
            Body::Lobby(_) | Body::Snapshot { .. } if self.is_told_a_kept_match => return Ok(()),
            Body::Finished { .. } | Body::Abandoned { .. } if self.is_told_a_kept_match => {
                self.send(&ToHost::Done);
                return Ok(());
            }
            Body::Knocked => News::Knocked.into(),
            Body::Lobby(lobby) => self.on_lobby(lobby)?.into(),
            Body::Draw { pledges } => self.on_draw(pledges)?.into(),
            Body::Snapshot { seat, terms, shares, seen } => {
                self.on_snapshot(*seat, terms, shares, seen)?
            }
            &mut Body::Applied { seen, by_stand_in } => {
                self.on_applied(message.position, seen, by_stand_in)?
            }
            Body::Waiting { wait } => self.on_waiting(*wait, now)?.into(),
            Body::Refused { reason, .. } => News::Update(Update::Refused(*reason)).into(),
            &mut Body::Said { seat, phrase } => News::Update(Update::Said { seat, phrase }).into(),
            Body::Finished { record, secret } => self.on_ending(record, *secret, true)?,
            Body::Abandoned { record, secret } => self.on_ending(record, *secret, false)?,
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
        if !lobby.is_possible() {
            return Err(bad_host("its seats do not fit its table"));
        }
        debug!(seat = ?lobby.seat, stage = ?lobby.stage, "the table has changed");
        let commitment = lobby.commitment;
        let is_new_match = self.witness().is_none_or(|witness| witness.commitment != commitment);
        if is_new_match {
            let witness = Witness::new(lobby, self.witness_to_save().as_ref());
            self.drop_match();
            self.witness = Some(witness);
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
        let Some(seat) = lobby.seat.filter(|_| (1..=Seat::ALL.len()).contains(&pledges.len()))
        else {
            return Err(bad_host("its draw does not fit its table"));
        };
        debug!(guests = pledges.len(), "the shuffle is drawn");
        witness.note_draw(pledges, &lobby, seat);
        if let Some(share) = witness.share {
            self.send(&ToHost::Share { share });
        }
        Ok(News::Lobby(Box::new(lobby)))
    }

    fn on_snapshot(
        &mut self,
        seat: Option<Seat>,
        terms: &Terms,
        shares: &[Bytes32],
        seen: &[Seen],
    ) -> Result<Meaning, Ending> {
        if seat.is_none() {
            self.drop_match();
        }
        let seen_before = self.seen().to_vec();
        let Some(witness) = &mut self.witness else {
            return Err(bad_host("it dealt before it committed"));
        };
        if seen.len() > MOST_ACTIONS || shares.len() > Seat::ALL.len() {
            return Err(bad_host("its match is too large"));
        }
        let knowledge = Knowledge::new(terms.clone(), seat, seen).map_err(broke_the_rules)?;
        debug!(position = knowledge.position(), "the match is told from its start");
        if seat.is_some() {
            witness.note_snapshot(&knowledge, shares, &seen_before);
        }

        let view = Box::new(*knowledge.view());
        let followed = FollowedMatch::new(knowledge);
        let news = News::Update(followed.snapshot());
        self.followed = Some(followed);
        self.seen_before_restart = Vec::new();
        self.sitting_before_restart = None;
        Ok(Meaning { news, finding: Some(Finding::Position { events: Vec::new(), view }) })
    }

    fn on_applied(
        &mut self,
        position: usize,
        seen: Seen,
        by_stand_in: bool,
    ) -> Result<Meaning, Ending> {
        let is_next = self.knowledge().is_some_and(|known| position == known.position() + 1);
        let knowledge = match &mut self.followed {
            Some(followed) if is_next && position <= MOST_ACTIONS => &mut followed.knowledge,
            _ => return Err(bad_host("its actions are out of order")),
        };
        let events = knowledge.learn(seen).map_err(broke_the_rules)?;
        if by_stand_in {
            knowledge.note_stand_in();
        }
        trace!(position, "an action is followed");
        Ok(Meaning {
            news: News::Update(Update::Applied { position, seen, by_stand_in }),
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

    /// The match is finished, or else ended for good. `text` is left with only what was shown at
    /// the table.
    fn on_ending(
        &mut self,
        text: &mut String,
        secret: Bytes32,
        is_finished: bool,
    ) -> Result<Meaning, Ending> {
        let is_as_said =
            |known: &&Knowledge| known.view().board().winner().is_some() == is_finished;
        let (Some(knowledge), Some(witness)) = (self.knowledge().filter(is_as_said), &self.witness)
        else {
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
        *text = record.to_string();

        let meaning = match self.seat() {
            None => News::Watched(Box::new(record)).into(),
            Some(seat) => {
                info!(?verdict, is_finished, "the match is over");
                let record = Box::new(self.own_record(record, seat, verdict));
                let news = if is_finished {
                    News::Finished(record, verdict)
                } else {
                    News::Abandoned(record)
                };
                Meaning { news, finding: Some(Finding::Verdict(verdict)) }
            }
        };
        if let Some(followed) = &mut self.followed {
            followed.note_outcome(meaning.news.clone());
        }
        Ok(meaning)
    }

    /// The record as it goes into this guest's History.
    fn own_record(&self, mut record: Record, seat: Seat, verdict: Verdict) -> Record {
        let length = record.actions().len();
        let told = self.knowledge().into_iter().flat_map(|known| &known.terms().stood_in);
        record.header.stood_in =
            told.copied().filter(|&it| it <= length).take(MOST_STOOD_IN).collect();
        record.header.owner = seat;
        record.header.hinted = self.lobby.as_ref().is_some_and(|lobby| lobby.table.hints);

        let tells_stand_ins = self.lobby.as_ref().is_some_and(Lobby::has_evening);
        let was_covered = if tells_stand_ins {
            is_mostly_a_stand_ins(&record)
        } else {
            self.witness().is_some_and(|witness| witness.was_covered)
        };
        record.header.practice =
            self.is_bot || was_covered || verdict == Verdict::Differs || !record.is_finished();
        record
    }
}

/// Whether a stand-in has played more of the owner's cards than they have.
fn is_mostly_a_stand_ins(record: &Record) -> bool {
    let header = &record.header;
    let is_own_card =
        |action: &Action| matches!(*action, Action::Play { seat, .. } if seat == header.owner);
    let own_cards = (1..).zip(record.actions()).filter(|(_, action)| is_own_card(action));
    let (stood_in, played): (Vec<_>, Vec<_>) =
        own_cards.partition(|(position, _)| header.stood_in.contains(position));
    stood_in.len() > played.len()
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
