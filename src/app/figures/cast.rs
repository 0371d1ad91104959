//! Who sits in each chair.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::chair::Chair;
use crate::app::art::Art;
use crate::app::hud::Faces;
use crate::app::shell::{Screen, Tuning};
use crate::app::table::{Layout, Scene, Side};

/// The pictures of so many faces are kept, and those of the one that sat longest ago are freed.
const FACES_KEPT: usize = 8;
/// How bright a friend is drawn who is not there.
const ABSENT_BRIGHTNESS: f32 = 0.5;

/// The people whom a screen seats in this frame, in place of those of the match.
#[derive(Resource, Default)]
pub struct Cast([Option<&'static str>; Side::ALL.len()]);

impl Cast {
    /// `face` is a file of `assets/faces`.
    pub fn seat(&mut self, side: Side, face: &'static str) {
        self.0[side as usize] = Some(face);
    }
}

#[derive(Component, Default)]
#[require(Transform, Visibility::Hidden)]
pub struct Figure {
    /// A file of `assets/faces`, or `None` for an empty chair.
    pub face: Option<&'static str>,
    pub brightness: f32,
}

pub fn take_seats(
    mut figures: Query<(&Chair, &mut Figure)>,
    mut cast: ResMut<Cast>,
    mut art: ResMut<Art>,
    mut recent_faces: Local<VecDeque<&'static str>>,
    faces: Res<Faces>,
    scene: Res<Scene>,
    layout: Res<Layout>,
    screen: Res<State<Screen>>,
    tuning: Res<Tuning>,
) {
    let Cast(chosen) = std::mem::take(&mut *cast);
    let shows_match = *screen == Screen::Table && chosen.iter().all(Option::is_none);
    for (&Chair(side), mut figure) in &mut figures {
        let seat = layout.seat(side).filter(|_| shows_match);
        figure.face = seat.map(|seat| faces.figure(seat)).or(chosen[side as usize]);
        figure.brightness = match seat {
            Some(seat) if side != Side::Bottom && faces.absences[seat].is_some() => {
                ABSENT_BRIGHTNESS
            }
            Some(seat)
                if scene.board.turn().is_some_and(|turn| turn != seat && turn != scene.viewer) =>
            {
                1.0 - tuning.animation.people.shade.0
            }
            _ => 1.0,
        };

        if let Some(face) = figure.face {
            recent_faces.retain(|&other| other != face);
            recent_faces.push_front(face);
        }
    }
    let kept = recent_faces.len().min(FACES_KEPT);
    for face in recent_faces.split_off(kept) {
        art.forget_figure(face);
    }
}
