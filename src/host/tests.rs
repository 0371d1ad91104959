use std::time::Duration;

use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::ai::{Bot, Lineup, bot_seed};
use crate::config::{AiConfig, ConfigFile};
use crate::notation::{Header, Player};
use crate::rules::{CardSet, Mode, Rank, Setup, Switch};

const ME: Seat = Seat::ALL[0];
const RIGHT: Seat = Seat::ALL[1];
const PARTNER: Seat = Seat::ALL[2];
const LEFT: Seat = Seat::ALL[3];
const SECOND: Duration = Duration::from_secs(1);
const ALONE: Pacing = Pacing { speed: 1.0, window: Some(Duration::from_secs(3)), deadlines: None };
const TOGETHER: Pacing = Pacing {
    deadlines: Some(Deadlines {
        screen: Duration::from_secs(8),
        hold: Duration::from_secs(5),
        turn: Duration::from_secs(30),
    }),
    ..ALONE
};
/// Seat 1 has hidden two 5s, and seat 0 holds the round's last card.
const HIDDEN_PAIR: &str = "match 2v2 dealer=0 seed=1 seats=human,hard,hard,hard;\
    deal 1o 3o 10o 12o / 5c 5e 7c 2c / 1c 3c 4c 6c / 2e 4e 6e 11e;\
    play 1 5c;play 2 1c;play 3 11e;play 0 3o;play 1 7c;play 2 4c;play 3 2e;play 0 10o;\
    play 1 5e;play 2 3c;play 3 6e;play 0 1o;play 1 2c;play 2 6c;play 3 4e";

/// A host, with a clock and a screen at each person's seat.
struct Table {
    host: Host,
    now: Duration,
    screens: BySeat<Option<Knowledge>>,
    told: BySeat<Vec<Update>>,
}

impl Table {
    fn new(record: Record, people: &[Seat], pacing: Pacing) -> Self {
        let sitters = sitters(&record.header, &AiConfig::built_in(), |seat| people.contains(&seat));
        let mut host = Host::new(record, sitters, pacing);
        people.iter().for_each(|&seat| host.attach(seat));
        let (screens, told) = Default::default();
        let mut table = Self { host, now: Duration::ZERO, screens, told };
        table.deliver();
        table
    }

    fn at(lines: &str, people: &[Seat], pacing: Pacing) -> Self {
        Self::new(Record::read(lines.replace(';', "\n").as_bytes()).unwrap(), people, pacing)
    }

    fn deliver(&mut self) {
        for (seat, update) in self.host.take_updates() {
            match update.clone() {
                Update::Snapshot { terms, seat, seen } => {
                    self.screens[seat] = Some(Knowledge::new(terms, seat, &seen).unwrap());
                }
                Update::Applied { position, seen } => {
                    let screen = self.screens[seat].as_mut().unwrap();
                    screen.learn(seen).unwrap();
                    assert_eq!(screen.position(), position);
                }
                _ => {}
            }
            self.told[seat].push(update);
        }
    }

    fn ask(&mut self, seat: Seat, request: Request) {
        self.host.handle(seat, request, self.now);
        self.deliver();
    }

    fn make(&mut self, seat: Seat, made: Move) {
        self.ask(seat, Request::Move { made, position: self.host.position() });
    }

    fn tick(&mut self) -> Option<Duration> {
        let deadline = self.host.tick(self.now);
        let thought = self.host.take_job().map(Job::run);
        self.deliver();
        thought.map(|thought| self.host.finish_job(thought)).map(|()| self.now).or(deadline)
    }

    /// Lets time pass, with these screens keeping up, and wakes the host only when it asks.
    fn wait(&mut self, time: Duration, screens: &[Seat]) {
        let end = self.now + time;
        loop {
            screens.iter().for_each(|&seat| self.ask(seat, Request::Shown(self.host.position())));
            match self.tick().filter(|&deadline| deadline <= end) {
                Some(deadline) => self.now = deadline,
                None => return self.now = end,
            }
        }
    }

    fn board(&self) -> &crate::rules::Board {
        self.host.record().game().board()
    }

    fn last_refusal(&self, seat: Seat) -> Option<Refusal> {
        match self.told[seat].last() {
            Some(&Update::Refused(refusal)) => Some(refusal),
            _ => None,
        }
    }
}

fn play(card: &str) -> Move {
    Move::Play(card.parse().unwrap())
}

fn any_match(rng: &mut ChaCha8Rng) -> Record {
    let mut setup = Setup::new(Mode::ALL[rng.random_range(0..2)], rng.random());
    for switch in Switch::ALL {
        if rng.random_bool(0.2) {
            (switch.set)(&mut setup.rules, rng.random_range(0..switch.values.len()));
        }
    }
    let levels = setup.mode.seats().map(|_| ["easy", "medium", "hard"][rng.random_range(0..3)]);
    let seats = levels.map(|level| Player::Bot(level.to_owned())).collect();
    Record::with_header(Header { seats, ..setup.into() }).unwrap()
}

fn any_request(table: &Table, seat: Seat, rng: &mut ChaCha8Rng) -> Request {
    let now = table.host.position();
    let position = if rng.random_bool(0.7) { now } else { rng.random_range(0..now + 3) };
    let cards =
        if rng.random_bool(0.8) { table.host.record().game().hand(seat) } else { CardSet::ALL };
    let card = cards.iter().choose(rng).or(CardSet::ALL.first()).unwrap();
    let (accused, rank) = (Seat::ALL[rng.random_range(0..4)], Rank::all().choose(rng).unwrap());
    match rng.random_range(0..20) {
        0..6 => Request::Move { made: Move::Play(card), position },
        6..9 => Request::Move { made: Move::Announce(card.rank()), position },
        9..11 => Request::Move { made: Move::Challenge { accused, rank }, position },
        11 => Request::Pass { position },
        12 => Request::Hold(rng.random()),
        13 => Request::Say(Phrase::Oops),
        _ => Request::Shown(position),
    }
}

/// Asserts that what a seat was told names only cards and ranks that it could know then.
fn assert_no_secret(game: &Game, seat: Seat, asked: Option<Request>, update: &Update) {
    let known = game.board().seen() | game.hand(seat);
    match *update {
        Update::Applied { seen: Seen::Deal { hand, table, open }, .. } => {
            assert_eq!((hand | table) - known, CardSet::EMPTY);
            assert_eq!(open, None);
        }
        Update::Applied { seen: Seen::Announce { seat: speaker, rank, .. }, .. } => {
            assert_eq!(rank.is_some(), speaker == seat);
        }
        Update::Refused(refusal) => {
            let Some(Request::Move { made, .. }) = asked else { panic!("{refusal} was unasked") };
            if let Refusal::Illegal(illegal) = refusal {
                assert_eq!(game.view(seat).check(made.by(seat)), Err(illegal));
            }
        }
        Update::Finished(_) => assert!(game.board().winner().is_some()),
        _ => {}
    }
}

#[test]
fn any_requests_at_any_time_end_in_a_true_record_and_tell_no_secret() {
    for case in 0..150 {
        let rng = &mut ChaCha8Rng::seed_from_u64(case);
        let record = any_match(rng);
        let seats: Vec<_> = record.header.setup.mode.seats().collect();
        let people: Vec<_> = seats.iter().copied().filter(|_| rng.random_bool(0.7)).collect();
        let seed = record.header.setup.seed.to_string();
        let mut table = Table::new(record, &people, TOGETHER);
        assert!(!format!("{:?}", table.told).contains(&seed));
        let mut last = (ME, Request::Hold(false));
        for step in 0.. {
            assert!(step < 100_000, "case {case} does not end");
            table.told = BySeat::default();
            let seat = seats[rng.random_range(0..seats.len())];
            let asked = match rng.random_range(0..10) {
                0..3 => None,
                3 => Some(last),
                _ => Some((seat, any_request(&table, seat, rng))),
            };
            table.now += Duration::from_millis(rng.random_range(0..1500));
            match asked {
                Some((seat, request)) => table.ask(seat, request),
                None => drop(table.tick()),
            }
            last = asked.unwrap_or(last);
            let game = table.host.record().game();
            for &seat in &people {
                let asked = asked.filter(|&(asker, _)| asker == seat).map(|(_, request)| request);
                table.told[seat].iter().for_each(|told| assert_no_secret(game, seat, asked, told));
                assert_eq!(*table.screens[seat].as_ref().unwrap().view(), game.view(seat));
            }
            if game.board().winner().is_some() {
                break;
            }
        }
        let record = table.host.record().clone();
        assert_eq!(Record::read(record.to_string().as_bytes()).unwrap(), record);
        for &seat in &people {
            let followed = table.screens[seat].clone().unwrap();
            assert!(
                followed.replay().map(|(_, events, _)| events).eq(record.replay().map(|r| r.2))
            );
            table.host.attach(seat);
            table.deliver();
            assert_eq!(table.screens[seat], Some(followed));
        }
    }
}

#[test]
fn a_table_of_bots_plays_the_match_that_its_lineup_plays() {
    for case in 0..40 {
        let mut record = any_match(&mut ChaCha8Rng::seed_from_u64(case));
        let mut table = Table::new(record.clone(), &[], ALONE);
        table.wait(10_000 * SECOND, &[]);
        let lineup = Lineup::new(BySeat::from_fn(|seat| {
            let level = record.header.player(seat).and_then(Player::profile).unwrap_or("easy");
            Bot::named(level, bot_seed(record.header.setup.seed)).unwrap()
        }));
        while let Some(action) = lineup.next_action(record.game()) {
            record.apply(action).unwrap();
        }
        assert_eq!(*table.host.record(), record);
    }
}

/// Two hosts differ only in the cards that seat 1's bot cannot see, and are left to themselves.
fn does_not_peek(level: &str) {
    let mut cards_played = CardSet::EMPTY;
    for case in 0..25 {
        let rng = &mut ChaCha8Rng::seed_from_u64(case);
        let own: CardSet = CardSet::ALL.iter().sample(rng, 4).into_iter().collect();
        let told = [(); 2].map(|()| {
            let mut stock = CardSet::ALL - own;
            let hands = Seat::ALL.map(|seat| {
                let drawn = stock.iter().sample(rng, 4).into_iter().collect();
                let hand = if seat == RIGHT { own } else { drawn };
                stock -= hand;
                hand.iter().map(|card| card.to_string()).collect::<Vec<_>>().join(" ")
            });
            let seats = format!("seats=human,{level},human,human");
            let lines =
                format!("match 2v2 dealer=0 seed={case} {seats};deal {}", hands.join(" / "));
            let mut table = Table::at(&lines, &[ME, PARTNER, LEFT], ALONE);
            table.host.attach(RIGHT);
            table.wait(10 * SECOND, &Seat::ALL);
            cards_played |= table.board().played(RIGHT);
            assert_eq!(table.board().turn(), Some(PARTNER));
            table.told[RIGHT].clone()
        });
        assert_eq!(told[0], told[1], "case {case}");
    }
    assert!(cards_played.len() > 8);
}

#[test]
fn easy_does_not_peek() {
    does_not_peek("easy");
}

#[test]
fn medium_does_not_peek() {
    does_not_peek("medium");
}

#[test]
fn hard_does_not_peek() {
    does_not_peek("hard");
}

#[test]
fn expert_does_not_peek() {
    does_not_peek("expert");
}

#[test]
fn the_sampler_does_not_peek() {
    does_not_peek("sampler");
}

#[test]
fn a_late_or_repeated_card_is_refused_and_a_word_may_cross_one() {
    let start = "match 1v1 dealer=1 seed=1;deal 1o 3o 6o 12o / 2c 2e 7c 11c";
    let mut table = Table::at(start, &[ME, RIGHT], TOGETHER);
    table.make(RIGHT, Move::Announce("2".parse().unwrap()));
    table.ask(ME, Request::Move { made: play("1o"), position: 1 });
    table.make(RIGHT, play("7c"));
    assert_eq!(table.host.position(), 4);
    table.ask(ME, Request::Move { made: play("3o"), position: 1 });
    assert_eq!((table.last_refusal(ME), table.last_refusal(RIGHT)), (Some(Refusal::Late), None));
    let made = Move::Challenge { accused: RIGHT, rank: Rank::KING };
    table.ask(ME, Request::Move { made, position: 1 });
    assert!(table.board().is_barred(ME));
}

#[test]
fn alone_the_table_waits_for_ever_and_with_others_every_wait_ends() {
    let mut alone = Table::at(HIDDEN_PAIR, &[ME], ALONE);
    alone.wait(100_000 * SECOND, &[ME]);
    assert_eq!(alone.board().turn(), Some(ME));

    let mut together = Table::at(HIDDEN_PAIR, &[ME, LEFT], TOGETHER);
    together.ask(LEFT, Request::Hold(true));
    together.wait(100_000 * SECOND, &[]);
    assert!(together.board().winner().is_some());
}

#[test]
fn the_window_closes_when_every_person_has_passed() {
    let mut table = Table::at(HIDDEN_PAIR, &[ME, LEFT], TOGETHER);
    table.make(ME, play("12o"));
    for (seat, round) in [(ME, 1), (LEFT, 2)] {
        table.ask(seat, Request::Pass { position: table.host.position() });
        table.wait(SECOND / 10, &[ME, LEFT]);
        assert_eq!(table.board().round(), round);
    }
}

#[test]
fn the_partner_leaves_a_catch_to_a_player_who_is_picking_or_has_just_been() {
    let mut table = Table::at(HIDDEN_PAIR, &[ME], ALONE);
    table.make(ME, play("12o"));
    table.wait(Duration::from_millis(2990), &[ME]);
    table.ask(ME, Request::Hold(true));
    table.wait(60 * SECOND, &[ME]);
    table.ask(ME, Request::Hold(false));
    table.wait(SECOND, &[ME]);
    assert_eq!(table.board().phase(), Phase::Settle);
    assert!(table.board().caught(RIGHT).is_empty());
    table.wait(SECOND, &[ME]);
    let catch = Action::Challenge { seat: PARTNER, accused: RIGHT, rank: "5".parse().unwrap() };
    assert!(table.host.record().actions().contains(&catch));
}

#[test]
fn a_report_that_cannot_be_true_is_refused_and_changes_nothing() {
    for case in 0..300 {
        let rng = &mut ChaCha8Rng::seed_from_u64(case);
        let mut knowledge = Knowledge::new(Terms::of(&any_match(rng).header), ME, &[]).unwrap();
        for _ in 0..2000 {
            let [seat, accused] = [(); 2].map(|()| Seat::ALL[rng.random_range(0..4)]);
            let (view, card) = (*knowledge.view(), CardSet::ALL.iter().choose(rng).unwrap());
            let mut some = |most| view.unseen().iter().sample(rng, most).into_iter().collect();
            let (hand, table): (CardSet, CardSet) = (some(3 + case as usize % 2), some(4));
            let call =
                [crate::rules::Call::Ronda, crate::rules::Call::Tringla][rng.random_range(0..2)];
            let seen = match rng.random_range(0..40) {
                0..8 => Seen::Deal { hand, table: table.of_rank(card.rank()), open: None },
                8 => Seen::Announce { seat, call, rank: None, tie: Some(card.rank()) },
                9 => Seen::Challenge { seat, accused, rank: card.rank(), right: rng.random() },
                10..14 => {
                    Seen::Settle { announced: BySeat::from_fn(|s| view.board().played(s).pairs()) }
                }
                _ => Seen::Play { seat, card },
            };
            if knowledge.learn(seen).is_err() {
                assert_eq!(*knowledge.view(), view);
            }
            let (view, board) = (knowledge.view(), knowledge.view().board());
            assert_eq!(view.hand().len(), board.hand_size(ME));
            assert!(board.stock_size() <= 40 && (view.hand() & board.seen()).is_empty());
        }
    }
}
