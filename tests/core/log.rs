//! The log of `ronda-cli`.

use std::fs;
use std::path::Path;

use crate::program::{cli_with_data, complaint_of, input, stdout_of};

fn log_in(data: &Path) -> String {
    fs::read_to_string(data.join("ronda-cli.log")).unwrap()
}

#[test]
fn a_command_that_succeeds_creates_nothing() {
    let home = tempfile::tempdir().unwrap();
    let data = home.path().join("data");
    stdout_of(&mut cli_with_data(&data, &["--help"]));
    stdout_of(cli_with_data(&data, &["referee"]).stdin(input(b"match 1v1\nnonsense\n")));
    assert!(!data.exists());
}

#[test]
fn a_failure_is_logged_under_the_version_and_told_only_once() {
    let data = tempfile::tempdir().unwrap();
    let complaint = complaint_of(&mut cli_with_data(data.path(), &["referee", "missing.ronda"]));
    assert_eq!(complaint.lines().count(), 1, "{complaint}");

    let log = log_in(data.path());
    let [heading, line] = log.lines().collect::<Vec<_>>()[..] else { panic!("{log}") };
    let version = env!("CARGO_PKG_VERSION");
    assert!(heading.contains(version) && heading.contains(std::env::consts::OS), "{log}");
    assert!(line.contains("ERROR") && line.contains("missing.ronda"), "{log}");
}

#[test]
fn a_bad_record_is_logged_by_its_line_and_never_quoted() {
    let data = tempfile::tempdir().unwrap();
    let path = data.path().join("bad.ronda");
    for (record, secret) in [
        ("\nmatch 1v1 seed=7654321x", "7654321x"),
        ("match 1v1\ndeal 12b 1o 2o 3o / 12b 1c 2c 3c", "`12b`"),
    ] {
        fs::write(&path, record).unwrap();
        let complaint = complaint_of(cli_with_data(data.path(), &["review"]).arg(&path));
        assert!(complaint.contains(secret), "{complaint}");
        let log = log_in(data.path());
        assert!(log.lines().last().unwrap().contains("bad.ronda: line 2"), "{log}");
        assert!(!log.contains(secret), "{log}");
    }
}

#[test]
fn rust_log_chooses_the_lines_and_echoes_them() {
    let data = tempfile::tempdir().unwrap();
    let fail_under = |filter: &str| {
        complaint_of(cli_with_data(data.path(), &["referee", "missing"]).env("RUST_LOG", filter))
    };
    assert!(!fail_under("off").contains("ERROR"));
    assert!(!data.path().join("ronda-cli.log").exists());

    let stderr = fail_under("error");
    assert!(stderr.contains(log_in(data.path()).lines().last().unwrap()), "{stderr}");

    fail_under("ronda=loud");
    let log = log_in(data.path());
    assert!(log.contains("RUST_LOG=ronda=loud is ignored"), "{log}");
    assert_eq!(log.matches("ERROR").count(), 2, "{log}");
}

#[cfg(feature = "net")]
#[test]
fn a_command_with_a_data_folder_of_its_own_logs_there() {
    let home = tempfile::tempdir().unwrap();
    let mut join = crate::program::bare_cli();
    join.args(["join", "no invitation", "--listen", "127.0.0.1:0", "--data"]).arg(home.path());
    complaint_of(&mut join);
    assert!(log_in(home.path()).contains("ERROR"));
}
