//! The lights, sparks and shake of each big moment. Reduced motion has none of them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::shake::Shake;
use super::sparks::{OVER_CARDS, Shape, Spark};
use crate::app::art::palette;
use crate::app::shell::{Preferences, Tuning};
use crate::app::table::events::{
    CallMade, ContestDecided, DarbaMade, DealerCaptured, MatchWon, MissaMade,
};
use crate::app::table::{Layout, impact};
use crate::config::Impact;
use crate::rules::{Call, DarbaLevel, DealerVerdict};
use crate::store::Toggle;

pub fn plugin(app: &mut App) {
    app.add_observer(on_darba)
        .add_observer(on_missa)
        .add_observer(on_call)
        .add_observer(on_contest)
        .add_observer(on_dealer_capture)
        .add_observer(on_win);
}

#[derive(SystemParam)]
struct Effects<'w, 's> {
    commands: Commands<'w, 's>,
    shake: ResMut<'w, Shake>,
    preferences: Res<'w, Preferences>,
}

impl Effects<'_, '_> {
    /// Shows the sparks, and shakes the table as hard as the impact says.
    fn strike(&mut self, impact: &Impact, sparks: Vec<Spark>) {
        if self.preferences.is_on(Toggle::ReducedMotion) {
            return;
        }
        self.commands.spawn_batch(sparks);
        self.shake.start(impact.shake.0);
    }
}

/// As many sparks as the impact has, thrown up to `reach` from a point.
fn shower(impact: &Impact, from: Vec2, reach: f32, tuning: &Tuning) -> Vec<Spark> {
    // A spark that goes further takes longer.
    let life = tuning.animation.effects.spark.0 * (0.6 + reach / 700.0);
    (0..impact.sparks.0).map(|_| Spark::thrown(from, reach, life)).collect()
}

/// Rays that turn as they grow to this width.
fn rays(at: Vec2, width: f32, life: f32) -> Spark {
    let light = Spark::light(Shape::Rays, palette::SAFFRON.with_alpha(0.8), at, life);
    Spark { spin: 0.9, ..light.growing(width / 3.0, width) }
}

/// Rings spread from the stack, more and further at each raise.
fn on_darba(darba: On<DarbaMade>, mut effects: Effects, layout: Res<Layout>, tuning: Res<Tuning>) {
    let DarbaMade(darba) = *darba;
    let impact = impact::of_darba(darba.level, &tuning.animation);
    let at = layout.middle();
    let (rings, reach) = match darba.level {
        DarbaLevel::One => (1, 130.0),
        DarbaLevel::Five => (2, 330.0),
        DarbaLevel::Ten => (4, 640.0),
    };
    let gold = palette::PALE_SAFFRON.with_alpha(0.6);
    let light = |shape| Spark::light(shape, gold, at, tuning.animation.effects.wave.0);

    let mut sparks = shower(impact, at, reach, &tuning);
    for ring in 1..=rings {
        let width = 2.2 * reach * ring as f32 / rings as f32;
        sparks.push(light(Shape::Ring).growing(60.0, width));
    }
    sparks.push(light(Shape::Glow).growing(reach, reach * 1.4));
    if darba.level == DarbaLevel::Ten {
        sparks.push(rays(layout.middle(), 900.0, impact.hold.0));
    }
    effects.strike(impact, sparks);
}

/// A band of light sweeps the row, and carries dust along.
fn on_missa(_: On<MissaMade>, mut effects: Effects, layout: Res<Layout>, tuning: Res<Tuning>) {
    const BAND_SIZE: Vec2 = Vec2::new(360.0, 300.0);
    let impact = &tuning.animation.impacts.missa;
    let life = tuning.animation.effects.wave.0;
    let across = Vec2::X * layout.row_width();
    let start = layout.middle() - across / 2.0;

    let light = Spark::light(Shape::Band, palette::PALE_SAFFRON.with_alpha(0.8), start, life);
    let band = Spark { travel: across, first_size: BAND_SIZE, last_size: BAND_SIZE, ..light };
    let mut sparks = vec![band];
    for _ in 0..impact.sparks.0 {
        let mut dust = Spark::thrown(start, 90.0, life);
        dust.travel += across * rand::random_range(0.3..1.0);
        sparks.push(dust);
    }
    effects.strike(impact, sparks);
}

fn on_call(made: On<CallMade>, mut effects: Effects, layout: Res<Layout>, tuning: Res<Tuning>) {
    let impact = impact::of_call(made.call, &tuning.animation);
    let is_own = made.seat == layout.viewer;
    let at = if is_own { layout.prompt() } else { layout.speech(layout.side(made.seat)) }.center();
    let sparks = match made.call {
        Call::Ronda => shower(impact, at, 130.0, &tuning),
        Call::Tringla => {
            let mut sparks = shower(impact, at, 300.0, &tuning);
            sparks.push(rays(at, 480.0, tuning.animation.effects.spark.0));
            sparks
        }
    };
    effects.strike(impact, sparks);
}

/// The winner's blow strikes as hard as an announcement.
fn on_contest(
    decided: On<ContestDecided>,
    mut effects: Effects,
    layout: Res<Layout>,
    tuning: Res<Tuning>,
) {
    if decided.winner.is_some() {
        let impact = &tuning.animation.impacts.ronda;
        effects.strike(impact, shower(impact, layout.contest(), 260.0, &tuning));
    }
}

fn on_dealer_capture(
    capture: On<DealerCaptured>,
    mut effects: Effects,
    layout: Res<Layout>,
    tuning: Res<Tuning>,
) {
    let impact = impact::of_dealer_capture(capture.verdict, &tuning.animation);
    let sparks = match capture.verdict {
        DealerVerdict::King => {
            let at = layout.prompt().center();
            let mut sparks = shower(impact, at, 460.0, &tuning);
            sparks.push(Spark { depth: OVER_CARDS, ..rays(at, 760.0, impact.hold.0) });
            sparks
        }
        _ => shower(impact, layout.middle(), 200.0, &tuning),
    };
    effects.strike(impact, sparks);
}

fn on_win(won: On<MatchWon>, mut effects: Effects, layout: Res<Layout>, tuning: Res<Tuning>) {
    if !won.is_ours {
        return;
    }
    let impact = &tuning.animation.impacts.win;
    let above_hand = layout.middle().midpoint(layout.hand(layout.viewer)) - Vec2::Y * 160.0;
    let mut sparks = shower(impact, above_hand, 760.0, &tuning);
    sparks.push(rays(layout.middle(), 1000.0, impact.hold.0));
    effects.strike(impact, sparks);
}
