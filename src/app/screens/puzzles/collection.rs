//! The puzzles that there are: those that come with the game, and the player's own mistakes.

use std::path::Path;

use bevy::prelude::*;
use jiff::civil::Date;

use super::file::parse_puzzle;
use crate::app::shell::{Dialog, Disk, Library, Nav, ReadAssets};
use crate::cafe::{Puzzle, Topic};
use crate::store::Settings;

const FOLDER: &str = "puzzles";

#[derive(Clone)]
pub struct NamedPuzzle {
    /// The stem of its file's name, by which the settings remember that it is solved.
    pub id: String,
    pub puzzle: Puzzle,
}

/// Where the player stands with one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// A right answer would count.
    Open,
    /// Its answer has just been shown, so it does not count until tomorrow.
    MissedToday,
    Solved,
}

impl NamedPuzzle {
    pub fn status(&self, settings: &Settings, today: Date) -> Status {
        if settings.puzzles_done.contains(&self.id) {
            Status::Solved
        } else if settings.puzzles_missed.contains(&self.id, today) {
            Status::MissedToday
        } else {
            Status::Open
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleCount {
    pub solved: usize,
    pub total: usize,
}

#[derive(Resource, Default)]
pub struct Puzzles {
    /// The easier of a topic come first.
    shipped: Vec<NamedPuzzle>,
    mistakes: Vec<NamedPuzzle>,
}

impl Puzzles {
    fn of_topic(&self, topic: Topic) -> impl Iterator<Item = &NamedPuzzle> {
        let all = self.shipped.iter().chain(&self.mistakes);
        all.filter(move |named| named.puzzle.topic == topic)
    }

    /// A puzzle that was solved counts even if the game no longer comes with it.
    pub fn count(&self, topic: Topic, settings: &Settings) -> PuzzleCount {
        let is_solved = |named: &&NamedPuzzle| settings.puzzles_done.contains(&named.id);
        let is_retired = |id: &&String| topic != Topic::Own && self.is_retired(topic, id);
        let retired = settings.puzzles_done.iter().filter(is_retired).count();
        PuzzleCount {
            solved: retired + self.of_topic(topic).filter(is_solved).count(),
            total: retired + self.of_topic(topic).count(),
        }
    }

    /// The name of every puzzle that the game has come with begins with its topic.
    fn is_retired(&self, topic: Topic, id: &str) -> bool {
        let is_of_topic = id.split('-').next() == Some(topic.id());
        is_of_topic && self.shipped.iter().all(|named| named.id != id)
    }

    /// A puzzle's number within its topic, from 1. Retired ones that were solved come first.
    pub(super) fn number_of(&self, topic: Topic, id: &str, settings: &Settings) -> usize {
        let later = self.of_topic(topic).skip_while(|named| named.id != id).skip(1);
        self.count(topic, settings).total - later.count()
    }

    /// Whether any puzzle of a topic would count if it were answered now.
    pub(super) fn has_open(&self, topic: Topic, settings: &Settings, today: Date) -> bool {
        self.of_topic(topic).any(|named| named.status(settings, today) == Status::Open)
    }

    /// The first open puzzle of a topic after the `last`, going round. If none is open it is simply
    /// the next.
    pub(super) fn next(
        &self,
        topic: Topic,
        last: Option<&str>,
        settings: &Settings,
        today: Date,
    ) -> Option<&NamedPuzzle> {
        let mut in_turn: Vec<_> = self.of_topic(topic).collect();
        if let Some(place) = in_turn.iter().position(|named| Some(named.id.as_str()) == last) {
            in_turn.rotate_left(place + 1);
        }
        let open = in_turn.iter().find(|named| named.status(settings, today) == Status::Open);
        open.or(in_turn.first()).copied()
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Puzzles>()
        .add_systems(ReadAssets, read_shipped_puzzles)
        .add_observer(read_mistakes);
}

fn read_shipped_puzzles(mut puzzles: ResMut<Puzzles>, library: Res<Library>) {
    puzzles.shipped.clear();
    for (file_name, text) in library.folder(FOLDER) {
        let Some(id) = file_name.strip_suffix(".ronda") else { continue };
        match parse_puzzle(&Path::new(FOLDER).join(file_name), text) {
            Ok(puzzle) => puzzles.shipped.push(NamedPuzzle { id: id.to_owned(), puzzle }),
            Err(error) => error!("{error}"),
        }
    }
}

/// Each match may have left new mistakes, so they are read whenever their list opens.
fn read_mistakes(nav: On<Nav>, disk: Res<Disk>) {
    if *nav == Nav::Open(Dialog::Puzzles) {
        disk.ask(|store, troubles| store.mistakes(troubles, Puzzle::read), take_mistakes);
    }
}

fn take_mistakes(In(found): In<Vec<(String, Puzzle)>>, mut puzzles: ResMut<Puzzles>) {
    puzzles.mistakes = found.into_iter().map(|(id, puzzle)| NamedPuzzle { id, puzzle }).collect();
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::store::Change;

    const TODAY: Date = date(2026, 12, 25);

    fn darba_puzzles(ids: &[&str]) -> Puzzles {
        let text =
            "match 1v1 dealer=1\ndeal 1o 3o 6o 12o / 2c 4c 7c 11c\n#! topic darba\n#! best 3o";
        let named =
            |id: &&str| NamedPuzzle { id: (*id).into(), puzzle: Puzzle::read(text).unwrap() };
        Puzzles { shipped: ids.iter().map(named).collect(), mistakes: Vec::new() }
    }

    #[test]
    fn puzzles_that_were_solved_in_an_earlier_set_stay_solved() {
        let puzzles = darba_puzzles(&["darba-01-aaaa", "darba-02-bbbb"]);
        let mut settings = Settings::default();
        for id in ["darba-1-01", "darba-3-07", "dealer-1-01", "darba-02-bbbb"] {
            settings.apply(Change::PuzzleDone(id.into()));
        }
        assert_eq!(puzzles.count(Topic::Darba, &settings), PuzzleCount { solved: 3, total: 4 });
        assert_eq!(puzzles.count(Topic::Dealer, &settings), PuzzleCount { solved: 1, total: 1 });
        assert_eq!(puzzles.number_of(Topic::Darba, "darba-01-aaaa", &settings), 3);
    }

    #[test]
    fn a_missed_puzzle_is_passed_over_until_the_next_day() {
        let puzzles = darba_puzzles(&["darba-1", "darba-2"]);
        let mut settings = Settings::default();
        let first = |settings: &Settings, day| {
            let next = puzzles.next(Topic::Darba, None, settings, day).unwrap();
            (next.id.as_str(), next.status(settings, day))
        };
        settings.apply(Change::PuzzleMissed("darba-1".into(), TODAY));
        assert_eq!(first(&settings, TODAY), ("darba-2", Status::Open));
        settings.apply(Change::PuzzleMissed("darba-2".into(), TODAY));
        assert_eq!(first(&settings, TODAY), ("darba-1", Status::MissedToday));

        let tomorrow = TODAY.tomorrow().unwrap();
        settings.apply(Change::PuzzleMissed("darba-2".into(), tomorrow));
        assert_eq!(first(&settings, tomorrow), ("darba-1", Status::Open));
    }
}
