//! Keeps the player's stars and rating up with their records.

use bevy::prelude::*;

use super::archive::{Archive, Refresh};
use crate::app::shell::{Dialog, Nav, Stage};
use crate::cafe;

#[derive(Resource, Default, Deref)]
pub struct Standing(cafe::Standing);

pub fn plugin(app: &mut App) {
    app.init_resource::<Standing>()
        .add_systems(Update, reckon.run_if(resource_changed::<Archive>).in_set(Stage::Act))
        .add_observer(read_records);
}

fn read_records(nav: On<Nav>, mut commands: Commands) {
    use Dialog::{History, Result, Settings, Setup, Today, Tour};
    if matches!(*nav, Nav::Open(History | Result | Settings | Setup | Today | Tour)) {
        commands.trigger(Refresh);
    }
}

fn reckon(mut standing: ResMut<Standing>, archive: Res<Archive>) {
    standing.0 = cafe::Standing::of(cafe::Tour::built_in(), archive.oldest_first());
}
