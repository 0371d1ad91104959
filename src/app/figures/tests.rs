//! Every gesture of the built-in config, in every chair, in small steps.

use bevy::prelude::*;

use super::acting::{Acting, Cue, Priority};
use super::chair::{Arm, Chair};
use super::skeleton::Skeleton;
use crate::app::art::CARD_ASPECT;
use crate::app::table::{Layout, Side};
use crate::config::{AnimationConfig, ConfigFile, Gesture};

const STEP: f32 = 0.005;

/// The skeletons from rest, through a gesture, to rest again.
fn film(gesture: Gesture, chair: Chair) -> Vec<Skeleton> {
    let config = AnimationConfig::built_in().people;
    let mut acting = Acting::default();
    acting.advance(0.0, Gesture::Rest, chair, &config);
    acting.cue(Cue { gesture, priority: Priority::Reaction, aim: None });
    let mut frames = vec![Skeleton::new(&acting.posture, chair, 0.0)];
    while acting.current().is_some() {
        acting.advance(STEP, Gesture::Rest, chair, &config);
        frames.push(Skeleton::new(&acting.posture, chair, 0.0));
    }
    frames
}

#[test]
fn every_gesture_moves_smoothly_keeps_its_arms_whole_and_ends_at_rest() {
    for chair in [Side::Left, Side::Top, Side::Right].map(Chair) {
        for gesture in Gesture::ALL.into_iter().filter(|&gesture| gesture != Gesture::Rest) {
            // To the right of a side seat there is only its partner.
            if gesture == Gesture::PointRight && *chair != Side::Top {
                continue;
            }
            let frames = film(gesture, chair);
            let place = format!("{gesture:?} on the {:?}", chair.0);
            let wrist = |frame: &Skeleton| frame.limb(Arm::Free).hand.translation;
            let moves = |frame: &Skeleton| {
                wrist(frame) != wrist(&frames[0]) || frame.head != frames[0].head
            };
            assert!(frames.iter().any(moves), "{place} does nothing");
            assert!(wrist(&frames[0]).distance(wrist(frames.last().unwrap())) < 0.01, "{place}");
            for [before, after] in frames.array_windows() {
                assert!(wrist(before).distance(wrist(after)) < 26.0, "{place} jumps");
                for limb in [Arm::Free, Arm::Cards].map(|arm| after.limb(arm)) {
                    for bone in [limb.upper_arm, limb.forearm] {
                        let stretch = bone.matrix2.x_axis.length();
                        assert!((0.55..1.4).contains(&stretch), "{place} stretches to {stretch}");
                    }
                }
            }
        }
    }
}

#[test]
fn what_a_figure_does_while_the_player_thinks_covers_no_card_of_the_row() {
    /// In a hand's drawing: its wrist, its fingertips and its edges.
    const OUTLINE: [Vec2; 4] =
        [Vec2::ZERO, Vec2::new(54.0, 0.0), Vec2::new(40.0, 17.0), Vec2::new(32.0, -20.0)];
    let layout = Layout::default();
    let size = Vec2::new(layout.row_width(), layout.table_card_width() * CARD_ASPECT);
    let row = Rect::from_center_size(layout.middle(), size);
    for chair in [Side::Left, Side::Top, Side::Right].map(Chair) {
        for gesture in [Gesture::Rest, Gesture::Choose, Gesture::Peek, Gesture::Drum] {
            let frames = film(gesture, chair);
            // In its own turn only the pose at which a figure stops counts.
            let first = if gesture == Gesture::Choose { frames.len() - 1 } else { 0 };
            for frame in &frames[first..] {
                for limb in [Arm::Free, Arm::Cards].map(|arm| frame.limb(arm)) {
                    let on_canvas =
                        |point| chair.on_canvas(limb.hand.transform_point2(point), &layout);
                    let covered =
                        OUTLINE.map(on_canvas).into_iter().find(|&point| row.contains(point));
                    assert_eq!(covered, None, "{gesture:?} on the {:?}", chair.0);
                }
            }
        }
    }
}

#[test]
fn a_reaction_waits_for_a_card_and_a_card_waits_for_nothing() {
    let config = AnimationConfig::built_in().people;
    let cue = |gesture, priority| Cue { gesture, priority, aim: None };
    let mut acting = Acting::default();
    acting.cue(cue(Gesture::Sip, Priority::Fidget));
    acting.cue(cue(Gesture::Slap, Priority::Cards));
    acting.cue(cue(Gesture::Gloat, Priority::Reaction));

    let mut made = Vec::new();
    while let Some(current) = acting.current() {
        made.push(current.gesture);
        acting.advance(0.05, Gesture::Rest, Chair(Side::Top), &config);
    }
    made.dedup();
    assert_eq!(made, [Gesture::Slap, Gesture::Gloat, Gesture::Rest]);
}
