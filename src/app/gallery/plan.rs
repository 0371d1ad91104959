//! The gallery's plan: which shots to take, and how to reach each.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::app::screens::{Place, RuleGroup, Spread, WorkshopPage};
use crate::app::shell::Dialog;
use crate::cafe::Topic;
use crate::config::Gesture;
use crate::host::Phrase;
use crate::store::Toggle;

/// A name, and the steps that lead from the menu to what is pictured.
#[derive(Clone, Debug, Deserialize)]
pub struct Shot(pub String, pub Vec<ShotStep>);

/// A record's path is from the plan's folder, and places count from 0.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub enum ShotStep {
    Open(Dialog),
    Home,
    Lesson(usize),
    Puzzle(Topic),
    Cafe(usize),
    /// Opens a table for friends.
    Host,
    Replay(PathBuf),
    /// Winds the replay to after so many actions.
    Seek(usize),
    /// Plays on against the bots from where a record ends.
    Play(PathBuf),
    /// The same, from after so many of its actions.
    PlayAfter(PathBuf, usize),
    /// Sets the table to after so many of a record's actions, and plays out the rest.
    Script(PathBuf, usize),
    /// Picks the player's first, second or later card, as the arrow keys do.
    Pick(usize),
    /// Plays the card that is picked.
    Confirm,
    Hint,
    /// Clicks on the room at this point, in scene units.
    Touch(f32, f32),
    /// Everyone at the table makes this gesture.
    Perform(Gesture),
    Say(Phrase),
    Toggle(Toggle),
    /// Picks a place at the table that is being set up.
    ChooseFor(Place),
    ShowRules(RuleGroup),
    /// Turns the ledger's pages.
    TurnTo(Spread),
    /// Turns the workshop's.
    OpenWorkshopPage(WorkshopPage),
    /// Loops the workshop's moment at this place.
    Loop(usize),
    Until(Awaited),
    /// Lets so many of the game's seconds pass.
    Wait(f32),
    /// Takes a picture of each frame for so many seconds.
    Film(f32),
    /// The same, with only the twelve pictures of a strip.
    Strip(f32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Awaited {
    Deal,
    /// A darba that is worth so much.
    Darba(u16),
    Missa,
    Call,
    Tie,
    Challenge,
    Contest,
    Count,
    Dealer,
    Won,
    NearTarget,
    MyTurn,
    Hinted,
    Reviewed,
    /// At a table with friends.
    Seated,
    Shown(Dialog),
}

/// The plan's shots, or those of them that are named.
pub fn read(path: &Path, names: &[String]) -> Result<Vec<Shot>, String> {
    let in_file = |cause: &dyn std::fmt::Display| format!("{}: {cause}", path.display());
    let text = std::fs::read_to_string(path).map_err(|error| in_file(&error))?;
    let shots: Vec<Shot> = ron::from_str(&text).map_err(|error| in_file(&error))?;
    if names.is_empty() {
        return Ok(shots);
    }
    let named = |name: &String| {
        let shot = shots.iter().find(|Shot(other, _)| other == name);
        shot.cloned().ok_or_else(|| in_file(&format!("there is no shot named {name:?}")))
    };
    names.iter().map(named).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_plan_shows_every_dialog() {
        let plan = Path::new(env!("CARGO_MANIFEST_DIR")).join("scripts/gallery/plan.ron");
        let steps = read(&plan, &[]).unwrap().into_iter().flat_map(|Shot(_, steps)| steps);
        let shown: Vec<String> = steps
            .filter_map(|step| match step {
                ShotStep::Open(dialog) | ShotStep::Until(Awaited::Shown(dialog)) => Some(dialog),
                _ => None,
            })
            .map(|dialog| format!("{dialog:?}"))
            .collect();

        // The parser lists the variants when it meets a name that is none of them.
        let unknown = ron::from_str::<Dialog>("Unknown").unwrap_err().code;
        let ron::Error::NoSuchEnumVariant { expected: dialogs, .. } = unknown else {
            panic!("{unknown}");
        };
        for dialog in dialogs {
            let is_shown = shown.iter().any(|name| name.split('(').next() == Some(dialog));
            assert!(is_shown, "no shot shows {dialog}");
        }
    }
}
