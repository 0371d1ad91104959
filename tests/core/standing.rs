//! What `ronda-cli` tells of the player's own records.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::program::{cli_with_data, complaint_of, project_path, stdout_of};

/// A data folder whose history is that of this folder of `tests/standing`.
fn data_with_history_of(case: &str) -> TempDir {
    let data = TempDir::new().unwrap();
    let history = data.path().join("history");
    fs::create_dir(&history).unwrap();
    for file in project_path("tests/standing").join(case).join("history").read_dir().unwrap() {
        let file = file.unwrap();
        fs::copy(file.path(), history.join(file.file_name())).unwrap();
    }
    data
}

fn standing(data: &TempDir) -> Value {
    serde_json::from_str(&stdout_of(&mut cli_with_data(data.path(), &["standing"]))).unwrap()
}

#[test]
fn a_history_of_the_first_release_keeps_its_rating_with_or_without_a_cache() {
    let data = data_with_history_of("win-lowers");
    let stars = json!({
        "tangier": 0, "chaouen": 0, "fes": 0, "atlas": 0, "merzouga": 0, "marrakech": 0,
    });
    let expected = json!({ "rating": 1482, "rated": 15, "stars": stars });
    assert_eq!(standing(&data), expected);
    assert!(data.path().join("history.cache").exists());
    assert_eq!(standing(&data), expected);
}

#[test]
fn a_standing_counts_a_cafes_stars_and_names_what_it_cannot_read() {
    let data = TempDir::new().unwrap();
    assert_eq!(standing(&data)["rating"], 1400);

    let history = data.path().join("history");
    fs::create_dir(&history).unwrap();
    fs::copy(project_path("tests/formats/record-v3.ronda"), history.join("a.ronda")).unwrap();
    let newer = history.join("newer.ronda");
    fs::write(&newer, "match 1v1 format=999").unwrap();
    assert_eq!(standing(&data)["stars"]["tangier"], 2);
    let output = cli_with_data(data.path(), &["standing"]).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("newer.ronda"));

    assert!(complaint_of(&mut cli_with_data(&newer, &["standing"])).contains("not a folder"));
}

#[test]
fn the_coach_judges_no_other_seat_of_a_match_that_the_player_has_yet_to_finish() {
    let record = "match 1v1 dealer=0 seats=human,easy\ndeal 1o 2o 3o 4o / 1c 5c 6c 7c\n";
    let data = TempDir::new().unwrap();
    let copy = data.path().join("copy.ronda");
    fs::write(&copy, record).unwrap();
    let judge = |command, seat| {
        let mut command = cli_with_data(data.path(), &[command, "--seat", seat]);
        command.arg(&copy);
        command
    };
    assert!(stdout_of(judge("coach", "1").arg("--next")).contains("play 1"));

    fs::create_dir(data.path().join("current")).unwrap();
    fs::write(data.path().join("current/a.ronda"), record).unwrap();
    for command in ["coach", "review"] {
        assert!(complaint_of(&mut judge(command, "1")).contains("only your seat, 0,"));
        stdout_of(&mut judge(command, "0"));
    }
}
