//! A lesson's file: a record whose `#!` comments tell the coach what to do.
//!
//! - `#! start`: all above it is set up at once.
//! - `#! say KEY`: show the message `lesson-<id>-KEY`, and wait.
//! - `#! goal KEY`: the next line is the learner's to play. Any other move shows `…-KEY-wrong`.

use crate::notation::{Line, Record};
use crate::rules::Action;

pub struct Lesson {
    pub id: String,
    pub start: Record,
    pub beats: Vec<Beat>,
}

#[derive(Clone, Debug)]
pub enum Beat {
    Say(String),
    Goal(String, Action),
    /// An action that plays itself.
    Show(Action),
}

impl Lesson {
    /// Reads a file named like `04-darba.ronda`.
    pub fn read(file_name: &str, text: &str) -> Result<Self, Box<dyn std::error::Error>> {
        let stem = file_name.strip_suffix(".ronda").and_then(|stem| stem.split_once('-'));
        let (_, id) = stem.ok_or("the name is not like 04-darba.ronda")?;
        let (setup, rest) = text.split_once("#! start").ok_or("there is no `#! start`")?;
        let message = |key: &str| format!("lesson-{id}-{}", key.trim());
        let (mut beats, mut goal) = (Vec::new(), None);
        for line in rest.lines() {
            if let Some(key) = line.strip_prefix("#! say ") {
                beats.push(Beat::Say(message(key)));
            } else if let Some(key) = line.strip_prefix("#! goal ") {
                goal = Some(message(key));
            } else if let Some(Line::Action(action)) = Line::read(line)? {
                beats.push(goal.take().map_or(Beat::Show(action), |key| Beat::Goal(key, action)));
            }
        }
        Ok(Self { id: id.to_owned(), start: Record::read(setup.as_bytes())?, beats })
    }
}

/// Whether a move meets a goal. Suits never matter.
pub fn meets(goal: Action, chosen: Action) -> bool {
    match (goal, chosen) {
        (Action::Play { card: wanted, .. }, Action::Play { card, .. }) => {
            wanted.rank() == card.rank()
        }
        _ => goal == chosen,
    }
}
