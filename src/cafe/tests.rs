use jiff::civil::date;
use rayon::prelude::*;

use super::*;
use crate::ai::coach::Coach;
use crate::ai::{Bot, Lineup, bot_seed};
use crate::config::{AiConfig, ConfigFile};
use crate::notation::{Header, Player, Record};
use crate::rules::BySeat;
use crate::store::Entry;

/// The match of this header, with `medium` in the player's seat.
fn played(header: Header) -> Entry {
    let bot = |seat| {
        let profile = header.player(seat).and_then(Player::profile).unwrap_or("medium");
        Bot::named(profile, bot_seed(header.setup.seed)).unwrap()
    };
    let (lineup, mut record) =
        (Lineup::new(BySeat::from_fn(bot)), Record::with_header(header.clone()).unwrap());
    while !record.is_finished() {
        record.apply(lineup.next_action(record.game()).unwrap()).unwrap();
    }
    Entry::unsaved(&record)
}

/// With `--nocapture` it gives the figures of `docs/cafe.md`.
#[test]
fn the_tour_gets_harder_and_every_star_can_be_earned() {
    let ai = AiConfig::built_in();
    let shares = Tour::built_in().cafes.iter().map(|cafe| {
        let searches = cafe.regulars.iter().any(|id| ai.profile(id).unwrap().deals.0 > 0);
        let matches = if searches { 200 } else { 1500 };
        let entries: Vec<_> =
            (0..matches).into_par_iter().map(|seed| played(cafe.header(seed))).collect();
        let earned = cafe.stars.map(|goal| {
            entries.iter().filter(|it| goal.is_met_by(it)).count() as f32 / matches as f32
        });
        println!("{}: {earned:?}", cafe.id);
        assert!(earned.iter().all(|&share| share > 0.02), "{}: {earned:?}", cafe.id);
        earned[0]
    });
    let shares: Vec<_> = shares.collect();
    assert!(shares.is_sorted_by(|a, b| a > b) && shares[1] > 0.6, "{shares:?}");
}

#[test]
fn every_character_has_a_profile_and_a_rating() {
    let tour = Tour::built_in();
    let seated = tour.cafes.iter().flat_map(|cafe| cafe.regulars.iter().chain([&cafe.partner]));
    assert!(seated.clone().all(|id| tour.ratings.contains_key(id)));
    assert!(tour.ratings.keys().all(|id| AiConfig::built_in().profile(id).is_ok()));
    assert!(tour.cafes.iter().all(|cafe| cafe.stars[0] == Goal::Win));
}

fn entry(line: &str, won: bool) -> Entry {
    let mut entry = Entry::unsaved(&Record::read(line.as_bytes()).unwrap());
    entry.won = entry.won.or(Some(won));
    entry
}

#[test]
fn a_rating_follows_elo_and_leaves_out_what_was_not_the_players_own() {
    let after = |line, won| rating::history([&entry(line, won)].into_iter());
    // A hundred points below `medium`, the expected result is 0.36.
    let duel = "match 1v1 seats=human,medium";
    assert_eq!([true, false].map(|won| after(duel, won)[0].round()), [1431.0, 1383.0]);
    assert_eq!(
        after("match 1v1 format=2 seats=human,medium given-up=on", true),
        after(duel, false)
    );
    for unrated in [
        "seats=human,medium hinted=on",
        "seats=human,human",
        "seats=hard,medium",
        "seats=human,uncle",
        "",
    ] {
        assert_eq!(
            rating::history([&entry(&format!("match 1v1 format=2 {unrated}"), true)].into_iter())
                .len(),
            0,
            "{unrated}"
        );
    }
}

#[test]
fn stars_add_up_over_won_matches() {
    let tour = Tour::built_in();
    let at_tangier = |won, darbas| {
        let mut entry = entry("match 2v2 format=2 seats=human,allal,hard,ines cafe=tangier", won);
        entry.feats.darbas[0] = darbas;
        entry
    };
    assert_eq!(tour.stars([&at_tangier(false, 9)].into_iter())[0], [false; 3]);
    assert_eq!(
        tour.stars([&at_tangier(true, 9), &at_tangier(true, 0)].into_iter())[..2],
        [[true, true, false], [false; 3]]
    );
}

#[test]
fn a_date_has_one_deck_for_ever_and_its_first_try_counts() {
    let day = date(2026, 12, 25);
    let mut record = Record::with_header(daily::header(day)).unwrap();
    record.apply(crate::rules::Action::Deal).unwrap();
    assert_eq!(record.header.setup.seed, 20_261_225);
    assert_ne!(daily::header(day.tomorrow().unwrap()).setup.seed, 20_261_225);
    assert_eq!(daily::experts_lead(day).unwrap(), daily::experts_lead(day).unwrap());

    let tries = [
        played(daily::header(day.yesterday().unwrap())),
        Entry::unsaved(&record),
        played(daily::header(day)),
    ];
    assert!(std::ptr::eq(daily::first_try(day, tries.iter()).unwrap(), &tries[1]));
}

#[test]
fn each_shipped_puzzle_has_one_best_card_by_a_search_that_did_not_find_it() {
    let coach = Coach::new(&AiConfig::built_in()).with_seed(2026);
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/puzzles")).unwrap();
    let puzzles: Vec<_> = folder
        .map(|file| {
            let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
            let puzzle = Puzzle::read(&text).unwrap();
            assert_eq!(puzzle.to_string(), text);
            let view = puzzle.record.game().view(puzzle.record.header.owner);
            let analysis = coach.analyse(&view).unwrap();
            assert_eq!(analysis.best().card, puzzle.best, "{text}");
            assert!(analysis.hidden_margin(&view) > Some(0.5), "{text}");
            let board = view.board();
            assert_eq!(puzzle.reason(&analysis, None).unwrap().ranks[0], puzzle.best.rank());
            assert!(puzzle.level == 3 || board.score().0.iter().all(|it| it + 5 < board.target()));
            puzzle
        })
        .collect();
    assert!(puzzles.len() >= 100);
    for (topic, level) in
        Topic::MINED.into_iter().flat_map(|topic| [1, 2, 3].map(|level| (topic, level)))
    {
        assert!(
            puzzles.iter().any(|it| (it.topic, it.level) == (topic, level)),
            "{topic:?} {level}"
        );
    }
}

#[test]
fn a_saved_mistake_of_the_first_version_opens() {
    let puzzle = Puzzle::read(include_str!("../../tests/formats/mistake-v1.ronda")).unwrap();
    assert_eq!((puzzle.topic, puzzle.best.to_string()), (Topic::Own, "5c".into()));
    assert!(Puzzle::read("match 1v1\ndeal\n#! best 13x").is_err());
}
