//! A standing stays true whatever the clock, the files and later releases do.

use jiff::civil::date;
use jiff::{SignedDuration, Timestamp};
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::finish::finish_of;
use super::tests::entry;
use super::*;
use crate::config::{AiConfig, ConfigFile};
use crate::notation::Record;
use crate::store::Entry;

const DUEL: &str = "match 1v1 seats=human,medium";
const AT_TANGIER: &str = "match 2v2 seats=human,allal,hard,ines cafe=tangier";

fn tour() -> &'static Tour {
    Tour::built_in()
}

fn hours_on(hours: i64) -> Timestamp {
    "2027-01-31T00:00:00Z".parse::<Timestamp>().unwrap() + SignedDuration::from_hours(hours)
}

/// A match as the first release stored it, in a file of this name.
fn old(name: &str, line: &str, won: bool) -> Entry {
    Entry { path: name.into(), ..entry(line, won) }
}

/// Ends a match after those of a history, as the game does now.
fn end(history: &mut Vec<Entry>, mut ended: Entry, now: Timestamp) {
    ended.header.finish = Some(finish_of(&ended, tour(), now, history.iter()));
    history.push(ended);
}

fn standing_after(ended: Entry) -> Standing {
    let mut history = Vec::new();
    end(&mut history, ended, hours_on(0));
    Standing::of(tour(), history.iter())
}

/// A later release, with other ratings and goals that nobody can meet.
fn later_tour() -> Tour {
    let mut later = tour().clone();
    for rating in later.ratings.values_mut() {
        *rating += 200;
    }
    for cafe in &mut later.cafes {
        cafe.stars = [Goal::Win, Goal::Darbas(99), Goal::Darbas(99)];
    }
    later
}

#[test]
fn a_rating_follows_elo_and_leaves_out_what_was_not_the_players_own() {
    let after = |line: &str, won| standing_after(entry(line, won)).ratings;
    // A hundred points below `medium`, the expected result is 0.36.
    assert_eq!([true, false].map(|won| after(DUEL, won)[0].round()), [1431.0, 1383.0]);
    assert_eq!(after(&format!("{DUEL} given-up=on"), true), after(DUEL, false));
    for unrated in ["seats=human,human", "seats=hard,medium", "seats=human,uncle", ""] {
        assert!(after(&format!("match 1v1 {unrated}"), true).is_empty(), "{unrated}");
    }
    // Their side's mean is 1545 and ours 1450, so the expected result is 0.37.
    let mixed = "match 2v2 seats=easy,human,expert,medium owner=1";
    assert_eq!(after(mixed, true)[0].round(), 1430.0);
}

#[test]
fn after_a_hint_or_a_retuning_a_win_gains_nothing_and_only_an_agreed_loss_is_free() {
    let after = |key, won| standing_after(entry(&format!("{DUEL} {key}"), won)).ratings;
    for key in ["hinted=on", "retuned=midway", "retuned=on"] {
        assert!(after(key, true).is_empty(), "{key}");
    }
    assert_eq!(after("hinted=on", false), after("", false));
    assert_eq!(after("retuned=midway", false), after("", false));
    assert!(after("retuned=on", false).is_empty());

    let of_the_first_release = old("a", &format!("{DUEL} hinted=on"), false);
    assert_eq!(Standing::of(tour(), [&of_the_first_release].into_iter()).rated(), 0);
}

#[test]
fn only_a_change_to_a_seated_bots_play_is_a_retuning() {
    let stakes = |line: &str, change: &str| {
        let dir = tempfile::tempdir().unwrap();
        std::fs::write(dir.path().join("ai.ron"), format!("(profiles: {{ {change} }})")).unwrap();
        let ai = AiConfig::load(dir.path()).unwrap();
        Stakes::before_match(&entry(line, true).header, tour(), &ai)
    };
    assert_eq!(stakes(AT_TANGIER, r#""ines": (think: 0, catch_after: 0)"#), Stakes::Rated);
    assert_eq!(stakes(AT_TANGIER, r#""expert": (method: Random)"#), Stakes::Rated);
    assert_eq!(stakes(AT_TANGIER, r#""ines": (daring: 11)"#), Stakes::Retuned);
    assert_eq!(stakes(AT_TANGIER, r#""hard": (deals: 500)"#), Stakes::Retuned);
    assert_eq!(stakes("match 1v1 seats=human,uncle", r#""uncle": ()"#), Stakes::Unrated);
}

#[test]
fn no_later_match_clock_or_release_changes_what_earlier_matches_did() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let random_match = |rng: &mut ChaCha8Rng| {
        let level = ["easy", "medium", "expert"].choose(rng).unwrap();
        let line = format!("match 1v1 seed={} seats=human,{level}", rng.random::<u64>());
        // The names tell when the matches began, in no relation to when they end.
        old(&format!("{:08x}", rng.random::<u32>()), &line, rng.random())
    };
    let mut history: Vec<_> = (0..12).map(|_| random_match(rng)).collect();
    for _ in 0..40 {
        let before = Standing::of(tour(), history.iter());
        end(&mut history, random_match(rng), hours_on(rng.random_range(-3..3)));
        let after = Standing::of(tour(), history.iter());

        let ended = history.last().unwrap();
        let change = after.reward(ended).rating.unwrap();
        assert_eq!(after.ratings[..before.rated()], before.ratings);
        assert_eq!((change.before, change.after), (before.rating(), after.rating()));
        assert_eq!(change.after > change.before, ended.won.unwrap());

        history.shuffle(rng);
        assert_eq!(Standing::of(&later_tour(), history.iter()).ratings, after.ratings);
    }
}

#[test]
fn two_machines_matches_are_merged_by_their_ends_and_a_copy_counts_once() {
    let duel = |name, seed: u64, won| old(name, &format!("{DUEL} seed={seed}"), won);
    let mut here = Vec::new();
    end(&mut here, duel("a", 1, true), hours_on(1));
    end(&mut here, duel("b", 3, true), hours_on(3));
    let mut there = Vec::new();
    end(&mut there, duel("c", 2, false), hours_on(2));
    let copy =
        Entry { path: "a (copy)".into(), header: here[0].header.clone(), ..duel("", 1, true) };

    let merged = Standing::of(tour(), here.iter().chain(&there).chain([&copy]));
    let ratings: Vec<_> = merged.ratings.iter().map(|rating| rating.round()).collect();
    assert_eq!(ratings, [1431.0, 1411.0, 1441.0]);
}

#[test]
fn stars_add_up_over_won_matches_and_each_is_new_once() {
    let at_tangier = |name, won, darbas| {
        let mut entry = old(name, AT_TANGIER, won);
        entry.feats.darbas.ones = darbas;
        entry
    };
    let mut history = Vec::new();
    for (name, won, darbas) in [("a", false, 9), ("b", true, 0), ("c", true, 9)] {
        end(&mut history, at_tangier(name, won, darbas), hours_on(0));
    }
    let standing = Standing::of(tour(), history.iter());
    let new_stars: Vec<_> = history.iter().map(|it| standing.reward(it).new_stars).collect();
    assert_eq!(new_stars, [[false; 3], [true, false, false], [false, true, false]]);
    assert_eq!(standing.reward(&history[2]).stars, [true, true, false]);
    assert_eq!([standing.stars(0), standing.stars(1)], [[true, true, false], [false; 3]]);
    assert_eq!(Standing::of(&later_tour(), history.iter()).stars(0), [true, true, false]);
}

#[test]
fn a_star_of_the_first_release_stays_though_its_goal_now_asks_for_more() {
    let modest_win = || {
        let mut entry = old("a", &format!("{AT_TANGIER} score=10-0"), true);
        entry.feats.darbas.ones = 2;
        entry
    };
    assert_eq!(Standing::of(tour(), [&modest_win()].into_iter()).stars(0), [true; 3]);
    assert_eq!(standing_after(modest_win()).stars(0), [true, false, false]);
}

#[test]
fn a_daily_result_keeps_its_experts_lead_and_a_try_for_fun_is_never_first() {
    let day = date(2026, 12, 28);
    let sample = include_str!("../../tests/formats/record-v3-daily.ronda");
    let first = Entry::unsaved(&Record::read(sample.as_bytes()).unwrap());
    let first = Entry { path: "20".into(), ..first };
    let for_fun = old("10", "match 2v2 daily=2026-12-28 practice=on score=9-0", true);
    let elsewhere = old("21", "match 2v2 daily=2026-12-28 score=5-0", true);

    let standing = Standing::of(tour(), [&elsewhere, &first, &for_fun].into_iter());
    let first_try = &standing.dailies[&day];
    assert_eq!((first_try.lead, first_try.expert), (Some(-2), Some(-4)));
    assert_eq!((standing.rated(), standing.adjourned), (0, 0));
}

/// The first release's daily records do not keep the expert's lead.
#[test]
fn the_expert_plays_a_daily_deck_as_in_the_first_release() {
    assert_eq!(daily::experts_lead(date(2026, 12, 28)), Some(-7));
}
