//! A moment on the real table, again and again, with the values that drive it on the wall.

use bevy::prelude::*;

use super::moment::{Moment, Moments};
use super::values::{Value, Values};
use crate::app::art::palette;
use crate::app::figures::Perform;
use crate::app::play::{Dictate, Director, Friends, Rules, open_local_table};
use crate::app::screens::table_top::scene_box;
use crate::app::shell::{
    Clock, Dialog, Nav, Screen, Stage, TableKind, Tuning, at_table, no_dialog,
};
use crate::app::table::{Curtain, Layout, Side};
use crate::app::widgets::{El, Look, Panel, TextStyle, Ui, button, icon_button, slip};
use crate::app::words::{Words, say};
use crate::config::{AnimationConfig, ConfigFile};
use crate::host::Host;

/// In the table's seconds: before a moment begins, and after it has ended.
const BEFORE: f32 = 0.3;
const AFTER: f32 = 1.6;
const VALUES: Rect = scene_box(104.0, 4.0, 484.0, 170.0);

#[derive(Event, Clone, Debug, PartialEq)]
pub enum Loop {
    /// The moment at this place.
    Moment(usize),
    Slowly(bool),
}

#[derive(Resource, Default)]
struct Looping {
    place: usize,
    is_slow: bool,
    has_begun: bool,
    /// For how many of the table's seconds the director has had nothing to do.
    idle_for: f32,
}

pub fn plugin(app: &mut App) {
    let is_looping = |kind: Res<TableKind>| kind.is_workshop();
    let restart = restart.run_if(resource_changed::<Tuning>.or_else(resource_changed::<Moments>));
    app.init_resource::<Looping>()
        .add_systems(
            Update,
            (restart, run_on.run_if(no_dialog))
                .chain()
                .run_if(at_table)
                .run_if(is_looping)
                .in_set(Stage::Act),
        )
        .add_systems(Update, describe.run_if(at_table).run_if(is_looping).in_set(Stage::Describe))
        .add_observer(choose);
}

fn choose(
    chosen: On<Loop>,
    mut commands: Commands,
    mut looping: ResMut<Looping>,
    friends: Res<Friends>,
) {
    if friends.is_at_a_table() {
        commands.trigger(Nav::Open(Dialog::Leave));
        return;
    }
    match *chosen {
        Loop::Moment(place) => looping.place = place,
        Loop::Slowly(is_slow) => looping.is_slow = is_slow,
    }
    commands.run_system_cached(restart);
    commands.trigger(Nav::Go(Screen::Table));
}

fn restart(mut commands: Commands, mut looping: ResMut<Looping>, moments: Res<Moments>) {
    let Some(moment) = moments.get(looping.place) else { return };
    looping.has_begun = false;
    looping.idle_for = 0.0;
    let host = Host::scripted(moment.record.truncated(moment.start));
    commands.queue(open_local_table(TableKind::Workshop { is_slow: looping.is_slow }, host));
}

fn run_on(
    mut commands: Commands,
    mut looping: ResMut<Looping>,
    mut clock: ResMut<Clock>,
    moments: Res<Moments>,
    rules: Res<Rules>,
    director: Res<Director>,
    curtain: Res<Curtain>,
    tuning: Res<Tuning>,
) {
    clock.keep_awake();
    let Some(moment) =
        moments.get(looping.place).filter(|_| director.is_idle() && !curtain.is_down())
    else {
        return;
    };
    looping.idle_for += clock.table_delta();
    let next_action = moment.record.actions().get(rules.position());
    let keys = moment
        .gesture
        .iter()
        .flat_map(|&gesture| &tuning.animation.people.gestures.get(gesture).keys);
    let gesture_lasts: f32 = keys.map(|key| key.seconds.0 + key.hold.0).sum();

    let has_ended = looping.has_begun && next_action.is_none();
    if looping.idle_for < if has_ended { gesture_lasts + AFTER } else { BEFORE } {
        return;
    }
    looping.idle_for = 0.0;
    looping.has_begun = true;
    if has_ended {
        commands.run_system_cached(restart);
    } else if let Some(&action) = next_action {
        commands.trigger(Dictate(action));
    } else if let Some(gesture) = moment.gesture {
        for side in Side::ALL {
            commands.trigger(Perform { side, gesture });
        }
    }
}

/// A gesture is known by its name in the file.
pub fn name_of(words: &Words, moment: &Moment) -> String {
    if moment.gesture.is_some() { moment.id.clone() } else { words.name("moment", &moment.id) }
}

fn describe(
    mut ui: Ui,
    looping: Res<Looping>,
    moments: Res<Moments>,
    values: Res<Values>,
    layout: Res<Layout>,
    tuning: Res<Tuning>,
) {
    let Some(moment) = moments.get(looping.place) else { return };
    let lines = moment
        .fields
        .iter()
        .map(|path| values_line(&ui, path, values.under(AnimationConfig::NAME, path)));
    let lines = lines.chain(changed_poses(&ui, moment, &values, &tuning));
    let title = El::label(name_of(&ui, moment), TextStyle::Strong).ink(palette::GREEN_INK);
    let note = slip(El::column(0.0).pad(8.0, 2.0)).with([El::row(0.0).with([title])]).with(lines);
    ui.show(
        Panel::Log,
        [El::column(0.0).at(layout.place_mirrored(VALUES)).with([note.unshrinkable()])],
    );

    let step = |icon, key: KeyCode, tip, steps: usize| {
        let other = Loop::Moment((looping.place + steps) % moments.len());
        icon_button(Look::Plain, icon, other).height(44.0).key(key).tip(say!(ui, tip))
    };
    let slow_look = if looping.is_slow { Look::Primary } else { Look::Plain };
    let controls = El::column(6.0).justify(JustifyContent::End).with([
        El::row(0.0).unmirrored().justify(JustifyContent::SpaceEvenly).with([
            step("left", KeyCode::PageUp, "moment-before", moments.len() - 1),
            step("right", KeyCode::PageDown, "moment-next", 1),
        ]),
        button(slow_look, say!(ui, "moment-slowly"), Loop::Slowly(!looping.is_slow))
            .checked(looping.is_slow),
        button(Look::Plain, say!(ui, "workshop"), Nav::Open(Dialog::Workshop)),
    ]);
    ui.show(Panel::Hand, [controls.at(layout.hand_buttons())]);
}

/// A gesture's poses have too many values to list, so these are the ones that have been changed.
fn changed_poses(words: &Words, moment: &Moment, values: &Values, tuning: &Tuning) -> Vec<El> {
    let Some(gesture) = moment.gesture else { return Vec::new() };
    let keys = &tuning.animation.people.gestures.get(gesture).keys;
    let is_used = |value: &&Value| {
        let pose = value.field.path.split('.').nth(3);
        keys.iter().any(|key| Some(key.pose.as_str()) == pose)
    };
    let changed = values.under(AnimationConfig::NAME, "people.poses").filter(|it| it.is_changed);
    let line = |value: &Value| values_line(words, &value.field.path, std::iter::once(value));
    changed.filter(is_used).map(line).collect()
}

fn values_line<'a>(words: &Words, path: &str, values: impl Iterator<Item = &'a Value>) -> El {
    let shown = values.map(|value| {
        let Value { field, is_changed } = value;
        let text = if field.path == path {
            field.value.clone()
        } else {
            format!("{} {}", value.name(), field.value)
        };
        marked(words, text, *is_changed)
    });
    El::row(7.0)
        .unmirrored()
        .style(|node| {
            node.flex_wrap = FlexWrap::Wrap;
            node.row_gap = px(0);
        })
        .with([El::label(path, TextStyle::Small).ink(palette::FADED_INK)])
        .with(shown)
}

/// A value, on a highlight if the player has changed it.
pub fn marked(words: &Words, text: String, is_changed: bool) -> El {
    let value = El::prose(&text, TextStyle::Small);
    if !is_changed {
        return value;
    }
    let spoken = format!("{text}{}{}", words.comma(), say!(words, "value-changed"));
    El::row(0.0)
        .pad(4.0, 0.0)
        .filled(palette::SAFFRON, 4.0)
        .edged(palette::INK, 1.0)
        .spoken(spoken)
        .with([value])
}
