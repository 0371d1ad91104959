//! Which place the player is choosing for, and what a choice does.

use bevy::prelude::*;

use crate::app::figures::Perform;
use crate::app::play::company;
use crate::app::shell::{Dialog, Nav, Preferences, Set, Tuning};
use crate::app::table::Side;
use crate::app::words::Words;
use crate::config::Gesture;
use crate::rules::Mode;
use crate::store::Chair;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
pub enum Place {
    Own,
    Chair(Chair),
}

/// The place that was last picked, if any has been.
#[derive(Resource, Default)]
pub struct Picked(Option<Place>);

impl Picked {
    /// The place whose choices are laid out. At first it is that of the opponent who plays next.
    pub fn place(&self, mode: Mode) -> Place {
        let chairs = Chair::all_in(mode);
        match self.0 {
            Some(Place::Own) => Place::Own,
            Some(Place::Chair(chair)) if chairs.contains(&chair) => Place::Chair(chair),
            _ => Place::Chair(chairs[0]),
        }
    }
}

/// Lays out the choices for this place.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ChooseFor(pub Place);

/// Has the character of this id take a chair.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Invite {
    pub chair: Chair,
    pub face: &'static str,
}

/// Where a chair stands. The chairs are not mirrored in Arabic.
pub fn side_of(chair: Chair) -> Side {
    match chair {
        Chair::Right => Side::Right,
        Chair::Partner | Chair::Rival => Side::Top,
        Chair::Left => Side::Left,
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Picked>()
        .add_observer(start_afresh)
        .add_observer(choose_for)
        .add_observer(invite);
}

fn start_afresh(nav: On<Nav>, mut picked: ResMut<Picked>) {
    if *nav == Nav::Open(Dialog::Setup) {
        picked.0 = None;
    }
}

fn choose_for(choose: On<ChooseFor>, mut commands: Commands, mut picked: ResMut<Picked>) {
    picked.0 = Some(choose.0);
    if let Place::Chair(chair) = choose.0 {
        commands.trigger(Perform { side: side_of(chair), gesture: Gesture::Wave });
    }
}

fn invite(
    invite: On<Invite>,
    mut commands: Commands,
    preferences: Res<Preferences>,
    tuning: Res<Tuning>,
    words: Res<Words>,
) {
    let company = company(preferences.mode, &preferences, &tuning, &words);
    for change in company.invite(invite.chair, invite.face) {
        commands.trigger(Set(change));
    }
    commands.trigger(Perform { side: side_of(invite.chair), gesture: Gesture::Greet });
}
