//! Sparks and lights: pictures that drift, grow and fade.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::random_range;

use crate::app::art::{Art, Picture, palette};
use crate::app::play::TableSet;
use crate::app::shell::{Canvas, Clock, Stage};

/// The depth of a light that lies on the cloth.
const UNDER_CARDS: f32 = 0.8;
/// The depth of a light that shines over even a dragged card.
pub const OVER_CARDS: f32 = 45.0;
const OVER_LIGHTS: f32 = 50.0;

const SPARK_COLOURS: [Color; 4] =
    [palette::SAFFRON, palette::IVORY, palette::TERRACOTTA, palette::US];

#[derive(Clone, Copy)]
pub enum Shape {
    Star,
    Diamond,
    Ring,
    Glow,
    Rays,
    Band,
}

impl Shape {
    const ALL: [Self; 6] =
        [Self::Star, Self::Diamond, Self::Ring, Self::Glow, Self::Rays, Self::Band];

    /// Its texture, once that has been painted.
    fn image(self, art: &mut Art) -> Option<Handle<Image>> {
        let (icon, width) = match self {
            Self::Star => ("khatam", 32.0),
            Self::Diamond => ("diamond", 32.0),
            Self::Ring => ("ring", 400.0),
            Self::Glow => ("glow", 64.0),
            Self::Rays => ("burst", 400.0),
            Self::Band => ("sweep", 300.0),
        };
        art.get(Picture::Icon(icon), width)
    }
}

#[derive(Component, Clone, Copy)]
#[require(Sprite = Sprite::from_color(Color::NONE, Vec2::ONE))]
pub struct Spark {
    pub shape: Shape,
    pub colour: Color,
    pub from: Vec2,
    /// How far it goes in its life, slowing as it does.
    pub travel: Vec2,
    /// How far it has fallen by the end.
    pub fall: f32,
    pub first_size: Vec2,
    pub last_size: Vec2,
    /// In radians over its life.
    pub spin: f32,
    pub depth: f32,
    pub age: f32,
    pub life: f32,
}

impl Spark {
    /// One that stays where it is, under the cards. It has no size until it is given one.
    pub fn light(shape: Shape, colour: Color, at: Vec2, life: f32) -> Self {
        Self {
            shape,
            colour,
            from: at,
            travel: Vec2::ZERO,
            fall: 0.0,
            first_size: Vec2::ZERO,
            last_size: Vec2::ZERO,
            spin: 0.0,
            depth: UNDER_CARDS,
            age: 0.0,
            life,
        }
    }

    /// One of a shower, thrown any way and up to `reach` away.
    pub fn thrown(from: Vec2, reach: f32, usual_life: f32) -> Self {
        let shape = if rand::random() { Shape::Star } else { Shape::Diamond };
        let colour = SPARK_COLOURS[random_range(0..SPARK_COLOURS.len())];
        let life = usual_life * random_range(0.7..1.3);
        let width = random_range(14.0..32.0);
        let direction = Vec2::from_angle(random_range(0.0..TAU));
        Self {
            travel: direction * reach * random_range(0.3..1.0),
            fall: reach * 0.35,
            spin: random_range(-5.0..5.0),
            depth: OVER_LIGHTS,
            ..Self::light(shape, colour, from, life).growing(width, width / 2.0)
        }
    }

    /// Makes it square, and grow or shrink from one width to another.
    pub fn growing(self, first_width: f32, last_width: f32) -> Self {
        Self { first_size: Vec2::splat(first_width), last_size: Vec2::splat(last_width), ..self }
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, drift.in_set(Stage::Animate)).add_observer(paint_ahead);
}

/// No effect should wait for its picture the first time that it is used.
fn paint_ahead(_: On<TableSet>, mut art: ResMut<Art>) {
    for shape in Shape::ALL {
        shape.image(&mut art);
    }
}

fn drift(
    mut commands: Commands,
    mut sparks: Query<(Entity, &mut Spark, &mut Sprite, &mut Transform)>,
    mut art: ResMut<Art>,
    mut clock: ResMut<Clock>,
    canvas: Res<Canvas>,
) {
    for (entity, mut spark, mut sprite, mut transform) in &mut sparks {
        clock.keep_awake();
        spark.age += clock.table_delta();
        if spark.age >= spark.life {
            commands.entity(entity).despawn();
            continue;
        }
        let Some(image) = spark.shape.image(&mut art) else { continue };
        let lived = spark.age / spark.life;
        let progress = EaseFunction::CubicOut.sample_clamped(lived);

        let opacity = spark.colour.alpha() * (1.0 - lived.powi(3));
        let color = spark.colour.with_alpha(opacity);
        let size = spark.first_size.lerp(spark.last_size, progress);
        *sprite = Sprite { image, color, custom_size: Some(size), ..default() };

        let at = spark.from + spark.travel * progress + Vec2::Y * spark.fall * lived * lived;
        *transform = Transform::from_translation(canvas.world(at, spark.depth))
            .with_rotation(Quat::from_rotation_z(spark.spin * lived));
    }
}
