//! A lesson's file: a record whose `#!` comments tell the coach what to do.
//!
//! - `#! start`: all above it is set up at once.
//! - `#! say KEY`: show the message `lesson-<id>-KEY`, and wait.
//! - `#! goal KEY`: the next line is the learner's to play. Any other move shows `…-KEY-wrong`.
//!
//! After its key, either may name what the message speaks of, which is then pointed at: cards,
//! `score`, `piles`, `ronda`, and a seat's `pile-N`, `face-N`, `trail-N` or `target-N`.

use bevy::prelude::*;

use crate::app::table::Layout;
use crate::notation::{Line, Record};
use crate::rules::{Action, CardSet, Seat, Team};

type Fault = Box<dyn std::error::Error>;

/// A message, and what it speaks of.
#[derive(Clone, Debug)]
pub struct Saying {
    pub key: String,
    pub cards: CardSet,
    pub spots: Vec<Spot>,
}

#[derive(Clone, Copy, Debug)]
pub enum Spot {
    Score,
    Pile(Team),
    RondaButton,
    Face(Seat),
    Trail(Seat),
    Target(Seat),
}

impl Spot {
    pub fn room(self, layout: &Layout) -> Rect {
        match self {
            Self::Score => layout.scoreboard(),
            Self::Pile(team) => {
                let pile = Rect::from_center_size(layout.pile(team), Vec2::new(70.0, 100.0));
                pile.union(layout.pile_label(team))
            }
            Self::RondaButton => {
                let Rect { min, max } = layout.hand_buttons();
                Rect::new(min.x, max.y - 122.0, max.x, max.y - 66.0)
            }
            Self::Face(seat) => layout.portrait(seat),
            Self::Trail(seat) => layout.trail(seat),
            Self::Target(seat) => layout.target(seat),
        }
    }
}

impl Saying {
    fn read(lesson: &str, text: &str) -> Result<Self, Fault> {
        let mut words = text.split_whitespace();
        let key = format!("lesson-{lesson}-{}", words.next().ok_or("a message has no key")?);
        let (mut cards, mut spots) = (CardSet::EMPTY, Vec::new());
        for word in words {
            match word.split_once('-').unwrap_or((word, "")) {
                ("score", _) => spots.push(Spot::Score),
                ("piles", _) => spots.extend(Team::ALL.map(Spot::Pile)),
                ("pile", seat) => spots.push(Spot::Pile(seat.parse::<Seat>()?.team())),
                ("ronda", _) => spots.push(Spot::RondaButton),
                ("face", seat) => spots.push(Spot::Face(seat.parse()?)),
                ("trail", seat) => spots.push(Spot::Trail(seat.parse()?)),
                ("target", seat) => spots.push(Spot::Target(seat.parse()?)),
                _ => cards |= word.parse::<crate::rules::Card>()?,
            }
        }
        Ok(Self { key, cards, spots })
    }
}

pub struct Lesson {
    pub id: String,
    pub start: Record,
    pub beats: Vec<Beat>,
}

#[derive(Clone, Debug)]
pub enum Beat {
    Say(Saying),
    Goal(Saying, Action),
    /// An action that plays itself.
    Show(Action),
}

impl Lesson {
    /// Reads a file named like `04-darba.ronda`.
    pub fn read(file_name: &str, text: &str) -> Result<Self, Fault> {
        let stem = file_name.strip_suffix(".ronda").and_then(|stem| stem.split_once('-'));
        let (_, id) = stem.ok_or("the name is not like 04-darba.ronda")?;
        let (setup, rest) = text.split_once("#! start").ok_or("there is no `#! start`")?;
        let (mut beats, mut goal) = (Vec::new(), None);
        for line in rest.lines() {
            if let Some(key) = line.strip_prefix("#! say ") {
                beats.push(Beat::Say(Saying::read(id, key)?));
            } else if let Some(key) = line.strip_prefix("#! goal ") {
                goal = Some(Saying::read(id, key)?);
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
