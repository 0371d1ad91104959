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
    assert!(
        error.starts_with("rules.ron:2: expected chain=2v2|always|never, found `maybe`"),
        "{error}"
    );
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
    let ai = AiConfig::load(&dir).unwrap();
    assert_eq!(ai.seating.right.as_deref(), Some("uncle"));
    assert_eq!(ai.profile("uncle").unwrap().announces, Announcing::Late);
    assert_eq!(ai.profile("uncle").unwrap().winning_chance, ChanceModel::Corrected);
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

#[test]
fn each_slip_is_pointed_at_and_has_its_cure() {
    let word = |word: &str| Cure::Spelling { word: word.to_owned() };
    for (fields, from_there, cure) in [
        ("(cards: (flip: 0,2))", ",2", Cure::DecimalPoint),
        ("(cards: (flip: 0, 25, lift: 3))", ", 25", Cure::DecimalPoint),
        ("(cards: (flip: ٠.٢))", "٠", Cure::WesternDigits),
        ("(cards: (flip: 0.2، lift: 3))", "،", Cure::Comma),
        ("(cards: (flip: 0.2; lift: 3))", ";", Cure::Comma),
        ("(cards: (flip: 0.2 lift: 3))", "lift", Cure::Comma),
        ("(cards: (flip = 0.2))", "=", Cure::Colon),
        ("# mine\n(cards: ())", "# mine", Cure::Comment),
        ("(cards: (flip: 200ms))", "ms", Cure::NoUnit),
        ("(pauses: (overlap: 50 %))", " %", Cure::NoUnit),
        ("(cards: (flip: \"0.2\"))", "\"0.2", Cure::NoQuotes),
        ("(\"cards\": (flip: 0.2))", "\"cards", Cure::NoQuotes),
        ("{\"cards\": {\"flip\": 0.2}}", "{", Cure::RoundBrackets),
        ("(cards: {flip: 0.2})", "{", Cure::RoundBrackets),
        ("(cards: (flip: 0.2)", "", Cure::CloseBracket),
        ("(cards: ())\n(moves: ())", "(moves", Cure::OneValue),
        ("(cards: (\u{200B}flip: 0.2))", "¤flip", Cure::Retype),
        ("(cards: (flip: –1))", "–1", Cure::Minus),
        ("(cards: (Flip: 1))", "Flip", word("flip")),
        ("(pauses: (wind-up: 1))", "", word("wind_up")),
        ("(moves: (deal: (easing: cubicout)))", "cubicout", word("CubicOut")),
        ("(cards: (flip: 1, flip: 2))", "flip: 2", Cure::OnlyOnce),
        ("(cards: (flip: 99))", "99", Cure::Range { least: "0".into(), most: "30".into() }),
        ("(people: (poses: (far: {“bow”: ()})))", "“bow", Cure::StraightQuotes),
        ("(people: (poses: (far: {\"bow”: ()})))", "”", Cure::StraightQuotes),
        ("(people: (poses: (far: {'bow': ()})))", "'bow", Cure::StraightQuotes),
        ("(people: (poses: (far: {bow: ()})))", "bow", Cure::StraightQuotes),
        ("cards:\n  flip: 0.2", "", Cure::RoundBrackets),
        ("{\\rtf1\\ansi (cards: ())}", "{", Cure::PlainText),
    ] {
        let error = AnimationConfig::built_in().overlaid(fields, Path::new("")).unwrap_err();
        let advice = error.advice.clone().unwrap();
        assert_eq!(advice.cure, cure, "{error}");
        assert!(advice.excerpt.unwrap().from_there.starts_with(from_there), "{error}");
    }
    assert!(load::<AnimationConfig>("(cards\u{202F}: (flip\u{A0}: 1))").is_ok());
}

#[test]
fn a_template_changes_nothing_and_each_of_its_values_can_be_switched_on_alone() {
    fn check<T: ConfigFile + PartialEq + Clone + std::fmt::Debug>() {
        let template = commented_out(T::BUILT_IN);
        let path = Path::new(T::NAME);
        let built_in = T::built_in();
        assert_eq!(built_in.clone().overlaid(&template, path).as_ref(), Ok(&built_in));
        let is_live_value = |line: &&str| {
            !line.trim().starts_with("//") && line.contains(|it: char| it.is_ascii_digit())
        };
        assert_eq!(template.lines().filter(is_live_value).count(), 1, "only the version");

        for (offset, _) in template.match_indices(" // ") {
            let one_on = format!("{}{}", &template[..offset], &template[offset + 3..]);
            assert_eq!(built_in.clone().overlaid(&one_on, path).as_ref(), Ok(&built_in));
        }
        assert_eq!(T::default().overlaid(&template.replace(" // ", " "), path), Ok(built_in));
    }
    check::<AnimationConfig>();
    check::<AiConfig>();
    check::<RulesConfig>();
    check::<NetworkConfig>();
}

#[test]
fn a_file_that_looks_meant_for_us_and_is_not_read_is_named() {
    let dir = tempfile::tempdir().unwrap();
    let unread = ["Rules.RON.txt", "ai (1).ron", "animation.ron.txt", "jeddi.ron", "network.txt"];
    let ours =
        ["ai.ron", "ai.ron.old", "ai.ron~", ".ai.ron.swp", "settings.ron", "ronda.log", "a.ronda"];
    for name in unread.into_iter().chain(ours) {
        fs::write(dir.path().join(name), "").unwrap();
    }
    let strays = strays(dir.path());
    assert_eq!(strays.iter().map(|it| it.path.file_name().unwrap()).collect::<Vec<_>>(), unread);
    assert_eq!(
        strays[2].advice.as_ref().unwrap().cure,
        Cure::Rename { word: "animation.ron".into() }
    );
}
