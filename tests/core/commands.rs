//! The commands of `ronda-cli`, as a script would use them.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::Value;

use crate::program::{cli, complaint_of, input, json_lines, referee, stdout_of};

/// Seat 3 is to play, and its 5b would make a darba of ten.
const BEFORE_THE_TEN: &str = "\
# Comments and blank lines count as lines.
match 2v2 dealer=3 seed=1

deal 5o 1o 2c 11c / 5c 3o 7c 12c / 5e 10o 7o 11e / 5b 6o 12o 4b
play 0 5o
play 1 5c
play 2 5e
";

#[test]
fn the_referee_accepts_a_simulated_match_to_its_end() {
    for mode in ["2v2", "1v1"] {
        for rules in ["", "opening=four,chain=always,tie=share,target=31"] {
            let args = ["simulate", "--mode", mode, "--seed", "5", "--rules", rules];
            let record = stdout_of(&mut cli(&args));
            assert_eq!(stdout_of(&mut cli(&args)), record);
            let replies = referee(&record);
            assert!(replies.iter().all(|reply| reply["ok"] == true), "{record}");
            assert_eq!(replies.last().unwrap()["phase"], "over");
        }
    }
}

#[test]
fn the_referee_reads_a_named_file_and_names_a_missing_one() {
    let dir = tempfile::tempdir().unwrap();
    let path = dir.path().join("a match.ronda");
    assert!(complaint_of(cli(&["referee"]).arg(&path)).contains("a match.ronda"));
    fs::write(&path, BEFORE_THE_TEN).unwrap();
    assert_eq!(json_lines(&stdout_of(cli(&["referee"]).arg(&path))), referee(BEFORE_THE_TEN));
}

#[test]
fn the_referee_answers_each_line_before_the_next_is_sent() {
    let mut child = cli(&["referee"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut commands = child.stdin.take().unwrap();
    let mut replies = BufReader::new(child.stdout.take().unwrap()).lines();
    for (line, phase) in [("match 1v1\n", "deal"), ("deal\r\n", "play")] {
        commands.write_all(line.as_bytes()).unwrap();
        assert_eq!(json_lines(&replies.next().unwrap().unwrap())[0]["phase"], phase);
    }
    drop(commands);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    // More replies than a pipe can hold, so that one is sure to meet the closed end.
    let script = input("match 2v2\n".repeat(20_000).as_bytes());
    let mut command = cli(&["referee"]);
    let mut child =
        command.stdin(script).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
}

#[test]
fn the_arena_does_not_depend_on_the_number_of_threads() {
    let report = |threads: &str| {
        let mut command = cli(&["arena", "medium+easy", "greedy", "--matches", "60", "--json"]);
        let text = stdout_of(command.env("RAYON_NUM_THREADS", threads));
        let mut report: Value = serde_json::from_str(&text).unwrap();
        for side in ["a", "b"] {
            assert!(report[side]["ms_per_card"].take().is_number());
        }
        report
    };
    let alone = report("1");
    assert_eq!(alone["matches"], 60);
    assert_eq!(alone["a"]["wins"].as_u64().unwrap() + alone["b"]["wins"].as_u64().unwrap(), 60);
    assert_eq!(report("2"), alone);
}

#[test]
fn an_unknown_level_is_refused_with_the_known_ones() {
    let replies = referee("match 1v1\nask 0 wizard\n");
    assert_eq!(replies[1]["ok"], false);
    for complaint in [
        replies[1]["error"].as_str().unwrap().to_owned(),
        complaint_of(&mut cli(&["simulate", "--level", "wizard"])),
        complaint_of(&mut cli(&["arena", "easy", "wizard"])),
    ] {
        assert!(complaint.contains("wizard") && complaint.contains("expert"), "{complaint}");
    }
}

#[test]
fn asking_changes_nothing_and_ignores_the_seed_of_the_match() {
    let asks = "ask 3 easy seed=9\nask 3 random seed=9\nask 0 hard\n";
    let script = format!("{BEFORE_THE_TEN}{asks}play 3 6o\n");
    let replies = referee(&script);
    assert!(replies.iter().all(|reply| reply["ok"] == true));
    assert_eq!(referee(script.replace("seed=1", "seed=2")), replies);
    assert_eq!(referee(script.replace(asks, "")).last(), replies.last());
}

#[test]
fn a_profile_of_ones_own_can_be_asked() {
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join("ai.ron"), r#"(profiles: {"uncle": (method: Greedy)})"#).unwrap();
    let script = input(format!("{BEFORE_THE_TEN}ask 3 uncle\n").as_bytes());
    let text = stdout_of(cli(&["referee", "--config"]).arg(dir.path()).stdin(script));
    assert_eq!(json_lines(&text).last().unwrap()["action"], "play 3 5b");
}

#[test]
fn the_config_that_ships_passes_its_check() {
    let output = cli(&["check-config", "config"]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn a_config_mistake_is_told_with_file_line_and_cause() {
    let dir = tempfile::tempdir().unwrap();
    let path = dir.path().join("ai.ron");
    for (field, causes) in [
        ("memroy: 0.5", ["memroy", "memory"]),
        ("memory: NaN", ["NaN", "0 to 1"]),
        ("memory: 1.5", ["1.5", "0 to 1"]),
    ] {
        fs::write(&path, format!("(\n profiles: {{\n  \"easy\": ({field}),\n }},\n)\n")).unwrap();
        let complaint = complaint_of(cli(&["check-config"]).arg(dir.path()));
        let place = format!("{}:3: ", path.display());
        let cause = complaint.lines().find_map(|line| line.strip_prefix(place.as_str()));
        let told = cause.is_some_and(|cause| causes.into_iter().all(|word| cause.contains(word)));
        assert!(told, "{complaint}");
    }
}

fn mistakes_of_seat_3(record: &str) -> Vec<Value> {
    let dir = tempfile::tempdir().unwrap();
    let path = dir.path().join("unfinished.ronda");
    fs::write(&path, record).unwrap();
    json_lines(&stdout_of(cli(&["review"]).arg(&path).args(["--seat", "3", "--json"])))
}

#[test]
fn a_review_puts_a_darba_of_ten_that_was_passed_up_first() {
    // Seat 3 then leaves a 12 on the table too, which costs less.
    let rest = "play 3 6o\nplay 0 1o\nplay 1 12c\nplay 2 10o\nplay 3 4b\n";
    let mistakes = mistakes_of_seat_3(&format!("{BEFORE_THE_TEN}{rest}"));
    let worst = mistakes.first().expect("the ten was passed up");
    assert_eq!(worst["line"], 8);
    assert_eq!(worst["played"], "6o");
    assert_eq!(worst["better"], "5b");
    assert_eq!(worst["facts"][0], "Seat 2 has just played the 5.");
    let costs: Vec<_> = mistakes.iter().map(|mistake| mistake["cost"].as_f64().unwrap()).collect();
    assert!(costs[0] > 5.0, "{costs:?}");
    assert!(costs.is_sorted_by(|earlier, later| earlier >= later), "{costs:?}");
}

#[test]
fn a_review_finds_no_fault_with_the_right_card() {
    let mistakes = mistakes_of_seat_3(&format!("{BEFORE_THE_TEN}play 3 5b\n"));
    assert!(mistakes.is_empty(), "{mistakes:?}");
}
