//! What each step of a shot does to the game. It asks by the events that the controls hold.

use std::collections::VecDeque;
use std::path::Path;

use bevy::prelude::*;

use super::plan::ShotStep;
use crate::app::art::scene_origin;
use crate::app::figures::Perform;
use crate::app::input::{KeyPress, ScenePress};
use crate::app::play::{
    AcceptHint, Begin, Dictate, Director, FriendsAction, PlayOn, SendRequest, open_local_table,
};
use crate::app::screens::{
    ChooseFor, Loop, OpenReplay, OpenWorkshopPage, Playback, ShowRules, StartLesson, StartPuzzle,
    TurnTo,
};
use crate::app::shell::{Canvas, Nav, PlayedBy, Preferences, Screen, Stage, TableKind, at_table};
use crate::app::table::Side;
use crate::host::{Host, Request};
use crate::notation::Record;
use crate::rules::Action;

/// The actions of a [`ShotStep::Script`] that have yet to be played.
#[derive(Resource, Default)]
pub struct ScriptedActions(VecDeque<Action>);

pub fn plugin(app: &mut App) {
    app.init_resource::<ScriptedActions>()
        .add_systems(Update, play_script.run_if(at_table).in_set(Stage::Act));
}

/// Records are found from `folder`.
pub fn start(step: &ShotStep, folder: &Path, commands: &mut Commands) -> Result<(), String> {
    match *step {
        ShotStep::Open(dialog) => commands.trigger(Nav::Open(dialog)),
        ShotStep::Home => commands.trigger(Nav::Go(Screen::Menu)),
        ShotStep::Lesson(place) => commands.trigger(StartLesson(place)),
        ShotStep::Puzzle(topic) => commands.trigger(StartPuzzle(topic)),
        ShotStep::Cafe(place) => commands.trigger(Begin::Cafe(place)),
        ShotStep::Host => commands.trigger(FriendsAction::Host),
        ShotStep::Replay(ref path) => commands.trigger(OpenReplay::File(folder.join(path))),
        ShotStep::Seek(position) => commands.trigger(Playback::Seek(position)),
        ShotStep::Play(ref path) => commands.trigger(PlayOn(read_record(&folder.join(path))?)),
        ShotStep::PlayAfter(ref path, position) => {
            commands.trigger(PlayOn(read_record(&folder.join(path))?.truncated(position)));
        }
        ShotStep::ChooseFor(place) => commands.trigger(ChooseFor(place)),
        ShotStep::ShowRules(group) => commands.trigger(ShowRules(group)),
        ShotStep::TurnTo(spread) => commands.trigger(TurnTo(spread)),
        ShotStep::OpenWorkshopPage(page) => commands.trigger(OpenWorkshopPage(page)),
        ShotStep::Loop(place) => commands.trigger(Loop::Moment(place)),
        ShotStep::Script(ref path, from) => {
            let record = read_record(&folder.join(path))?;
            let host = Host::scripted(record.truncated(from));
            commands.queue(open_local_table(TableKind::Alone(PlayedBy::Person), host));
            commands.insert_resource(ScriptedActions(
                record.actions().iter().copied().skip(from).collect(),
            ));
            commands.trigger(Nav::Go(Screen::Table));
        }
        ShotStep::Pick(nth) => {
            for _ in 0..nth {
                commands.trigger(key_press(KeyCode::ArrowRight));
            }
        }
        ShotStep::Confirm => commands.trigger(key_press(KeyCode::Enter)),
        ShotStep::Hint => commands.trigger(AcceptHint),
        ShotStep::Touch(x, y) => commands.run_system_cached_with(touch, Vec2::new(x, y)),
        ShotStep::Perform(gesture) => {
            for side in Side::ALL {
                commands.trigger(Perform { side, gesture });
            }
        }
        ShotStep::Say(phrase) => commands.trigger(SendRequest(Request::Say(phrase))),
        ShotStep::Toggle(toggle) => commands.queue(move |world: &mut World| {
            let flip = world.resource::<Preferences>().flip(toggle);
            world.trigger(flip);
        }),
        ShotStep::Until(_) | ShotStep::Wait(_) | ShotStep::Film(_) | ShotStep::Strip(_) => {}
    }
    Ok(())
}

fn touch(In(point): In<Vec2>, mut commands: Commands, canvas: Res<Canvas>) {
    commands.trigger(ScenePress(scene_origin(canvas.size) + point));
}

fn key_press(code: KeyCode) -> KeyPress {
    KeyPress { key: code.into(), is_printed: false, command: false, shift: false, alt: false }
}

fn read_record(path: &Path) -> Result<Record, String> {
    let opened = Record::open(path).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(opened.record)
}

fn play_script(
    mut commands: Commands,
    mut script: ResMut<ScriptedActions>,
    director: Res<Director>,
) {
    if !director.is_idle() {
        return;
    }
    if let Some(action) = script.0.pop_front() {
        commands.trigger(Dictate(action));
    }
}
