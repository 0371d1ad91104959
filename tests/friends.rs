//! Real `ronda-cli` processes at one table, on loopback alone.

#![cfg(feature = "net")]

use std::fs;
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use ronda::notation::Record;
use ronda::rules::Card;
use serde_json::Value;
use tempfile::TempDir;

/// A process is killed after this long, which fails its test.
const PATIENCE: Duration = Duration::from_secs(240);
const SHORT_MATCH: &str = "--rules target=21 --speed 100";

/// A folder for one test. The program named `a` has its data in `a`, and its record in `a.ronda`.
struct Home {
    folder: TempDir,
    /// What `RUST_LOG` is set to, if anything.
    log_filter: Option<&'static str>,
}

impl Home {
    fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), log_filter: None }
    }

    fn start(&self, name: &'static str, arguments: &str) -> Program {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ronda-cli"));
        command
            .args(arguments.split_whitespace())
            .args(["--listen", "127.0.0.1:0", "--config", "."])
            .args(["--data", name, "--record", &format!("{name}.ronda")])
            .current_dir(self.folder.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        if let Some(filter) = self.log_filter {
            // The log is then copied to standard error.
            command.env("RUST_LOG", filter).stderr(Stdio::null());
        }
        Program::watch(name, command.spawn().unwrap())
    }

    /// The host, and its invitation.
    fn host(&self, flags: &str) -> (Program, String) {
        let mut host = self.start("host", &format!("host {SHORT_MATCH} {flags}"));
        let invitation = host.next_line();
        (host, invitation)
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.folder.path().join(path)).expect(path)
    }

    fn read_json(&self, path: &str) -> Value {
        serde_json::from_str(&self.read(path)).unwrap()
    }

    /// Waits for them all to end well, with one and the same finished record.
    fn finish_match<const N: usize>(&self, programs: [Program; N]) {
        let names = programs.each_ref().map(|program| program.name);
        // A program whose output is not read would hold the others up.
        thread::scope(|scope| {
            for program in programs {
                scope.spawn(|| program.finish());
            }
        });
        let texts = names.map(|name| self.read(&format!("{name}.ronda")));
        assert!(texts.iter().all(|text| *text == texts[0]), "{texts:#?}");
        let record = Record::read(texts[0].as_bytes()).unwrap();
        assert!(record.game().board().winner().is_some());
    }
}

/// Dropping it kills the process.
struct Program {
    name: &'static str,
    child: Arc<Mutex<Child>>,
    output: BufReader<ChildStdout>,
}

impl Program {
    fn watch(name: &'static str, mut child: Child) -> Self {
        let output = BufReader::new(child.stdout.take().unwrap());
        let child = Arc::new(Mutex::new(child));
        let watched = child.clone();
        thread::spawn(move || {
            thread::sleep(PATIENCE);
            watched.lock().unwrap().kill().ok();
        });
        Self { name, child, output }
    }

    fn next_line(&mut self) -> String {
        let mut line = String::new();
        let length = self.output.read_line(&mut line).unwrap();
        assert_ne!(length, 0, "the process has ended");
        line
    }

    /// Skips messages until one is wanted.
    fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let message = serde_json::from_str(&self.next_line()).unwrap();
            if is_wanted(&message) {
                return message;
            }
        }
    }

    fn next_snapshot(&mut self) -> Value {
        self.until(|message| message["type"] == "snapshot")
    }

    fn type_line(&self, line: &str) {
        let mut child = self.child.lock().unwrap();
        writeln!(child.stdin.as_mut().unwrap(), "{line}").unwrap();
    }

    fn finish(mut self) {
        io::copy(&mut self.output, &mut io::sink()).unwrap();
        let status = self.child.lock().unwrap().wait().unwrap();
        assert!(status.success(), "{}: {status}", self.name);
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let mut child = self.child.lock().unwrap();
        child.kill().ok();
        child.wait().ok();
    }
}

fn position(message: &Value) -> u64 {
    message["position"].as_u64().unwrap()
}

#[test]
fn a_whole_match_is_played_between_processes() {
    let home = Home::new();
    let (host, invitation) = home.host("--guests 2");
    let join = |name, seat| {
        home.start(name, &format!("join {invitation} --level hard --name {name} --seat {seat}"))
    };
    home.finish_match([host, join("a", 0), join("b", 2)]);

    let history = fs::read_dir(home.folder.path().join("b/history")).unwrap();
    assert_eq!(history.count(), 1);
    let seat = home.read_json("b/friends/seat-0.json");
    assert_eq!(seat["has_left"], true);
}

#[test]
fn a_late_guest_plays_the_second_match_and_a_watcher_is_sent_no_hand() {
    let home = Home::new();
    let (host, invitation) = home.host("--guests 1 --matches 2");
    let join = |name, flags| home.start(name, &format!("join {invitation} {flags}"));
    // With no bot in its seat the first guest holds the match up until the others have come.
    let mut first = join("a", "--matches 2");
    first.next_snapshot();
    let mut late = join("b", "--level hard");
    late.until(|message| message["type"] == "knocked");
    let mut watcher = join("c", "--watch --matches 2");
    let snapshot = watcher.next_snapshot();
    assert!(snapshot["seat"].is_null());
    assert_eq!(snapshot["state"]["hand"], Value::Array(Vec::new()));

    drop(first);
    home.finish_match([host, join("a", "--matches 2 --level hard"), late, watcher]);
    let kept = |name| {
        fs::read_dir(home.folder.path().join(name).join("history")).map_or(0, Iterator::count)
    };
    assert_eq!(["a", "b", "c"].map(kept), [2, 1, 0]);
}

#[test]
fn a_guest_that_is_killed_gets_its_seat_back_and_a_host_resumes_its_table() {
    let home = Home::new();
    let (first_host, invitation) = home.host("--guests 1");
    let join = |flags| home.start("a", &format!("join {invitation} {flags}"));

    // With no bot in its seat the guest holds the match up, so each kill falls in the middle of it.
    let mut guest = join("--seat 3");
    let turn = guest.until(|message| message["state"]["turn"] == 3);
    let hand = &turn["state"]["hand"];
    drop(guest);
    let mut guest = join("--seat 1");
    let snapshot = guest.next_snapshot();
    assert_eq!(snapshot["state"]["seat"], 3);
    assert_eq!(snapshot["state"]["hand"], *hand);

    guest.type_line(&format!("play 3 {}", hand[0].as_str().unwrap()));
    let played =
        guest.until(|message| message["type"] == "applied" && message["state"]["hand"] != *hand);
    drop(first_host);
    let (host, second_invitation) = home.host("--resume");
    assert_eq!(second_invitation, invitation);
    let snapshot = guest.next_snapshot();
    assert!(position(&snapshot) >= position(&played));

    drop(guest);
    home.finish_match([host, join("--level hard")]);
}

#[test]
fn a_guest_that_asks_for_what_it_may_not_is_refused() {
    let home = Home::new();
    let (_host, invitation) = home.host("--guests 1 --mode 1v1");
    let mut guest = home.start("a", &format!("join {invitation} --seat 0"));
    let turn = guest.until(|message| message["state"]["turn"] == 0);
    let hand = turn["state"]["hand"].as_array().unwrap();
    let is_held = |card: &str| hand.iter().any(|held| held == card);
    let not_held = ["1o", "2o", "3o", "4o", "5o"].into_iter().find(|card| !is_held(card)).unwrap();
    for line in [
        "deal",
        "settle",
        "play 1 1o",
        "announce 1 5",
        "challenge 1 0 5",
        "match 1v1",
        "shuffle",
        &format!("play 0 {not_held}"),
    ] {
        guest.type_line(line);
        let answer =
            guest.until(|message| message["type"] == "refused" || message["seen"]["seat"] == 0);
        assert_eq!(answer["ok"], false, "{line}: {answer}");
    }
}

#[test]
fn the_log_tells_of_each_connection_and_holds_no_secret_at_any_level() {
    let home = Home { log_filter: Some("ronda=trace"), ..Home::new() };
    let (host, invitation) = home.host("--guests 1");
    let table = home.read_json("host/friends/table-0.json");
    let join = |flags| home.start("a", &format!("join {invitation} --seat 0 {flags}"));

    // A refused card and a lost connection are logged too.
    let mut guest = join("");
    guest.until(|message| message["state"]["turn"] == 0);
    // At most four of these are in its hand.
    for card in ["1o", "2o", "3o", "4o", "5o"] {
        guest.type_line(&format!("play 0 {card}"));
    }
    guest.until(|message| message["type"] == "refused");
    drop(guest);
    home.finish_match([host, join("--level hard")]);
    let record = home.read("host.ronda");
    let seed = record.split_whitespace().find_map(|word| word.strip_prefix("seed=")).unwrap();

    let hosts_log = home.read("host/ronda-cli.log");
    let guests_log = home.read("a/ronda-cli.log");
    let address = table["invitation"]["addresses"][0].as_str().unwrap();
    for log in [&hosts_log, &guests_log] {
        for expected in [address, "a connection is made", "TRACE", "the session has ended"] {
            assert!(log.contains(expected), "{expected:?} is not in:\n{log}");
        }
    }
    for expected in ["a move is refused", "the connection has ended", "the match is over"] {
        assert!(hosts_log.contains(expected), "{expected:?} is not in:\n{hosts_log}");
    }

    // A key or a pass may also be printed as a list of numbers.
    let first_bytes = |list: &Value| format!("{}, {}, {}, {}", list[0], list[1], list[2], list[3]);
    let secrets = [
        // The log puts this in place of a key, a hash or an invitation. We must give it none.
        "[hidden]".to_owned(),
        invitation.trim().to_owned(),
        table["key"].as_str().unwrap().to_owned(),
        table["roll"]["shuffle"]["secret"].as_str().unwrap().to_owned(),
        first_bytes(&table["invitation"]["table"]),
        first_bytes(&table["invitation"]["pass"]),
        seed.to_owned(),
    ];
    for line in hosts_log.lines().chain(guests_log.lines()) {
        for secret in &secrets {
            assert!(!line.contains(secret), "{secret} is in: {line}");
        }
        let mut words = line.split(|c: char| !c.is_ascii_alphanumeric());
        assert!(!words.any(|word| word.parse::<Card>().is_ok()), "a card is in: {line}");
    }
}
