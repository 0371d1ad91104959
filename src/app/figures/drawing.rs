//! Gives each piece of a figure its picture and its place.

use bevy::ecs::query::QueryData;
use bevy::math::Affine2;
use bevy::prelude::*;

use super::cast::Figure;
use super::chair::{Arm, Chair};
use super::gaze::Expression;
use super::parts::{Drawn, Piece};
use super::skeleton::Skeleton;
use super::tea::Tea;
use crate::app::art::{Art, FACE_WIDTH, Gaze, Ink, Part, Picture};
use crate::app::shell::{Canvas, Clock};
use crate::app::table::{Layout, Side, depth};
use crate::config::{HandShape, Mood};

/// How fast a figure brightens or dims, in full brightnesses a second.
const FADE_RATE: f32 = 1.2;

#[derive(QueryData)]
#[query_data(mutable)]
pub struct DrawnFigure {
    figure: &'static Figure,
    chair: &'static Chair,
    skeleton: &'static Skeleton,
    expression: &'static Expression,
    tea: &'static Tea,
    children: &'static Children,
    drawn: &'static mut Drawn,
    transform: &'static mut Transform,
    visibility: &'static mut Visibility,
}

/// What one piece shows, and where.
struct Placed {
    part: Part,
    /// From the part's drawing to the figure's.
    place: Affine2,
    depth: f32,
}

impl DrawnFigureItem<'_, '_> {
    fn placed(&self, piece: Piece) -> Placed {
        let chair = *self.chair;
        let Skeleton { body, head, .. } = *self.skeleton;
        let limb = |arm| self.skeleton.limb(arm);
        let on_body =
            |part, place, layer: f32| Placed { part, place, depth: depth::BODIES + layer };
        let on_arm =
            |arm, part, place, layer: f32| Placed { part, place, depth: chair.depth(arm) + layer };
        let glass_depth = if self.tea.is_in_hand {
            chair.depth(Arm::Free) + depth::HELD_IN_ARM
        } else {
            depth::GLASSES
        };
        let Expression { mood, gaze } = *self.expression;
        match piece {
            Piece::Behind => on_body(Part::Behind, head, 0.0),
            Piece::Body if *chair == Side::Top => on_body(Part::Chest, body, 0.01),
            Piece::Body => on_body(Part::Body, body, 0.01),
            Piece::Head => on_body(Part::Head, head, 0.02),
            Piece::Face => on_body(Part::Face(mood, gaze), head, 0.03),
            Piece::Glass => {
                Placed { part: Part::Glass, place: self.tea.glass(chair), depth: glass_depth }
            }
            Piece::Steam => Placed {
                part: Part::Steam,
                place: self.tea.steam(chair),
                depth: depth::OWN_HAND - 0.1,
            },
            Piece::UpperArmOutline(arm) => {
                on_arm(arm, Part::UpperArmOutline, limb(arm).upper_arm, 0.0)
            }
            Piece::ForearmOutline(arm) => on_arm(arm, Part::ForearmOutline, limb(arm).forearm, 0.1),
            Piece::UpperArm(arm) => on_arm(arm, Part::UpperArm, limb(arm).upper_arm, 0.2),
            Piece::Hand(arm) => on_arm(arm, Part::Hand(limb(arm).shape), limb(arm).hand, 0.8),
            Piece::Forearm(arm) => on_arm(arm, Part::Forearm, limb(arm).forearm, 0.9),
        }
    }
}

pub fn draw_figures(
    mut figures: Query<DrawnFigure>,
    mut pieces: Query<(&Piece, &mut Sprite, &mut Transform), Without<Figure>>,
    mut art: ResMut<Art>,
    mut clock: ResMut<Clock>,
    layout: Res<Layout>,
    canvas: Res<Canvas>,
) {
    for mut figure in &mut figures {
        let chair = *figure.chair;
        let Some(face) = figure.figure.face else {
            figure.drawn.face = None;
            figure.visibility.set_if_neq(Visibility::Hidden);
            continue;
        };
        let width = FACE_WIDTH * chair.scale();
        let is_new = figure.drawn.face != Some(face);
        let wanted = figure.figure.brightness;
        let step = if is_new { 1.0 } else { FADE_RATE * clock.delta };
        figure.drawn.brightness += (wanted - figure.drawn.brightness).clamp(-step, step);
        if (figure.drawn.brightness - wanted).abs() > f32::EPSILON {
            clock.keep_awake();
        }

        let mut is_whole = true;
        for &child in figure.children {
            let Ok((&piece, mut sprite, mut transform)) = pieces.get_mut(child) else { continue };
            let placed = figure.placed(piece);
            let painted = art.get_inked(Picture::Figure(face, placed.part), width);
            is_whole &= painted.is_some();
            // A face keeps its eyes straight until they have been painted looking aside.
            let stand_in = || art.get_inked(Picture::Figure(face, plainest(placed.part)), width);
            let Some((image, ink)) = painted.or_else(stand_in) else { continue };
            let opacity = if piece == Piece::Steam { figure.tea.steam_opacity() } else { 1.0 };
            let color = Srgba::gray(figure.drawn.brightness).with_alpha(opacity).into();
            let bounds = inked_bounds(placed.part, ink);
            *sprite = Sprite {
                image,
                color,
                rect: Some(ink.pixels),
                custom_size: Some(bounds.size()),
                ..default()
            };
            *transform = transform_of(&placed, bounds.center());
        }

        if is_new && is_whole {
            figure.drawn.face = Some(face);
            paint_ahead(&mut art, face, chair);
        }
        let is_shown = figure.drawn.face == Some(face);
        figure.visibility.set_if_neq(if is_shown {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        let origin = canvas.world(chair.on_canvas(Vec2::ZERO, &layout), 0.0);
        *figure.transform =
            Transform::from_translation(origin).with_scale(Vec2::splat(chair.scale()).extend(1.0));
    }
}

/// The form of a part that is painted ahead.
fn plainest(part: Part) -> Part {
    match part {
        Part::Face(mood, _) => Part::Face(mood, Gaze::default()),
        other => other,
    }
}

/// No gesture should wait for its hand or its face.
fn paint_ahead(art: &mut Art, face: &'static str, chair: Chair) {
    let hands = HandShape::ALL.map(Part::Hand);
    let faces = Mood::ALL.map(|mood| Part::Face(mood, Gaze::default()));
    let faces = faces.into_iter().filter(|_| *chair != Side::Bottom);
    for part in hands.into_iter().chain(faces) {
        art.get(Picture::Figure(face, part), FACE_WIDTH * chair.scale());
    }
}

/// The box round a part's ink, in the units of its drawing.
fn inked_bounds(part: Part, ink: Ink) -> Rect {
    let whole = part.bounds();
    let point = |share: Vec2| whole.min + share * whole.size();
    Rect::from_corners(point(ink.shares.min), point(ink.shares.max))
}

/// For a sprite whose middle is this point of the part. Drawings run down, and the world up.
fn transform_of(placed: &Placed, middle: Vec2) -> Transform {
    let x_axis = placed.place.matrix2.x_axis;
    let y_axis = placed.place.matrix2.y_axis;
    let at = placed.place.transform_point2(middle);
    let flip = x_axis.perp_dot(y_axis).signum();
    Transform {
        translation: Vec3::new(at.x, -at.y, placed.depth),
        rotation: Quat::from_rotation_z(-x_axis.to_angle()),
        scale: Vec3::new(x_axis.length(), y_axis.length() * flip, 1.0),
    }
}
