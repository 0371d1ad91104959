//! The parts of a figure: its own from `faces/<id>.svg`, and the rig's in its colours.

use bevy::prelude::*;

use super::painter::Painter;
use super::part::{Gaze, Part};
use super::svg::{definitions, document, root_attribute, view_box};

/// The rig's names for a figure's colours, and what stands in for one that a drawing leaves out.
const COLOURS: [(&str, &str); 5] = [
    ("skin", "#c88d5c"),
    ("skin_shade", "#ad7143"),
    ("sleeve", "#8a8f98"),
    ("sleeve_shade", "#6c717a"),
    ("cuff", "#8a8f98"),
];
/// How far the eyes move to look aside, and down.
const GAZE_REACH: Vec2 = Vec2::new(3.6, 2.2);

impl Part {
    /// Its id in its file.
    fn id(self) -> String {
        match self {
            Self::Chest => "body".to_owned(),
            Self::Face(mood, _) => format!("{mood:?}").to_lowercase(),
            Self::UpperArmOutline => "upper-arm-outline".to_owned(),
            Self::UpperArm => "upper-arm".to_owned(),
            Self::ForearmOutline => "forearm-outline".to_owned(),
            Self::Hand(shape) => format!("hand-{shape:?}").to_lowercase(),
            other => format!("{other:?}").to_lowercase(),
        }
    }
}

/// A document that draws one part of the figure with this face.
pub(super) fn part_document(painter: &Painter, face: &str, part: Part) -> String {
    let figure = painter.text(&format!("faces/{face}.svg"));
    let source = match part {
        Part::Behind | Part::Body | Part::Chest | Part::Head => definitions(figure),
        Part::Face(_, gaze) => definitions(figure) + &gaze_style(gaze),
        _ => rig_in_colours_of(figure, painter),
    };
    document(&view_box(part.bounds()), &format!("{source}<use href='#{}'/>", part.id()))
}

fn gaze_style(gaze: Gaze) -> String {
    let Vec2 { x, y } = GAZE_REACH * Vec2::new(gaze.across.into(), gaze.down.into());
    format!("<style>.gaze {{ transform: translate({x}, {y}) }}</style>")
}

fn rig_in_colours_of(figure: &str, painter: &Painter) -> String {
    let mut rig = definitions(painter.text("figures/rig.svg"));
    for (name, usual) in COLOURS {
        let colour = own_colour(figure, name);
        rig = rig.replace(&format!("{{{name}}}"), colour.as_deref().unwrap_or(usual));
    }
    rig
}

/// Anything but a colour is ignored, since it could be markup.
fn own_colour(figure: &str, name: &str) -> Option<String> {
    let own = root_attribute(figure, &format!("data-{}", name.replace('_', "-")))?;
    let is_colour = own.starts_with('#') && Srgba::hex(&own).is_ok();
    is_colour.then_some(own)
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use resvg::usvg::Tree;

    use super::*;
    use crate::config::Mood;

    /// The box round one group of a face's drawing, if that draws anything.
    fn ink_of(figure: &str, part: Part) -> Option<Rect> {
        let content = format!("{}<use href='#{}'/>", definitions(figure), part.id());
        let tree =
            Tree::from_str(&document("0 0 200 200", &content), &default(), &default()).unwrap();
        let ink = tree.root().abs_stroke_bounding_box()?;
        Some(Rect::new(ink.left(), ink.top(), ink.right(), ink.bottom()))
    }

    #[test]
    fn every_face_has_a_body_every_mood_its_colours_and_a_head_of_120_units() {
        let faces = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/faces");
        for path in faces.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            let figure = std::fs::read_to_string(&path).unwrap();
            let head = ink_of(&figure, Part::Head).unwrap();
            assert!(head.height() >= 120.0, "{path:?}");
            let moods = Mood::ALL.map(|mood| Part::Face(mood, Gaze::default()));
            for part in moods.into_iter().chain([Part::Body]) {
                assert!(ink_of(&figure, part).is_some(), "{path:?} lacks {part:?}");
            }
            for (name, _) in COLOURS {
                assert!(own_colour(&figure, name).is_some(), "{path:?} lacks {name}");
            }
        }
    }

    #[test]
    fn only_a_colour_gets_into_the_rig() {
        let figure = r##"<svg data-skin="#abc" data-cuff="red&quot;/&gt;&lt;g"/>"##;
        assert_eq!(own_colour(figure, "skin").as_deref(), Some("#abc"));
        assert_eq!(own_colour(figure, "cuff"), None);
    }
}
