//! What a seat makes of reports that may be false.

use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::harness::{ME, any_match, any_of};
use crate::host::{Knowledge, Terms};
use crate::rules::{BySeat, Call, CardSet, Seat, Seen, View};

const DECK_SIZE: u8 = 40;

/// A report that is often plausible enough to be taken, so that the match goes on.
fn any_report(view: &View, hand_size: usize, rng: &mut ChaCha8Rng) -> Seen {
    let seat = any_of(&Seat::ALL, rng);
    let accused = any_of(&Seat::ALL, rng);
    let card = CardSet::ALL.iter().choose(rng).unwrap();
    let hand: CardSet = view.unseen().iter().sample(rng, hand_size).into_iter().collect();
    let table: CardSet = view.unseen().iter().sample(rng, 4).into_iter().collect();
    let call = any_of(&[Call::Ronda, Call::Tringla], rng);
    match rng.random_range(0..40) {
        0..8 => Seen::Deal { hand, table: table.of_rank(card.rank()), open: None },
        8 => Seen::Announce { seat, call, rank: None, tie: Some(card.rank()) },
        9 => Seen::Challenge { seat, accused, rank: card.rank(), right: rng.random() },
        10..14 => {
            Seen::Settle { announced: BySeat::from_fn(|seat| view.board().played(seat).pairs()) }
        }
        _ => Seen::Play { seat, card, shown: None },
    }
}

#[test]
fn a_report_that_cannot_be_true_is_refused_and_changes_nothing() {
    for case in 0..300 {
        let rng = &mut ChaCha8Rng::seed_from_u64(case);
        let terms = Terms::of(&any_match(rng).header);
        let mut knowledge = Knowledge::new(terms, Some(ME), &[]).unwrap();
        let hand_size = if case % 2 == 0 { 3 } else { 4 };
        for _ in 0..2000 {
            let before = *knowledge.view();
            let learnt = knowledge.learn(any_report(&before, hand_size, rng));
            let view = knowledge.view();
            if learnt.is_err() {
                assert_eq!(*view, before);
            }
            let board = view.board();
            assert_eq!(view.hand().len(), board.hand_size(ME));
            assert!(board.stock_size() <= DECK_SIZE);
            assert!((view.hand() & board.seen()).is_empty());
        }
    }
}
