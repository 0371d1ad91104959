//! All the lessons, in the order in which they are taken.

use bevy::prelude::*;

use super::lesson::Lesson;

#[derive(Resource, Default, Deref)]
pub struct Course(pub Vec<Lesson>);

impl Course {
    /// A lesson's place, from 0.
    pub fn place_of(&self, id: &str) -> Option<usize> {
        self.iter().position(|lesson| lesson.id == id)
    }

    pub fn by_id(&self, id: &str) -> Option<&Lesson> {
        self.iter().find(|lesson| lesson.id == id)
    }

    /// The place of the lesson that follows this one, if any does.
    pub fn place_after(&self, id: &str) -> Option<usize> {
        let next = self.place_of(id)? + 1;
        (next < self.len()).then_some(next)
    }
}
