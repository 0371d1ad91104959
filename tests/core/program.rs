//! Runs the real `ronda-cli`.

use std::fs::File;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

/// A path within the project.
pub fn project_path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

/// The program with these arguments. Its log goes to the build's folder, and never to the user's.
pub fn cli(args: &[&str]) -> Command {
    cli_with_data(Path::new(env!("CARGO_TARGET_TMPDIR")), args)
}

/// The program with this data folder and these arguments.
pub fn cli_with_data(data: &Path, args: &[&str]) -> Command {
    let mut command = bare_cli();
    command.arg("--data").arg(data).args(args);
    command
}

/// The program, in the project's folder so that it reads the project's config and never the user's.
pub fn bare_cli() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ronda-cli"));
    command.current_dir(env!("CARGO_MANIFEST_DIR")).env_remove("RUST_LOG");
    command
}

/// Standard input as a file, which unlike a pipe cannot fill up while nobody reads the replies.
pub fn input(bytes: &[u8]) -> File {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(bytes).unwrap();
    file.rewind().unwrap();
    file
}

/// What a command prints. It must succeed.
pub fn stdout_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// What a command complains of. It must exit with 1.
pub fn complaint_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{command:?}");
    String::from_utf8(output.stderr).unwrap()
}

/// Text with one JSON value on each line.
pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The referee's replies to a script.
pub fn referee(script: impl AsRef<[u8]>) -> Vec<Value> {
    json_lines(&stdout_of(cli(&["referee"]).stdin(input(script.as_ref()))))
}
