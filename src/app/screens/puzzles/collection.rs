//! The puzzles that there are: those that come with the game, and the player's own mistakes.

use std::path::Path;

use bevy::prelude::*;

use super::file::parse_puzzle;
use crate::app::shell::{Dialog, Disk, Library, Nav, Preferences, ReadAssets};
use crate::cafe::{Puzzle, Topic};

const FOLDER: &str = "puzzles";

#[derive(Clone)]
pub struct NamedPuzzle {
    /// The stem of its file's name, by which the settings remember that it is solved.
    pub id: String,
    pub puzzle: Puzzle,
}

impl NamedPuzzle {
    fn is_solved(&self, preferences: &Preferences) -> bool {
        preferences.puzzles_done.contains(&self.id)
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

    pub fn count(&self, topic: Topic, preferences: &Preferences) -> PuzzleCount {
        let solved = self.of_topic(topic).filter(|named| named.is_solved(preferences));
        PuzzleCount { solved: solved.count(), total: self.of_topic(topic).count() }
    }

    /// A puzzle's place within its topic, from 0.
    pub(super) fn place_of(&self, topic: Topic, id: &str) -> Option<usize> {
        self.of_topic(topic).position(|named| named.id == id)
    }

    /// The first unsolved puzzle of a topic after the `last`, going round. If all are solved it is
    /// simply the next.
    pub(super) fn next(
        &self,
        topic: Topic,
        last: Option<&str>,
        preferences: &Preferences,
    ) -> Option<&NamedPuzzle> {
        let mut in_turn: Vec<_> = self.of_topic(topic).collect();
        if let Some(place) = last.and_then(|id| self.place_of(topic, id)) {
            in_turn.rotate_left(place + 1);
        }
        let unsolved = in_turn.iter().find(|named| !named.is_solved(preferences));
        unsolved.or(in_turn.first()).copied()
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
