//! Who has won how often at a table.

use serde::{Deserialize, Serialize};

use super::member::Member;
use crate::net::bytes::Bytes32;
use crate::net::lobby::{MOST_IN_TALLY, Results, TallyLine};

/// Whoever played last comes first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally(Vec<Person>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Person {
    identity: Bytes32,
    #[serde(flatten)]
    line: TallyLine,
}

impl Tally {
    pub(super) fn count(&mut self, member: &Member, has_won: bool) {
        let place = self.0.iter().position(|person| person.identity == member.identity);
        let mut line = place.map(|place| self.0.remove(place).line).unwrap_or_default();
        line.name.clone_from(&member.name);
        for results in [&mut line.tonight, &mut line.ever] {
            results.played = results.played.saturating_add(1);
            results.won = results.won.saturating_add(has_won.into());
        }
        self.0.insert(0, Person { identity: member.identity, line });
        self.0.truncate(MOST_IN_TALLY);
    }

    pub(super) fn rename(&mut self, member: &Member) {
        for person in self.0.iter_mut().filter(|person| person.identity == member.identity) {
            person.line.name.clone_from(&member.name);
        }
    }

    pub(super) fn names_of_all_but(&self, identity: Bytes32) -> impl Iterator<Item = &String> {
        let others = self.0.iter().filter(move |person| person.identity != identity);
        others.map(|person| &person.line.name)
    }

    pub fn begin_evening(&mut self) {
        for person in &mut self.0 {
            person.line.tonight = Results::default();
        }
    }

    /// The evening's winners first.
    pub fn lines(&self) -> Vec<TallyLine> {
        let mut lines: Vec<_> = self.0.iter().map(|person| person.line.clone()).collect();
        lines.sort_by_key(|line| (line.tonight.won, line.tonight.played, line.ever.won));
        lines.reverse();
        lines
    }
}
