//! Nobody peeks, and no bot breaks a rule.

use std::cell::Cell;

use rand::rngs::ChaCha8Rng;
use rand::seq::{IteratorRandom, SliceRandom};
use ronda::ai::{Bot, Lineup};
use ronda::rules::{Action, BySeat, Card, Events, Game, Phase, RankSet, Seat};

use crate::matches::{Case, MAX_ACTIONS, for_cases};

/// An action of a record, with the game before it and what it caused.
struct Moment {
    before: Game,
    action: Action,
    events: Events,
}

/// The game that `past` leads to, rebuilt from another seed and with every card that `seat`
/// cannot see dealt again. `None` if the new hands do not bear out what the table has heard.
fn redeal(
    case: &Case,
    past: &[Moment],
    truth: &Game,
    seat: Seat,
    rng: &mut ChaCha8Rng,
) -> Option<Game> {
    let (dealt_at, mut deal) =
        past.iter().enumerate().rev().find_map(|(place, moment)| match moment.action {
            Action::DealCards(deal) => Some((place, deal)),
            _ => None,
        })?;
    let board = truth.board();
    let mut unseen: Vec<Card> = truth.view(seat).unseen().iter().collect();
    unseen.shuffle(rng);
    for other in board.mode().seats().filter(|&other| other != seat) {
        let held = unseen.drain(..usize::from(board.hand_size(other)));
        deal.hands[other] = board.played(other).iter().chain(held).collect();
    }

    let mut twin = case.start(!case.seed).game().clone();
    for moment in &past[..dealt_at] {
        twin.apply(moment.action).unwrap();
    }
    twin.apply(Action::DealCards(deal)).unwrap();
    let mut announced = BySeat([RankSet::EMPTY; 4]);
    for moment in &past[dealt_at + 1..] {
        let action = match moment.action {
            // The rank behind another seat's call is a secret too.
            Action::Announce { seat: other, .. } if other != seat => {
                let rank = (twin.hand(other).pairs() - announced[other]).iter().choose(rng)?;
                announced[other] |= rank;
                Action::Announce { seat: other, rank }
            }
            same => same,
        };
        let events = twin.apply(action).ok()?;
        if events != moment.events {
            return None;
        }
    }
    Some(twin)
}

/// Checks so many positions against twins that the seat to play cannot tell from them.
fn for_twins(count: u32, check: impl Fn(&Case, Seat, &Game, &Game)) {
    let redealt = Cell::new(0);
    for_cases(count, |case| {
        let record = case.play(|_| {});
        let moments =
            record.replay().map(|(before, action, events)| Moment { before, action, events });
        let history: Vec<_> = moments.collect();
        let has_choice =
            |game: &Game| game.board().turn().is_some_and(|seat| game.hand(seat).ranks().len() > 1);
        let choices = (0..history.len()).filter(|&place| has_choice(&history[place].before));
        let rng = &mut case.rng();
        let place = choices.choose(rng).unwrap();
        let truth = &history[place].before;
        let seat = truth.board().turn().unwrap();
        let twin = (0..100).find_map(|_| redeal(case, &history[..place], truth, seat, rng));
        if let Some(twin) = twin {
            check(case, seat, truth, &twin);
            let differs = Seat::ALL.into_iter().any(|each| twin.hand(each) != truth.hand(each));
            redealt.set(redealt.get() + u32::from(differs));
        }
    });
    assert!(redealt.get() >= count / 2, "only {} of {count} were redealt", redealt.get());
}

#[test]
fn a_view_is_the_same_whatever_the_hidden_cards_and_the_seed() {
    for_twins(500, |_, seat, truth, twin| assert_eq!(twin.view(seat), truth.view(seat)));
}

#[test]
fn expert_makes_only_legal_moves_under_any_rules() {
    for_twins(24, |case, seat, truth, _| {
        let bot = Bot::named("expert", case.seed).unwrap();
        let mut game = truth.clone();
        while game.board().turn() == Some(seat) {
            game.apply(bot.decide(&game.view(seat)).expect("it is the seat's turn")).unwrap();
        }
    });
}

#[test]
fn bots_finish_a_match_under_any_rules_with_no_refusal() {
    // Expert is too slow for whole matches. Its moves are checked position by position above.
    let levels = ["easy", "medium", "hard", "random", "greedy", "sampler"];
    for_cases(60, |case| {
        let rng = &mut case.rng();
        let lineup = Lineup::new(BySeat::from_fn(|_| {
            Bot::named(levels.into_iter().choose(rng).unwrap(), case.seed).unwrap()
        }));
        let mut game = case.start(case.seed).game().clone();
        for _ in 0..MAX_ACTIONS {
            let Some(action) = lineup.next_action(&game) else { break };
            assert_eq!(game.apply(action).err(), None, "{action}");
        }
        assert_eq!(game.board().phase(), Phase::Over);
    });
}
