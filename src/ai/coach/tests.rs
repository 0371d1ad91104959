use std::collections::BTreeMap;

use super::forecast::Forecast;
use super::review::Decision;
use super::*;
use crate::ai::Lineup;
use crate::config::ConfigFile;
use crate::notation::Record;
use crate::rules::{Game, Mode, Seat, Setup};

const SEAT: Seat = Seat::ALL[0];

fn coach() -> Coach {
    Coach::new(&AiConfig::built_in())
}

fn quick_coach() -> Coach {
    Coach { deals: LEAST_DEALS, ..coach() }
}

fn record(lines: &str) -> Record {
    Record::read(lines.replace(';', "\n").as_bytes()).unwrap()
}

fn review(lines: &str) -> Vec<(Why, Grade)> {
    let review = coach().review(&record(lines), SEAT, || true).unwrap();
    review.decisions.iter().map(|it| (it.reason.why, it.grade)).collect()
}

fn played(mode: Mode, seed: u64, own: &str) -> Record {
    let level = |seat| if seat == SEAT { own } else { "hard" };
    let lineup =
        Lineup::new(crate::rules::BySeat::from_fn(|seat| Bot::named(level(seat), seed).unwrap()));
    let mut record = Record::new(Setup::new(mode, seed)).unwrap();
    while let Some(action) = lineup.next_action(record.game()) {
        record.apply(action).unwrap();
    }
    record
}

#[test]
fn the_review_never_faults_what_the_hint_advised() {
    for (seed, mode) in (0..4).zip(Mode::ALL.into_iter().cycle()) {
        let (coach, others) = (quick_coach(), Lineup::of(Bot::named("medium", seed).unwrap()));
        let mut record = Record::new(Setup::new(mode, seed)).unwrap();
        while let Some(theirs) = others.next_action(record.game()) {
            let hint = coach.advise(&record.game().view(SEAT)).map(|advice| advice.action);
            record.apply(hint.unwrap_or(theirs)).unwrap();
        }
        let review = coach.review(&record, SEAT, || true).unwrap();
        let cards = review.decisions.iter().filter(|it| it.chance.is_some());
        assert!(cards.clone().count() > 10 && cards.clone().all(|it| it.cost == 0.0));
        assert_eq!(review.faults(), [] as [&Decision; 0], "{record}");
    }
}

#[test]
fn a_guess_between_two_pairs_is_not_called_a_catch() {
    let start = "match 1v1 dealer=1;deal 10o 7e 6b 1o / 4c 4e 12o 12c;announce 1 4;play 0 1o;play 1 4c;play 0 6b;play 1 4e;play 0 7e;play 1 12o;play 0 10o;play 1 12c";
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
    assert_eq!(
        (advice.action.to_string(), advice.reason.why),
        ("announce 0 10".into(), Why::Announce)
    );
    assert_eq!(review(&format!("{start};announce 0 10")), [(Why::Announce, Grade::Best)]);
    assert_eq!(review(&format!("{start};play 0 10o"))[0], (Why::Announce, Grade::Mistake));
    assert_eq!(review(&format!("{start};challenge 0 1 7")), [(Why::NoProof, Grade::Inaccuracy)]);

    let round = "announce 0 10;play 0 10o;play 1 2c;play 0 4b;play 1 2e;play 0 10e;play 1 6o;play 0 1o;play 1 12c";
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
fn what_happens(game: &Game, rank: crate::rules::Rank) -> Forecast {
    let (mut rest, bot) = (game.clone(), Bot::named("hard", 0).unwrap());
    let mut card = game.hand(game.board().next_to_play()).of_rank(rank).first();
    while let Some(seat) = rest.board().turn() {
        let card = card.take().or_else(|| bot.card(&rest.view(seat))).unwrap();
        rest.apply(Action::Play { seat, card }).unwrap();
    }
    Forecast::of(game, rest.board())
}

/// `RONDA_MATCHES=400` with `--nocapture` gives the figures of `docs/coach.md`.
#[test]
fn few_reasons_are_a_catch_all_and_the_stated_chances_come_true() {
    const BANDS: usize = 4;
    let matches = std::env::var("RONDA_MATCHES").map_or(60, |count| count.parse().unwrap());
    let (coach, mut whys) = (quick_coach(), BTreeMap::<Why, f32>::new());
    // For each band of chances: how many were stated, their sum, and how many came true.
    let mut bands = [[0.0_f32; 3]; BANDS];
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
            for (rank, percent) in reason.ranks.into_iter().zip(reason.percents()) {
                let band = &mut bands[(usize::from(percent) * BANDS / 100).min(BANDS - 1)];
                let happened = 100.0 * what_happens(&game, rank)[measure];
                *band = [band[0] + 1.0, band[1] + f32::from(percent), band[2] + happened];
            }
        }
    }
    let telling = whys.values().sum::<f32>() - whys[&Why::Equal];
    println!("{whys:?}\n{:?}", bands.map(|[count, said, was]| [count, said / count, was / count]));
    assert!(whys[&Why::Other] < telling / 10.0, "{whys:?}");
    for [count, said, happened] in bands {
        assert!(
            (said - happened).abs() / count < 5.0,
            "{} came true {}",
            said / count,
            happened / count
        );
    }
}

#[test]
fn accuracy_puts_the_levels_in_order() {
    let accuracy = |level| {
        let of =
            |seed| coach().review(&played(Mode::TwoVsTwo, seed, level), SEAT, || true).unwrap();
        (0..20).map(|seed| of(seed).accuracy().unwrap()).sum::<f32>() / 20.0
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
        assert_eq!(point.chances[1] > point.chances[0], point.is_win);
        assert!((0.0..=1.0).contains(&point.luck));
    }
}
