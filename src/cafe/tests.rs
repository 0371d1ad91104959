use jiff::civil::date;
use rayon::prelude::*;

use super::*;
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
    let lineup = Lineup::new(BySeat::from_fn(bot));
    let mut record = Record::with_header(header).unwrap();
    while !record.is_finished() {
        record.apply(lineup.next_action(record.game()).unwrap()).unwrap();
    }
    Entry::unsaved(&record)
}

/// With `--nocapture` it gives the figures of `docs/cafe.md`.
#[test]
fn the_tour_gets_harder_and_a_star_asks_for_more_than_a_win() {
    let ai = AiConfig::built_in();
    let mut win_shares = Vec::new();
    for cafe in &Tour::built_in().cafes {
        let searches = cafe.regulars.iter().any(|id| ai.profile(id).unwrap().deals.0 > 0);
        let matches = if searches { 200 } else { 1500 };
        let entries: Vec<_> =
            (0..matches).into_par_iter().map(|seed| played(cafe.header(seed))).collect();
        let met = |goal: Goal| entries.iter().filter(|it| goal.is_met_by(it)).count() as f32;
        let [wins, second, third] = cafe.stars.map(met);
        let win_share = wins / matches as f32;
        let of_wins = [second / wins, third / wins];
        println!("{}: {win_share:.3} won, and of those {of_wins:.3?}", cafe.id);
        assert!(of_wins.iter().all(|share| (0.08..0.45).contains(share)), "{}", cafe.id);
        win_shares.push(win_share);
    }
    assert!(win_shares.is_sorted_by(|a, b| a > b), "{win_shares:?}");
    assert!(win_shares[1] > 0.6, "{win_shares:?}");
}

#[test]
fn every_character_has_a_profile_and_a_rating() {
    let tour = Tour::built_in();
    let seated = tour.cafes.iter().flat_map(|cafe| cafe.regulars.iter().chain([&cafe.partner]));
    assert!(seated.clone().all(|id| tour.ratings.contains_key(id)));
    assert!(tour.ratings.keys().all(|id| AiConfig::built_in().profile(id).is_ok()));
    assert!(tour.cafes.iter().all(|cafe| cafe.stars[0] == Goal::Win));
}

const SMALL_TOUR: &str = r#"(
    cafes: [
        (id: "one", regulars: ("a", "b"), partner: "a", rules: "", stars: (Win, King, King), place: (1, 2)),
        (id: "two", regulars: ("b", "a"), partner: "b", rules: "", stars: (Win, King, NoHints), place: (3, 4)),
    ],
    ratings: {"a": 65535, "b": 65535},
)"#;

#[test]
fn a_tour_that_could_not_be_played_is_refused_with_its_line_and_cause() {
    for (good, bad, line, cause) in [
        ("place: (3, 4)", "place: (3 4)", 4, "comma"),
        ("place: (3, 4)", "place: (NaN, 4)", 4, "finite"),
        ("\"two\"", "\"one\"", 3, "two cafés have the id"),
        ("\"two\"", "\"The Two\"", 4, "is no name"),
        ("partner: \"b\"", "partner: \"human\"", 4, "is no name"),
        ("partner: \"b\"", "partner: \"c\"", 4, "has no rating"),
        ("Win, King, NoHints", "King, Win, NoHints", 4, "must be Win"),
    ] {
        let error = Tour::read(&SMALL_TOUR.replace(good, bad)).unwrap_err();
        assert_eq!(error.line, Some(line), "{error}");
        assert!(error.cause.contains(cause), "{error}");
    }
    let empty = Tour::read("(\ncafes: [], ratings: {})").unwrap_err();
    assert!(empty.to_string().starts_with("tour.ron:2: a tour needs at least one café"));
}

#[test]
fn a_standing_follows_the_tour_that_it_is_given() {
    let tour = Tour::read(&format!("\u{FEFF}{SMALL_TOUR}")).unwrap();
    let won = ["one", "two"].map(|id| entry(&format!("match 1v1 seats=human,a cafe={id}"), true));
    let standing = Standing::of(&tour, won[..1].iter());
    assert_eq!(Vec::from_iter(standing.won(&tour)), [&tour.cafes[0]]);
    assert_eq!(standing.next_cafe(&tour), 1);
    assert_eq!(standing.ratings.len(), 1);
    assert_eq!(Standing::of(&tour, won.iter()).next_cafe(&tour), 0);
}

/// The entry of a match of this `match` line, with this result unless it was given up.
pub(super) fn entry(line: &str, won: bool) -> Entry {
    let mut entry = Entry::unsaved(&Record::read(line.as_bytes()).unwrap());
    entry.won = entry.won.or(Some(won));
    entry
}

#[test]
fn a_date_has_one_deck_for_ever() {
    let day = date(2026, 12, 25);
    assert_eq!(daily::header(day).setup.seed, 20_261_225);
    assert_ne!(daily::header(day.tomorrow().unwrap()).setup.seed, 20_261_225);
}

#[test]
fn a_saved_mistake_of_the_first_version_opens() {
    let puzzle = Puzzle::read(include_str!("../../tests/formats/mistake-v1.ronda")).unwrap();
    assert_eq!((puzzle.topic, puzzle.best.to_string()), (Topic::Own, "5c".into()));
    assert!(Puzzle::read("match 1v1\ndeal\n#! best 13x").is_err());
}
