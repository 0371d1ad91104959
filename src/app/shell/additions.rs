//! What the packs that are on add to the assets. It goes straight into the [`Library`], and not
//! through an asset source, since a pack changes whole or not at all.

use bevy::prelude::*;

use super::assets::{Additions, Library, ReadAssets};
use super::clock::Clock;
use super::stage::Stage;
use super::tuning::{FollowFiles, Tuning};
use crate::config::AiConfig;
use crate::pack::{Gender, Look, OTHER_FACES, Pack, Regular};

pub fn plugin(app: &mut App) {
    let follow =
        read_assets_again.run_if(resource_changed::<Tuning>.or_else(resource_changed::<Library>));
    app.add_systems(Update, follow.after(FollowFiles).in_set(Stage::Prepare));
}

fn additions_of(tuning: &Tuning, library: &Library) -> Additions {
    let mut additions = Additions::default();
    for (place, pack) in tuning.packs.iter().enumerate() {
        add_pack(&mut additions, pack, place);
    }
    additions.tables = tuning.packs.iter().flat_map(|pack| pack.tables.clone()).collect();
    let profiles = tuning.ai.profiles.iter().map(|(id, _)| id.as_str());
    for id in
        profiles.filter(|id| AiConfig::original().profile(id).is_err() && !OTHER_FACES.contains(id))
    {
        add_own_profile(&mut additions, id, library);
    }
    additions
}

fn read_assets_again(
    mut commands: Commands,
    mut library: ResMut<Library>,
    mut clock: ResMut<Clock>,
    tuning: Res<Tuning>,
) {
    let additions = additions_of(&tuning, &library);
    if *library.additions() != additions {
        library.set_additions(additions);
        commands.run_schedule(ReadAssets);
        clock.keep_awake();
    }
}

fn add_pack(additions: &mut Additions, pack: &Pack, place: usize) {
    for regular in &pack.regulars {
        add_regular(additions, regular);
    }
    for (id, table) in pack.tables.iter().filter(|(_, table)| !table.name.0.is_empty()) {
        additions.words.insert(format!("theme-{}", id.as_str()), table.name.0.clone());
    }
    for (path, text) in &pack.texts {
        // A language's files are read in the order of their names, and `~` comes after any letter.
        let path = match path.rsplit_once('/') {
            Some((folder, file)) if file.ends_with(".ftl") => {
                format!("{folder}/~{place:02}-{file}")
            }
            _ => path.clone(),
        };
        additions.pictures.remove(&path.replace(".svg", ".png"));
        additions.texts.insert(path, text.clone());
    }
    additions.pictures.extend(pack.pictures.clone());
}

fn add_regular(additions: &mut Additions, regular: &Regular) {
    let id = regular.id.as_str();
    let gender = regular.gender.map(|gender| match gender {
        Gender::Feminine => "feminine",
        Gender::Masculine => "masculine",
    });
    additions.texts.insert(format!("faces/{id}.svg"), regular.look.drawing(gender).into());
    for (kind, text) in
        [("name", &regular.name), ("about", &regular.about), ("habit", &regular.habit)]
    {
        additions.words.insert(format!("{kind}-{id}"), text.clone());
    }
    for (moment, lines) in regular.lines.iter() {
        for (number, line) in (1..).zip(lines.iter().filter(|line| !line.0.is_empty())) {
            additions
                .words
                .insert(format!("talk-{id}-{}-{number}", moment.as_str()), line.0.clone());
        }
    }
}

/// A profile of the player's `ai.ron` sits down under its own name too, and says nothing.
fn add_own_profile(additions: &mut Additions, id: &str, library: &Library) {
    if !library.has_own(&format!("faces/{id}.svg")) {
        additions
            .texts
            .entry(format!("faces/{id}.svg"))
            .or_insert_with(|| Look::of_id(id).drawing(None).into());
    }
    for kind in ["name", "about", "habit"] {
        additions.words.entry(format!("{kind}-{id}")).or_default();
    }
}
