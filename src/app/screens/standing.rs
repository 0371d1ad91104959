//! Keeps the player's stars and rating up with their records.

use bevy::prelude::*;

use super::past_matches::PastMatches;
use crate::app::shell::{CurrentTour, Stage};
use crate::cafe::Standing;

/// The standing that the records gave when they were last read.
#[derive(Resource, Default, Deref)]
pub struct CurrentStanding(Standing);

pub fn plugin(app: &mut App) {
    let recompute = recompute.run_if(
        resource_changed::<PastMatches>.or_eager(resource_exists_and_changed::<CurrentTour>),
    );
    app.init_resource::<CurrentStanding>().add_systems(Update, recompute.in_set(Stage::Act));
}

fn recompute(
    mut standing: ResMut<CurrentStanding>,
    past: Res<PastMatches>,
    tour: Res<CurrentTour>,
) {
    standing.0 = Standing::of(&tour, past.oldest_first());
}
