//! One run of the game, with a mouse, a keyboard and a clock that the test moves.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use bevy::ecs::system::RunSystemOnce;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::input::mouse::MouseButtonInput;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{WindowEvent, WindowResized};
use bevy::winit::WinitPlugin;
use clap::Parser;
use tempfile::TempDir;

use crate::app::fx::{Cue, Speaker};
use crate::app::input::Hotspots;
use crate::app::play::{Director, NetworkInUse, Rules};
use crate::app::shell::{Dialog, Dialogs, Disk, Flags, Pretend, Screen};
use crate::app::table::{Cards, Flight, Scene};
use crate::app::widgets::{Intent, Response};
use crate::app::words::FAULTY;
use crate::net::Network;
use crate::notation::Record;
use crate::rules::{Action, Card, Seat};
use crate::store::Store;

pub const PLAYER: Seat = Seat::ALL[0];
pub const FRAME: Duration = Duration::from_millis(50);
/// Far more than any wait needs, so that reaching it means a stall.
const PATIENCE: usize = 100_000;

thread_local! {
    /// All the games of one test share a network, which exists only in memory.
    static NETWORK: Network = Network::in_memory();
}

pub struct Sitting {
    pub app: App,
    pub window: Entity,
    /// What the speaker has been asked to do.
    pub cues: Receiver<Cue>,
    /// The data and config folder.
    home: Rc<TempDir>,
}

impl Sitting {
    /// A first run, with these flags.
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

    /// Drops this run without a goodbye, and starts another on the same files.
    pub fn restart(self, flags: &str) -> Self {
        let home = self.home.clone();
        drop(self);
        Self::at_home(home, flags)
    }

    fn at_home(home: Rc<TempDir>, flags: &str) -> Self {
        let mut sitting = Self::unloaded(home, flags, App::new());
        sitting.until("the assets load", |game| game.screen() != Screen::Loading);
        sitting.frames(6);
        sitting
    }

    /// A run before its first frame, in an app that may already have parts of its machine.
    pub fn unloaded(home: Rc<TempDir>, flags: &str, mut app: App) -> Self {
        let mut flags = Flags::parse_from(["ronda"].into_iter().chain(flags.split_whitespace()));
        flags.config = Some(home.path().to_owned());
        flags.seed.get_or_insert(5);
        flags.lang.get_or_insert(crate::store::Language::En);
        let no_gpu = WgpuSettings { backends: None, ..default() };
        let engine = DefaultPlugins
            .set(RenderPlugin { render_creation: no_gpu.into(), ..default() })
            .disable::<WinitPlugin>()
            .disable::<LogPlugin>();
        let (speaker, cues) = mpsc::channel();
        app.insert_resource(Speaker(speaker)).init_resource::<Pretend>();
        app.insert_resource(NetworkInUse(NETWORK.with(Clone::clone)));
        let store = Store::new(Some(home.path().to_owned()));
        crate::app::add_game(&mut app, flags, store, engine).unwrap();
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        Self { app, window, cues, home }
    }

    /// One frame, after which the disk catches up, so that its speed decides nothing.
    fn frame(&mut self) {
        self.app.update();
        self.get::<Disk>().flush();
        let faulty = FAULTY.lock().unwrap().clone();
        assert!(faulty.is_empty(), "faulty messages: {faulty:?}");
    }

    pub fn store(&self) -> &Store {
        &self.get::<Disk>().store
    }

    pub fn clipboard(&mut self) -> &mut String {
        &mut self.app.world_mut().resource_mut::<Pretend>().into_inner().clipboard
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn get<T: Resource>(&self) -> &T {
        self.app.world().resource()
    }

    pub fn screen(&self) -> Screen {
        *self.get::<State<Screen>>().get()
    }

    pub fn dialog(&self) -> Option<Dialog> {
        self.get::<Dialogs>().top()
    }

    pub fn record(&self) -> &Record {
        self.get::<Rules>().record()
    }

    /// The player's cards, from left to right.
    pub fn hand(&mut self) -> Vec<Card> {
        let hand = |cards: Cards, scene: Res<Scene>| cards.hand(scene.viewer);
        self.app.world_mut().run_system_once(hand).unwrap()
    }

    pub fn cards_played(&self) -> usize {
        let is_own = |action: &&Action| matches!(action, Action::Play { seat: PLAYER, .. });
        self.record().actions().iter().filter(is_own).count()
    }

    pub fn is_idle(&self) -> bool {
        self.get::<Director>().is_idle()
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.frame());
    }

    pub fn seconds(&mut self, seconds: f32) {
        self.frames((seconds / FRAME.as_secs_f32()).ceil() as usize);
    }

    pub fn until(&mut self, what: &str, mut has_happened: impl FnMut(&mut Self) -> bool) {
        for _ in 0..PATIENCE {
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
            let world = game.app.world_mut();
            let is_still = world.query::<&Flight>().iter(world).all(|flight| !flight.is_moving);
            is_still && game.is_idle() && game.get::<Scene>().is_my_turn()
        });
    }

    /// Asks for something without looking for its button.
    pub fn intend(&mut self, intent: impl Into<Intent>) {
        intent.into().trigger(self.app.world_mut());
        self.frames(3);
    }

    /// Queues an event of the window. It is taken in the next frame.
    pub fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    pub fn point_at(&mut self, point: Vec2) {
        let position = point * self.get::<UiScale>().0;
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    pub fn button(&mut self, state: ButtonState) {
        self.send(MouseButtonInput { button: MouseButton::Left, state, window: self.window });
    }

    pub fn click_at(&mut self, point: Vec2) {
        self.point_at(point);
        self.button(ButtonState::Pressed);
        self.button(ButtonState::Released);
    }

    /// The middle of the control that has this intent, if one is on screen.
    pub fn control(&self, intent: impl Into<Intent>) -> Option<Vec2> {
        let wanted = Response::Press(intent.into());
        let mut in_sight = self.get::<Hotspots>().iter().filter(|spot| !spot.in_sight.is_empty());
        in_sight.rfind(|spot| spot.control.response == wanted).map(|spot| spot.in_sight.center())
    }

    pub fn click(&mut self, intent: impl Into<Intent>) {
        let intent = intent.into();
        let at =
            self.control(intent.clone()).unwrap_or_else(|| panic!("no control for {intent:?}"));
        self.click_at(at);
        self.frames(3);
    }

    /// Queues a key that prints this text, if any.
    pub fn type_key(&mut self, key_code: KeyCode, text: Option<&str>) {
        let unknown = Key::Unidentified(NativeKey::Unidentified);
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.send(KeyboardInput {
                key_code,
                logical_key: text.map_or(unknown.clone(), |text| Key::Character(text.into())),
                state,
                text: text.map(Into::into),
                repeat: false,
                window: self.window,
            });
        }
    }

    /// Queues a modifier's going down or up.
    pub fn hold(&mut self, modifier: Key, state: ButtonState) {
        let key_code =
            if modifier == Key::Shift { KeyCode::ShiftLeft } else { KeyCode::ControlLeft };
        let (text, repeat, window) = (None, false, self.window);
        self.send(KeyboardInput { key_code, logical_key: modifier, state, text, repeat, window });
    }

    /// Presses a key while a modifier is held.
    pub fn chord(&mut self, modifier: Key, key_code: KeyCode, text: Option<&str>) {
        self.hold(modifier.clone(), ButtonState::Pressed);
        self.type_key(key_code, text);
        self.hold(modifier, ButtonState::Released);
        self.frames(3);
    }

    pub fn press(&mut self, key_code: KeyCode) {
        self.type_key(key_code, None);
        self.frames(3);
    }

    pub fn resize(&mut self, width: u32, height: u32) {
        let (window, world) = (self.window, self.app.world_mut());
        world.get_mut::<Window>(window).unwrap().resolution.set_physical_resolution(width, height);
        let resized = WindowResized { window, width: width as f32, height: height as f32 };
        world.write_message(resized.clone());
        self.send(resized);
    }

    /// Plays the leftmost card at every turn, and goes on from every summary, up to the result.
    pub fn play_to_the_end(&mut self, mut look: impl FnMut(&mut Self)) {
        self.until("the result", |game| {
            look(game);
            match game.dialog() {
                Some(Dialog::Result) => return true,
                None if game.get::<Scene>().is_my_turn() => {
                    game.type_key(KeyCode::Digit1, None);
                }
                _ => game.type_key(KeyCode::Space, None),
            }
            false
        });
        self.seconds(1.0);
    }
}
