use std::fs;
use std::path::Path;

use super::*;
use crate::rules::{RuleSet, Switch};

fn load<T: ConfigFile>(bytes: impl AsRef<[u8]>) -> Result<T, String> {
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join(T::NAME), bytes).unwrap();
    let folder = dir.path().join("").display().to_string();
    T::load(dir.path()).map_err(|error| error.to_string().replace(&folder, ""))
}

#[test]
fn a_missing_file_or_field_takes_its_default() {
    let built_in = AnimationConfig::built_in();
    assert_eq!(AnimationConfig::load(Path::new("no such folder")), Ok(built_in.clone()));
    assert_eq!(load("// nothing"), Ok(built_in.clone()));
    let mut wanted = built_in;
    wanted.moves.play.seconds = UpTo(2.0);
    assert_eq!(load("(moves: (play: (seconds: 2)))"), Ok(wanted));
}

#[test]
fn an_error_names_the_file_the_line_and_what_is_allowed() {
    for (text, wanted) in [
        ("(\ncards: (\nflip: NaN,\n))", "animation.ron:3: NaN is not a number from 0 to 30"),
        ("(cards: (flip: -1))", "animation.ron:1: -1 is not a number from 0 to 30"),
        (
            "(people: (gestures: (nod: (keys: [\n(pose: \"bow\", seconds: 1)]))))",
            "animation.ron:2: there is no pose \"bow\"",
        ),
        ("(player: (hurry: 0))", "animation.ron:1: 0 is not a number from 1 to 50"),
        ("(\ncards: (flop: 1))", "animation.ron:2: Unexpected field named `flop`"),
        ("(version: 4)", "animation.ron:1: version 4 is from a newer Ronda"),
    ] {
        let error = load::<AnimationConfig>(text).unwrap_err();
        assert!(error.starts_with(wanted), "{error}");
    }
    let error = load::<RulesConfig>("(presets: {\n\"ours\": \"chain=maybe\"})").unwrap_err();
    assert_eq!(error, "rules.ron:2: expected chain=2v2|always|never, found `maybe`");
    let error = load::<AiConfig>("(seating: (\npartner: \"nobody\"))").unwrap_err();
    assert!(error.starts_with("ai.ron:2: there is no AI profile \"nobody\""), "{error}");
}

#[test]
fn config_reads_the_same_however_it_was_saved() {
    let windows = format!("\u{FEFF}{}", AiConfig::BUILT_IN.replace('\n', "\r\n\r\n").trim_end());
    let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(load(&windows), Ok(AiConfig::built_in()));
    assert_eq!(load(utf16), Ok(AiConfig::built_in()));
}

#[test]
fn a_user_can_add_a_profile() {
    let ai: AiConfig =
        load(r#"(seating: (partner: "uncle"), profiles: {"uncle": (deals: 9)})"#).unwrap();
    let easy = ai.profile("easy").unwrap();
    assert_eq!(ai.profile("uncle").unwrap(), &Profile { deals: Count(9), ..easy.clone() });
}

#[test]
fn the_first_preset_is_standard_and_the_last_changes_every_switch() {
    let config = RulesConfig::built_in();
    let presets: Vec<_> = config.presets.iter().map(|(_, preset)| preset.0).collect();
    assert_eq!(presets[0], RuleSet::default());
    let last = presets.last().unwrap();
    assert!(last.target.is_some() && Switch::ALL.iter().all(|switch| (switch.get)(last) != 0));
}

#[test]
fn config_of_version_1_still_opens() {
    let dir = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/config-v1");
    assert_eq!(AnimationConfig::load(&dir).unwrap().moves.deal.seconds, UpTo(0.77));
    assert_eq!(AiConfig::load(&dir).unwrap().profile("uncle").unwrap().deals, Count(7));
    assert!(RulesConfig::load(&dir).unwrap().presets.get("ours").is_some());
}

#[test]
fn config_of_version_2_still_opens() {
    let dir = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/config-v2");
    assert_eq!(AnimationConfig::load(&dir).unwrap().player.talk, UpTo(3.5));
    assert_eq!(AiConfig::load(&dir).unwrap().profile("driss").unwrap().secrecy, UpTo(0.5));
    assert_eq!(NetworkConfig::load(&dir).unwrap().relays.len(), 4);
}

#[test]
fn config_of_version_3_still_opens() {
    let dir = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/config-v3");
    let animation = AnimationConfig::load(&dir).unwrap();
    assert_eq!(animation.player.lull, UpTo(12.0));
    // A new pose has the arms of the first.
    let far = &animation.people.poses.far;
    assert_eq!(far.get("bow").unwrap().nod.0, 9.5);
    assert_eq!(far.get("bow").unwrap().free_arm, far.get("rest").unwrap().free_arm);
    assert_eq!(animation.room.doze, UpTo(90.0));
    assert!(RulesConfig::load(&dir).unwrap().presets.get("phone").unwrap().0.has_later_rule());
}

#[test]
fn the_manual_lists_every_field() {
    let manual = include_str!("../../docs/config.md");
    for file in [
        AnimationConfig::BUILT_IN,
        AiConfig::BUILT_IN,
        RulesConfig::BUILT_IN,
        NetworkConfig::BUILT_IN,
    ] {
        let code = file.lines().filter_map(|line| line.split("//").next());
        let words = code.flat_map(|line| line.split([' ', '(']));
        for field in words.filter_map(|word| word.strip_suffix(':')).filter(|w| !w.contains('"')) {
            assert!(manual.contains(&format!("`{field}`")), "docs/config.md lacks `{field}`");
        }
    }
}
