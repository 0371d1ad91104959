//! Requests that are early, late, repeated or illegal.

use std::time::Duration;

use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::harness::{ME, RIGHT, TOGETHER, Table, any_match, any_of, play};
use crate::host::{Move, Phrase, Refusal, Request, Update};
use crate::notation::Record;
use crate::rules::{BySeat, CardSet, Game, Rank, Seat, Seen};

/// Far more than any match takes.
const MOST_STEPS: usize = 100_000;

#[derive(Clone, Copy)]
struct Asked {
    seat: Seat,
    request: Request,
}

/// Most of them are of the present position and of a card that the seat holds.
fn any_request(table: &Table, seat: Seat, rng: &mut ChaCha8Rng) -> Request {
    let present = table.host.position();
    let position = if rng.random_bool(0.7) { present } else { rng.random_range(0..present + 3) };
    let cards = if rng.random_bool(0.8) { table.game().hand(seat) } else { CardSet::ALL };
    let card = cards.iter().choose(rng).or(CardSet::ALL.first()).unwrap();
    let accused = any_of(&Seat::ALL, rng);
    let rank = Rank::all().choose(rng).unwrap();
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
fn assert_no_secret(game: &Game, seat: Seat, asked: Option<Asked>, update: &Update) {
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
            let own_request = asked.filter(|asked| asked.seat == seat).map(|asked| asked.request);
            let Some(Request::Move { made, .. }) = own_request else {
                panic!("{refusal} answers no move of this seat")
            };
            if let Refusal::Illegal(illegal) = refusal {
                assert_eq!(game.view(seat).check(made.by(seat)), Err(illegal));
            }
        }
        Update::Finished(_) => assert!(game.board().winner().is_some()),
        _ => {}
    }
}

/// Plays to the end by random requests and ticks, and checks what the people are told at each.
fn play_at_random(table: &mut Table, people: &[Seat], rng: &mut ChaCha8Rng) {
    let seats: Vec<_> = table.board().mode().seats().collect();
    let mut last_asked = Asked { seat: ME, request: Request::Hold(false) };
    for _ in 0..MOST_STEPS {
        table.told = BySeat::default();
        let seat = any_of(&seats, rng);
        let asked = match rng.random_range(0..10) {
            0..3 => None,
            3 => Some(last_asked),
            _ => Some(Asked { seat, request: any_request(table, seat, rng) }),
        };
        table.now += Duration::from_millis(rng.random_range(0..1500));
        if let Some(asked) = asked {
            table.ask(asked.seat, asked.request);
            last_asked = asked;
        } else {
            table.tick();
        }

        for &seat in people {
            for update in &table.told[seat] {
                assert_no_secret(table.game(), seat, asked, update);
            }
            assert_eq!(*table.screens[seat].as_ref().unwrap().view(), table.game().view(seat));
        }
        if table.board().winner().is_some() {
            return;
        }
    }
    panic!("this match does not end:\n{}", table.host.record());
}

#[test]
fn any_requests_at_any_time_end_in_a_true_record_and_tell_no_secret() {
    for case in 0..150 {
        let rng = &mut ChaCha8Rng::seed_from_u64(case);
        let start = any_match(rng);
        let setup = start.header.setup;
        let mut people = Vec::new();
        for seat in setup.mode.seats() {
            if rng.random_bool(0.7) {
                people.push(seat);
            }
        }
        let mut table = Table::new(start, &people, TOGETHER);
        assert!(!format!("{:?}", table.told).contains(&setup.seed.to_string()));

        play_at_random(&mut table, &people, rng);

        let record = table.host.record().clone();
        assert_eq!(Record::read(record.to_string().as_bytes()).unwrap(), record);
        for &seat in &people {
            let followed = table.screens[seat].clone().unwrap();
            let events_followed = followed.replay().map(|(_, events, _)| events);
            let true_events = record.replay().map(|(_, _, events)| events);
            assert!(events_followed.eq(true_events), "case {case}");
            // A snapshot at the end tells just what following the match did.
            table.attach(seat);
            assert_eq!(table.screens[seat], Some(followed));
        }
    }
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
    assert_eq!(table.last_refusal(ME), Some(Refusal::Late));
    assert_eq!(table.last_refusal(RIGHT), None);

    let made = Move::Challenge { accused: RIGHT, rank: Rank::KING };
    table.ask(ME, Request::Move { made, position: 1 });
    assert!(table.board().is_barred(ME));
}
