//! The tour in force, which an asset folder may change.

use bevy::prelude::*;

use super::assets::{Library, ReadAssets};
use crate::cafe::Tour;

#[derive(Resource, Deref)]
pub struct CurrentTour(Tour);

pub fn plugin(app: &mut App) {
    app.add_systems(ReadAssets, read_tour);
}

fn read_tour(mut commands: Commands, library: Res<Library>) {
    match Tour::read(library.text(Tour::PATH)) {
        Ok(tour) => commands.insert_resource(CurrentTour(tour)),
        Err(error) => error!("{error}"),
    }
}
