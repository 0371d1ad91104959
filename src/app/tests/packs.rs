//! Packs in the running game.

use std::fs;

use super::friends::until;
use super::*;
use crate::app::art::{Art, Picture, Themes};
use crate::app::fx::{Cue, Sound};
use crate::app::hud::{Faces, Say};
use crate::app::input::FileDropped;
use crate::app::play::TableStakes;
use crate::app::screens::Invite;
use crate::app::shell::Notice;
use crate::app::words::{Words, id_of, say};
use crate::host::Phrase;
use crate::pack::tests::{png_of, wav_of, zip_of};
use crate::pack::{MOMENTS, SOUNDS};
use crate::rules::Seat;
use crate::store::{Chair, Change};

const MANIFEST: &str = r##"(
    regulars: {"jeddi": (name: "Jeddi { $x }", lines: {"re-hello": ["Ahlan, { 1 }!"]})},
    tables: {"kitchen": (name: "Kitchen", cloth: "#5a2140")},
)"##;

fn drop_pack(game: &mut TestGame, entries: &[(&str, &[u8])]) {
    let zip = game.path("gift.zip");
    fs::write(&zip, zip_of(entries)).unwrap();
    game.app.world_mut().trigger(FileDropped(zip));
    until(&mut [game], "the pack", |games| !games[0].get::<Tuning>().packs.is_empty());
}

#[test]
fn a_packs_regular_takes_one_chair_with_his_own_words_pays_nothing_and_is_stood_in_for() {
    let mut game = TestGame::new("");
    drop_pack(&mut game, &[("pack.ron", MANIFEST.as_bytes())]);
    game.click(Nav::Open(Dialog::Setup));
    game.intend(Invite { chair: Chair::Right, face: "jeddi" });
    game.click(Begin::New);
    game.until_my_turn();
    assert_eq!(
        Seat::ALL.map(|seat| game.get::<Faces>().figure(seat))[1..],
        ["jeddi", "samira", "naima"]
    );
    assert!(game.shows("Jeddi { $x }"));
    game.repeat_until(
        "his answer",
        |game| {
            game.intend(Say(Phrase::Hello));
            game.seconds(2.0);
        },
        |game| game.shows("Ahlan, { 1 }!"),
    );
    let stakes = game.app.world_mut().run_system_cached(|stakes: TableStakes| stakes.get());
    assert_eq!(stakes.unwrap(), crate::cafe::Stakes::Unrated);
    game.press(KeyCode::Digit1);
    game.intend(Set(Change::Pack("gift".into(), false)));

    let mut game = game.restart("--resume");
    assert!(
        game.get::<Notices>().iter().any(|notice| *notice == Notice::RegularGone("jeddi".into()))
    );
    let played = game.cards_played();
    game.until_my_turn();
    game.press(KeyCode::Digit1);
    assert_eq!(game.cards_played(), played + 1);
}

#[test]
fn a_pack_changes_words_tables_backs_sounds_and_motion_until_it_is_turned_off() {
    let mut game = TestGame::new("");
    let sound = wav_of(1);
    drop_pack(
        &mut game,
        &[
            ("pack.ron", MANIFEST.as_bytes()),
            ("locales/en/a.ftl", b"workshop = Shed"),
            ("cards/backs/red.png", &png_of(4, 6, [255, 0, 0])),
            ("sounds/darba-ten.wav", &sound),
            ("music/song.wav", &sound),
            ("animation.ron", b"(cards: (lift: 7))"),
        ],
    );
    let has_its_changes = |game: &TestGame| {
        let cues: Vec<_> = game.cues.try_iter().collect();
        [
            say!(game.get::<Words>(), "workshop") == "Shed",
            game.get::<Themes>().get("kitchen").cloth == "#5a2140",
            game.get::<Library>().drawing_ids("cards/backs").contains("red"),
            game.get::<Tuning>().animation.cards.lift.0 == 7.0,
            cues.iter()
                .any(|cue| matches!(cue, Cue::Replace(files) if files.contains_key("darba-ten"))),
            cues.iter().any(|cue| matches!(cue, Cue::Music { tracks, .. } if tracks.len() == 1)),
        ]
    };
    assert_eq!(has_its_changes(&game), [true; 6]);
    assert_eq!(say!(game.get::<Words>(), "settings"), "Settings");

    fs::write(game.path("packs/gift/locales/en/a.ftl"), "workshop = The garage").unwrap();
    until(&mut [&mut game], "the edit", |games| {
        say!(games[0].get::<Words>(), "workshop") == "The garage"
    });
    game.cues.try_iter().count();
    game.intend(Set(Change::Pack("gift".into(), false)));
    assert_eq!(has_its_changes(&game), [false; 6]);
    assert_eq!(say!(game.get::<Words>(), "workshop"), "Workshop");
}

#[test]
fn a_saved_drawing_is_painted_again_and_no_other_is() {
    const PATH: &str = "cards/deck/7o.png";
    let mut game = TestGame::new("");
    drop_pack(&mut game, &[("pack.ron", b"()"), (PATH, &png_of(4, 6, [255, 0, 0]))]);
    let seven = Picture::Face("7o".parse().unwrap());
    game.app.world_mut().resource_mut::<Art>().get(seven, 50.0);
    until(&mut [&mut game], "the pictures", |games| {
        games[0].get::<Art>().is_ready() && !games[0].get::<Art>().is_painting()
    });

    fs::write(game.path("packs/gift").join(PATH), png_of(8, 12, [0, 0, 255])).unwrap();
    until(&mut [&mut game], "the save", |games| {
        let pictures = games[0].get::<Art>().being_painted_again();
        assert!(pictures.iter().all(|&picture| picture == seven), "{pictures:?}");
        !pictures.is_empty()
    });
}

#[test]
fn a_profile_of_ones_own_sits_down_under_its_own_name() {
    let game = TestGame::new("");
    let own = r#"(seating: (left: "my-grandfather"), profiles: {"my-grandfather": ()})"#;
    fs::write(game.path("ai.ron"), own).unwrap();
    let mut game = game.restart("--mode 2v2");
    assert_eq!(game.get::<Faces>().figure(Seat::ALL[3]), "my-grandfather");
    assert!(game.shows("Hamid") && !game.shows("Naima"));
}

#[test]
fn a_pack_knows_every_sound_and_every_moment_of_talk() {
    assert_eq!(Sound::ALL.map(id_of), SOUNDS);
    let game = TestGame::new("");
    let keys = game.get::<Library>().text("locales/en/talk-allal.ftl").lines();
    let moments =
        keys.filter_map(|line| line.strip_prefix("talk-allal-")?.split_once("-1 =").map(|it| it.0));
    assert_eq!(moments.collect::<std::collections::BTreeSet<_>>(), MOMENTS.into());
}
