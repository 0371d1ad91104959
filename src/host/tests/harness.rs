//! A host with a clock, and a screen at each person's seat.

use std::time::Duration;

use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use crate::config::{AiConfig, ConfigFile};
use crate::host::{Deadlines, Host, Knowledge, Move, Pacing, Refusal, Request, Update, sitters};
use crate::notation::{Header, Player, Record};
use crate::rules::{Board, BySeat, Game, Mode, Seat, Setup, Switch};

pub const ME: Seat = Seat::ALL[0];
pub const RIGHT: Seat = Seat::ALL[1];
pub const PARTNER: Seat = Seat::ALL[2];
pub const LEFT: Seat = Seat::ALL[3];

pub const SECOND: Duration = Duration::from_secs(1);
pub const DEADLINES: Deadlines = Deadlines {
    screen: Duration::from_secs(8),
    hold: Duration::from_secs(5),
    turn: Duration::from_secs(30),
};
pub const ALONE: Pacing =
    Pacing { speed: 1.0, window: Some(Duration::from_secs(3)), deadlines: None };
pub const TOGETHER: Pacing = Pacing { deadlines: Some(DEADLINES), ..ALONE };

pub struct Table {
    pub host: Host,
    pub now: Duration,
    pub screens: BySeat<Option<Knowledge>>,
    /// All that each seat has been sent.
    pub told: BySeat<Vec<Update>>,
}

impl Table {
    pub fn new(record: Record, people: &[Seat], pacing: Pacing) -> Self {
        let sitters = sitters(&record.header, &AiConfig::built_in(), |seat| people.contains(&seat));
        let mut table = Self {
            host: Host::new(record, sitters, pacing),
            now: Duration::ZERO,
            screens: BySeat::default(),
            told: BySeat::default(),
        };
        for &seat in people {
            table.attach(seat);
        }
        table
    }

    /// At the end of a record whose lines are parted by semicolons.
    pub fn at(lines: &str, people: &[Seat], pacing: Pacing) -> Self {
        Self::new(read_record(lines), people, pacing)
    }

    pub fn attach(&mut self, seat: Seat) {
        self.host.attach(seat);
        self.deliver();
    }

    pub fn ask(&mut self, seat: Seat, request: Request) {
        self.host.handle(seat, request, self.now);
        self.deliver();
    }

    /// Makes a move in answer to the present position.
    pub fn make(&mut self, seat: Seat, made: Move) {
        self.ask(seat, Request::Move { made, position: self.host.position() });
    }

    /// Ticks the host and does its thinking. Tells when it should be ticked again.
    pub fn tick(&mut self) -> Option<Duration> {
        let deadline = self.host.tick(self.now);
        self.deliver();
        let Some(job) = self.host.take_job() else { return deadline };
        self.host.finish_job(job.run());
        Some(self.now)
    }

    /// Lets time pass, with these screens keeping up, and wakes the host only when it asks.
    pub fn wait(&mut self, time: Duration, screens: &[Seat]) {
        let end = self.now + time;
        loop {
            for &seat in screens {
                self.ask(seat, Request::Shown(self.host.position()));
            }
            match self.tick() {
                Some(deadline) if deadline <= end => self.now = deadline,
                _ => break,
            }
        }
        self.now = end;
    }

    pub fn game(&self) -> &Game {
        self.host.record().game()
    }

    pub fn board(&self) -> &Board {
        self.game().board()
    }

    pub fn last_refusal(&self, seat: Seat) -> Option<Refusal> {
        match self.told[seat].last() {
            Some(&Update::Refused(refusal)) => Some(refusal),
            _ => None,
        }
    }

    fn deliver(&mut self) {
        for (seat, update) in self.host.take_updates() {
            match update.clone() {
                Update::Snapshot { terms, seat: own, seen } => {
                    self.screens[seat] = Some(Knowledge::new(*terms, own, &seen).unwrap());
                }
                Update::Applied { position, seen, by_stand_in } => {
                    let screen = self.screens[seat].as_mut().unwrap();
                    screen.learn(seen).unwrap();
                    if by_stand_in {
                        screen.note_stand_in();
                    }
                    assert_eq!(screen.position(), position);
                }
                _ => {}
            }
            self.told[seat].push(update);
        }
    }
}

pub fn read_record(lines: &str) -> Record {
    Record::read(lines.replace(';', "\n").as_bytes()).unwrap()
}

pub fn play(card: &str) -> Move {
    Move::Play(card.parse().unwrap())
}

pub fn any_of<T: Copy>(items: &[T], rng: &mut ChaCha8Rng) -> T {
    items[rng.random_range(0..items.len())]
}

/// A match between bots that has not begun, of any mode and with a few house rules.
pub fn any_match(rng: &mut ChaCha8Rng) -> Record {
    let mode = any_of(&Mode::ALL, rng);
    let mut setup = Setup::new(mode, rng.random());
    for switch in Switch::ALL {
        if rng.random_bool(0.2) {
            (switch.set)(&mut setup.rules, rng.random_range(0..switch.values.len()));
        }
    }
    let mut seats = Vec::new();
    for _ in mode.seats() {
        seats.push(Player::Bot(any_of(&["easy", "medium", "hard"], rng).to_owned()));
    }
    Record::with_header(Header { seats, ..setup.into() }).unwrap()
}
