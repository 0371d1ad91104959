//! Drawing the cards.

use std::f32::consts::PI;

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use super::curtain::Curtain;
use super::flight::Flight;
use super::marks::Mark;
use super::place::Place;
use super::pose::{HAND_CARD, Pose, TABLE_CARD};
use super::zones::CardFace;
use crate::app::art::{Art, Picture};
use crate::app::shell::{Canvas, Stage};
use crate::app::widgets::SMALL_CARD;
use crate::rules::CardSet;

/// The widths at which cards are painted, from the least.
const PAINTED_WIDTHS: [f32; 3] = [SMALL_CARD, TABLE_CARD, HAND_CARD];
/// A picture that is this share of a card's width can be stretched to it unnoticed.
const WIDE_ENOUGH: f32 = 0.95;
/// A halo lies just under its own card.
const HALO_DEPTH: f32 = -0.05;

/// The ring of light round a marked card, a child of it.
#[derive(Component)]
pub struct Halo;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, add_sprites)
        .add_systems(Update, paint_faces_ahead.in_set(Stage::Animate));
}

pub fn shown_if(is_shown: bool) -> Visibility {
    if is_shown { Visibility::Inherited } else { Visibility::Hidden }
}

fn add_sprites(mut commands: Commands, cards: Query<Entity, With<CardFace>>) {
    let blank = || Sprite::from_color(Color::NONE, Vec2::ONE);
    for card in &cards {
        let halo = (Halo, blank(), Transform::from_xyz(0.0, 0.0, HALO_DEPTH));
        commands
            .entity(card)
            .insert((Place::default(), Mark::None, Flight::default(), blank()))
            .with_child(halo);
    }
}

/// Asks for the faces a few at a time, after whatever the screen needs now.
fn paint_faces_ahead(mut art: ResMut<Art>, curtain: Res<Curtain>, mut asked_for: Local<usize>) {
    const AT_A_TIME: usize = 8;
    if curtain.is_down() || !art.is_ready() {
        return;
    }
    let every_picture = PAINTED_WIDTHS.into_iter().flat_map(|width| {
        let faces = CardSet::ALL.iter().map(Picture::Face);
        std::iter::once(Picture::Back).chain(faces).map(move |picture| (picture, width))
    });
    for (picture, width) in every_picture.skip(*asked_for).take(AT_A_TIME) {
        art.get(picture, width);
        *asked_for += 1;
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
pub struct CardSprite {
    flight: &'static Flight,
    place: &'static Place,
    mark: &'static Mark,
    children: &'static Children,
    transform: &'static mut Transform,
    sprite: &'static mut Sprite,
    visibility: &'static mut Visibility,
}

pub fn draw_cards(
    mut cards: Query<CardSprite, Without<Halo>>,
    mut halos: Query<(&mut Sprite, &mut Visibility), With<Halo>>,
    mut art: ResMut<Art>,
    canvas: Res<Canvas>,
) {
    for mut card in &mut cards {
        let flight = card.flight;
        let is_in_sight = !card.place.is_buried() || flight.is_flying_face_up();
        card.visibility.set_if_neq(shown_if(is_in_sight));

        let painted_width = painted_width(flight.pose.width);
        let picture = flight.drawn.map_or(Picture::Back, Picture::Face);
        let Some(image) = art.get(picture, painted_width) else { continue };
        // A card at rest covers whole pixels, or it would be blurred.
        let size = canvas.pixels(picture.size(flight.pose.width)).as_vec2() / canvas.density;
        *card.sprite = Sprite { image, custom_size: Some(size), ..default() };
        card.transform.set_if_neq(transform_on_whole_pixels(flight, size, &canvas));

        let Ok((mut halo, mut halo_visibility)) = halos.get_mut(card.children[0]) else { continue };
        let light = card.mark.colour().zip(art.get(Picture::Halo, painted_width));
        halo_visibility.set_if_neq(shown_if(light.is_some()));
        if let Some((color, image)) = light {
            *halo = Sprite { image, color, custom_size: Some(size), ..default() };
        }
    }
}

/// The least of [`PAINTED_WIDTHS`] that will do for a card so wide.
fn painted_width(width: f32) -> f32 {
    let will_do = |&painted: &f32| painted >= width * WIDE_ENOUGH;
    PAINTED_WIDTHS.into_iter().find(will_do).unwrap_or(HAND_CARD)
}

fn transform_on_whole_pixels(flight: &Flight, size: Vec2, canvas: &Canvas) -> Transform {
    let Pose { at, angle, depth, .. } = flight.pose;
    let corner = ((at - size / 2.0) * canvas.density).round() / canvas.density;
    // A card that turns over narrows to a line, but no further.
    let narrowing = (flight.edge_on * PI / 2.0).cos().max(0.01);
    Transform {
        translation: canvas.world(corner + size / 2.0, depth),
        rotation: Quat::from_rotation_z(-angle),
        scale: Vec3::new(narrowing, 1.0, 1.0),
    }
}
