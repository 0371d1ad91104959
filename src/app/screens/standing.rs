//! Keeps the player's stars and rating up with their records.

use bevy::prelude::*;

use super::past_matches::{PastMatches, ReadPastMatches};
use crate::app::play::Rules;
use crate::app::shell::{CurrentTour, Stage};
use crate::app::table::events::MatchEnded;
use crate::cafe::{Cafe, Reward, Standing, Tour};
use crate::store::Entry;

/// The standing that all of the records gave when they were last read. That is at launch, after
/// a match, at the menu and when the window gets the focus.
#[derive(Resource, Default)]
pub struct CurrentStanding(Option<Standing>);

impl CurrentStanding {
    /// `None` until every record has been read, which with no cache can take seconds. Until then
    /// say that they are being read, and show no rating, no star and no lock.
    pub fn get(&self) -> Option<&Standing> {
        self.0.as_ref()
    }

    /// The cafés that are known to be won, for a list of what the player may choose.
    pub fn won<'t>(&self, tour: &'t Tour) -> impl Iterator<Item = &'t Cafe> + Clone {
        self.get().into_iter().flat_map(|standing| standing.won(tour))
    }
}

/// What the match that last ended has brought.
#[derive(Resource, Default)]
pub struct LastReward(LastMatch);

#[derive(Default)]
enum LastMatch {
    #[default]
    None,
    /// Its record has yet to be written and read back.
    Awaited(Box<Entry>),
    Counted(Reward),
}

impl LastReward {
    /// `None` for a moment after the match's end. By the time that it is known, the
    /// [`CurrentStanding`] includes the match. One that could not be saved brings nothing.
    pub fn get(&self) -> Option<Reward> {
        if let LastMatch::Counted(reward) = self.0 { Some(reward) } else { None }
    }
}

pub fn plugin(app: &mut App) {
    let recompute = recompute.run_if(
        resource_changed::<PastMatches>.or_eager(resource_exists_and_changed::<CurrentTour>),
    );
    let follow = (recompute, find_last_reward).chain().after(ReadPastMatches);
    app.init_resource::<CurrentStanding>()
        .init_resource::<LastReward>()
        .add_systems(Update, follow.in_set(Stage::Prepare))
        .add_observer(await_reward);
}

fn recompute(
    mut standing: ResMut<CurrentStanding>,
    past: Res<PastMatches>,
    tour: Res<CurrentTour>,
) {
    standing.0 = past.all().map(|entries| Standing::of(&tour, entries));
}

fn await_reward(_: On<MatchEnded>, mut last: ResMut<LastReward>, rules: Res<Rules>) {
    if let Some(record) = rules.finished_record() {
        last.0 = LastMatch::Awaited(Box::new(Entry::unsaved(record)));
    }
}

fn find_last_reward(
    mut last: ResMut<LastReward>,
    past: Res<PastMatches>,
    standing: Res<CurrentStanding>,
) {
    let LastMatch::Awaited(ended) = &last.0 else { return };
    let Some(standing) = standing.get().filter(|_| past.is_up_to_date()) else { return };
    // Under `--seed` an earlier match may have gone just the same way, so it is the newest.
    let saved = past.entries.iter().find(|entry| entry.is_same_match_as(ended));
    last.0 = LastMatch::Counted(saved.map(|entry| standing.reward(entry)).unwrap_or_default());
}
