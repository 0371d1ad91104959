//! Sparks, rings of light and the shaking table. Reduced motion has none of them.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::app::art::{Art, Picture, palette};
use crate::app::play::{Performed, TableSet};
use crate::app::shell::{Canvas, Clock, Preferences, Stage, Tuning};
use crate::app::table::{Cards, Layout, Place, Step, Zone};
use crate::rules::{Call, DarbaLevel, DealerVerdict};
use crate::store::Toggle;

const STAR: (Picture, f32) = (Picture::Icon("star"), 32.0);
const DIAMOND: (Picture, f32) = (Picture::Icon("diamond"), 32.0);
const RING: (Picture, f32) = (Picture::Icon("ring"), 400.0);
const GLOW: (Picture, f32) = (Picture::Icon("glow"), 64.0);
const BURST: (Picture, f32) = (Picture::Icon("burst"), 400.0);
const SWEEP: (Picture, f32) = (Picture::Icon("sweep"), 300.0);

/// A picture that drifts, grows and fades.
#[derive(Component, Clone, Copy)]
struct Spark {
    art: (Picture, f32),
    colour: Color,
    from: Vec2,
    /// How far it goes in its life, slowing as it does.
    reach: Vec2,
    /// How far it has fallen by the end.
    fall: f32,
    sizes: [Vec2; 2],
    /// In radians over its life.
    spin: f32,
    depth: f32,
    age: f32,
    life: f32,
}

impl Spark {
    /// One that stays where it is, under the cards, and grows between two widths.
    fn light(art: (Picture, f32), colour: Color, at: Vec2, widths: [f32; 2], life: f32) -> Self {
        let sizes = widths.map(Vec2::splat);
        let (reach, fall, spin, depth, age) = (Vec2::ZERO, 0.0, 0.0, 0.8, 0.0);
        Self { art, colour, from: at, reach, fall, sizes, spin, depth, age, life }
    }

    /// One of a shower, thrown up to `reach` away.
    fn thrown(at: Vec2, reach: f32, life: f32) -> Self {
        let colours = [palette::SAFFRON, palette::IVORY, palette::TERRACOTTA, palette::US];
        let (colour, width) = (colours[rand::random_range(0..4)], rand::random_range(14.0..32.0));
        let art = if rand::random() { STAR } else { DIAMOND };
        let way = Vec2::from_angle(rand::random_range(0.0..TAU));
        Self {
            reach: way * reach * rand::random_range(0.3..1.0),
            fall: reach * 0.35,
            spin: rand::random_range(-5.0..5.0),
            depth: 50.0,
            ..Self::light(
                art,
                colour,
                at,
                [width, width * 0.5],
                life * rand::random_range(0.7..1.3),
            )
        }
    }
}

#[derive(Resource, Default)]
struct Shake {
    strength: f32,
    age: f32,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Shake>()
        .add_systems(Update, (drift, shake).in_set(Stage::Animate))
        .add_observer(strike)
        .add_observer(paint_ahead);
}

/// No effect should wait for its picture the first time that it is used.
fn paint_ahead(_: On<TableSet>, mut art: ResMut<Art>) {
    for (picture, width) in [STAR, DIAMOND, RING, GLOW, BURST, SWEEP] {
        art.get(picture, width);
    }
}

fn strike(
    step: On<Performed>,
    mut commands: Commands,
    mut shake: ResMut<Shake>,
    (layout, cards, places): (Res<Layout>, Cards, Query<&Place>),
    (tuning, preferences): (Res<Tuning>, Res<Preferences>),
) {
    let impact = step.impact(&tuning.animation);
    let Some(impact) = impact.filter(|_| !preferences.is_on(Toggle::ReducedMotion)) else { return };
    let (wave, life) = (tuning.animation.effects.wave.0, tuning.animation.effects.spark.0);
    let (middle, gold) = (layout.middle(), palette::PALE_SAFFRON);
    let rays = |at, width: f32, life| Spark {
        spin: 0.9,
        ..Spark::light(BURST, palette::SAFFRON.with_alpha(0.8), at, [width / 3.0, width], life)
    };
    let mut lights = Vec::new();
    let (at, reach) = match step.0 {
        Step::Shout(darba) => {
            let struck = cards.in_zone(Zone::Table(darba.rank)).first();
            let place = struck.and_then(|&card| places.get(card).ok());
            let at = place.map_or(layout.darba(), |place| place.pose(&layout, 0.0).at);
            let (rings, reach) = [(1, 130.0), (2, 330.0), (4, 640.0)][darba.level as usize];
            lights.extend((1..=rings).map(|ring| {
                let width = 2.2 * reach * ring as f32 / rings as f32;
                Spark::light(RING, gold.with_alpha(0.6), at, [60.0, width], wave)
            }));
            lights.push(Spark::light(GLOW, gold.with_alpha(0.6), at, [reach, reach * 1.4], wave));
            if darba.level == DarbaLevel::Ten {
                lights.push(Spark { depth: 45.0, ..rays(middle, 900.0, impact.hold.0) });
            }
            (at, reach)
        }
        Step::Missa => {
            let (across, band) = (Vec2::X * layout.row_width(), Vec2::new(360.0, 300.0));
            let light =
                Spark::light(SWEEP, gold.with_alpha(0.8), middle - across / 2.0, [0.0; 2], wave);
            lights.push(Spark { reach: across, sizes: [band; 2], ..light });
            lights.extend((0..impact.sparks.0).map(|_| {
                let dust = Spark::thrown(light.from, 90.0, wave);
                Spark { reach: dust.reach + across * rand::random_range(0.3..1.0), ..dust }
            }));
            (middle, 0.0)
        }
        Step::Call { seat, call: Call::Ronda } => (layout.hand(seat), 130.0),
        Step::Call { seat, call: Call::Tringla } => {
            lights.push(rays(layout.hand(seat), 480.0, life));
            (layout.hand(seat), 300.0)
        }
        Step::Flourish(DealerVerdict::King) => {
            lights.push(Spark {
                depth: 45.0,
                ..rays(layout.prompt().center(), 760.0, impact.hold.0)
            });
            (layout.prompt().center(), 460.0)
        }
        Step::Won(_) => {
            lights.push(rays(middle, 1000.0, impact.hold.0));
            (middle.midpoint(layout.hand(layout.viewer)) - Vec2::Y * 160.0, 760.0)
        }
        _ => (middle, 200.0),
    };
    let count = if reach > 0.0 { impact.sparks.0 } else { 0 };
    // A spark that goes further takes longer.
    let shower = (0..count).map(|_| Spark::thrown(at, reach, life * (0.6 + reach / 700.0)));
    let blank = Sprite::from_color(Color::NONE, Vec2::ONE);
    let all: Vec<_> = lights.into_iter().chain(shower).map(|s| (s, blank.clone())).collect();
    commands.spawn_batch(all);
    if impact.shake.0 > 0.0 {
        *shake = Shake { strength: impact.shake.0, age: 0.0 };
    }
}

fn drift(
    mut commands: Commands,
    mut sparks: Query<(Entity, &mut Spark, &mut Sprite, &mut Transform)>,
    (mut art, mut clock): (ResMut<Art>, ResMut<Clock>),
    canvas: Res<Canvas>,
) {
    for (entity, mut spark, mut sprite, mut transform) in &mut sparks {
        clock.keep_awake();
        spark.age += clock.table_delta();
        if spark.age >= spark.life {
            commands.entity(entity).despawn();
            continue;
        }
        let Some(image) = art.get(spark.art.0, spark.art.1) else { continue };
        let aged = spark.age / spark.life;
        let done = EaseFunction::CubicOut.sample_clamped(aged);
        let color = spark.colour.with_alpha(spark.colour.alpha() * (1.0 - aged.powi(3)));
        let custom_size = Some(spark.sizes[0].lerp(spark.sizes[1], done));
        *sprite = Sprite { image, color, custom_size, ..default() };
        let at = spark.from + spark.reach * done + Vec2::Y * spark.fall * aged * aged;
        *transform = Transform::from_translation(canvas.world(at, spark.depth))
            .with_rotation(Quat::from_rotation_z(spark.spin * aged));
    }
}

fn shake(
    mut camera: Single<&mut Transform, With<Camera>>,
    (mut shake, mut clock): (ResMut<Shake>, ResMut<Clock>),
    tuning: Res<Tuning>,
) {
    if shake.strength == 0.0 {
        return;
    }
    clock.keep_awake();
    shake.age += clock.table_delta();
    let length = tuning.animation.effects.shake.0;
    let left = if shake.age < length { 1.0 - shake.age / length } else { 0.0 };
    let wobble = Vec2::new((shake.age * 71.0).sin() * 0.6, (shake.age * 53.0).cos());
    camera.translation = (wobble * shake.strength * left * left).extend(0.0);
    if left == 0.0 {
        shake.strength = 0.0;
    }
}
