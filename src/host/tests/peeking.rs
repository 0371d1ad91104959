//! Two hosts that differ only in the cards that seat 1's bot cannot see must tell that seat the same.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;

use super::harness::{ALONE, LEFT, ME, PARTNER, RIGHT, SECOND, Table, read_record};
use crate::host::Update;
use crate::notation::Record;
use crate::rules::{Action, CardSet, Phase, Seat, Seen};

const PEOPLE: [Seat; 3] = [ME, PARTNER, LEFT];
/// A deck of 2v2 has three rounds, so this reaches the end of the second deck.
const ROUNDS: usize = 6;

fn new_match(level: &str, seed: u64) -> Record {
    read_record(&format!(
        "match 2v2 dealer=0 seed={seed} target=101 seats=human,{level},human,human"
    ))
}

/// The same match, with every card that the bot cannot see dealt anew.
fn with_other_hidden_cards(record: &Record, rng: &mut ChaCha8Rng) -> Record {
    let board = record.game().board();
    let mut actions = record.actions().to_vec();
    let last_deal = actions.iter_mut().rev().find_map(|action| match action {
        Action::DealCards(deal) => Some(deal),
        _ => None,
    });
    let last_deal = last_deal.unwrap();
    let mut unseen = record.game().view(RIGHT).unseen();
    for seat in PEOPLE {
        let held: CardSet =
            unseen.iter().sample(rng, board.hand_size(seat).into()).into_iter().collect();
        unseen -= held;
        last_deal.hands[seat] = board.played(seat) | held;
    }
    let mut twin = record.truncated(0);
    for action in actions {
        twin.apply(action).unwrap();
    }
    twin
}

/// What the bot's seat is told by a host that is left to itself, up to the bot's own card.
fn told_until_its_card(record: Record) -> Vec<Update> {
    let mut table = Table::new(record, &PEOPLE, ALONE);
    table.attach(RIGHT);
    table.wait(10 * SECOND, &Seat::ALL);
    let is_its_card = |update: &Update| {
        matches!(update, Update::Applied { seen: Seen::Play { seat: RIGHT, .. }, .. })
    };
    let its_card = table.told[RIGHT].iter().position(is_its_card).expect("the bot plays");
    table.told[RIGHT][..=its_card].to_vec()
}

/// Asserts that the bot does the same at this position and at its twin, and tells the card.
fn card_whatever_is_hidden(record: &Record, rng: &mut ChaCha8Rng) -> CardSet {
    let twin = with_other_hidden_cards(record, rng);
    let told = told_until_its_card(record.clone());
    assert_eq!(told, told_until_its_card(twin), "{record}");
    match told.last() {
        Some(&Update::Applied { seen: Seen::Play { card, .. }, .. }) => {
            [card].into_iter().collect()
        }
        _ => unreachable!("it ends with the card"),
    }
}

fn does_not_peek_at_its_first_card(level: &str) {
    let mut cards_played = CardSet::EMPTY;
    for seed in 0..25 {
        let mut record = new_match(level, seed);
        record.apply(Action::Deal).unwrap();
        cards_played |= card_whatever_is_hidden(&record, &mut ChaCha8Rng::seed_from_u64(seed));
    }
    assert!(cards_played.len() > 8);
}

/// Every turn of the bot's in two whole decks, whose cards are played at random.
fn does_not_peek_at_any_later_card(level: &str) {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let mut record = new_match(level, 1);
    let mut choices = 0;
    for _ in 0..ROUNDS {
        record.apply(Action::Deal).unwrap();
        while let Some(seat) = record.game().board().turn() {
            let hand = record.game().hand(seat);
            if seat == RIGHT {
                card_whatever_is_hidden(&record, rng);
                choices += usize::from(hand.ranks().len() > 1);
            }
            let card = hand.iter().choose(rng).unwrap();
            record.apply(Action::Play { seat, card }).unwrap();
        }
        assert_eq!(record.game().board().phase(), Phase::Settle);
        record.apply(Action::Settle).unwrap();
    }
    assert!(choices >= 2 * ROUNDS, "the bot had only {choices} choices");
}

fn does_not_peek(level: &str) {
    does_not_peek_at_its_first_card(level);
    does_not_peek_at_any_later_card(level);
}

#[test]
fn a_twin_has_other_hands_and_the_same_view() {
    let mut record = new_match("easy", 1);
    record.apply(Action::Deal).unwrap();
    let twin = with_other_hidden_cards(&record, &mut ChaCha8Rng::seed_from_u64(1));
    assert_eq!(twin.game().view(RIGHT), record.game().view(RIGHT));
    for seat in PEOPLE {
        assert_ne!(twin.game().hand(seat), record.game().hand(seat));
    }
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
