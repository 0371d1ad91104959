use std::collections::{BTreeMap, HashSet};

use super::forecast::Forecast;
use super::key_rank::Role;
use super::*;
use crate::ai::{Bot, Lineup};
use crate::config::{AiConfig, ConfigFile};
use crate::notation::Record;
use crate::rules::{Action, BySeat, Game, Mode, Rank, Seat, Setup};

const SEAT: Seat = Seat::ALL[0];

fn coach() -> Coach {
    Coach::new(&AiConfig::built_in())
}

fn quick_coach() -> Coach {
    coach().hasty()
}

/// The record of these lines, with `;` between them.
fn record(lines: &str) -> Record {
    Record::read(lines.replace(';', "\n").as_bytes()).unwrap()
}

fn review(lines: &str) -> Vec<(Why, Grade)> {
    let review = coach().review(&record(lines), SEAT, || true).unwrap();
    review.decisions.iter().map(|it| (it.reason.why, it.grade)).collect()
}

/// A whole match, with this level in the seat and `hard` in the others.
fn played(mode: Mode, seed: u64, own: &str) -> Record {
    let level = |seat| if seat == SEAT { own } else { "hard" };
    let lineup = Lineup::new(BySeat::from_fn(|seat| Bot::named(level(seat), seed).unwrap()));
    let mut record = Record::new(Setup::new(mode, seed)).unwrap();
    while let Some(action) = lineup.next_action(record.game()) {
        record.apply(action).unwrap();
    }
    record
}

#[test]
fn the_review_never_faults_what_the_hint_advised() {
    for (seed, mode) in (0..4).zip(Mode::ALL.into_iter().cycle()) {
        let coach = quick_coach();
        let others = Lineup::of(Bot::named("medium", seed).unwrap());
        let mut record = Record::new(Setup::new(mode, seed)).unwrap();
        while let Some(theirs) = others.next_action(record.game()) {
            let hint = coach.advise(&record.game().view(SEAT)).map(|advice| advice.action);
            record.apply(hint.unwrap_or(theirs)).unwrap();
        }
        let review = coach.review(&record, SEAT, || true).unwrap();
        let cards: Vec<_> = review.decisions.iter().filter(|it| it.chance.is_some()).collect();
        assert!(cards.len() > 10);
        assert!(cards.iter().all(|card| card.cost == 0.0));
        assert!(review.faults().is_empty(), "{:?}\n{record}", review.faults());
    }
}

#[test]
fn a_guess_between_two_pairs_is_not_called_a_catch() {
    let start = "match 1v1 dealer=1;deal 10o 7e 6b 1o / 4c 4e 12o 12c;announce 1 4;\
        play 0 1o;play 1 4c;play 0 6b;play 1 4e;play 0 7e;play 1 12o;play 0 10o;play 1 12c";
    let last = |end| *review(&format!("{start};{end}")).last().unwrap();
    assert_eq!(last("settle"), (Why::Guess, Grade::Good));
    assert_eq!(last("challenge 0 1 4"), (Why::Guess, Grade::Best));
    assert_eq!(last("challenge 0 1 12").1, Grade::Best);
}

#[test]
fn a_pair_that_could_score_nothing_costs_nothing_to_hide() {
    let deal = "deal 10o 10e 4b 1o / 10c 2e 6o 12c";
    let capped = review(&format!("match 1v1 dealer=1 score=20-0 challenges=off;{deal};play 0 10o"));
    assert_eq!(capped[0], (Why::Announce, Grade::Best));
    let won = review(&format!("match 1v1 dealer=0 score=20-0;{deal};play 1 10c;play 0 10o"));
    assert_eq!(won, [(Why::WinsMatch, Grade::Best)]);
}

#[test]
fn announcing_and_catching_are_decisions_too() {
    let start = "match 1v1 dealer=1;deal 10o 10e 4b 1o / 2c 2e 6o 12c";
    let advice = coach().advise(&record(start).game().view(SEAT)).unwrap();
    assert_eq!(advice.action.to_string(), "announce 0 10");
    assert_eq!(advice.reason.why, Why::Announce);
    assert_eq!(review(&format!("{start};announce 0 10")), [(Why::Announce, Grade::Best)]);
    assert_eq!(review(&format!("{start};play 0 10o"))[0], (Why::Announce, Grade::Mistake));
    assert_eq!(review(&format!("{start};challenge 0 1 7")), [(Why::NoProof, Grade::Inaccuracy)]);

    let round = "announce 0 10;\
        play 0 10o;play 1 2c;play 0 4b;play 1 2e;play 0 10e;play 1 6o;play 0 1o;play 1 12c";
    let last = |end| *review(&format!("{start};{round};{end}")).last().unwrap();
    assert_eq!(last("settle"), (Why::Catch, Grade::Inaccuracy));
    assert_eq!(last("challenge 0 1 2;settle"), (Why::Catch, Grade::Best));
}

#[test]
fn the_reason_is_true_of_the_table() {
    let why = |lines: &str| coach().advise(&record(lines).game().view(SEAT)).unwrap().reason.why;
    let deal = "deal 5c 3o 6o 11o / 5o 1o 2c 12o;play 1 5o";
    assert_eq!(why(&format!("match 1v1 dealer=0;{deal}")), Why::Darba);
    assert_eq!(why(&format!("match 1v1 dealer=0 score=20-0;{deal}")), Why::WinsMatch);
}

/// What follows a card in the true game, with `hard` in every seat.
fn what_happens(game: &Game, rank: Rank) -> Forecast {
    let bot = Bot::named("hard", 0).unwrap();
    let seat = game.board().next_to_play();
    let card = game.hand(seat).of_rank(rank).first().unwrap();
    let mut rest = game.clone();
    rest.apply(Action::Play { seat, card }).unwrap();
    while let Some(seat) = rest.board().turn() {
        let action = bot.play(&rest.view(seat)).unwrap();
        rest.apply(action).unwrap();
    }
    Forecast::of(game, rest.board())
}

/// The stated chances within one range, and what came of them. Both are sums, in per cent.
#[derive(Clone, Copy, Default)]
struct Band {
    count: f32,
    stated: f32,
    came_true: f32,
}

/// `RONDA_MATCHES=400` with `--nocapture` gives the figures of `docs/coach.md`.
#[test]
fn few_reasons_are_a_catch_all_and_the_stated_chances_come_true() {
    const BANDS: usize = 4;
    let matches = std::env::var("RONDA_MATCHES").map_or(60, |count| count.parse().unwrap());
    let coach = quick_coach();
    let mut whys = BTreeMap::<Why, f32>::new();
    let mut bands = [Band::default(); BANDS];
    for (seed, mode) in (0..matches).zip(Mode::ALL.into_iter().cycle()) {
        for (game, action, _) in played(mode, seed, "hard").replay() {
            let Action::Play { seat, .. } = action else { continue };
            let view = game.view(seat);
            if view.hand().ranks().len() == 1 {
                continue;
            }
            let analysis = coach.analyse(&view).unwrap();
            let reason = Reason::between(&view, analysis.best(), analysis.cards.last());
            *whys.entry(reason.why).or_default() += 1.0;
            let Some(measure) = reason.why.measure() else { continue };
            let stated =
                [(reason.rank, reason.percent()), (reason.other_rank, reason.other_percent())];
            for (rank, percent) in stated {
                let band = &mut bands[(usize::from(percent) * BANDS / 100).min(BANDS - 1)];
                band.count += 1.0;
                band.stated += f32::from(percent);
                band.came_true += 100.0 * what_happens(&game, rank)[measure];
            }
        }
    }

    println!("{whys:?}");
    let unequal_cards = whys.values().sum::<f32>() - whys[&Why::Equal];
    assert!(whys[&Why::Other] < unequal_cards / 10.0, "{whys:?}");
    for band in bands {
        let stated = band.stated / band.count;
        let came_true = band.came_true / band.count;
        println!("{} chances, of {stated} % on average, came true in {came_true} %", band.count);
        assert!((stated - came_true).abs() < 5.0, "{stated} came true {came_true}");
    }
}

#[test]
fn accuracy_puts_the_levels_in_order() {
    let accuracy = |level| {
        let records = (0..20).map(|seed| played(Mode::TwoVsTwo, seed, level));
        let reviews = records.map(|record| coach().review(&record, SEAT, || true).unwrap());
        reviews.map(|review| review.accuracy().unwrap()).sum::<f32>() / 20.0
    };
    let accuracies = ["easy", "medium", "hard", "expert"].map(accuracy);
    println!("{accuracies:?}");
    assert!(accuracies.is_sorted(), "{accuracies:?}");
}

#[test]
fn the_turning_point_moves_the_chance_towards_the_result() {
    for seed in 0..6 {
        let record = played(Mode::OneVsOne, seed, "hard");
        let point = quick_coach().review(&record, SEAT, || true).unwrap().turning_point.unwrap();
        assert_eq!(point.is_win, record.game().board().winner() == Some(SEAT.team()));
        assert_eq!(point.chance_after > point.chance_before, point.is_win);
        let Shares { cards, player, others } = point.shares;
        assert_eq!(cards + player + others, point.chance_after - point.chance_before);
    }
}

/// The shares of the turning point in a match of one round, which seat 1 leads.
fn shares(score: &str, round: &str, seat: Seat) -> Shares {
    let record = record(&format!("match 1v1 dealer=0 score={score};{round}"));
    coach().review(&record, seat, || true).unwrap().turning_point.unwrap().shares
}

#[test]
fn an_error_counts_against_its_player_even_when_it_turns_out_well() {
    // Seat 0 passes up a darba that would win, and is then given another.
    let deal = "deal 5c 3o 6o 11o / 5o 1o 6c 12o;play 1 5o";
    let erring = format!("{deal};play 0 3o;play 1 6c;play 0 6o");
    let own = shares("20-20", &erring, SEAT);
    assert!(own.player < 0 && own.cards > 0, "{own:?}");
    let theirs = shares("20-20", &erring, Seat::ALL[1]);
    assert!(theirs.others >= -own.player && theirs.cards < 0, "{theirs:?}");

    let sound = shares("20-20", &format!("{deal};play 0 5c"), SEAT);
    assert_eq!(sound.player, 0);
}

/// Checks a fact against the whole game, with its hidden hands.
fn is_true(fact: Fact, game: &Game, viewer: Seat) -> bool {
    let board = game.board();
    let others = board.order().filter(|&seat| seat != viewer);
    let hidden = others.fold(game.stock(), |cards, seat| cards | game.hand(seat));
    let has_called = |seat| board.calls(seat).len() > 0;
    let is_next = |seat| seat == board.mode().after(viewer, 1);
    match fact {
        Fact::Out { rank, count } => hidden.count(rank) == count,
        Fact::OutBefore { rank, count, next } => {
            count > 0 && hidden.count(rank) == count && is_next(next)
        }
        Fact::OutBeforeCaller { rank, count, next } => {
            hidden.count(rank) == count && is_next(next) && has_called(next)
        }
        Fact::MustHold { seat, rank } | Fact::Shown { seat, rank } => {
            game.hand(seat).count(rank) > 0
        }
        Fact::HalfShown { seat, rank } => has_called(seat) && board.played(seat).count(rank) == 1,
        Fact::Passed { seat, rank } => {
            let mut then = board.rewound();
            board.plays().any(|(player, card)| {
                let could_take = !then.preview(rank).takes.is_empty();
                then.play(card, &mut |_| {});
                player == seat && could_take && card.rank() != rank
            })
        }
        Fact::JustPlayed { seat, rank } => {
            board.plays().last().is_some_and(|(by, card)| by == seat && card.rank() == rank)
        }
        Fact::Called { seat, call } => board.calls(seat).any(|made| made == call),
        Fact::HigherPairs { count } => count <= hidden.pairs().len(),
        Fact::Deals { seat } => seat == board.dealer() && seat != viewer,
        Fact::OwnDeal => board.dealer() == viewer,
    }
}

#[test]
fn whatever_rests_on_a_chance_begins_with_a_fact_that_is_true() {
    let coach = quick_coach();
    let mut kinds = HashSet::new();
    for (seed, mode) in (0..12).zip(Mode::ALL.into_iter().cycle()) {
        for (game, action, _) in played(mode, seed, "hard").replay() {
            let (Action::Play { seat, .. } | Action::Announce { seat, .. }) = action else {
                continue;
            };
            let view = game.view(seat);
            let advice = coach.advise(&view).unwrap();
            let reason = match &advice.analysis {
                Some(analysis) => Reason::between(&view, analysis.best(), analysis.cards.last()),
                None => advice.reason,
            };
            let rests_on_a_chance = reason.why.measure().is_some()
                || matches!(reason.why, Why::Count | Why::Contest | Why::Hide);
            assert!(!rests_on_a_chance || reason.facts().next().is_some(), "{reason:?}");
            for fact in reason.facts() {
                assert!(is_true(fact, &game, seat), "{fact:?} in {game:?}");
                kinds.insert(std::mem::discriminant(&fact));
            }
            if reason.key.role == Role::Kept {
                let copies_played = u8::from(reason.key.rank == reason.rank);
                assert!(view.hand().count(reason.key.rank) > copies_played, "{reason:?}");
            }
            assert!(reason.why != Why::RunLeftOpen || reason.count > 1, "{reason:?}");
        }
    }
    assert_eq!(kinds.len(), 11, "some kind of fact is never given");
}
