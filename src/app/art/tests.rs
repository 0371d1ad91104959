use std::path::Path;

use bevy::prelude::*;
use resvg::tiny_skia::Pixmap;

use super::paint::paint;
use super::painter::Painter;
use super::*;
use crate::app::shell::Library;

/// Coarse pictures are quick to paint.
const DENSITY: f32 = 0.125;
/// Where the table begins, in scene units.
const FAR_EDGE: f32 = 250.0;

/// One for each built-in theme.
fn painters() -> Vec<Painter> {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    let mut library = Library::default();
    for folder in ["rooms", "table", "figures"] {
        for file in assets.join(folder).read_dir().unwrap().map(Result::unwrap) {
            let text = std::fs::read_to_string(file.path()).unwrap();
            library.insert(&format!("{folder}/{}", file.file_name().display()), text.into());
        }
    }
    let themes = Themes::read(library.text(Themes::PATH)).unwrap();
    let painter = |theme| Painter {
        library: library.clone(),
        theme,
        back: None,
        density: DENSITY,
        sources: default(),
    };
    themes.iter().cloned().map(painter).collect()
}

/// A picture as large as a canvas.
struct Painted {
    pixmap: Pixmap,
    canvas: Vec2,
}

impl Painted {
    fn new(painter: &Painter, picture: Picture, canvas: Vec2) -> Self {
        Self { pixmap: paint(painter, picture, (canvas * DENSITY).as_uvec2()).unwrap(), canvas }
    }

    /// The colour at a point of the scene.
    fn at(&self, x: f32, y: f32) -> IVec3 {
        let place = ((scene_origin(self.canvas) + Vec2::new(x, y)) * DENSITY).as_uvec2();
        let pixel = self.pixmap.pixel(place.x, place.y).unwrap();
        IVec3::new(pixel.red().into(), pixel.green().into(), pixel.blue().into())
    }
}

#[test]
fn the_scene_stands_at_the_bottom_middle_and_fills_a_window_of_any_shape() {
    const GRAIN: i32 = 5;
    for painter in painters() {
        let usual = Painted::new(&painter, Picture::Table, Vec2::new(1280.0, 720.0));
        let cloth = Srgba::hex(&painter.theme.cloth).unwrap().to_vec3() * 255.0;
        assert!((usual.at(0.0, 560.0) - cloth.as_ivec3()).abs().max_element() < 12);

        for canvas in [(1152.0, 720.0), (1680.0, 720.0), (8000.0, 720.0), (1152.0, 2400.0)] {
            let other = Painted::new(&painter, Picture::Table, canvas.into());
            for (x, y) in [(0.0, 560.0), (-470.0, 250.0), (0.0, 100.0)] {
                let difference = (usual.at(x, y) - other.at(x, y)).abs().max_element();
                assert!(difference <= GRAIN, "{} at {x}, {y} in {canvas:?}", painter.theme.id);
            }
            let corner = -scene_origin(other.canvas);
            assert!(other.at(corner.x, corner.y).max_element() > GRAIN, "blank in {canvas:?}");
            assert!(other.pixmap.pixels().iter().all(|pixel| pixel.is_opaque()));
        }
    }
}

#[test]
fn a_late_hour_darkens_the_room_but_not_its_lamps_and_leaves_the_table_alone() {
    let canvas = Vec2::new(1280.0, 720.0);
    for painter in painters() {
        let evening = Painted::new(&painter, Picture::Table, canvas);
        let late = Painted::new(&painter, Picture::LateTable, canvas);
        assert!(2 * late.at(600.0, 80.0).element_sum() < evening.at(600.0, 80.0).element_sum());
        for (x, y) in [(0.0, 260.0), (-440.0, 480.0), (0.0, 430.0), (600.0, 700.0)] {
            assert_eq!(late.at(x, y), evening.at(x, y));
        }
        let things = Thing::all_in(&painter.library, &room_path(&painter.theme.scene));
        let lamp = things.iter().find(|thing| thing.life == Life::Glow).unwrap().at;
        assert!(late.at(lamp.x, lamp.y).x >= evening.at(lamp.x, lamp.y).x);
    }
}

#[test]
fn each_room_has_things_that_answer_and_each_can_be_painted_and_is_clear_of_the_table() {
    for painter in painters() {
        let things = Thing::all_in(&painter.library, &room_path(&painter.theme.scene));
        assert!(things.iter().filter(|thing| thing.sound.is_some()).count() >= 3);
        for thing in things {
            for drawing in std::iter::once(thing.drawing).chain(thing.awake) {
                assert!(thing.at.y + (drawing.bounds.max.y as f32) < FAR_EDGE, "{drawing:?}");
                let pixmap = paint(&painter, Picture::Cutout(drawing), UVec2::splat(8)).unwrap();
                assert!(pixmap.pixels().iter().any(|pixel| pixel.alpha() > 0), "{drawing:?}");
            }
        }
    }
}

#[test]
fn a_postcard_shows_the_living_things() {
    let mut painter = painters().remove(0);
    let room = "<svg xmlns='http://www.w3.org/2000/svg'><defs>
        <g id='box' data-life='hop' data-at='-400 -30' data-box='0 0 200 200'>
        <rect width='200' height='200' fill='red'/></g></defs></svg>";
    painter.library.insert("rooms/bare.svg", room.into());
    painter.theme.scene = "bare".into();
    let postcard = paint(&painter, Picture::TableOf(0), UVec2::new(64, 42)).unwrap();
    assert_eq!(postcard.data()[..4], [255, 0, 0, 255]);
}

#[test]
fn a_broken_thing_is_named_with_its_line_and_its_cure() {
    let room = "<svg xmlns='http://www.w3.org/2000/svg'><defs>
        <g id='cat' data-life='wake'
           data-at='1 2' data-box='-5 -9 10 9'
           data-sound='purr'/>
        <g id='cat-awake' data-box='-6 -9 12 9'/>
        </defs></svg>";
    let path = Path::new("rooms/mine.svg");
    assert_eq!(Thing::read_all(path, room).unwrap().len(), 1);
    for (good, bad, wanted) in [
        (
            "'wake'",
            "'dance'",
            "2: data-life=\"dance\" must be one of glow, swing, hop, wake, steam",
        ),
        ("data-life='wake'", "", "2: data-life is missing"),
        ("id='cat'", "", "2: id is missing"),
        ("'1 2'", "'1'", "3: data-at=\"1\" must be 2 numbers from -1280 to 1280: x and y"),
        ("'1 2'", "'1 NaN'", "3: data-at=\"1 NaN\" must be 2 numbers"),
        ("10 9'", "10 99999'", "3: data-box=\"-5 -9 10 99999\" must be 4 numbers"),
        ("10 9'", "0 9'", "3: data-box=\"-5 -9 0 9\" must be at least 1 wide"),
        ("'purr'", "'moo'", "4: data-sound=\"moo\" must be one of chime,"),
        ("data-sound", "data-snd", "4: data-snd=\"purr\" is not data-life,"),
        ("cat-awake", "dog-awake", "2: data-life=\"wake\" needs a group with the id \"cat-awake\""),
        ("data-box='-6 -9 12 9'", "", "5: data-box is missing"),
        ("defs>", "g>", "2: id=\"cat\" must be inside <defs>"),
    ] {
        let error = Thing::read_all(path, &room.replace(good, bad)).unwrap_err().to_string();
        assert!(error.starts_with(&format!("rooms/mine.svg:{wanted}")), "{error}");
    }
}
