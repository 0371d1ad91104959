//! The real binary in a real window, under Xvfb, played with real clicks and keys from `xdotool`.

#![cfg(target_os = "linux")]

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use ronda::notation::Record;
use ronda::rules::{Action, Rank, Seat};
use tempfile::TempDir;

const PLAYER: Seat = Seat::ALL[0];
const RIVAL: Seat = Seat::ALL[1];
/// The player holds two 7s, and the rival has played two 5s without a word.
const SAVED_MATCH: &str = "match 1v1 dealer=0 seed=1 target=11 score=6-6
deal 7o 7c 10o 12o / 5c 5e 1c 3c
play 1 5c
play 0 10o
play 1 5e
";

/// The files in the data folder that the game is told to copy its record to, and to log frames in.
const RECORD_FILE: &str = "copy";
const FRAMES_FILE: &str = "frames";

/// The café dozes after a second, and not a minute.
const SOON_DOZING: &str = "(room: (doze: 1))";
/// A game that draws no frame for this long is asleep.
const QUIET_TIME: Duration = Duration::from_secs(3);
const MOST_WAITS_FOR_SLEEP: usize = 40;
const TIME_BETWEEN_CLICKS: Duration = Duration::from_millis(200);
const MOST_CLICKS: usize = 900;

/// The window's scale. A small one makes frames as fast as a real GPU's, for the faults that slow
/// frames would hide.
const FULL_SCALE: &str = "1";
const FAST_SCALE: &str = "0.25";

/// A place in a window of 1280 by 720, in which a layout unit is a pixel.
#[derive(Debug)]
struct Point {
    x: u32,
    y: u32,
}

const RONDA_BUTTON: Point = Point { x: 966, y: 630 };
const TARGET_ICON: Point = Point { x: 791, y: 276 };
const FIVE_IN_PICKER: Point = Point { x: 605, y: 384 };
/// On a card, however many the hand holds.
const CARD: Point = Point { x: 655, y: 600 };
const BESIDE_A_DIALOG: Point = Point { x: 20, y: 400 };

/// A process that ends with the test, however that ends.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// An X display that nothing else uses.
struct VirtualDisplay {
    /// The value for `DISPLAY`.
    name: String,
    _server: Running,
}

impl VirtualDisplay {
    fn start() -> Self {
        let server = Command::new("Xvfb")
            .args([
                "-displayfd",
                "1",
                "-screen",
                "0",
                "1280x720x24",
                "-noreset",
                "-nolisten",
                "tcp",
            ])
            .stdout(Stdio::piped())
            .spawn()
            .expect("Xvfb is installed");
        let mut server = Running(server);
        // It prints the number that it has chosen, once it is ready.
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        Self { name: format!(":{}", number.trim()), _server: server }
    }
}

/// The game, with all its files in this folder and no display.
fn game_command(data: &Path) -> Command {
    let mut game = Command::new(env!("CARGO_BIN_EXE_ronda"));
    game.arg("--data").arg(data).arg("--config").arg(data).current_dir(data);
    game.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    game
}

/// The game in a display of its own.
struct GameWindow {
    process: Running,
    data: TempDir,
    display: VirtualDisplay,
}

impl GameWindow {
    fn resuming(saved_match: &str, scale: &str, flags: &str) -> Self {
        let display = VirtualDisplay::start();
        let data = tempfile::tempdir().unwrap();
        fs::create_dir(data.path().join("current")).unwrap();
        fs::write(data.path().join("current/saved.ronda"), saved_match).unwrap();
        fs::write(data.path().join("animation.ron"), SOON_DOZING).unwrap();
        let process = game_command(data.path())
            .args(["--resume", "--lang", "en", "--record", RECORD_FILE, "--measure", FRAMES_FILE])
            .args(flags.split(' '))
            .env("DISPLAY", &display.name)
            .env("WINIT_X11_SCALE_FACTOR", scale)
            .spawn()
            .unwrap();
        Self { process: Running(process), data, display }
    }

    fn xdotool(&self, arguments: &str) {
        let status = Command::new("xdotool")
            .args(arguments.split(' '))
            .env("DISPLAY", &self.display.name)
            .status()
            .expect("xdotool is installed");
        assert!(status.success(), "xdotool {arguments}");
    }

    /// With no window manager, the window gets keys only if it is given the focus.
    fn focus(&self) {
        self.xdotool("search --sync --onlyvisible --name Ronda windowfocus");
    }

    /// The match so far, if the game has written it yet.
    fn record(&self) -> Option<Record> {
        let bytes = fs::read(self.data.path().join(RECORD_FILE)).ok()?;
        Record::read(bytes.as_slice()).ok()
    }

    fn actions(&self) -> Vec<Action> {
        self.record().unwrap().actions().to_vec()
    }

    /// Waits until the match is on screen and has stopped drawing frames.
    fn wait_until_asleep(&self) {
        let frames = || fs::read_to_string(self.data.path().join(FRAMES_FILE)).unwrap_or_default();
        for _ in 0..MOST_WAITS_FOR_SLEEP {
            let before = frames();
            std::thread::sleep(QUIET_TIME);
            if before.contains("Match") && frames() == before {
                return;
            }
        }
        panic!("the game never slept");
    }

    /// Clicks these points in turn, over and over, so that a slow machine only needs more tries.
    fn click_until(&self, points: &[Point], is_done: impl Fn(&Record) -> bool) {
        for Point { x, y } in points.iter().cycle().take(MOST_CLICKS) {
            if self.record().is_some_and(|record| is_done(&record)) {
                return;
            }
            self.xdotool(&format!("mousemove {x} {y} click 1"));
            std::thread::sleep(TIME_BETWEEN_CLICKS);
        }
        panic!("clicks on {points:?} led nowhere:\n{}", self.record().unwrap());
    }
}

#[test]
fn a_match_is_played_to_its_end_with_the_mouse() {
    let flags = "--size 1280x720 --speed 20 --quit-when-over";
    let mut game = GameWindow::resuming(SAVED_MATCH, FULL_SCALE, flags);
    game.wait_until_asleep();

    let announcement = Action::Announce { seat: PLAYER, rank: Rank::new(7).unwrap() };
    game.click_until(&[RONDA_BUTTON], |record| record.actions().contains(&announcement));
    let catch = Action::Challenge { seat: PLAYER, accused: RIVAL, rank: Rank::new(5).unwrap() };
    game.click_until(&[TARGET_ICON, FIVE_IN_PICKER], |record| record.actions().contains(&catch));
    game.click_until(&[CARD, BESIDE_A_DIALOG], |record| record.game().board().winner().is_some());

    let status = game.process.0.wait().unwrap();
    assert!(status.success());
    let history = fs::read_dir(game.data.path().join("history")).unwrap();
    assert_eq!(history.count(), 1);
}

#[test]
fn after_a_sleep_the_first_key_leaves_a_decks_summary() {
    let saved = include_str!("summary.ronda");
    let game = GameWindow::resuming(saved, FAST_SCALE, "--size 960x600 --speed 10");
    game.focus();
    game.wait_until_asleep();
    let before = game.actions();
    assert_eq!(before.last(), Some(&Action::Settle));

    game.xdotool("key Return");
    game.wait_until_asleep();
    assert!(game.actions().len() > before.len());
}

#[test]
fn after_a_sleep_a_double_press_plays_one_card() {
    let saved = "match 1v1 dealer=1 seed=1 seats=human,medium\ndeal 1o 2o 3o 4o / 5c 6c 7c 10c\n";
    let game = GameWindow::resuming(saved, FAST_SCALE, "--size 960x600 --speed 3");
    game.focus();
    game.wait_until_asleep();

    game.xdotool("key 2 sleep 0.25 key 2");
    game.wait_until_asleep();
    let is_own_card = |action: &Action| matches!(action, Action::Play { seat: PLAYER, .. });
    assert_eq!(game.actions().into_iter().filter(is_own_card).count(), 1);
}

#[test]
fn without_a_display_the_player_gets_one_plain_sentence() {
    let data = tempfile::tempdir().unwrap();
    let output = game_command(data.path()).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1), "{said}");
    assert_eq!(said.lines().count(), 1, "{said}");
    assert!(said.starts_with("Ronda found no display"), "{said}");
}

#[test]
fn a_player_who_has_no_terminal_is_shown_why_the_game_cannot_start() {
    let data = tempfile::tempdir().unwrap();
    let shown = data.path().join("shown");
    let viewer = data.path().join("xdg-open");
    fs::write(&viewer, "#!/bin/sh\n/bin/mv \"$1\" shown\n").unwrap();
    fs::set_permissions(&viewer, fs::Permissions::from_mode(0o755)).unwrap();

    let mut game = game_command(data.path());
    game.env("PATH", data.path())
        .env("TMPDIR", data.path())
        .stdin(Stdio::null())
        .stderr(Stdio::null());
    assert_eq!(game.status().unwrap().code(), Some(1));
    // The viewer outlives the game.
    for _ in 0..600 {
        if shown.exists() {
            break;
        }
        std::thread::sleep(Duration::from_millis(100));
    }
    assert!(fs::read_to_string(shown).unwrap().starts_with("Ronda found no display"));
    let log = fs::read_to_string(data.path().join("ronda.log")).unwrap();
    assert!(log.contains("Ronda found no display"), "{log}");
}
