//! Shows what each seat is saying.

use bevy::prelude::*;

use super::banners::RaisedBanners;
use super::bubbles::BubbleSpot;
use super::talk::TableTalk;
use crate::app::shell::{Clock, Stage, Tuning, at_match};
use crate::app::table::{Grips, Layout, Side, ease};
use crate::app::widgets::{Panel, TextStyle, Ui};
use crate::app::words::say;
use crate::store::Toggle;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.run_if(at_match).in_set(Stage::Describe));
}

fn describe(
    mut ui: Ui,
    mut clock: ResMut<Clock>,
    talk: Res<TableTalk>,
    banners: Res<RaisedBanners>,
    layout: Res<Layout>,
    grips: Res<Grips>,
    tuning: Res<Tuning>,
) {
    let effects = &tuning.animation.effects;
    let is_still = ui.preferences.is_on(Toggle::ReducedMotion);
    let mut bubbles = Vec::new();
    for seat in layout.mode.seats() {
        let Some(speech) = talk.speech(seat).filter(|_| !banners.is_shouting(seat)) else {
            continue;
        };
        // A line goes with its pack.
        if !ui.has(&speech.key) {
            continue;
        }
        let fades_from = speech.until - f64::from(effects.fade.0);
        if clock.now < fades_from {
            clock.wake_at(fades_from);
        }
        let age = (clock.now - speech.since) as f32;
        let scale = if is_still { 1.0 } else { 0.4.lerp(1.0, ease(&effects.pop, age)) };
        let opacity = (speech.until - clock.now) as f32 / effects.fade.0.max(f32::EPSILON);

        let side = layout.side(seat);
        // Large text has to fit the same room.
        let is_roomy = side != Side::Bottom && !layout.large_text;
        let style = if is_roomy { TextStyle::Body } else { TextStyle::Small };
        let bubble =
            BubbleSpot::of(side, &layout, &grips).speech(say!(ui, &speech.key), style, scale);
        bubbles.push(bubble.faded(opacity.clamp(0.0, 1.0)));
    }
    ui.show(Panel::Speech, bubbles);
}
