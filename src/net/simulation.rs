//! A room and its guests with no network and no clock, for the tests and the fuzzer.

use std::collections::BTreeMap;
use std::sync::LazyLock;
use std::time::Duration;

use serde_json::Value;

use super::bytes::Bytes32;
use super::guest::{Guest, Introduction};
use super::lobby::{PeerId, TableRules};
use super::news::{Ending, News};
use super::room::{Output, Room, RoomConfig, RoomState, Unattended};
use super::wire;
use super::witness::Verdict;
use crate::ai::Bot;
use crate::config::{AiConfig, ConfigFile, HouseRules, NetworkConfig};
use crate::host::{Knowledge, Request, Update};
use crate::notation::Record;
use crate::rules::{ByTeam, Mode, RuleSet, Target};

/// What an invited guest shows.
pub const HASHED_PASS: [u8; 32] = [7; 32];
/// The time that passes in each step.
pub const STEP: Duration = Duration::from_millis(500);
/// Far more than any match takes.
const MOST_STEPS: usize = 20_000;

/// Reading the defaults anew for each table would be most of a fuzzer's work.
pub static ROOM_CONFIG: LazyLock<RoomConfig> = LazyLock::new(|| RoomConfig {
    ai: AiConfig::built_in(),
    limits: NetworkConfig::built_in().limits,
    speed: 1.0,
    challenge_window: Duration::from_secs(3),
});

pub struct SimulatedTable {
    pub room: Room,
    pub guests: BTreeMap<PeerId, SimulatedGuest>,
    pub now: Duration,
    /// All that the room has sent to each peer.
    pub sent: BTreeMap<PeerId, Vec<Value>>,
    /// What each guest found of each finished match, in the order in which they did.
    pub verdicts: Vec<Verdict>,
    /// How each guest's visit ended, if it has.
    pub endings: BTreeMap<PeerId, Ending>,
    /// The guests whose visits have ended.
    pub departed: BTreeMap<PeerId, SimulatedGuest>,
    /// What a dishonest host does to its messages.
    pub forge: fn(&mut Value),
    /// It plays for every guest.
    bot: Bot,
}

pub struct SimulatedGuest {
    pub guest: Guest,
    /// Whether it only keeps its screen up to date, and makes no move.
    pub is_idle: bool,
    /// Whether it tells the host that it has each record, as one with a disk does.
    pub keeps_records: bool,
    /// The matches that have gone into its History.
    pub history: Vec<Record>,
    knowledge: Option<Knowledge>,
    answered_position: Option<usize>,
}

/// A short match of 2v2.
pub fn short_match() -> TableRules {
    let level = &ROOM_CONFIG.ai.seating.opponents;
    TableRules {
        mode: Mode::TwoVsTwo,
        rules: HouseRules(RuleSet { target: Target::new(21), ..RuleSet::default() }),
        levels: ByTeam([level.clone(), level.clone()]),
        hints: false,
        turn_clock: None,
    }
}

/// The public key of a peer that has no other.
pub fn identity_of(peer: PeerId) -> Bytes32 {
    [peer as u8; 32].into()
}

impl SimulatedTable {
    /// A table with no inviter, whose guests have connected as peers 0, 1 and so on.
    pub fn unattended(guests: u8, seed: Option<u64>) -> Self {
        let plan = Unattended { guests: guests.into(), matches: 1 };
        let state = RoomState::new(short_match(), HASHED_PASS.into(), seed, Some(plan));
        let mut table = Self::empty(state);
        for peer in 0..guests {
            table.invite(peer.into());
        }
        table
    }

    pub fn empty(state: RoomState) -> Self {
        let ai = &ROOM_CONFIG.ai;
        let profile = ai.profile(&ai.seating.opponents).cloned().unwrap_or_default();
        Self {
            room: Room::new(state, None, ROOM_CONFIG.clone(), Duration::ZERO),
            guests: BTreeMap::new(),
            now: Duration::ZERO,
            sent: BTreeMap::new(),
            verdicts: Vec::new(),
            endings: BTreeMap::new(),
            departed: BTreeMap::new(),
            forge: |_| {},
            bot: Bot::new(&profile, 0),
        }
    }

    /// Connects a new guest who has the invitation.
    pub fn invite(&mut self, peer: PeerId) {
        let guest = Guest::new(Introduction::default(), Some(HASHED_PASS.into()), None);
        self.connect(peer, identity_of(peer), guest);
    }

    pub fn connect(&mut self, peer: PeerId, identity: Bytes32, mut guest: Guest) {
        guest.connected();
        self.room.connected(peer, identity, self.now);
        let guest = SimulatedGuest {
            guest,
            is_idle: false,
            keeps_records: false,
            history: Vec::new(),
            knowledge: None,
            answered_position: None,
        };
        self.guests.insert(peer, guest);
    }

    /// Hands the room's messages to its guests. One whose visit ends is taken away.
    pub fn deliver(&mut self) {
        for output in self.room.take_outputs() {
            let Output::Send(peer, line) = output else { continue };
            let mut message: Value = serde_json::from_slice(&line).unwrap_or_default();
            (self.forge)(&mut message);
            if let Some(receiver) = self.guests.get_mut(&peer) {
                let outcome = receiver.guest.received(&wire::encode(&message), self.now);
                receiver.read_news(&mut self.verdicts);
                if let Err(ending) = outcome {
                    self.departed.extend(self.guests.remove_entry(&peer));
                    self.endings.insert(peer, ending);
                }
            }
            self.sent.entry(peer).or_default().push(message);
        }
    }

    /// Lets time pass, each guest answer, and the room do what is due.
    pub fn step(&mut self) {
        self.now += STEP;
        for (&peer, simulated) in &mut self.guests {
            simulated.answer(&self.bot);
            for line in simulated.guest.take_outgoing() {
                self.room.received(peer, &line, self.now);
            }
        }
        self.room.tick(self.now);
        if let Some(job) = self.room.take_job() {
            self.room.finish_job(job.run());
        }
        self.deliver();
    }

    pub fn play_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..MOST_STEPS {
            if is_done(self) {
                return;
            }
            self.step();
        }
        panic!("the table has stalled");
    }
}

impl SimulatedGuest {
    fn read_news(&mut self, verdicts: &mut Vec<Verdict>) {
        for news in self.guest.take_news() {
            match news {
                News::Update(Update::Snapshot { terms, seat, seen }) => {
                    self.knowledge = Knowledge::new(*terms, seat, &seen).ok();
                    self.answered_position = None;
                }
                News::Update(Update::Applied { seen, .. }) => {
                    if let Some(knowledge) = &mut self.knowledge {
                        knowledge.learn(seen).expect("the guest has checked it");
                    }
                }
                News::Finished(record, verdict) => {
                    verdicts.push(verdict);
                    self.keep(*record);
                }
                News::Abandoned(record) => self.keep(*record),
                News::Recollected(record) => self.history.push(*record),
                _ => {}
            }
        }
    }

    fn keep(&mut self, record: Record) {
        if !self.keeps_records {
            return;
        }
        if !self.guest.witness().is_some_and(|witness| witness.has_record) {
            self.history.push(record);
        }
        self.guest.confirm_record();
    }

    /// Answers each position once.
    fn answer(&mut self, bot: &Bot) {
        let Some(knowledge) = self.knowledge.as_ref().filter(|_| self.guest.seat().is_some())
        else {
            return;
        };
        let position = knowledge.position();
        if self.answered_position == Some(position) {
            return;
        }
        self.answered_position = Some(position);
        if !self.is_idle
            && let Some(request) = Request::of_a_bot(bot, knowledge.view(), position)
        {
            self.guest.send_request(request);
        }
        self.guest.send_request(Request::Shown(position));
    }
}
