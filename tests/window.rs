//! The real binary in a real window, under Xvfb, played with real clicks from `xdotool`.

#![cfg(target_os = "linux")]

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use ronda::notation::Record;
use ronda::rules::{Action, Rank, Seat};

const PLAYER: Seat = Seat::ALL[0];
const RIVAL: Seat = Seat::ALL[1];
/// The player holds two 7s, and the rival has played two 5s without a word.
const SAVED_MATCH: &str = "match 1v1 dealer=0 seed=1 target=11 score=6-6
deal 7o 7c 10o 12o / 5c 5e 1c 3c
play 1 5c
play 0 10o
play 1 5e
";

// Where things are in a window of 1152 by 720, in which a layout unit is a pixel.
const RONDA_BUTTON: [u32; 2] = [915, 608];
const TARGET_ICON: [u32; 2] = [545, 62];
const FIVE_IN_PICKER: [u32; 2] = [541, 384];
/// On a card, however many the hand holds, and on the Continue button of a deck's summary.
const CARD_OR_CONTINUE: [u32; 2] = [590, 524];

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
    xvfb.args(["-displayfd", "1", "-screen", "0", "1152x720x24", "-noreset", "-nolisten", "tcp"]);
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

#[test]
fn a_match_is_played_to_its_end_with_the_mouse() {
    let (_xvfb, display) = start_display();
    let data = tempfile::tempdir().unwrap();
    fs::create_dir(data.path().join("current")).unwrap();
    fs::write(data.path().join("current/saved.ronda"), SAVED_MATCH).unwrap();
    let flags = "--resume --lang en --size 1152x720 --speed 20 --record copy --quit-when-over";
    let mut game =
        Running(game(data.path()).args(flags.split(' ')).env("DISPLAY", &display).spawn().unwrap());

    let xdotool = |words: &str| {
        let done = Command::new("xdotool").args(words.split(' ')).env("DISPLAY", &display).status();
        assert!(done.expect("xdotool is installed").success(), "xdotool {words}");
    };
    let record = || Record::read(&fs::read(data.path().join("copy")).ok()?[..]).ok();
    // A slow machine only needs more tries.
    let click_until = |spots: &[[u32; 2]], is_done: &mut dyn FnMut(&Record) -> bool| {
        for [x, y] in spots.iter().cycle().take(900) {
            if record().is_some_and(|record| is_done(&record)) {
                return;
            }
            xdotool(&format!("mousemove {x} {y} click 1"));
            std::thread::sleep(Duration::from_millis(200));
        }
        panic!("clicks on {spots:?} led nowhere:\n{}", record().unwrap());
    };

    let [five, seven] = [5, 7].map(|number| Rank::new(number).unwrap());
    let announcement = Action::Announce { seat: PLAYER, rank: seven };
    click_until(&[RONDA_BUTTON], &mut |record| record.actions().contains(&announcement));
    let catch = Action::Challenge { seat: PLAYER, accused: RIVAL, rank: five };
    click_until(&[TARGET_ICON, FIVE_IN_PICKER], &mut |record| record.actions().contains(&catch));
    click_until(&[CARD_OR_CONTINUE], &mut |record| record.game().board().winner().is_some());

    assert!(game.0.wait().unwrap().success());
    assert_eq!(fs::read_dir(data.path().join("history")).unwrap().count(), 1);
}

#[test]
fn without_a_display_the_player_gets_one_plain_sentence() {
    let data = tempfile::tempdir().unwrap();
    let output = game(data.path()).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), said.lines().count()), (Some(1), 1), "{said}");
    assert!(said.starts_with("Ronda found no display"), "{said}");
}
