//! Goes through the plan, a step at a time.
//!
//! The game's time moves on by the same amount in each frame, and stands still while anything is
//! being painted or photographed. So a slow machine catches a movement at the same point.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;

use super::camera::{PictureUnderWay, TakePicture};
use super::moments::{Happened, Moments};
use super::plan::{self, Shot, ShotStep};
use super::steps::{self, ScriptedActions};
use crate::app::art::Art;
use crate::app::play::FriendsAction;
use crate::app::shell::{Ambience, Clock, Disk, Flags, Stage, is_loaded, report_fatal};
use crate::app::table::Curtain;
use crate::app::widgets::Arrival;

const FRAMES_A_SECOND: u32 = 25;
const FRAMES_ON_A_STRIP: u32 = 12;
/// Panels, their layout and their textures follow a change within so many frames.
const FRAMES_TO_SETTLE: u32 = 5;
/// So many long frames let the last shot's sparks die out.
const FRAMES_BETWEEN_SHOTS: u32 = 12;
/// A moment that has not come in so many frames never will.
const MOST_FRAMES_TO_WAIT: u32 = 120 * FRAMES_A_SECOND;

/// The plan, flattened.
enum Task {
    BackToMenu,
    Step(ShotStep),
    /// Lets the screen catch up, with time standing still.
    Settle,
    Picture(PathBuf),
}

impl Task {
    /// How much of the game's time passes in each of its frames.
    fn frame_length(&self) -> Duration {
        match self {
            Self::BackToMenu => Duration::from_millis(250),
            Self::Step(_) => Duration::from_secs(1) / FRAMES_A_SECOND,
            Self::Settle | Self::Picture(_) => Duration::ZERO,
        }
    }
}

#[derive(Resource)]
struct Run {
    tasks: VecDeque<Task>,
    /// How many frames the first task has had.
    frames: u32,
    /// The plan's folder.
    folder: PathBuf,
}

pub fn plugin(app: &mut App) {
    let go_on = go_on.run_if(is_loaded).run_if(resource_exists::<Run>).after(Stage::Show);
    app.add_systems(Startup, read_plan).add_systems(Update, go_on);
}

fn read_plan(mut commands: Commands, flags: Res<Flags>, disk: Res<Disk>) {
    let Some(path) = &flags.gallery else { return };
    let shots = match plan::read(path, &flags.shots) {
        Ok(shots) => shots,
        Err(error) => {
            fail(&error, &mut commands);
            return;
        }
    };
    let out = disk.store.dir().join("gallery");
    let tasks = (1..).zip(shots).flat_map(|(number, Shot(name, steps))| {
        tasks_of(steps, &out.join(format!("{number:02}-{name}")))
    });
    let folder = path.parent().unwrap_or(path).to_owned();
    commands.insert_resource(Run { tasks: tasks.collect(), frames: 0, folder });
}

/// A shot's picture is `out.png`, and a film's are in the folder `out`.
fn tasks_of(steps: Vec<ShotStep>, out: &Path) -> Vec<Task> {
    let mut tasks = vec![Task::BackToMenu];
    for step in steps {
        match step {
            ShotStep::Film(seconds) => return film(tasks, frames_in(seconds), seconds, out),
            ShotStep::Strip(seconds) => return film(tasks, FRAMES_ON_A_STRIP, seconds, out),
            _ => {}
        }
        tasks.extend([Task::Step(step), Task::Settle]);
    }
    tasks.push(Task::Picture(out.with_extension("png")));
    tasks
}

/// Adds so many pictures, evenly spread over so many seconds.
fn film(mut tasks: Vec<Task>, pictures: u32, seconds: f32, out: &Path) -> Vec<Task> {
    for picture in 0..pictures {
        tasks.push(Task::Picture(out.join(format!("{picture:03}.png"))));
        tasks.push(Task::Step(ShotStep::Wait(seconds / pictures as f32)));
    }
    tasks
}

fn frames_in(seconds: f32) -> u32 {
    (seconds * FRAMES_A_SECOND as f32).round() as u32
}

fn go_on(
    mut commands: Commands,
    mut run: ResMut<Run>,
    mut time: ResMut<TimeUpdateStrategy>,
    mut clock: ResMut<Clock>,
    mut ambience: ResMut<Ambience>,
    mut curtain: ResMut<Curtain>,
    art: Res<Art>,
    moments: Moments,
    picture: Option<Res<PictureUnderWay>>,
) {
    clock.keep_awake();
    ambience.stir();
    curtain.finish_rising();
    *time = TimeUpdateStrategy::ManualDuration(Duration::ZERO);
    if art.is_painting() || curtain.is_down() || picture.is_some() {
        return;
    }
    let Some(task) = run.tasks.front() else {
        commands.write_message(AppExit::Success);
        return;
    };

    if run.frames == 0 {
        let started = start(task, &run.folder, &mut commands);
        if let Err(error) = started {
            fail(&error, &mut commands);
        }
    }
    let is_done = match *task {
        Task::Step(ShotStep::Until(moment)) if run.frames > MOST_FRAMES_TO_WAIT => {
            fail(&format!("the moment {moment:?} never came"), &mut commands);
            return;
        }
        Task::Step(ShotStep::Until(moment)) => moments.has_come(moment),
        Task::Step(ShotStep::Wait(seconds)) => run.frames >= frames_in(seconds),
        Task::BackToMenu => run.frames >= FRAMES_BETWEEN_SHOTS,
        Task::Settle => run.frames >= FRAMES_TO_SETTLE,
        Task::Step(_) | Task::Picture(_) => true,
    };

    if is_done {
        run.tasks.pop_front();
        run.frames = 0;
    } else {
        *time = TimeUpdateStrategy::ManualDuration(task.frame_length());
        run.frames += 1;
    }
}

fn start(task: &Task, folder: &Path, commands: &mut Commands) -> Result<(), String> {
    match task {
        Task::BackToMenu => {
            commands.insert_resource(ScriptedActions::default());
            commands.insert_resource(Happened::default());
            commands.trigger(FriendsAction::Leave);
        }
        Task::Step(step) => steps::start(step, folder, commands)?,
        Task::Picture(path) => commands.trigger(TakePicture(path.clone())),
        Task::Settle => commands.run_system_cached(finish_arriving),
    }
    Ok(())
}

/// With time standing still, a new screen would never get there.
fn finish_arriving(mut arrival: ResMut<Arrival>) {
    arrival.cut_short();
}

fn fail(error: &str, commands: &mut Commands) {
    report_fatal(error);
    commands.write_message(AppExit::error());
}
