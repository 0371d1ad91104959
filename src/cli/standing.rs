//! `ronda-cli standing`: the player's rating and stars, as the game shows them.

use std::io::Write;

use serde_json::{Map, json};

use super::{Outcome, warn};
use crate::cafe::{Standing, Tour};
use crate::store::Store;

pub fn run(store: &Store, out: &mut impl Write) -> Outcome {
    // A folder that is not there yet is a new player's.
    if store.dir().exists() && !store.dir().is_dir() {
        return Err(format!("{}: the data folder is not a folder", store.dir().display()).into());
    }
    let mut troubles = Vec::new();
    let entries = store.read_history(&mut troubles);
    for trouble in troubles {
        warn(trouble);
    }

    let tour = Tour::built_in();
    let standing = Standing::of(tour, entries.iter().map(AsRef::as_ref));
    let mut stars = Map::new();
    for (place, cafe) in tour.cafes.iter().enumerate() {
        let earned = standing.stars(place).into_iter().filter(|&is_earned| is_earned);
        stars.insert(cafe.id.clone(), earned.count().into());
    }
    let answer = json!({
        "rating": standing.rating().round() as i32,
        "rated": standing.rated(),
        "stars": stars,
    });
    writeln!(out, "{answer}")?;
    Ok(())
}
