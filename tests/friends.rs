//! Real `ronda-cli` processes at one table, on loopback alone.

#![cfg(feature = "net")]

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use ronda::notation::Record;
use serde_json::Value;
use tempfile::TempDir;

/// A process is killed after this long, which fails its test.
const PATIENCE: Duration = Duration::from_secs(240);
const TABLE: &str = "--rules target=21 --speed 100";

struct Program {
    child: Arc<Mutex<Child>>,
    output: BufReader<ChildStdout>,
}

impl Program {
    /// Runs a command with the data folder and the record of this name.
    fn start(home: &Path, name: &str, words: &str) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ronda-cli"));
        command.args(words.split_whitespace()).args(["--listen", "127.0.0.1:0", "--config", "."]);
        command.args(["--data", name, "--record", &format!("{name}.ronda")]).current_dir(home);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let child = Arc::new(Mutex::new(child));
        let watched = child.clone();
        std::thread::spawn(move || {
            std::thread::sleep(PATIENCE);
            watched.lock().unwrap().kill().ok();
        });
        Self { child, output }
    }

    fn line(&mut self) -> String {
        let mut line = String::new();
        assert_ne!(self.output.read_line(&mut line).unwrap(), 0, "the process has ended");
        line
    }

    fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        std::iter::repeat_with(|| serde_json::from_str(&self.line()).unwrap())
            .find(is_wanted)
            .unwrap()
    }

    fn say(&self, line: &str) {
        writeln!(self.child.lock().unwrap().stdin.as_mut().unwrap(), "{line}").unwrap();
    }

    fn finish(mut self) {
        std::io::copy(&mut self.output, &mut std::io::sink()).unwrap();
        assert!(self.child.lock().unwrap().wait().unwrap().success());
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let mut child = self.child.lock().unwrap();
        child.kill().ok();
        child.wait().ok();
    }
}

fn host(home: &Path, flags: &str) -> (Program, String) {
    let mut host = Program::start(home, "host", &format!("host {TABLE} {flags}"));
    let invitation = host.line();
    (host, invitation)
}

/// Waits for them all, whose outputs must be read at once, and compares their records.
fn all_end_with_one_record<const N: usize>(home: &Path, programs: [Program; N], names: [&str; N]) {
    programs
        .map(|it| std::thread::spawn(|| it.finish()))
        .into_iter()
        .for_each(|it| it.join().unwrap());
    let texts =
        names.map(|name| fs::read_to_string(home.join(name).with_extension("ronda")).unwrap());
    assert!(texts.iter().all(|text| *text == texts[0]), "{texts:#?}");
    assert!(Record::read(texts[0].as_bytes()).unwrap().game().board().winner().is_some());
}

fn is_past(position: u64) -> impl Fn(&Value) -> bool {
    move |message| message["position"].as_u64().unwrap() > position
}

#[test]
fn a_whole_match_is_played_between_processes() {
    let home = TempDir::new().unwrap();
    let (host, invitation) = host(home.path(), "--guests 2");
    let join = |name, seat| {
        Program::start(
            home.path(),
            name,
            &format!("join {invitation} --level hard --name {name} --seat {seat}"),
        )
    };
    all_end_with_one_record(home.path(), [host, join("a", 0), join("b", 2)], ["host", "a", "b"]);
    assert_eq!(fs::read_dir(home.path().join("b/history")).unwrap().count(), 1);
    let seat = fs::read_to_string(home.path().join("b/friends/seat-0.json")).unwrap();
    let table = &serde_json::from_str::<Value>(&seat).unwrap()["invitation"];
    assert!(table.is_null(), "a guest that is done has left the table");
}

#[test]
fn a_guest_that_is_killed_gets_its_seat_back_and_a_host_resumes_its_table() {
    let home = TempDir::new().unwrap();
    let (first_host, invitation) = host(home.path(), "--guests 1");
    let join = |flags| Program::start(home.path(), "a", &format!("join {invitation} {flags}"));
    // With no bot in its seat it holds the match up, so each kill falls in the middle of it.
    let mut guest = join("--seat 3");
    let hand = guest.until(|message| message["state"]["turn"] == 3)["state"]["hand"].clone();
    drop(guest);
    let mut guest = join("--seat 1");
    let state = guest.until(|message| message["type"] == "snapshot")["state"].clone();
    assert_eq!((&state["seat"], &state["hand"]), (&3.into(), &hand));

    guest.say(&format!("play 3 {}", hand[0].as_str().unwrap()));
    let position = guest.until(|message| message["type"] == "applied" && message["state"]["hand"] != hand)["position"].as_u64().unwrap();
    drop(first_host);
    let (host, again) = host(home.path(), "--resume");
    assert_eq!(again, invitation);
    assert!(is_past(position - 1)(&guest.until(|message| message["type"] == "snapshot")));
    drop(guest);
    all_end_with_one_record(home.path(), [host, join("--level hard")], ["host", "a"]);
}

#[test]
fn a_guest_that_asks_for_what_it_may_not_is_refused() {
    let home = TempDir::new().unwrap();
    let (_host, invitation) = host(home.path(), "--guests 1 --mode 1v1");
    let mut guest = Program::start(home.path(), "a", &format!("join {invitation} --seat 0"));
    let turn = guest.until(|message| message["state"]["turn"] == 0);
    let hand = turn["state"]["hand"].as_array().unwrap();
    let not_held = ["1o", "2o", "3o", "4o", "5o"]
        .into_iter()
        .find(|card| hand.iter().all(|held| held != card));
    for line in [
        "deal",
        "settle",
        "play 1 1o",
        "announce 1 5",
        "challenge 1 0 5",
        "match 1v1",
        "shuffle",
        &format!("play 0 {}", not_held.unwrap()),
    ] {
        guest.say(line);
        let answer =
            guest.until(|message| message["type"] == "refused" || message["seen"]["seat"] == 0);
        assert_eq!(answer["ok"], false, "{line}: {answer}");
    }
}
