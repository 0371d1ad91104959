//! The puzzles that come with the game. `--nocapture` gives the figures of `docs/cafe.md`.

use super::candidate::Point;
use super::rules_of_thumb::RuleOfThumb;
use super::selection::Scores;
use crate::ai::coach::Coach;
use crate::cafe::{Puzzle, Topic};
use crate::config::{AiConfig, ConfigFile};
use crate::rules::Action;

fn coach() -> Coach {
    Coach::new(&AiConfig::built_in())
}

/// In the order in which the game sets them.
fn shipped() -> Vec<Puzzle> {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/puzzles")).unwrap();
    let mut paths: Vec<_> = folder.map(|file| file.unwrap().path()).collect();
    paths.sort();
    let read = |path| {
        let text = std::fs::read_to_string(path).unwrap();
        let puzzle = Puzzle::read(&text).unwrap();
        assert_eq!(puzzle.to_string(), text);
        puzzle
    };
    paths.into_iter().map(read).collect()
}

fn by_topic(puzzles: &[Puzzle]) -> impl Iterator<Item = &[Puzzle]> {
    puzzles.chunk_by(|one, next| one.topic == next.topic)
}

/// The share of these puzzles that the best rule of thumb for them solves.
fn solved_without_thought(puzzles: &[Puzzle]) -> f32 {
    let Scores(scores) = puzzles.iter().fold(Scores::default(), Scores::with);
    scores.into_iter().fold(0.0, f32::max) / puzzles.len() as f32
}

#[test]
fn a_rule_of_thumb_guesses_between_the_cards_that_it_likes_equally() {
    let text = "match 1v1 dealer=0\ndeal 3o 5c 6o 11o / 1o 2c 5o 12o\nplay 1 5o\n#! best 5c";
    let view = Puzzle::read(text).unwrap().view();
    let chances = |rule: RuleOfThumb| -> Vec<_> {
        view.hand().ranks().iter().map(|rank| rule.chance_to_find(&view, rank)).collect()
    };
    assert_eq!(chances(RuleOfThumb::GREEDY), [0.0, 1.0, 0.0, 0.0]);
    let third = 1.0 / 3.0;
    let declines_the_darba = [third, 0.0, third, third];
    assert!(RuleOfThumb::ALL.into_iter().any(|rule| chances(rule) == declines_the_darba));
}

#[test]
fn every_topic_has_puzzles_of_every_level_the_easier_first() {
    let puzzles = shipped();
    assert!(puzzles.len() >= 100);
    assert_eq!(by_topic(&puzzles).count(), Topic::MINED.len());
    for topic in by_topic(&puzzles) {
        let mut levels: Vec<_> = topic.iter().map(|puzzle| puzzle.level).collect();
        levels.dedup();
        assert_eq!(levels, [1, 2, 3], "{:?}", topic[0].topic);
    }
}

#[test]
fn no_rule_of_thumb_solves_more_than_a_third() {
    let puzzles = shipped();
    let share = solved_without_thought(&puzzles);
    println!("all: {share}");
    assert!(share <= 1.0 / 3.0, "{share}");
    for topic in by_topic(&puzzles) {
        let share = solved_without_thought(topic);
        println!("{:?}: {share}", topic[0].topic);
        assert!(share < 0.5, "{:?}: {share}", topic[0].topic);
    }
}

#[test]
fn every_puzzle_has_three_choices_or_more() {
    for puzzle in shipped() {
        assert!(puzzle.view().hand().ranks().len() >= 3, "{puzzle}");
    }
}

#[test]
fn neighbours_differ_in_their_card_and_in_their_point() {
    let point = |puzzle: &Puzzle| {
        let solution = puzzle.solution(&coach(), puzzle.best).unwrap();
        Point::of(&puzzle.view(), &solution.reason)
    };
    for topic in by_topic(&shipped()) {
        for [one, next] in topic.array_windows() {
            assert_ne!(one.best.rank(), next.best.rank(), "{next}");
            assert_ne!(point(one), point(next), "{next}");
        }
    }
}

#[test]
fn each_has_one_best_card_by_a_search_that_did_not_find_it() {
    let coach = coach().with_seed(2026);
    for puzzle in shipped() {
        let analysis = coach.analyse(&puzzle.view()).unwrap();
        assert_eq!(analysis.best().card, puzzle.best, "{puzzle}");
        assert!(analysis.second_best().unwrap().cost > 0.5, "{puzzle}");
    }
}

#[test]
fn every_answer_plays_on_in_a_deal_that_fits_and_in_which_the_right_card_ends_ahead() {
    for puzzle in shipped() {
        let view = puzzle.view();
        let seat = view.seat();
        for chosen in view.hand().iter() {
            let shown = puzzle.solution(&coach(), chosen).unwrap().demonstration.unwrap();
            assert_eq!(shown.start.game().view(seat), view, "{puzzle}");
            assert!(shown.shows_the_point, "{chosen} in {puzzle}");
            assert!(shown.advised.lead(seat.team()) > shown.other.lead(seat.team()), "{puzzle}");
            assert!(puzzle.is_solved_by(shown.advised.card));
            assert!([shown.advised.card, shown.other.card].contains(&chosen));

            for continuation in [shown.advised, shown.other] {
                assert_eq!(continuation.actions[0], Action::Play { seat, card: continuation.card });
                let mut record = shown.start.clone();
                for action in continuation.actions {
                    record.apply(action).unwrap();
                }
                let board = record.game().board();
                assert!(board.turn().is_none(), "{puzzle}");
                for team in [seat.team(), !seat.team()] {
                    let scored = board.score()[team] - view.board().score()[team];
                    assert_eq!(continuation.points[team], scored, "{puzzle}");
                }
            }
        }
    }
}
