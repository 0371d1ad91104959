//! One run of the game, with a mouse, a keyboard and a clock that the test moves.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use bevy::audio::AudioPlugin;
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

use crate::app::play::{Director, Rules};
use crate::app::shell::{Dialog, Dialogs, Flags, Intent, Screen};
use crate::app::table::{Flight, PLAYER, Scene};
use crate::app::theme::{Act, Controls};
use crate::notation::Record;
use crate::rules::{Action, Card};
use crate::store::Store;

pub const FRAME: Duration = Duration::from_millis(50);
/// Far more than any wait needs, so that reaching it means a stall.
const PATIENCE: usize = 100_000;

pub struct Sitting {
    pub app: App,
    pub window: Entity,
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
        let mut flags = Flags::parse_from(["ronda"].into_iter().chain(flags.split_whitespace()));
        flags.config = Some(home.path().to_owned());
        flags.lang.get_or_insert(crate::store::Language::En);
        let no_gpu = WgpuSettings { backends: None, ..default() };
        let engine = DefaultPlugins
            .set(RenderPlugin { render_creation: no_gpu.into(), ..default() })
            .disable::<WinitPlugin>()
            .disable::<LogPlugin>()
            .disable::<AudioPlugin>();
        let store = Store::new(Some(home.path().to_owned()));
        let mut app = crate::app::game(flags, store, engine).unwrap();
        app.init_asset::<AudioSource>().insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        let mut sitting = Self { app, window, home };
        sitting.until("the assets load", |game| game.screen() != Screen::Loading);
        sitting.frames(3);
        sitting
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
    pub fn hand(&self) -> Vec<Card> {
        self.get::<Scene>().hand(PLAYER)
    }

    pub fn cards_played(&self) -> usize {
        let is_own = |action: &&Action| matches!(action, Action::Play { seat: PLAYER, .. });
        self.record().actions().iter().filter(is_own).count()
    }

    pub fn is_idle(&self) -> bool {
        self.get::<Director>().is_idle()
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
    }

    pub fn seconds(&mut self, seconds: f32) {
        self.frames((seconds / FRAME.as_secs_f32()).ceil() as usize);
    }

    pub fn until(&mut self, what: &str, mut has_happened: impl FnMut(&mut Self) -> bool) {
        for _ in 0..PATIENCE {
            if has_happened(self) {
                return;
            }
            self.app.update();
        }
        panic!("stalled before {what}");
    }

    /// Waits until the player is to play and every card lies still.
    pub fn until_my_turn(&mut self) {
        self.until("the player's turn", |game| {
            let world = game.app.world_mut();
            let is_still = world.query::<&Flight>().iter(world).all(|flight| !flight.is_moving);
            is_still && game.is_idle() && game.get::<Scene>().turn == Some(PLAYER)
        });
    }

    /// Asks for something without looking for its button.
    pub fn intend(&mut self, intent: Intent) {
        self.app.world_mut().trigger(intent);
        self.app.world_mut().flush();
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
    pub fn control(&self, intent: &Intent) -> Option<Vec2> {
        let wanted = Act::Press(intent.clone());
        let found = self.get::<Controls>().targets.iter().rfind(|to| to.control.act == wanted);
        found.map(|target| target.rect.center())
    }

    pub fn click(&mut self, intent: Intent) {
        let at = self.control(&intent).unwrap_or_else(|| panic!("no control for {intent:?}"));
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
                None if game.get::<Scene>().turn == Some(PLAYER) => {
                    game.type_key(KeyCode::Digit1, None);
                }
                _ => game.type_key(KeyCode::Space, None),
            }
            false
        });
        self.seconds(1.0);
    }
}
