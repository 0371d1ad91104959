//! Time limits, which a screen reader's user cannot see running out.

use bevy::prelude::*;

use super::speech::{ReaderActed, Speak, is_listening};
use crate::app::play::Rules;
use crate::app::shell::{Clock, Notice, Notices, Preferences, Set, Stage, at_match};
use crate::app::table::Scene;
use crate::app::words::{Words, say};
use crate::host::Wait;
use crate::store::{Change, Toggle};

/// The player is warned when so many seconds of their turn are left. Any more often, and the
/// warnings would talk over the cards.
const WARNINGS: [f32; 3] = [20.0, 10.0, 5.0];

pub fn plugin(app: &mut App) {
    let announce = announce_last_seconds.run_if(is_listening).run_if(at_match);
    app.add_systems(Update, announce.in_set(Stage::Describe)).add_observer(drop_countdown);
}

/// Only the first time, so that a player who brings the countdown back keeps it.
fn drop_countdown(
    _: On<ReaderActed>,
    mut commands: Commands,
    mut notices: ResMut<Notices>,
    preferences: Res<Preferences>,
) {
    if preferences.is_on(Toggle::ReaderHasActed) {
        return;
    }
    commands.trigger(Set(Change::Toggle(Toggle::ReaderHasActed, true)));
    if !preferences.is_on(Toggle::NoCountdown) {
        commands.trigger(Set(Change::Toggle(Toggle::NoCountdown, true)));
        notices.post(Notice::CountdownDropped);
    }
}

fn announce_last_seconds(
    mut commands: Commands,
    mut clock: ResMut<Clock>,
    mut warnings_given: Local<usize>,
    rules: Res<Rules>,
    scene: Res<Scene>,
    words: Res<Words>,
) {
    let timer = match rules.wait(&clock) {
        Wait::Card { timer } if scene.is_my_turn() => timer,
        _ => {
            *warnings_given = 0;
            return;
        }
    };
    let warnings_due = WARNINGS.iter().filter(|&&warning| timer.left <= warning).count();
    if warnings_due > *warnings_given && timer.left > 0.0 {
        let seconds = timer.left.ceil() as u16;
        commands.trigger(Speak(say!(words, "spoken-seconds-left", count = seconds)));
    }
    *warnings_given = warnings_due;
    if let Some(next) = WARNINGS.get(warnings_due)
        && timer.running
    {
        clock.wake_in(timer.left - next);
    }
}
