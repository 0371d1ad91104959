//! Seeded random matches under random house rules, with illegal actions mixed in.

use proptest::option;
use proptest::prelude::{Strategy, any};
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use ronda::notation::Record;
use ronda::rules::{Action, CardSet, Deal, Event, Events, Game, Illegal, Mode, Phase, Rank, Seat};

/// Each house rule's values, the default first, so that a failing case shrinks towards it.
const SWITCHES: [(&str, &[&str]); 12] = [
    ("opening", &["empty", "four"]),
    ("chain", &["2v2", "always", "never"]),
    ("darba-across-deal", &["off", "on"]),
    ("last-missa", &["on", "off", "not-in-round"]),
    ("missa-to", &["last", "emptier"]),
    ("tringla-winner", &["lower", "higher"]),
    ("tie", &["darbas", "share", "void"]),
    ("dealer-five", &["on", "off"]),
    ("challenges", &["on", "off"]),
    ("ronda-cap", &["on", "off"]),
    ("calls", &["late", "early"]),
    ("four-rondas", &["highest", "lowest"]),
];

/// Several times the length of a match to 101 with all its refused actions.
pub const MAX_ACTIONS: usize = 20_000;

/// One random match.
#[derive(Clone, Debug)]
pub struct Case {
    /// The `match` line, less its seed.
    header: String,
    pub seed: u64,
}

/// One attempt at an action.
pub struct Step<'a> {
    pub before: &'a Game,
    pub action: Action,
    pub outcome: Result<Events, Illegal>,
    pub after: &'a Game,
}

impl Step<'_> {
    /// None if the action was refused.
    pub fn events(&self) -> &[Event] {
        self.outcome.as_deref().unwrap_or_default()
    }
}

fn cases() -> impl Strategy<Value = Case> {
    let mode = any::<bool>().prop_map(|duel| if duel { Mode::OneVsOne } else { Mode::TwoVsTwo });
    let dealer = 0u8..4;
    let target = option::of(11u8..=101);
    let choices = any::<[u8; SWITCHES.len()]>();
    let seed = any::<u64>();
    (mode, dealer, target, choices, seed).prop_map(|(mode, dealer, target, choices, seed)| {
        let mut header = format!("match {mode} dealer={}", dealer % mode.seat_count());
        if let Some(target) = target {
            header += &format!(" target={target}");
        }
        for ((key, values), choice) in SWITCHES.into_iter().zip(choices) {
            header += &format!(" {key}={}", values[usize::from(choice) % values.len()]);
        }
        Case { header, seed }
    })
}

/// Runs a check on so many cases, the same ones every time.
pub fn for_cases(count: u32, check: impl Fn(&Case)) {
    let config = Config {
        cases: count,
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    };
    let rng = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let outcome = TestRunner::new_with_rng(config, rng).run(&cases(), |case| {
        check(&case);
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
}

impl Case {
    /// The match before its first deal, shuffled from this seed.
    pub fn start(&self, seed: u64) -> Record {
        Record::read(format!("{} seed={seed}", self.header).as_bytes()).unwrap()
    }

    /// Dice that repeat with the case.
    pub fn rng(&self) -> ChaCha8Rng {
        ChaCha8Rng::seed_from_u64(self.seed)
    }

    /// Plays the match to its end, and a few actions past it, showing each attempt to `watch`.
    pub fn play(&self, mut watch: impl FnMut(&Step)) -> Record {
        let mut record = self.start(self.seed);
        let mut rng = self.rng();
        let mut past_the_end = 0;
        for _ in 0..MAX_ACTIONS {
            let before = record.game().clone();
            let action = attempt(&before, &mut rng);
            let outcome = record.apply(action);
            watch(&Step { before: &before, action, outcome, after: record.game() });
            past_the_end += u32::from(before.board().phase() == Phase::Over);
            if past_the_end == 20 {
                break;
            }
        }
        record
    }
}

/// Mostly an action that moves the match on, and otherwise one that may well be refused.
fn attempt(game: &Game, rng: &mut ChaCha8Rng) -> Action {
    let board = game.board();
    let seat = Seat::ALL.into_iter().choose(rng).unwrap();
    let accused = Seat::ALL.into_iter().choose(rng).unwrap();
    let rank = Rank::all().choose(rng).unwrap();
    let card = CardSet::ALL.iter().choose(rng).unwrap();
    match rng.random_range(0u8..24) {
        0 => Action::Deal,
        1 => Action::Settle,
        2 => Action::DealCards(careless_deal(game, rng)),
        3 => Action::Play { seat: board.turn().unwrap_or(seat), card },
        4 => Action::Play { seat, card: game.hand(seat).first().unwrap_or(card) },
        5..=9 => {
            let pairs = (game.hand(seat) | board.played(seat)).pairs();
            Action::Announce { seat, rank: pairs.iter().choose(rng).unwrap_or(rank) }
        }
        10..=11 => {
            let pairs = board.played(accused).pairs();
            Action::Challenge { seat, accused, rank: pairs.iter().choose(rng).unwrap_or(rank) }
        }
        _ => match board.turn() {
            Some(seat) => Action::Play { seat, card: game.hand(seat).iter().choose(rng).unwrap() },
            None if board.phase() == Phase::Deal => Action::Deal,
            None => Action::Settle,
        },
    }
}

/// Hands of three or four drawn one by one, so that two of them often share a card.
fn careless_deal(game: &Game, rng: &mut ChaCha8Rng) -> Deal {
    let size = rng.random_range(3u8..=4);
    let mut deal = Deal::default();
    for seat in game.board().mode().seats() {
        while deal.hands[seat].len() < size {
            deal.hands[seat] |= CardSet::ALL.iter().choose(rng).unwrap();
        }
    }
    deal
}
