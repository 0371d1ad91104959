//! A room and its guests with no network and no clock, for the tests and the fuzzer.

use std::collections::BTreeMap;
use std::time::Duration;

use super::guest::{Guest, Introduction};
use super::room::{Output, PeerId, Roll, Room, RoomConfig};
use super::session::News;
use super::wire::TableRules;
use super::witness::Verdict;
use crate::ai::Bot;
use crate::config::{AiConfig, ConfigFile, HouseRules, NetworkConfig};
use crate::host::{Knowledge, Request, Update};
use crate::rules::{Mode, RuleSet, Target};

pub const PASS: [u8; 32] = [7; 32];
const STEP: Duration = Duration::from_millis(500);
/// Far more than any match takes.
const MOST_STEPS: usize = 20_000;

pub struct Rehearsal {
    pub room: Room,
    pub guests: BTreeMap<PeerId, Follower>,
    pub now: Duration,
    /// All that the room has sent, and to whom.
    pub heard: Vec<(PeerId, Vec<u8>)>,
    pub verdicts: Vec<Verdict>,
    /// What a false host does to its messages.
    pub forge: fn(&mut serde_json::Value),
    bot: Bot,
}

pub struct Follower {
    pub guest: Guest,
    known: Option<Knowledge>,
    answered: Option<usize>,
}

impl Rehearsal {
    /// A short match of 2v2 that starts when its guests have come.
    pub fn new(guests: u8, seed: Option<u64>) -> Self {
        static TUNING: std::sync::LazyLock<RoomConfig> = std::sync::LazyLock::new(|| {
            let (ai, limits) = (AiConfig::built_in(), NetworkConfig::built_in().limits);
            RoomConfig { ai, limits, speed: 1.0, challenge_window: Duration::from_secs(3) }
        });
        let (tuning, level) = (TUNING.clone(), &TUNING.ai.seating.opponents);
        let rules = HouseRules(RuleSet { target: Target::new(21), ..RuleSet::default() });
        let table = TableRules {
            mode: Mode::TwoVsTwo,
            rules,
            levels: [level.clone(), level.clone()],
            hints: false,
            turn_clock: None,
        };
        let bot = Bot::new(&tuning.ai.profile(level).cloned().unwrap_or_default(), 0);
        let room = Room::new(
            Roll::new(table, PASS.into(), seed, Some(guests.into())),
            None,
            tuning,
            Duration::ZERO,
        );
        let (players, now, heard, verdicts) = Default::default();
        let mut table = Self { room, guests: players, now, heard, verdicts, forge: |_| {}, bot };
        for peer in 0..guests {
            table.arrive(peer.into(), Guest::new(Introduction::default(), Some(PASS.into()), None));
        }
        table
    }

    pub fn arrive(&mut self, peer: PeerId, mut guest: Guest) {
        guest.connected();
        self.room.connected(peer, [peer as u8; 32].into(), self.now);
        self.guests.insert(peer, Follower { guest, known: None, answered: None });
    }

    /// Hands the room's messages to its guests. One that objects leaves.
    pub fn deliver(&mut self) {
        for output in self.room.outputs() {
            let Output::Send(peer, line) = output else { continue };
            let mut message = serde_json::from_slice(&line).unwrap_or_default();
            (self.forge)(&mut message);
            let line = super::wire::encode(&message);
            if self
                .guests
                .get_mut(&peer)
                .is_some_and(|it| it.guest.received(&line, self.now).is_err())
            {
                self.guests.remove(&peer);
            }
            self.heard.push((peer, line));
        }
    }

    pub fn step(&mut self) {
        self.now += STEP;
        for (&peer, player) in &mut self.guests {
            self.verdicts.extend(player.answer(&self.bot));
            player
                .guest
                .outgoing()
                .iter()
                .for_each(|line| self.room.received(peer, line, self.now));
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

impl Follower {
    fn answer(&mut self, bot: &Bot) -> Option<Verdict> {
        let mut verdict = None;
        for news in self.guest.news() {
            match news {
                News::Update(Update::Snapshot { terms, seat, seen }) => {
                    self.known = Knowledge::new(terms, seat, &seen).ok()
                }
                News::Update(Update::Applied { seen, .. }) => {
                    drop(self.known.as_mut().map(|known| known.learn(seen)))
                }
                News::Finished(_, found) => verdict = Some(found),
                _ => {}
            }
        }
        if let Some(known) = self.known.as_ref().filter(|it| self.answered != Some(it.position())) {
            let position = *self.answered.insert(known.position());
            let requests = Request::of_a_bot(bot, known.view(), position).into_iter();
            requests
                .chain([Request::Shown(position)])
                .for_each(|request| self.guest.request(request));
        }
        verdict
    }
}
