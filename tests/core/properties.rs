//! What holds in every match, whatever its rules and whatever is tried in it.

use ronda::notation::Record;
use ronda::rules::{Action, ByTeam, Calls, Card, CardSet, Event, Illegal, Phase, Team};

use crate::matches::for_cases;

const CASES: u32 = 300;

#[test]
fn each_of_the_forty_cards_is_always_in_one_place() {
    for_cases(CASES, |case| {
        case.play(|step| {
            let game = step.after;
            let board = game.board();
            let ByTeam([even, odd]) = board.piles();
            let pending = board.darba().map_or(CardSet::EMPTY, |darba| darba.cards);
            let hands = board.mode().seats().map(|seat| game.hand(seat));
            let places = hands.chain([game.stock(), board.table(), even, odd, pending]);
            assert_eq!(places.clone().map(CardSet::len).sum::<u8>(), 40);
            assert_eq!(places.flat_map(CardSet::iter).collect::<CardSet>(), CardSet::ALL);

            assert_eq!(board.stock_size(), game.stock().len());
            for seat in board.mode().seats() {
                assert_eq!(board.hand_size(seat), game.hand(seat).len());
            }
        });
    });
}

#[test]
fn the_score_is_the_sum_of_the_awards() {
    for_cases(CASES, |case| {
        let mut sum = ByTeam([0u16; 2]);
        case.play(|step| {
            for event in step.events() {
                if let Event::Awarded(award) = event {
                    sum[award.team] += award.points;
                }
            }
            assert_eq!(step.after.board().score(), sum);
        });
    });
}

#[test]
fn a_refused_action_changes_nothing() {
    for_cases(CASES, |case| {
        let mut accepted = 0;
        let mut refused = 0;
        let record = case.play(|step| {
            if step.outcome.is_ok() {
                accepted += 1;
            } else {
                refused += 1;
                assert_eq!(step.after, step.before, "{}", step.action);
            }
        });
        assert!(refused > 0);
        assert_eq!(record.actions().len(), accepted);
    });
}

#[test]
fn a_record_replays_to_the_same_match_and_its_text_round_trips() {
    for_cases(CASES, |case| {
        let mut lived = Vec::new();
        let record = case.play(|step| {
            if let Ok(events) = &step.outcome {
                lived.push((step.before.clone(), events.clone()));
            }
        });
        let text = record.to_string();
        let read = Record::read(text.as_bytes()).unwrap();
        assert_eq!(read, record);
        assert_eq!(read.to_string(), text);
        assert!(read.replay().map(|(before, _, events)| (before, events)).eq(lived));
    });
}

#[test]
fn every_match_ends_once_and_with_one_winner() {
    for_cases(CASES, |case| {
        let mut winners: Vec<Team> = Vec::new();
        let record = case.play(|step| {
            if step.before.board().phase() == Phase::Over {
                assert_eq!(step.outcome, Err(Illegal::MatchOver));
            }
            for event in step.events() {
                if let Event::Won { team, .. } = event {
                    winners.push(*team);
                }
            }
        });
        let board = record.game().board();
        assert_eq!(board.phase(), Phase::Over);
        let at_target: Vec<_> =
            Team::ALL.into_iter().filter(|&team| board.score()[team] >= board.target()).collect();
        assert_eq!(at_target.len(), 1);
        assert_eq!(winners, at_target);
        assert_eq!(board.winner(), Some(winners[0]));
    });
}

/// Every card that an event names, in any field, so that a new field cannot slip past.
fn cards_named(event: &Event) -> CardSet {
    let json = serde_json::to_string(event).unwrap();
    let starts_with_a_digit = |word: &&str| word.starts_with(|c: char| c.is_ascii_digit());
    json.split('"').filter(starts_with_a_digit).map(|word| word.parse::<Card>().unwrap()).collect()
}

#[test]
fn no_view_or_event_holds_a_card_that_has_not_been_shown() {
    for_cases(CASES / 3, |case| {
        let mut shown = CardSet::EMPTY;
        case.play(|step| {
            let Ok(events) = &step.outcome else { return };
            let game = step.after;
            let board = game.board();
            match step.action {
                Action::Play { card, .. } => shown |= card,
                Action::Deal | Action::DealCards(_) if board.round() == 1 => shown |= board.table(),
                _ => {}
            }
            // Such cards are shown while they are still in their hands, if both teams have called.
            let has_called = |team| {
                let before = step.before.board();
                before.order().any(|seat| seat.team() == team && before.calls(seat).len() > 0)
            };
            let is_an_early_contest =
                board.rules().calls == Calls::Early && Team::ALL.into_iter().all(has_called);
            for event in events.iter() {
                let is_laid_open = is_an_early_contest && matches!(event, Event::Revealed { .. });
                assert!(is_laid_open || (cards_named(event) - shown).is_empty(), "{event:?}");
            }
            if board.deck() != step.before.board().deck() {
                shown = CardSet::EMPTY;
            }
            for seat in board.mode().seats() {
                let view = game.view(seat);
                assert_eq!(view.hand(), game.hand(seat));
                assert_eq!(view.board().seen(), shown);
                assert_eq!(view.unseen(), CardSet::ALL - shown - game.hand(seat));
            }
        });
    });
}
