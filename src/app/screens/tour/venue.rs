//! A match of the tour is played in its own café, whatever table the player has chosen.

use bevy::prelude::*;

use crate::app::art::Venue;
use crate::app::play::Rules;
use crate::app::shell::{CurrentTour, Screen, Stage};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, set_venue.in_set(Stage::Act));
}

fn set_venue(
    mut venue: ResMut<Venue>,
    rules: Res<Rules>,
    screen: Res<State<Screen>>,
    tour: Res<CurrentTour>,
) {
    let occasion = if *screen == Screen::Menu { None } else { rules.terms().occasion.as_ref() };
    let cafe_id = tour.place_of(occasion).map(|place| tour.cafes[place].id.clone());
    venue.set_if_neq(Venue(cafe_id));
}
