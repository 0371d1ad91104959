//! `--autoplay` at a table with friends, whose host cannot know that a bot holds this seat.

use bevy::prelude::*;

use super::director::Director;
use super::rules::{Rules, TableSet};
use crate::ai::Bot;
use crate::app::shell::{Clock, Screen, Stage, Tuning};
use crate::host::Request;

/// The position that has been answered.
#[derive(Resource, Default)]
struct Answered(Option<usize>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Answered>()
        .add_systems(Update, answer.run_if(in_state(Screen::Match)).in_set(Stage::Act))
        .add_observer(|_: On<TableSet>, mut answered: ResMut<Answered>| answered.0 = None);
}

fn answer(
    (mut rules, mut answered): (ResMut<Rules>, ResMut<Answered>),
    (director, tuning, clock): (Res<Director>, Res<Tuning>, Res<Clock>),
) {
    let position = rules.position();
    let is_due = rules.is_with_friends() && !rules.is_playing() && director.is_idle();
    if is_due
        && answered.0.replace(position) != Some(position)
        && let Ok(profile) = tuning.ai.profile(&tuning.ai.seating.autoplay)
        && let Some(request) = Request::of_a_bot(&Bot::new(profile, 0), rules.view(), position)
    {
        rules.ask(request, &clock);
    }
}
