//! The speed of the rules, of sampling deals, and of each level's decision.

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput};
use ronda::ai::{Bot, Lineup};
use ronda::probe::sample_deals;
use ronda::rules::{Action, Game, Mode, Phase, Setup, View};

const MODES: [Mode; 2] = [Mode::TwoVsTwo, Mode::OneVsOne];

/// Cheap enough that the rules are what is measured.
struct Xorshift(u64);

impl Xorshift {
    fn step(&mut self) -> u64 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        self.0
    }

    fn below(&mut self, bound: u8) -> usize {
        (((self.step() >> 32) * u64::from(bound)) >> 32) as usize
    }
}

fn new_game(mode: Mode, seed: u64) -> Game {
    Game::new(Setup::new(mode, seed)).expect("the standard set-up is legal")
}

/// Plays so many random cards, with every deal, settlement and new match that they need.
fn play_cards(game: &mut Game, mut cards: u64, rng: &mut Xorshift) {
    while cards > 0 {
        let action = match (game.board().turn(), game.board().phase()) {
            (Some(seat), _) => {
                let hand = game.hand(seat);
                let card = hand.iter().nth(rng.below(hand.len())).expect("the hand has a card");
                cards -= 1;
                Action::Play { seat, card }
            }
            (None, Phase::Settle) => Action::Settle,
            (None, Phase::Over) => {
                *game = new_game(game.board().mode(), rng.step());
                Action::Deal
            }
            (None, _) => Action::Deal,
        };
        game.apply_with(action, |_| {}).expect("the action is legal");
    }
}

/// What each player saw before each card of a match's first deck, forced cards included.
fn views(mode: Mode) -> Vec<View> {
    let lineup = Lineup::of(Bot::named("greedy", 1).expect("a built-in level"));
    let mut game = new_game(mode, 1);
    let mut views = Vec::new();
    while game.board().deck() == 1
        && let Some(action) = lineup.next_action(&game)
    {
        if let Action::Play { seat, .. } = action {
            views.push(game.view(seat));
        }
        game.apply(action).expect("bots make legal moves");
    }
    views
}

fn playouts(criterion: &mut Criterion) {
    const CARDS: u64 = 4000;
    let mut group = criterion.benchmark_group("playout");
    group.throughput(Throughput::Elements(CARDS));
    for mode in MODES {
        let mut game = new_game(mode, 1);
        let mut rng = Xorshift(0x9E37_79B9_7F4A_7C15);
        group.bench_function(mode.to_string(), |bencher| {
            bencher.iter(|| play_cards(black_box(&mut game), CARDS, &mut rng));
        });
    }
    group.finish();
}

fn sampling(criterion: &mut Criterion) {
    const DEALS: usize = 100;
    let mut group = criterion.benchmark_group("sample");
    group.sampling_mode(SamplingMode::Flat);
    for mode in MODES {
        let views = views(mode);
        group.throughput(Throughput::Elements((DEALS * views.len()) as u64));
        group.bench_function(mode.to_string(), |bencher| {
            bencher.iter(|| {
                views.iter().map(|view| sample_deals(black_box(view), DEALS, 1)).sum::<usize>()
            });
        });
    }
    group.finish();
}

fn decisions(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("decide");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    for mode in MODES {
        let views = views(mode);
        group.throughput(Throughput::Elements(views.len() as u64));
        for level in ["easy", "medium", "hard", "expert", "sampler"] {
            let bot = Bot::named(level, 1).expect("a built-in level");
            group.bench_function(format!("{level}/{mode}"), |bencher| {
                bencher
                    .iter(|| views.iter().filter_map(|view| bot.decide(black_box(view))).count());
            });
        }
    }
    group.finish();
}

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .sample_size(20)
        .configure_from_args();
    playouts(&mut criterion);
    sampling(&mut criterion);
    decisions(&mut criterion);
    criterion.final_summary();
}
