//! A café of the tour is visited and played in its own room, whatever table the player has chosen.

use bevy::prelude::*;

use crate::app::art::Venue;
use crate::app::play::Rules;
use crate::app::shell::{CurrentTour, Dialogs, Screen, Stage};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, set_venue.in_set(Stage::Act));
}

fn set_venue(
    mut venue: ResMut<Venue>,
    rules: Res<Rules>,
    screen: Res<State<Screen>>,
    tour: Res<CurrentTour>,
    dialogs: Res<Dialogs>,
) {
    let occasion = if *screen == Screen::Menu { None } else { rules.terms().occasion.as_ref() };
    let place = dialogs.cafe_place().or_else(|| tour.place_of(occasion));
    let cafe_id = place.and_then(|place| tour.cafes.get(place)).map(|cafe| cafe.id.clone());
    venue.set_if_neq(Venue(cafe_id));
}
