//! Saved matches go on from their seed, so what a seed draws and deals must never change.

use ronda::notation::Record;
use ronda::rules::{Action, Mode, Phase, Setup};

/// Takes the dullest step: no call and no challenge, and always the lowest card.
fn plod(record: &mut Record) {
    let game = record.game();
    let board = game.board();
    let action = match board.turn() {
        Some(seat) => Action::Play { seat, card: game.hand(seat).first().unwrap() },
        None if board.phase() == Phase::Deal => Action::Deal,
        None => Action::Settle,
    };
    record.apply(action).unwrap();
}

fn assert_deals(header: &str, wanted: &[&str]) {
    let mut record = Record::read(header.as_bytes()).unwrap();
    for &line in wanted {
        while record.game().board().phase() != Phase::Deal {
            plod(&mut record);
        }
        plod(&mut record);
        assert_eq!(record.actions().last().unwrap().to_string(), line);
    }
}

#[test]
fn a_seed_draws_the_dealer_that_it_always_has() {
    let dealers = |mode: Mode| -> Vec<u8> {
        (0..16).map(|seed| Setup::new(mode, seed).dealer.number()).collect()
    };
    assert_eq!(dealers(Mode::TwoVsTwo), [3, 1, 3, 2, 0, 3, 0, 3, 1, 1, 2, 1, 3, 0, 1, 3]);
    assert_eq!(dealers(Mode::OneVsOne), [1, 0, 1, 1, 0, 1, 0, 1, 0, 0, 1, 0, 1, 0, 0, 1]);
}

#[test]
fn a_seed_deals_the_cards_that_it_always_has() {
    assert_deals(
        "match 2v2 seed=7 target=101",
        &[
            "deal 4b 6b 11c 12o / 7o 10e 11o 12e / 2e 3c 4e 6c / 2o 4o 5c 5b",
            "deal 1o 10b 12b / 1e 2b 11b / 3b 7b 12c / 1c 2c 5e",
            "deal 4c 6e 7e / 3o 3e 5o / 1b 6o 10c / 7c 10o 11e",
            "deal 4b 5o 11o 12e / 2e 2b 7o 7b / 1o 3e 4o 6c / 4e 5b 6o 6b",
        ],
    );
    assert_deals(
        "match 1v1 seed=18446744073709551615 target=101",
        &[
            "deal 5o 5c 6c 12e / 4o 5e 7c 12c",
            "deal 7o 10o 11e 11b / 1e 6e 6b 11o",
            "deal 3c 3e 7e 10c / 1o 1c 5b 10e",
            "deal 2o 2b 3o 12o / 2c 3b 4b 6o",
            "deal 1b 7b 10b 11c / 2e 4c 4e 12b",
            "deal 2c 4b 7e 10c / 1c 1b 7b 10e",
        ],
    );
    assert_deals(
        "match 2v2 seed=0 target=101 opening=four",
        &[
            "deal 4e 7e 11c / 1b 3e 6e / 7c 11o 11e / 6o 12c 12b / table 3o 4c 5b 10b",
            "deal 2e 10c 12o / 1o 5o 10e / 2b 5e 6b / 4b 5c 6c",
            "deal 3c 10o 12e / 2c 3b 11b / 1e 2o 7b / 1c 4o 7o",
            "deal 4c 5b 10c / 3b 10o 12e / 2c 7b 12c / 3o 4o 11c / table 1o 2b 7o 10b",
        ],
    );
}

#[test]
fn a_match_resumed_after_every_action_goes_as_it_would_have() {
    let mut unbroken = Record::new(Setup::new(Mode::TwoVsTwo, 3)).unwrap();
    let mut resumed = unbroken.clone();
    while unbroken.game().board().phase() != Phase::Over {
        plod(&mut unbroken);
        resumed = Record::read(resumed.to_string().as_bytes()).unwrap();
        plod(&mut resumed);
        assert_eq!(resumed, unbroken);
    }
}
