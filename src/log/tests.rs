//! What needs a whole process, such as `RUST_LOG`, is tested in `tests/core/log.rs`.

use std::fs;
use std::path::Path;

use super::file::{LogFile, MAX_SIZE};
use super::scrub::MAX_EVENT;
use super::{Destination, read_filter, subscriber};
use crate::store::{self, Store};

/// Runs `events` under the default filter, with the log in this folder.
fn log_in(folder: &Path, events: impl FnOnce()) {
    let destination = Destination { file: LogFile::new(folder, "test"), echoes_to_stderr: false };
    tracing::subscriber::with_default(subscriber(read_filter("").unwrap(), destination), events);
}

/// The lines that `events` writes, under the heading.
fn lines_of(events: impl FnOnce()) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    log_in(folder.path(), events);
    let log = fs::read_to_string(folder.path().join("test.log")).unwrap();
    log.lines().skip(1).map(String::from).collect()
}

#[test]
fn a_line_has_its_time_level_and_target() {
    let lines = lines_of(|| tracing::info!("hello"));
    let (time, rest) = lines[0].split_once(' ').unwrap();
    assert!(time.parse::<jiff::Timestamp>().is_ok(), "{time}");
    assert_eq!(rest, " INFO ronda::log::tests: hello");
}

#[test]
fn by_default_it_keeps_our_news_and_the_warnings_of_others() {
    let lines = lines_of(|| {
        tracing::debug!("dropped");
        tracing::info!("kept");
        tracing::info!(target: "iroh::socket", "dropped");
        tracing::warn!(target: "iroh::socket", "kept");
        tracing::warn!(target: "wgpu_hal::vulkan", "dropped");
        tracing::error!(target: "wgpu_hal::vulkan", "kept");
    });
    assert_eq!(lines.len(), 3, "{lines:?}");
    assert!(lines.iter().all(|line| line.ends_with("kept")), "{lines:?}");
}

#[test]
fn a_peers_text_cannot_forge_a_line_or_command_a_terminal() {
    let name = "نور\r\nERROR forged\u{1B}[2J\u{202E}\u{2028}";
    let lines = lines_of(|| tracing::warn!(%name, "{name} came"));
    assert_eq!(lines.len(), 1, "{lines:?}");
    assert!(lines[0].contains(r"نور\r\nERROR forged"), "{lines:?}");
    assert!(!lines[0].contains(['\r', '\u{1B}', '\u{202E}', '\u{2028}']), "{lines:?}");
}

#[test]
fn a_huge_event_is_cut() {
    let lines = lines_of(|| tracing::warn!("{}", "ب ".repeat(MAX_EVENT)));
    assert_eq!(lines[0].chars().count(), MAX_EVENT);
}

#[test]
fn keys_and_invitations_are_hidden_in_events_and_spans() {
    let key = "ae58ff8833".repeat(6) + "241a";
    let invitation = include_str!("../../tests/formats/invitation-v1.txt").trim();
    let lines = lines_of(|| {
        let _span = tracing::warn_span!(target: "iroh", "endpoint", id = %&key[..10]).entered();
        tracing::warn!(target: "iroh", "PublicKey({key}) of {invitation} at 192.0.2.7:4433");
    });
    let wanted = "endpoint{id=[hidden]}: iroh: PublicKey([hidden]) of [hidden] at 192.0.2.7:4433";
    assert!(lines[0].ends_with(wanted), "{lines:?}");
}

#[test]
fn a_folder_that_cannot_be_written_stops_nothing_and_is_tried_again() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("data");
    fs::write(&folder, "a file in the folder's place").unwrap();
    log_in(&folder, || {
        tracing::warn!("lost");
        fs::remove_file(&folder).unwrap();
        tracing::warn!("kept");
    });
    let log = fs::read_to_string(folder.join("test.log")).unwrap();
    assert!(log.starts_with("--- test ") && log.ends_with("kept\n"), "{log}");
}

#[test]
fn two_writers_keep_whole_lines_in_two_bounded_files() {
    const LINE: u64 = 1000;
    let folder = tempfile::tempdir().unwrap();
    let line = "x".repeat(LINE as usize - 1) + "\n";
    // Together they fill the log two and a half times.
    let write = || {
        let file = LogFile::new(folder.path(), "test");
        for _ in 0..MAX_SIZE / LINE * 5 / 4 {
            file.append(&line).unwrap();
        }
    };
    std::thread::scope(|scope| {
        scope.spawn(write);
        scope.spawn(write);
    });

    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let older = read("test.old.log");
    let newer = read("test.log");
    assert!((MAX_SIZE..MAX_SIZE * 3 / 2).contains(&(older.len() as u64)), "{}", older.len());
    assert!((newer.len() as u64) < MAX_SIZE);
    for log in [older, newer] {
        assert!(log.starts_with("--- test "));
        assert!(log.lines().all(|found| found.starts_with("--- ") || found == line.trim_end()));
    }
}

#[test]
fn each_file_that_failed_is_logged_once_and_never_quoted() {
    let data = tempfile::tempdir().unwrap();
    let damaged = data.path().join("current/a.ronda");
    store::write(&damaged, "match 1v1 seed=7654321x").unwrap();
    let mut troubles = Vec::new();
    let lines = lines_of(|| {
        Store::new(Some(data.path().to_owned())).resume(&mut troubles);
        for _ in 0..3 {
            store::write(data.path(), "a folder is in the way").unwrap_err();
        }
    });
    assert!(troubles[0].to_string().contains("7654321x"));
    assert_eq!(lines.len(), 2, "{lines:?}");
    assert!(lines[0].contains("a.ronda is damaged") && !lines[0].contains("7654321x"), "{lines:?}");
    assert!(lines[1].contains("cannot write"), "{lines:?}");
}
