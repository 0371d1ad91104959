//! A guest at a table. It trusts nothing that the host says until the rules have checked it.

use std::time::Duration;

use serde_json::json;

use super::allowance::Allowance;
use super::session::{Ending, News};
use super::shuffle::pledge;
use super::wire::{
    self, Body, Bytes, Dismissal, Lobby, MOST_ACTIONS, PROTOCOL, TableStage, ToGuest, ToHost,
};
use super::witness::{Verdict, Witness};
use crate::host::{Knowledge, Request, Terms, Update};
use crate::notation::{Record, plain_name};
use crate::rules::{Events, Seat, Seen};

/// The most of a typed line that is sent, and of a refusal's words that is kept, in characters.
const LONGEST_TEXT: usize = 200;
/// What each message to the host adds to its allowance: bots may answer with many actions.
const ANSWERS_TO_A_MESSAGE: f64 = 20.0;

/// What a guest tells the host of themselves.
#[derive(Clone, Debug, Default)]
pub struct Introduction {
    pub name: String,
    pub portrait: String,
    /// The seat that they would like.
    pub seat: Option<Seat>,
    /// Whether a bot plays for them. The host is not told, and their History is.
    pub is_bot: bool,
}

pub struct Guest {
    hello: ToHost,
    witness: Option<Witness>,
    lobby: Option<Lobby>,
    knowledge: Option<Knowledge>,
    /// What was known when the last connection was lost.
    stale: Option<Knowledge>,
    wait: crate::host::Wait,
    wait_heard_at: Duration,
    allowance: Allowance,
    outgoing: Vec<Vec<u8>>,
    news: Vec<News>,
}

impl Guest {
    pub fn new(
        Introduction { name, portrait, seat, .. }: Introduction,
        pass: Option<Bytes>,
        witness: Option<Witness>,
    ) -> Self {
        let hello =
            ToHost::Hello { protocol: PROTOCOL, pass, name: plain_name(&name), portrait, seat };
        let (lobby, knowledge, outgoing, news) = Default::default();
        Self {
            stale: None,
            wait: crate::host::Wait::Nothing,
            wait_heard_at: Duration::ZERO,
            hello,
            witness,
            lobby,
            knowledge,
            allowance: Allowance::of_a_host(),
            outgoing,
            news,
        }
    }

    pub fn witness(&self) -> Option<&Witness> {
        self.witness.as_ref()
    }

    pub fn outgoing(&mut self) -> Vec<Vec<u8>> {
        std::mem::take(&mut self.outgoing)
    }

    pub fn news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    /// Starts afresh on a new connection.
    pub fn connected(&mut self) {
        self.stale = self.knowledge.take().or(self.stale.take());
        (self.lobby, self.knowledge, self.outgoing) = (None, None, vec![wire::encode(&self.hello)]);
    }

    pub fn match_so_far(&self, now: Duration) -> Vec<News> {
        let Some(known) = self.knowledge.as_ref().or(self.stale.as_ref()) else {
            return Vec::new();
        };
        let snapshot = Update::Snapshot {
            terms: known.terms().clone(),
            seat: known.view().seat(),
            seen: known.seen().to_vec(),
        };
        let wait = self.wait.after(now.saturating_sub(self.wait_heard_at).as_secs_f32());
        vec![News::Update(snapshot), News::Update(Update::Waiting(wait))]
    }

    pub fn is_seated(&self) -> bool {
        self.lobby.is_some()
    }

    /// Whether a move can name the position that it answers.
    pub fn knows_the_position(&self) -> bool {
        self.knowledge.is_some()
            || self.lobby.as_ref().is_some_and(|it| it.stage == TableStage::Gathering)
    }

    pub fn may_have_hints(&self) -> bool {
        self.lobby.as_ref().is_some_and(|lobby| lobby.table.hints)
    }

    pub fn seat(&self) -> Option<Seat> {
        self.knowledge.as_ref().map(|known| known.view().seat())
    }

    fn send(&mut self, message: &ToHost) {
        self.allowance.grant(ANSWERS_TO_A_MESSAGE);
        self.outgoing.push(wire::encode(message));
    }

    pub fn request(&mut self, request: Request) {
        let Some(seat) = self.seat() else { return };
        self.send(&match request {
            Request::Move { made, position } => {
                ToHost::Move { position, line: made.by(seat).to_string() }
            }
            Request::Pass { position } => ToHost::Pass { position },
            Request::Hold(on) => ToHost::Hold { on },
            Request::Shown(position) => ToHost::Shown { position },
            Request::Say(phrase) => ToHost::Say { phrase },
        });
    }

    /// Sends a line of the notation for the host to judge, or `pass`.
    pub fn line(&mut self, line: &str) {
        let position = self.knowledge.as_ref().map_or(0, Knowledge::position);
        if line.trim().eq_ignore_ascii_case("pass") {
            self.send(&ToHost::Pass { position });
        } else {
            self.send(&ToHost::Move { position, line: line.chars().take(LONGEST_TEXT).collect() });
        }
    }

    /// Tells the host that the finished record is safe.
    pub fn has_filed_the_record(&mut self) {
        self.witness.iter_mut().for_each(|witness| witness.has_record = true);
        self.send(&ToHost::Done);
    }

    pub fn leave(&mut self) {
        self.send(&ToHost::Leave);
    }

    /// Takes one line from the host. An error ends the visit.
    pub fn received(&mut self, line: &[u8], now: Duration) -> Result<(), Ending> {
        if !self.allowance.spend(now) {
            return Err(bad("it sends too fast"));
        }
        let mut message: ToGuest =
            serde_json::from_slice(line).map_err(|_| bad("it sent nonsense"))?;
        tidy(&mut message.body);
        let mut printed = json!(message);
        let (position, known) =
            (message.position, self.knowledge.as_ref().map(Knowledge::position));
        let mut events = Events::default();
        let news = match message.body {
            Body::Knocked => News::Knocked,
            Body::Lobby(lobby) => self.take_lobby(lobby)?,
            Body::Draw { pledges } => self.take_draw(pledges)?,
            Body::Snapshot { seat, terms, shares, seen } => {
                self.take_snapshot(seat, terms, shares, seen)?
            }
            Body::Applied { .. }
                if known.is_none_or(|known| position != known + 1) || position > MOST_ACTIONS =>
            {
                return Err(bad("its actions are out of order"));
            }
            Body::Applied { seen } => {
                let learnt = self.knowledge.as_mut().map(|known| known.learn(seen));
                events = learnt.transpose().map_err(bad)?.unwrap_or_default();
                self.witness.iter_mut().for_each(|witness| witness.seen.push(seen));
                News::Update(Update::Applied { position, seen })
            }
            Body::Waiting { wait } if wait.is_sane() => {
                self.wait = wait;
                self.wait_heard_at = now;
                News::Update(Update::Waiting(wait))
            }
            Body::Waiting { .. } => return Err(bad("its clock is broken")),
            Body::Refused { reason, .. } => News::Update(Update::Refused(reason)),
            Body::Said { seat, phrase } => News::Update(Update::Said { seat, phrase }),
            Body::Finished { record, secret } => {
                let (record, verdict) = self.check(&record, secret)?;
                (printed["record"], printed["verdict"]) =
                    (json!(record.to_string()), json!(verdict));
                News::Finished(Box::new(record), verdict)
            }
            Body::Closed { reason, protocol } => {
                self.news.push(News::Message(printed));
                return Err(match reason {
                    Dismissal::Version if protocol > PROTOCOL => Ending::UpdateYours,
                    Dismissal::Version => Ending::HostMustUpdate,
                    _ => Ending::Dismissed(reason),
                });
            }
        };
        // A program that plays needs no rules of its own to know where it stands.
        if let (News::Update(Update::Snapshot { .. } | Update::Applied { .. }), Some(known)) =
            (&news, &self.knowledge)
        {
            let (view, board) = (known.view(), known.view().board());
            printed["events"] = json!(*events);
            printed["state"] = json!({
                "seat": view.seat(), "hand": view.hand(), "table": board.table(),
                "phase": board.phase(), "turn": board.turn(), "score": board.score(),
            });
        }
        self.news.extend([News::Message(printed), news]);
        Ok(())
    }

    fn take_lobby(&mut self, lobby: Lobby) -> Result<News, Ending> {
        let mode = lobby.table.mode;
        if !mode.has(lobby.seat) || lobby.places.len() != usize::from(mode.seat_count()) {
            return Err(bad("its seats do not fit its table"));
        }
        let commitment = lobby.commitment;
        let is_gathering = lobby.stage == TableStage::Gathering;
        let is_new = self.witness.as_ref().is_none_or(|witness| witness.commitment != commitment);
        if is_new {
            self.witness = Some(Witness::new(&lobby, self.witness.as_ref()));
            self.knowledge = None;
            self.stale = None;
        }
        let share = self.witness.as_ref().and_then(|witness| witness.share);
        if let Some(share) = share.filter(|_| is_gathering && (is_new || self.lobby.is_none())) {
            self.send(&ToHost::Pledge { commitment, pledge: pledge(&share) });
        }
        self.lobby = Some(lobby.clone());
        Ok(News::Lobby(Box::new(lobby)))
    }

    fn take_draw(&mut self, pledges: Vec<Bytes>) -> Result<News, Ending> {
        let (lobby, witness) = self
            .lobby
            .clone()
            .zip(self.witness.as_mut())
            .ok_or_else(|| bad("it drew before it committed"))?;
        if pledges.is_empty() || pledges.len() > Seat::ALL.len() {
            return Err(bad("its draw does not fit its table"));
        }
        witness.note_draw(pledges, &lobby);
        witness.share.into_iter().for_each(|share| self.send(&ToHost::Share { share }));
        Ok(News::Lobby(Box::new(lobby)))
    }

    fn take_snapshot(
        &mut self,
        seat: Seat,
        terms: Terms,
        shares: Vec<Bytes>,
        seen: Vec<Seen>,
    ) -> Result<News, Ending> {
        let witness = self.witness.as_mut().ok_or_else(|| bad("it dealt before it committed"))?;
        if seen.len() > MOST_ACTIONS || shares.len() > Seat::ALL.len() {
            return Err(bad("its match is too large"));
        }
        let knowledge = Knowledge::new(terms, seat, &seen).map_err(bad)?;
        witness.note_snapshot(&knowledge, shares);
        let terms = knowledge.terms().clone();
        self.knowledge = Some(knowledge);
        Ok(News::Update(Update::Snapshot { terms, seat, seen }))
    }

    fn check(&self, record: &str, secret: Bytes) -> Result<(Record, Verdict), Ending> {
        let ended = self.knowledge.as_ref().filter(|known| known.view().board().winner().is_some());
        let (known, witness) =
            ended.zip(self.witness.as_ref()).ok_or_else(|| bad("it ended too soon"))?;
        let mut record =
            Record::read(record.as_bytes()).map_err(|_| bad("its record cannot be read"))?;
        let setup = record.header.setup;
        if setup.mode != known.terms().mode {
            return Err(bad("its record is of another match"));
        }
        let verdict = witness.judge(&record, secret, known);
        // Of the header only what was shown at the table is kept.
        let Terms { players, names, .. } = known.terms().clone();
        record.header = crate::notation::Header { seats: players, names, ..setup.into() };
        Ok((record, verdict))
    }
}

fn bad(why: impl ToString) -> Ending {
    Ending::BadHost(why.to_string())
}

/// Makes a message's free text bounded and plain.
fn tidy(body: &mut Body) {
    match body {
        Body::Lobby(lobby) => {
            for place in &mut lobby.places {
                (place.name, place.portrait) =
                    (plain_name(&place.name), plain_name(&place.portrait));
            }
        }
        Body::Snapshot { terms, .. } => {
            terms.names.0.iter_mut().for_each(|name| *name = plain_name(name))
        }
        Body::Refused { error, .. } => {
            *error = error.chars().filter(|c| !c.is_control()).take(LONGEST_TEXT).collect();
        }
        _ => {}
    }
}
