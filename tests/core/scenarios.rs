//! Data files whose `#>` lines say what the referee must answer.

use std::fs;

use serde_json::Value;

use crate::program::{project_path, referee};

/// A command, and what the `#>` lines below it ask of its reply.
struct Step<'a> {
    number: usize,
    command: &'a str,
    wants: Vec<&'a str>,
}

fn steps(script: &str) -> Vec<Step<'_>> {
    let mut steps: Vec<Step> = Vec::new();
    for (line, number) in script.lines().map(str::trim).zip(1..) {
        if let Some(wants) = line.strip_prefix("#>").map(str::trim) {
            let step = steps.last_mut().expect("a `#>` line follows a command");
            // An action has spaces in it, so it takes its whole line.
            if wants.starts_with("action=") {
                step.wants.push(wants);
            } else {
                step.wants.extend(wants.split_whitespace());
            }
        } else if !line.is_empty() && !line.starts_with('#') {
            steps.push(Step { number, command: line, wants: Vec::new() });
        }
    }
    steps
}

/// A value as a `#>` line writes it.
fn shown(value: &Value, separator: &str) -> String {
    match value {
        Value::Null => "None".to_owned(),
        Value::String(text) => text.clone(),
        Value::Array(items) => {
            items.iter().map(|item| shown(item, separator)).collect::<Vec<_>>().join(separator)
        }
        other => other.to_string(),
    }
}

fn sorted(cards: &str) -> Vec<&str> {
    let mut cards: Vec<_> = cards.split(',').collect();
    cards.sort_unstable();
    cards
}

fn fault(step: &Step, reply: &Value) -> Option<String> {
    let must_be_accepted = !step.wants.contains(&"refused");
    if reply["ok"] != must_be_accepted {
        return Some(reply["error"].as_str().unwrap_or("accepted, but must be refused").to_owned());
    }
    step.wants.iter().filter(|want| **want != "refused").find_map(|want| {
        let (key, wanted) = want.split_once('=').expect("an expectation is key=value");
        let Some(value) = reply.get(key) else { return Some(format!("there is no {key}")) };
        let found = shown(value, if key == "table" { "," } else { "-" });
        (sorted(&found) != sorted(wanted)).then(|| format!("{key} is {found}, must be {wanted}"))
    })
}

fn first_fault(script: &str) -> Option<String> {
    let steps = steps(script);
    let replies = referee(script);
    if steps.iter().all(|step| step.wants.is_empty()) {
        return Some("it expects nothing".to_owned());
    }
    if steps.len() != replies.len() {
        return Some(format!("{} commands got {} replies", steps.len(), replies.len()));
    }
    steps.iter().zip(&replies).find_map(|(step, reply)| {
        fault(step, reply).map(|why| format!("line {} `{}`: {why}", step.number, step.command))
    })
}

fn check_folder(folder: &str, at_least: usize) {
    let paths: Vec<_> = fs::read_dir(project_path(folder))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "ronda"))
        .collect();
    assert!(paths.len() >= at_least, "{folder} holds only {} files", paths.len());
    let faults: Vec<_> = paths
        .iter()
        .filter_map(|path| {
            let why = first_fault(&fs::read_to_string(path).unwrap())?;
            Some(format!("{}: {why}", path.display()))
        })
        .collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_referee_follows_every_scenario() {
    check_folder("tests/scenarios", 45);
}

#[test]
fn the_strong_levels_find_the_one_right_move() {
    check_folder("tests/positions", 10);
}

#[test]
fn an_expectation_that_does_not_hold_is_a_fault() {
    let script = |want: &str| format!("match 1v1 score=3-4\n#> {want}\n");
    assert_eq!(first_fault(&script("score=3-4 winner=None table=")), None);
    for want in ["score=4-3", "table=1o", "refused", "winer=None"] {
        assert!(first_fault(&script(want)).is_some(), "{want}");
    }
}
