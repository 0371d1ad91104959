//! The room's living things, its light near the target, and the wait for its painting.

use super::*;
use crate::app::art::{Art, Life, Picture, scene_origin};
use crate::app::fx::{Cue, Sound};
use crate::app::play::PlayCard;
use crate::app::room::{Living, NearTarget};
use crate::app::shell::PlayedBy;
use crate::app::table::events::ShuffleBegan;
use crate::app::table::{Curtain, Lateness};
use crate::store::{Change, Toggle};

/// Places in the neighbourhood café, in scene units.
const CAT: Vec2 = Vec2::new(244.0, 200.0);
const RADIO: Vec2 = Vec2::new(-232.0, 190.0);
const LANTERN: Vec2 = Vec2::new(154.0, 60.0);

/// How a living thing is drawn.
#[derive(Clone, Debug, PartialEq)]
struct Drawn {
    image: Handle<Image>,
    colour: Color,
    transform: Transform,
}

impl TestGame {
    /// The rightmost of the room's things of this kind.
    fn drawn(&mut self, life: Life) -> Drawn {
        let world = self.app.world_mut();
        let mut things = world.query::<(&Living, &Sprite, &Transform)>();
        let of_this_kind = things.iter(world).filter(|(one, ..)| one.thing.life == life);
        let (_, sprite, &transform) =
            of_this_kind.max_by_key(|(one, ..)| one.thing.at.x as i32).unwrap();
        Drawn { image: sprite.image.clone(), colour: sprite.color, transform }
    }

    /// Clicks on a point of the scene, and gives the sounds that follow.
    fn touch_room(&mut self, point: Vec2) -> Vec<Sound> {
        self.cues.try_iter().count();
        self.click_at(scene_origin(self.get::<Canvas>().size) + point);
        self.frames(3);
        let sound_of = |cue| if let Cue::Play { sound, .. } = cue { Some(sound) } else { None };
        self.cues.try_iter().filter_map(sound_of).collect()
    }
}

/// The colour of the cloth, if it has been painted.
fn cloth_colour(world: &mut World) -> Option<Srgba> {
    let handle = world.resource_mut::<Art>().get(Picture::Table, 0.0)?;
    let image = world.resource::<Assets<Image>>().get(&handle)?;
    Some(image.get_color_at(image.width() / 2, image.height() * 3 / 4).ok()?.into())
}

#[test]
fn lanterns_flicker_and_sway_and_steam_rises_unless_motion_is_reduced() {
    let mut game = at_my_turn(PLAIN);
    for is_reduced in [false, true] {
        game.intend(Set(Change::Toggle(Toggle::ReducedMotion, is_reduced)));
        for life in [Life::Glow, Life::Swing, Life::Steam, Life::Wake] {
            let before = game.drawn(life);
            game.seconds(0.3);
            assert_eq!(game.drawn(life) == before, is_reduced, "{life:?}");
        }
    }
}

#[test]
fn a_thing_answers_a_click_with_its_sound_and_comes_to_rest() {
    let mut game = at_my_turn(PLAIN);
    let radio = game.drawn(Life::Hop);
    assert_eq!(game.touch_room(RADIO), [Sound::Radio]);
    assert!(game.drawn(Life::Hop).transform.translation.y > radio.transform.translation.y + 2.0);

    assert_eq!(game.touch_room(LANTERN), [Sound::Chime]);
    let angle = game.drawn(Life::Swing).transform.rotation.angle_between(Quat::IDENTITY);
    assert!(angle.to_degrees() > 5.0);

    let asleep = game.drawn(Life::Wake).image;
    assert_eq!(game.touch_room(CAT), [Sound::Purr]);
    assert_ne!(game.drawn(Life::Wake).image, asleep);

    game.until("sleep", |game| game.get::<Clock>().is_asleep());
    assert_eq!(game.drawn(Life::Hop), radio);
    assert_eq!(game.drawn(Life::Wake).image, asleep);
    assert_eq!(game.cards_played(), 0);
}

#[test]
fn a_click_on_a_card_or_a_dialog_is_not_for_what_stands_behind_it() {
    let mut game = at_my_turn(PLAIN);
    game.intend(Nav::Open(Dialog::Help));
    assert!(!game.touch_room(CAT).contains(&Sound::Purr));
    game.intend(Nav::Drop(Dialog::Help));
    game.seconds(PAST_A_DOUBLE_CLICK);

    let on_a_card = game.spot_of(card("3o")) - scene_origin(game.get::<Canvas>().size);
    let world = game.app.world_mut();
    for mut one in world.query::<&mut Living>().iter_mut(world) {
        if one.thing.life == Life::Wake {
            one.thing.at = on_a_card;
        }
    }
    assert!(!game.touch_room(on_a_card).contains(&Sound::Purr));
    assert_eq!(game.cards_played(), 1);
}

#[test]
fn the_room_darkens_and_the_cat_wakes_as_a_point_lands_near_the_target() {
    let mut game = at_my_turn(
        "match 1v1 dealer=0 seed=1 target=41 score=31-20;deal 7o 3o 6o 12o / 2c 4c 7c 11c;play 1 7c",
    );
    let asleep = game.drawn(Life::Wake).image;
    assert!(!game.get::<NearTarget>().0);
    game.intend(PlayCard(card("7o")));
    assert!(!game.get::<NearTarget>().0);

    game.until("the light changes", |game| game.get::<Lateness>().0 > 0.0);
    assert!(game.get::<NearTarget>().0 && game.get::<Lateness>().0 < 0.1);
    game.seconds(2.0);
    assert_eq!(game.get::<Lateness>().0, 1.0);
    assert_ne!(game.drawn(Life::Wake).image, asleep);

    game.intend(Nav::Go(Screen::Menu));
    assert_eq!(game.get::<Lateness>().0, 0.0);
}

#[test]
fn a_match_resumed_near_the_target_opens_dark_but_the_daily_deck_never_is() {
    let game = TestGame::at("match 1v1 dealer=1 seed=1 target=41 score=34-37");
    assert_eq!(game.get::<Lateness>().0, 1.0);

    let mut game = TestGame::new("");
    game.app.world_mut().resource_mut::<Tuning>().animation.room.near.0 = 0.0;
    game.intend(Begin::Daily(jiff::civil::date(2026, 1, 1)));
    assert!(!game.get::<NearTarget>().0);
    game.intend(Begin::New);
    assert!(game.get::<NearTarget>().0);
}

#[test]
fn the_deal_waits_behind_the_curtain_for_its_cafe() {
    #[derive(Resource)]
    struct AtTheShuffle {
        cloth: Srgba,
        is_all_painted: bool,
    }
    let mut game = TestGame::new("");
    game.app.add_observer(|_: On<ShuffleBegan>, mut commands: Commands| {
        commands.queue(|world: &mut World| {
            let cloth = cloth_colour(world).unwrap();
            let is_all_painted = !world.resource::<Art>().is_painting();
            world.insert_resource(AtTheShuffle { cloth, is_all_painted });
        });
    });
    game.app.world_mut().trigger(Begin::Cafe(0));
    game.until("the table", |game| game.screen() == Screen::Table);
    assert!(game.get::<Curtain>().is_down());

    game.until("the shuffle", |game| game.app.world().contains_resource::<AtTheShuffle>());
    let seen = game.get::<AtTheShuffle>();
    let tangiers = Srgba::hex(&game.get::<Themes>().get("tangier").cloth).unwrap();
    assert!(seen.cloth.to_vec3().distance(tangiers.to_vec3()) < 0.08, "{:?}", seen.cloth);
    assert!(seen.is_all_painted);
    game.seconds(0.5);
    assert_eq!(*game.get::<Curtain>(), Curtain::Up);
}

#[test]
fn only_with_friends_does_the_curtain_rise_on_a_painting_that_never_ends() {
    let friends = TableKind::Friends { played_by: PlayedBy::Person, has_hints: false };
    let mut game = TestGame::new("");
    let mut width = 0.0;
    for (kind, stays_down) in [(ALONE, true), (friends, false)] {
        let world = game.app.world_mut();
        world.insert_resource(kind);
        world.resource_scope(|world, mut curtain: Mut<Curtain>| curtain.lower(world.resource()));
        for _ in 0..50 {
            width += 1.0;
            game.app.world_mut().resource_mut::<Art>().get(Picture::Icon("check"), width);
            game.frames(1);
        }
        assert_eq!(game.get::<Curtain>().is_down(), stays_down);
    }
}
