//! The entities of the cards and of the zones that hold them, kept in step with the scene.

use bevy::prelude::*;

use super::flight::Flight;
use super::place::CARD_WIDTHS;
use super::{Layout, Scene, Zone, at_table};
use crate::app::shell::{Canvas, Screen, Stage};
use crate::app::theme::widgets::SMALL_CARD;
use crate::app::theme::{Art, Picture};
use crate::rules::{Card, CardSet, Rank, Seat, Team};

/// Which of the scene's tokens a card is.
#[derive(Component, Clone, Copy)]
pub struct TokenId(pub usize);

/// A card's face, if the viewer can see it.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct Face(pub Option<Card>);

/// The zone in which a card lies.
#[derive(Component)]
#[relationship(relationship_target = Holds)]
pub struct Lies(pub Entity);

/// The cards that lie in a zone.
#[derive(Component, Deref)]
#[relationship_target(relationship = Lies)]
pub struct Holds(Vec<Entity>);

/// The ring of light round a marked card, a child of it.
#[derive(Component)]
pub struct Halo;

/// The parent of all that lies on the cloth.
#[derive(Component)]
struct Table;

/// The cards that stand out. Each mark is a lift as well as a colour.
#[derive(Resource, Default)]
pub struct Marks {
    /// The player's card under the pointer, or chosen with the arrows.
    pub pointed: Option<Card>,
    pub dragged_to: Option<Vec2>,
    /// What that card would take.
    pub takes: CardSet,
    /// The card of a hint, or the better card of a review.
    pub advised: Option<Card>,
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct FollowScene;

pub fn plugin(app: &mut App) {
    app.init_resource::<Marks>().add_systems(Startup, spawn).add_systems(
        Update,
        (follow_scene.in_set(FollowScene), show_table, mark_places, paint_faces_ahead)
            .in_set(Stage::Animate),
    );
}

fn spawn(mut commands: Commands) {
    let table = commands.spawn((Table, Transform::default(), Visibility::Hidden)).id();
    let blank = || Sprite::from_color(Color::NONE, Vec2::ONE);
    let by_seat = Seat::ALL.into_iter().flat_map(|seat| [Zone::Hand(seat), Zone::Held(seat)]);
    for zone in by_seat.chain(Rank::all().map(Zone::Table)).chain([Zone::Darba]) {
        commands.spawn(zone);
    }
    for zone in Team::ALL.map(Zone::Pile).into_iter().chain([Zone::Stock]) {
        commands.spawn((zone, blank(), ChildOf(table)));
    }
    for token in 0..CardSet::ALL.len().into() {
        let halo = children![(Halo, blank(), Transform::from_xyz(0.0, 0.0, -0.05))];
        commands.spawn((
            TokenId(token),
            Face(None),
            Flight::default(),
            blank(),
            ChildOf(table),
            halo,
        ));
    }
}

fn follow_scene(
    mut commands: Commands,
    scene: Res<Scene>,
    zones: Query<(Entity, &Zone)>,
    mut cards: Query<(Entity, &TokenId, &mut Face, Option<&Lies>)>,
) {
    for (card, &TokenId(token), mut face, lies) in &mut cards {
        let token = scene.tokens[token];
        face.set_if_neq(Face(token.face));
        let zone = zones.iter().find(|&(_, &zone)| zone == token.zone).map(|(entity, _)| entity);
        if let Some(zone) = zone.filter(|&zone| lies.is_none_or(|lies| lies.0 != zone)) {
            commands.entity(card).insert(Lies(zone));
        }
    }
}

fn show_table(mut table: Single<&mut Visibility, With<Table>>, screen: Res<State<Screen>>) {
    table.set_if_neq(if at_table(screen) { Visibility::Inherited } else { Visibility::Hidden });
}

/// The stock and the piles keep an outline when they are empty.
fn mark_places(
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
