//! Drawing the cards and their empty places.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::at_table;
use super::flight::Flight;
use super::layout::Layout;
use super::marks::Mark;
use super::place::{CARD_WIDTHS, Place, Pose};
use super::zones::{CardFace, Table, Zone};
use crate::app::art::{Art, Picture};
use crate::app::shell::{Canvas, Screen, Stage};
use crate::app::widgets::SMALL_CARD;
use crate::rules::CardSet;

/// The ring of light round a marked card, a child of it.
#[derive(Component)]
pub struct Halo;

pub fn plugin(app: &mut App) {
    let draw = (show_table, outline_places, paint_faces_ahead);
    app.add_systems(Startup, give_sprites).add_systems(Update, draw.in_set(Stage::Animate));
}

fn give_sprites(
    mut commands: Commands,
    cards: Query<Entity, With<CardFace>>,
    zones: Query<(Entity, &Zone)>,
) {
    let blank = || Sprite::from_color(Color::NONE, Vec2::ONE);
    for card in &cards {
        let halo = children![(Halo, blank(), Transform::from_xyz(0.0, 0.0, -0.05))];
        commands.entity(card).insert((
            Place::default(),
            Mark::None,
            Flight::default(),
            blank(),
            halo,
        ));
    }
    for (zone, _) in zones.iter().filter(|(_, zone)| matches!(zone, Zone::Stock | Zone::Pile(_))) {
        commands.entity(zone).insert(blank());
    }
}

fn shown_if(is_shown: bool) -> Visibility {
    if is_shown { Visibility::Inherited } else { Visibility::Hidden }
}

fn show_table(mut table: Single<&mut Visibility, With<Table>>, screen: Res<State<Screen>>) {
    table.set_if_neq(shown_if(at_table(screen)));
}

/// The stock and the piles keep an outline when they are empty.
fn outline_places(
    mut zones: Query<(&Zone, &mut Sprite, &mut Transform)>,
    mut art: ResMut<Art>,
    (layout, canvas): (Res<Layout>, Res<Canvas>),
) {
    let Some(image) = art.get(Picture::Place, SMALL_CARD) else { return };
    for (zone, mut sprite, mut transform) in &mut zones {
        let at = if let Zone::Pile(team) = *zone { layout.pile(team) } else { layout.stock() };
        let custom_size = Some(Picture::Place.size(SMALL_CARD));
        *sprite = Sprite { image: image.clone(), custom_size, ..default() };
        transform.translation = canvas.world(at, 0.5);
    }
}

/// Asks for the faces a few at a time, after whatever the screen needs now.
fn paint_faces_ahead(mut art: ResMut<Art>, mut asked: Local<usize>) {
    const AT_A_TIME: usize = 8;
    let pictures = [Picture::Back].into_iter().chain(CardSet::ALL.iter().map(Picture::Face));
    let all = CARD_WIDTHS.into_iter().flat_map(|width| pictures.clone().map(move |p| (p, width)));
    if art.is_ready() {
        for (picture, width) in all.skip(*asked).take(AT_A_TIME) {
            art.get(picture, width);
            *asked += 1;
        }
    }
}

type Drawn<'a> = (&'a mut Sprite, &'a mut Visibility);

pub fn draw_cards(
    mut cards: Query<(&Flight, &Place, &Mark, &Children, &mut Transform, Drawn)>,
    mut halos: Query<Drawn, (With<Halo>, Without<Flight>)>,
    mut art: ResMut<Art>,
    canvas: Res<Canvas>,
) {
    for (flight, place, mark, children, mut transform, (mut sprite, mut visibility)) in &mut cards {
        let Pose { at, width, angle, depth } = flight.pose;
        visibility.set_if_neq(shown_if(!place.is_buried() || flight.is_flying_alone()));

        let painted = CARD_WIDTHS.into_iter().find(|&painted| painted >= width * 0.95);
        let painted = painted.unwrap_or(CARD_WIDTHS[2]);
        let picture = flight.drawn.map_or(Picture::Back, Picture::Face);
        let Some(image) = art.get(picture, painted) else { continue };
        // A card at rest covers whole pixels, or it would be blurred.
        let size = canvas.pixels(picture.size(width)).as_vec2() / canvas.density;
        let corner = ((at - size / 2.0) * canvas.density).round() / canvas.density;
        *sprite = Sprite { image, custom_size: Some(size), ..default() };
        transform.set_if_neq(Transform {
            translation: canvas.world(corner + size / 2.0, depth),
            rotation: Quat::from_rotation_z(-angle),
            scale: Vec3::new((flight.edge_on * PI / 2.0).cos().max(0.01), 1.0, 1.0),
        });

        let Ok((mut halo, mut visibility)) = halos.get_mut(children[0]) else { continue };
        let light = mark.colour().zip(art.get(Picture::Halo, painted));
        visibility.set_if_neq(shown_if(light.is_some()));
        if let Some((color, image)) = light {
            *halo = Sprite { image, color, custom_size: Some(size), ..default() };
        }
    }
}
