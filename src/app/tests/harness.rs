//! One run of the game, with a folder of its own and a clock that the test moves.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::winit::WinitPlugin;
use clap::Parser;
use tempfile::TempDir;

use crate::app::art::Art;
use crate::app::asset_checks::check_asset;
use crate::app::fx::{Cue, Speaker};
use crate::app::play::{Director, LocalHost, NetworkInUse};
use crate::app::shell::{
    AssetLayers, Dialog, Dialogs, Disk, FakeDesktop, Flags, Preferences, Screen, TableKind,
};
use crate::app::table::{Cards, Curtain, Flight, Scene};
use crate::app::widgets::Intent;
use crate::app::words::Words;
use crate::net::Network;
use crate::notation::Record;
use crate::rules::{Action, Card, Seat};
use crate::store::{Change, Language, Store, Toggle};

pub const PLAYER: Seat = Seat::ALL[0];
pub const FRAME: Duration = Duration::from_millis(50);
/// How many frames it takes for an input to be handled, described and laid out.
pub const FRAMES_TO_SHOW: usize = 3;
/// Far more than any wait needs, so that reaching it means a stall.
const MOST_FRAMES_TO_WAIT: usize = 100_000;

thread_local! {
    /// All the games of one test share a network, which exists only in memory.
    static NETWORK: Network = Network::in_memory();
}

pub struct TestGame {
    pub app: App,
    pub window: Entity,
    /// What the speaker has been asked to do.
    pub cues: Receiver<Cue>,
    /// The data and config folder.
    home: Rc<TempDir>,
}

/// Starting a game.
impl TestGame {
    /// A run with no files, of a player who has yet to be asked whether they know Ronda.
    pub fn first_launch(flags: &str) -> Self {
        Self::loaded(Rc::new(TempDir::new().unwrap()), flags)
    }

    /// A run with no files, and with these flags.
    pub fn new(flags: &str) -> Self {
        Self::at_home(Rc::new(TempDir::new().unwrap()), flags)
    }

    /// A run at the position that these lines of a record lead to. `;` ends a line.
    pub fn at(lines: &str) -> Self {
        let home = TempDir::new().unwrap();
        let save = home.path().join("current/saved.ronda");
        crate::store::write(&save, &lines.replace(';', "\n")).unwrap();
        Self::at_home(Rc::new(home), "--resume")
    }

    /// A run on a copy of a folder of `tests/standing`.
    pub fn with_files(folder: &str, flags: &str) -> Self {
        let home = TempDir::new().unwrap();
        let cases = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/standing");
        copy_folder(&cases.join(folder), home.path());
        Self::at_home(Rc::new(home), flags)
    }

    /// Drops this run without quitting, and starts another on the same files.
    pub fn restart(self, flags: &str) -> Self {
        let home = self.home.clone();
        drop(self);
        Self::at_home(home, flags)
    }

    /// Another run on the same files, beside this one.
    pub fn second_window(&self, flags: &str) -> Self {
        Self::at_home(self.home.clone(), flags)
    }

    /// A copy of this run's files, as a kill would leave them.
    pub fn files_as_they_are(&self) -> Rc<TempDir> {
        let copy = TempDir::new().unwrap();
        copy_folder(self.home.path(), copy.path());
        Rc::new(copy)
    }

    /// A run on these files, which skips a first launch's question without saving an answer.
    pub fn at_home(home: Rc<TempDir>, flags: &str) -> Self {
        let mut game = Self::loaded(home, flags);
        let mut preferences = game.app.world_mut().resource_mut::<Preferences>();
        preferences.apply_unsaved(Change::Toggle(Toggle::Welcomed, true));
        game.frames(FRAMES_TO_SHOW);
        game
    }

    pub fn loaded(home: Rc<TempDir>, flags: &str) -> Self {
        let mut game = Self::unloaded(home, flags, |_| {});
        game.until("the assets load", |game| game.screen() != Screen::Loading);
        game.frames(6);
        game.until("the scene is painted", |game| !game.get::<Curtain>().is_down());
        game
    }

    /// A run before its first frame, whose assets `prepare` may change.
    pub fn unloaded(home: Rc<TempDir>, flags: &str, prepare: impl FnOnce(&AssetLayers)) -> Self {
        let mut flags = Flags::parse_from(format!("ronda {flags}").split_whitespace());
        flags.config = Some(home.path().to_owned());
        flags.seed.get_or_insert(5);
        flags.lang.get_or_insert(Language::En);

        let no_gpu = WgpuSettings { backends: None, ..default() };
        let engine = DefaultPlugins
            .set(RenderPlugin { render_creation: no_gpu.into(), ..default() })
            .disable::<WinitPlugin>();
        let mut app = App::new();
        let (speaker, cues) = mpsc::channel();
        app.insert_resource(Speaker(speaker)).init_resource::<FakeDesktop>();
        app.insert_resource(NetworkInUse(NETWORK.with(Clone::clone)));
        let store = Store::new(Some(home.path().to_owned()));
        let assets = AssetLayers::new(flags.assets.clone(), check_asset);
        prepare(&assets);
        crate::app::add_game(&mut app, flags, store, assets, engine).unwrap();
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        app.finish();
        app.cleanup();

        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        Self { app, window, cues, home }
    }
}

/// Asking about its state.
impl TestGame {
    pub fn store(&self) -> &Store {
        &self.get::<Disk>().store
    }

    pub fn clipboard(&mut self) -> &mut String {
        &mut self.app.world_mut().resource_mut::<FakeDesktop>().into_inner().clipboard
    }

    /// A path in its data and config folder.
    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn get<T: Resource>(&self) -> &T {
        self.app.world().resource()
    }

    pub fn screen(&self) -> Screen {
        *self.get::<State<Screen>>().get()
    }

    /// The kind of table that is on screen, which is `Empty` at the menu.
    pub fn table(&self) -> TableKind {
        if self.screen() == Screen::Table { *self.get() } else { TableKind::Empty }
    }

    pub fn dialog(&self) -> Option<Dialog> {
        self.get::<Dialogs>().top()
    }

    pub fn record(&self) -> &Record {
        self.get::<LocalHost>().record()
    }

    /// The player's cards, from left to right.
    pub fn hand(&mut self) -> Vec<Card> {
        let hand = |cards: Cards, scene: Res<Scene>| cards.hand(scene.viewer);
        self.app.world_mut().run_system_once(hand).unwrap()
    }

    /// By the player, in the whole match.
    pub fn cards_played(&self) -> usize {
        let is_own = |action: &&Action| matches!(action, Action::Play { seat: PLAYER, .. });
        self.record().actions().iter().filter(is_own).count()
    }

    pub fn is_idle(&self) -> bool {
        self.get::<Director>().is_idle()
    }

    fn is_any_card_moving(&mut self) -> bool {
        let world = self.app.world_mut();
        world.query::<&Flight>().iter(world).any(|flight| flight.is_moving)
    }
}

/// Running frames.
impl TestGame {
    /// One frame, after which the disk and a new scene's pictures catch up, so that their speed
    /// decides nothing.
    fn frame(&mut self) {
        self.app.update();
        self.get::<Disk>().flush();
        if self.get::<Curtain>().is_down() {
            self.get::<Art>().finish_paintings();
        }
        if let Some(words) = self.app.world().get_resource::<Words>() {
            let faulty = words.faulty();
            assert!(faulty.is_empty(), "faulty messages: {faulty:?}");
        }
    }

    pub fn frames(&mut self, count: usize) {
        for _ in 0..count {
            self.frame();
        }
    }

    pub fn seconds(&mut self, seconds: f32) {
        self.frames((seconds / FRAME.as_secs_f32()).ceil() as usize);
    }

    /// Runs frames until something has happened. `what` names it, should it never do so.
    pub fn until(&mut self, what: &str, has_happened: impl FnMut(&mut Self) -> bool) {
        self.repeat_until(what, |_| {}, has_happened);
    }

    /// Like [`Self::until`], but does something before each check.
    pub fn repeat_until(
        &mut self,
        what: &str,
        mut act: impl FnMut(&mut Self),
        mut has_happened: impl FnMut(&mut Self) -> bool,
    ) {
        for _ in 0..MOST_FRAMES_TO_WAIT {
            act(self);
            if has_happened(self) {
                return;
            }
            self.frame();
        }
        panic!("stalled before {what}, at {:?} {:?}", self.screen(), self.dialog());
    }

    /// Waits until the player is to play and every card lies still.
    pub fn until_my_turn(&mut self) {
        self.until("the player's turn", |game| {
            !game.is_any_card_moving() && game.is_idle() && game.get::<Scene>().is_my_turn()
        });
    }

    /// Triggers an intent without looking for its button, and waits for the screen to follow.
    pub fn intend(&mut self, intent: impl Into<Intent>) {
        intent.into().trigger(self.app.world_mut());
        self.frames(FRAMES_TO_SHOW);
    }
}

fn copy_folder(from: &Path, to: &Path) {
    std::fs::create_dir_all(to).unwrap();
    for entry in from.read_dir().unwrap().map(Result::unwrap) {
        let target = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &target);
        } else {
            // A temporary file of a write that is under way may have gone by now.
            let _ = std::fs::copy(entry.path(), target);
        }
    }
}
