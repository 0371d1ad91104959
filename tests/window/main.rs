//! The real binary in a real window, under Xvfb, played with real clicks and keys from `xdotool`.

#![cfg(target_os = "linux")]

use std::fs;
use std::io::{BufRead, BufReader};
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

// Where things are in a window of 1280 by 720, in which a layout unit is a pixel.
const RONDA_BUTTON: [u32; 2] = [966, 630];
const TARGET_ICON: [u32; 2] = [403, 43];
const FIVE_IN_PICKER: [u32; 2] = [605, 384];
/// On a card, however many the hand holds.
const CARD: [u32; 2] = [655, 600];
const BESIDE_A_DIALOG: [u32; 2] = [20, 400];

/// A process that ends with the test, however that ends.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

fn start_display() -> (Running, String) {
    let mut xvfb = Command::new("Xvfb");
    xvfb.args(["-displayfd", "1", "-screen", "0", "1280x720x24", "-noreset", "-nolisten", "tcp"]);
    let mut xvfb = Running(xvfb.stdout(Stdio::piped()).spawn().expect("Xvfb is installed"));
    let mut number = String::new();
    BufReader::new(xvfb.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
    (xvfb, format!(":{}", number.trim()))
}

fn game(data: &Path) -> Command {
    let mut game = Command::new(env!("CARGO_BIN_EXE_ronda"));
    game.arg("--data").arg(data).arg("--config").arg(data).current_dir(data);
    game.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    game
}

/// The game in a display of its own, resuming a saved match.
struct Seated {
    game: Running,
    data: TempDir,
    display: String,
    _xvfb: Running,
}

impl Seated {
    /// A small `scale` makes frames as fast as a real GPU's, which slow ones would hide faults of.
    fn at(saved: &str, scale: &str, flags: &str) -> Self {
        let ((_xvfb, display), data) = (start_display(), tempfile::tempdir().unwrap());
        fs::create_dir(data.path().join("current")).unwrap();
        fs::write(data.path().join("current/saved.ronda"), saved).unwrap();
        let mut game = game(data.path());
        game.args("--resume --lang en --record copy --measure frames".split(' '))
            .args(flags.split(' '));
        let game = Running(
            game.env("DISPLAY", &display).env("WINIT_X11_SCALE_FACTOR", scale).spawn().unwrap(),
        );
        Self { game, data, display, _xvfb }
    }

    fn xdotool(&self, words: &str) {
        let done =
            Command::new("xdotool").args(words.split(' ')).env("DISPLAY", &self.display).status();
        assert!(done.expect("xdotool is installed").success(), "xdotool {words}");
    }

    fn record(&self) -> Option<Record> {
        Record::read(&fs::read(self.data.path().join("copy")).ok()?[..]).ok()
    }

    /// Waits until the match has drawn no frame for three seconds, and gives the actions so far.
    fn asleep(&self) -> Vec<Action> {
        let frames = || fs::read_to_string(self.data.path().join("frames")).unwrap_or_default();
        for _ in 0..40 {
            let before = frames();
            std::thread::sleep(Duration::from_secs(3));
            if before.contains("Match") && frames() == before {
                return self.record().unwrap().actions().to_vec();
            }
        }
        panic!("the game never slept");
    }

    fn focused_and_asleep(&self) -> Vec<Action> {
        self.xdotool("search --sync --onlyvisible --name Ronda windowfocus");
        self.asleep()
    }
}

#[test]
fn a_match_is_played_to_its_end_with_the_mouse() {
    let mut seated = Seated::at(SAVED_MATCH, "1", "--size 1280x720 --speed 20 --quit-when-over");
    seated.asleep();
    // A slow machine only needs more tries.
    let click_until = |spots: &[[u32; 2]], is_done: &dyn Fn(&Record) -> bool| {
        for [x, y] in spots.iter().cycle().take(900) {
            if seated.record().is_some_and(|record| is_done(&record)) {
                return;
            }
            seated.xdotool(&format!("mousemove {x} {y} click 1"));
            std::thread::sleep(Duration::from_millis(200));
        }
        panic!("clicks on {spots:?} led nowhere:\n{}", seated.record().unwrap());
    };

    let [five, seven] = [5, 7].map(|number| Rank::new(number).unwrap());
    let announcement = Action::Announce { seat: PLAYER, rank: seven };
    click_until(&[RONDA_BUTTON], &|record| record.actions().contains(&announcement));
    let catch = Action::Challenge { seat: PLAYER, accused: RIVAL, rank: five };
    click_until(&[TARGET_ICON, FIVE_IN_PICKER], &|record| record.actions().contains(&catch));
    click_until(&[CARD, BESIDE_A_DIALOG], &|record| record.game().board().winner().is_some());

    assert!(seated.game.0.wait().unwrap().success());
    assert_eq!(fs::read_dir(seated.data.path().join("history")).unwrap().count(), 1);
}

#[test]
fn after_a_sleep_the_first_key_leaves_a_decks_summary() {
    let seated = Seated::at(include_str!("summary.ronda"), "0.25", "--size 960x600 --speed 10");
    let before = seated.focused_and_asleep();
    assert_eq!(before.last(), Some(&Action::Settle));
    seated.xdotool("key Return");
    assert!(seated.asleep().len() > before.len());
}

#[test]
fn after_a_sleep_a_double_press_plays_one_card() {
    let saved = "match 1v1 dealer=1 seed=1 seats=human,medium\ndeal 1o 2o 3o 4o / 5c 6c 7c 10c\n";
    let seated = Seated::at(saved, "0.25", "--size 960x600 --speed 3");
    seated.focused_and_asleep();
    seated.xdotool("key 2 sleep 0.25 key 2");
    let is_own = |action: &Action| matches!(action, Action::Play { seat: PLAYER, .. });
    assert_eq!(seated.asleep().into_iter().filter(is_own).count(), 1);
}

#[test]
fn without_a_display_the_player_gets_one_plain_sentence() {
    let data = tempfile::tempdir().unwrap();
    let output = game(data.path()).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), said.lines().count()), (Some(1), 1), "{said}");
    assert!(said.starts_with("Ronda found no display"), "{said}");
}
