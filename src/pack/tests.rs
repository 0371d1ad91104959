use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::files::{MOST_BYTES, MOST_FILES};
use super::manifest::{OTHER_FACES, ROOMS};
use super::*;
use crate::config::{AiConfig, ConfigFile, UpTo, names_in};

const BARE: &[u8] = b"(version: 1)";
const WITH_JEDDI: &[u8] = br#"(regulars: {"jeddi": ()})"#;

fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn zip_of(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        writer.start_file(*name, SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

pub fn png_of(width: u32, height: u32, rgb: [u8; 3]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header().unwrap();
    writer.write_image_data(&rgb.repeat((width * height) as usize)).unwrap();
    writer.finish().unwrap();
    bytes
}

pub fn wav_of(seconds: u32) -> Vec<u8> {
    let sample_format = hound::SampleFormat::Int;
    let format =
        hound::WavSpec { channels: 1, sample_rate: 8000, bits_per_sample: 16, sample_format };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, format).unwrap();
    for sample in 0..8000 * seconds {
        writer.write_sample((sample % 40) as i16 * 200).unwrap();
    }
    writer.finalize().unwrap();
    bytes.into_inner()
}

/// A config folder, beside a folder of downloads.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        let home = Self(TempDir::new().unwrap());
        fs::create_dir(home.config()).unwrap();
        home
    }

    fn config(&self) -> PathBuf {
        self.0.path().join("config")
    }

    fn install(&self, name: &str, zip: &[u8]) -> Result<String, String> {
        let path = self.0.path().join(name);
        fs::write(&path, zip).unwrap();
        install(&path, &self.config(), |_, _| Ok(())).map_err(|error| error.to_string())
    }

    /// The cause for which a zip is refused, having left nothing behind.
    fn refusal(zip: &[u8]) -> String {
        let home = Self::new();
        let cause = home.install("gift.zip", zip).unwrap_err();
        assert_eq!(names_in(home.0.path()), ["config", "gift.zip"]);
        assert_eq!(home.config().read_dir().unwrap().count(), 0);
        cause
    }
}

fn pack_in(folder: &str) -> Pack {
    let folder = project().join(folder);
    Pack::of(&files::Files::read(&folder, &files::list(&folder).unwrap()).unwrap()).unwrap()
}

#[test]
fn the_example_has_a_regular_a_back_and_a_preset() {
    let pack = pack_in("examples/packs/grandfather");
    assert!(pack.texts.contains_key("cards/backs/grandfather.svg"));
    let defaults = Defaults::with(&[pack.into()]);
    let jeddi = defaults.ai.profile("jeddi").unwrap();
    assert_eq!((jeddi.thrift, jeddi.foresight), (UpTo(1.5), UpTo(0.7)));
    assert!(defaults.rules.presets.get("jeddi").is_some());
}

#[test]
fn a_pack_of_version_1_still_opens() {
    let pack = pack_in("tests/formats/pack-v1");
    assert_eq!(pack.regulars[0].name, "جدّة");
    assert_eq!(pack.regulars[0].profile.caution, UpTo(2.5));
    assert_eq!(pack.tables.get("kitchen").unwrap().room(), "fes");
    drawing::check(Path::new(""), &pack.regulars[0].look.drawing(None), &["hat-scarf", "head"])
        .unwrap();
}

#[test]
fn the_games_own_drawings_would_pass_and_their_ids_are_known() {
    let built_in = AiConfig::built_in();
    for folder in ["faces", "rooms", "cards/backs"] {
        for name in names_in(&project().join("assets").join(folder)) {
            let path = project().join("assets").join(folder).join(&name);
            drawing::check(&path, &fs::read_to_string(&path).unwrap(), &[]).unwrap();
            let id = name.trim_end_matches(".svg");
            assert!(
                folder != "faces" || OTHER_FACES.contains(&id) || built_in.profile(id).is_ok(),
                "{id}"
            );
            assert!(folder != "rooms" || ROOMS.contains(&id), "{id}");
        }
    }
}

#[test]
fn a_zip_installs_the_same_however_it_was_made() {
    let card = png_of(4, 6, [9; 3]);
    let zips: [&[(&str, &[u8])]; 5] = [
        &[("pack.ron", WITH_JEDDI), ("cards/deck/7o.png", &card)],
        &[("gift/pack.ron", WITH_JEDDI), ("gift/cards/deck/7o.png", &card), ("gift/cards/", b"")],
        &[
            ("gift\\Pack.ron", WITH_JEDDI),
            ("gift\\Cards\\Deck\\7O.PNG", &card),
            ("gift\\Thumbs.db", b"?"),
        ],
        &[("./pack.ron", WITH_JEDDI), ("./cards/deck/7o.png", &card)],
        &[
            ("__MACOSX/gift/._pack.ron", b"?"),
            ("gift/.DS_Store", b"?"),
            ("gift/pack.ron", WITH_JEDDI),
            ("gift/cards/deck/7o.png", &card),
        ],
    ];
    for entries in zips {
        let home = Home::new();
        assert_eq!(home.install("gift.zip", &zip_of(entries)).as_deref(), Ok("gift"));
        let packs = InstalledPacks::read(&home.config()).packs(|_| true);
        assert_eq!(packs[0].pictures.keys().collect::<Vec<_>>(), ["cards/deck/7o.png"]);
        assert_eq!(packs[0].regulars.len(), 1);
    }
}

#[test]
fn an_export_installs_and_the_pack_that_it_replaces_is_kept() {
    let home = Home::new();
    home.install("gift.zip", &zip_of(&[("pack.ron", WITH_JEDDI)])).unwrap();
    let before = InstalledPacks::read(&home.config()).packs(|_| true);
    let exported = export("gift", &home.config()).unwrap();
    assert_eq!(install(&exported, &home.config(), |_, _| Ok(())).unwrap(), "gift");
    assert_eq!(InstalledPacks::read(&home.config()).packs(|_| true), before);
    assert!(home.config().join("packs/gift.old/pack.ron").exists());

    let twin = home.install("other.zip", &zip_of(&[("pack.ron", WITH_JEDDI)]));
    assert!(twin.unwrap_err().contains("has a regular \"jeddi\" already"));
}

#[test]
fn a_bad_file_has_the_whole_pack_refused_with_its_cause() {
    let svg = |content: &str| {
        format!("<svg xmlns='http://www.w3.org/2000/svg'>{content}</svg>").into_bytes()
    };
    let doubling: String = (0..40)
        .map(|n| format!("<g id='g{n}'><use href='#g{0}'/><use href='#g{0}'/></g>", n + 1))
        .collect();
    let empty_twins: String = (0..40).map(|n| format!("<g id='g{n}'/>")).collect();
    let back = "cards/backs/a.svg";
    let cases: Vec<(&str, Vec<u8>, &str)> = vec![
        ("../outside.txt", Vec::new(), "leads outside"),
        ("faces\\..\\..\\outside.txt", Vec::new(), "leads outside"),
        ("/outside.txt", Vec::new(), "leads outside"),
        ("c:outside.txt", Vec::new(), "of this name"),
        ("nul.txt", Vec::new(), "of this name"),
        ("PACK.ron", BARE.to_vec(), "two files"),
        ("run.exe", Vec::new(), "no place"),
        ("tour.ron", Vec::new(), "no place"),
        ("rules.ron", b"(presets: {\"a\": \"chain=maybe\"})".to_vec(), "rules.ron:1"),
        (back, svg("<image href='../../secret.svg'/>"), "cannot hold a picture"),
        (back, svg("<use href='other.svg#a'/>"), "only to its own parts"),
        (back, svg("<style>a { fill: url( 'other.svg#a') }</style>"), "only to its own parts"),
        (back, b"<!DOCTYPE svg [<!ENTITY a SYSTEM 'secret'>]><svg>&a;</svg>".to_vec(), "entity"),
        (back, svg(&doubling), "more than 50000"),
        (back, svg(&format!("{doubling}{empty_twins}")), "more than 50000"),
        (back, svg(&format!("{empty_twins}{doubling}")), "more than 50000"),
        (back, svg("<g xmlns:x='x' x:filter='none' filter='blur(40)'/>"), "a filter"),
        (back, svg("<g style='fill: red; filter : blur(40)'/>"), "a filter"),
        (back, svg("<style>g { filter: blur(40) }</style>"), "a filter"),
        (back, svg("<g id='a'><use href='#a'/></g>"), "uses itself"),
        (back, svg(&["<g>", "</g>"].map(|tag| tag.repeat(100_000)).concat()), "nest deeper"),
        (back, svg("<pattern id='a' width='900' height='900'/>"), "userSpaceOnUse"),
        (back, svg("<g>"), "a.svg:1"),
        ("faces/a.svg", svg(""), "no group"),
        ("cards/deck/8o.png", png_of(1, 1, [0; 3]), "as in 7o.png"),
        ("cards/deck/7o.png", png_of(2049, 1, [0; 3]), "2048 pixels"),
        ("cards/deck/7o.png", png_of(9, 9, [0; 3])[..50].to_vec(), "7o.png"),
        ("sounds/darab.wav", wav_of(1), "Did you mean darba?"),
        ("sounds/darba.wav", wav_of(11), "limit is 10 s"),
        ("sounds/darba.wav", wav_of(2)[..999].to_vec(), "cut short"),
        ("music/song.ogg", b"ID3".to_vec(), "not a whole WAV or Ogg"),
        ("locales/en/a.ftl", b"a = b\nbroken".to_vec(), "a.ftl:2"),
        (
            "locales/en/a.ftl",
            format!("a = {}", "{".repeat(100_000)).into_bytes(),
            "too many brackets",
        ),
        ("notes.txt", vec![0; MOST_BYTES as usize], "at most 64 MB"),
    ];
    for (name, bytes, wanted) in cases {
        let cause = Home::refusal(&zip_of(&[("pack.ron", BARE), (name, &bytes)]));
        assert!(cause.contains(wanted), "{name}: {cause}");
    }
}

#[test]
fn a_bad_zip_or_manifest_is_refused_with_its_cause() {
    let manifest = |text: &str| zip_of(&[("pack.ron", text.as_bytes())]);
    let names: Vec<_> = (0..=MOST_FILES).map(|number| format!("{number}.txt")).collect();
    let crowd: Vec<_> = names.iter().map(|name| (name.as_str(), BARE)).collect();
    let mut linked = ZipWriter::new(Cursor::new(Vec::new()));
    linked.add_symlink("pack.ron", "../settings.ron", SimpleFileOptions::default()).unwrap();
    for (zip, wanted) in [
        (b"no zip".to_vec(), "cannot be read"),
        (zip_of(&[("notes.txt", b"")]), "no pack.ron"),
        (zip_of(&crowd), "at most 500 files"),
        (linked.finish().unwrap().into_inner(), "is a link"),
        (manifest("(version: 2)"), "newer Ronda"),
        (manifest(r#"(regulars: {"samira": ()})"#), "has its own"),
        (manifest(r#"(regulars: {"expert": ()})"#), "has its own"),
        (manifest(r#"(regulars: {"a": (lines: {"greeting": []})})"#), "Did you mean greet?"),
        (manifest(r#"(regulars: {"a": (look: (skin: "'/><g"))})"#), "not a colour"),
        (manifest(r#"(tables: {"a": (room: "attic")})"#), "no rooms/attic.svg"),
    ] {
        let cause = Home::refusal(&zip);
        assert!(cause.contains(wanted), "{wanted}: {cause}");
    }
}

#[test]
fn a_pack_that_is_broken_by_an_edit_keeps_its_last_good_version() {
    let home = Home::new();
    home.install("gift.zip", &zip_of(&[("pack.ron", WITH_JEDDI)])).unwrap();
    let installed = InstalledPacks::read(&home.config());
    fs::write(home.config().join("packs/gift/pack.ron"), "(").unwrap();
    let later = installed.read_again(&home.config(), |_, _| Ok(()));
    assert_eq!(later.packs(|_| true), installed.packs(|_| true));
    assert_eq!(later.errors().count(), 1);
    assert_eq!(InstalledPacks::read(&home.config()).packs(|_| true), []);
}

#[cfg(unix)]
#[test]
fn a_link_in_a_packs_folder_is_not_followed() {
    let home = Home::new();
    home.install("gift.zip", &zip_of(&[("pack.ron", BARE)])).unwrap();
    std::os::unix::fs::symlink(
        project().join("assets/faces"),
        home.config().join("packs/gift/faces"),
    )
    .unwrap();
    let installed = InstalledPacks::read(&home.config());
    assert_eq!(installed.packs(|_| true), []);
    assert!(installed.errors().next().unwrap().cause.contains("no link"));
}

#[test]
fn an_empty_manifest_is_enough() {
    assert_eq!(Pack::of_manifest(b"// Only music.\n"), Ok(Pack::default()));
}

#[test]
fn pictures_that_are_too_many_together_are_refused() {
    let picture = png_of(2048, 2048, [0; 3]);
    let names: Vec<_> = (0..16).map(|number| format!("cards/backs/{number}.png")).collect();
    let mut entries: Vec<_> = names.iter().map(|name| (name.as_str(), &picture[..])).collect();
    entries.push(("pack.ron", BARE));
    assert!(Home::refusal(&zip_of(&entries)).contains("64 million pixels"));
}
