//! People's names, as far as the fonts can draw them and the room can hold them.

use std::collections::HashMap;
use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;

use super::direction::{LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK};

/// Which letters the fonts have, and how wide they are.
#[derive(Clone)]
pub struct Letters(Arc<HashMap<char, f32>>);

impl Letters {
    /// A letter has its width in the first of these font files that has it.
    pub(super) fn of<'a>(fonts: impl Iterator<Item = &'a [u8]>) -> Self {
        let mut widths = HashMap::new();
        for face in fonts.filter_map(|font| ttf_parser::Face::parse(font, 0).ok()) {
            let subtables = face.tables().cmap.into_iter().flat_map(|cmap| cmap.subtables);
            for subtable in subtables.filter(ttf_parser::cmap::Subtable::is_unicode) {
                subtable.codepoints(|code| {
                    let advance =
                        subtable.glyph_index(code).and_then(|it| face.glyph_hor_advance(it));
                    if let Some((letter, advance)) = char::from_u32(code).zip(advance) {
                        let width = f32::from(advance) / f32::from(face.units_per_em());
                        widths.entry(letter).or_insert(width);
                    }
                });
            }
        }
        Self(Arc::new(widths))
    }

    /// The width of each of a text's letters, at a size of 1. `None` for one that no font has.
    fn widths<'a>(&'a self, text: &'a str) -> impl Iterator<Item = (char, Option<f32>)> + 'a {
        text.chars().map(move |letter| {
            let width = self.0.get(&letter);
            // Joined Arabic letters are narrower than they are alone.
            let joined = if ('\u{620}'..='\u{6FF}').contains(&letter) { 0.8 } else { 1.0 };
            let width = if is_invisible(letter) { Some(0.0) } else { width.map(|w| w * joined) };
            (letter, width)
        })
    }

    /// The text without the letters that would be empty boxes.
    pub fn drawable(&self, text: &str) -> String {
        self.widths(text).filter(|(_, width)| width.is_some()).map(|(letter, _)| letter).collect()
    }

    /// A name as it can be drawn, unless that leaves nothing to see.
    pub fn visible_name(&self, name: &str) -> Option<String> {
        let drawable = self.drawable(name);
        // A lone vowel mark, or the stroke that joins Arabic letters, is alphabetic too.
        let is_mark = |letter| matches!(letter, '\u{640}' | '\u{64B}'..='\u{65F}' | '\u{670}');
        let shows = |letter: char| {
            letter.is_ascii_graphic() || (letter.is_alphanumeric() && !is_mark(letter))
        };
        drawable.chars().any(shows).then(|| drawable.trim().to_owned())
    }

    /// As much of a text as is no wider than so many times its size, ending in an ellipsis if
    /// that is not all of it.
    pub fn shortened(&self, text: &str, room: f32) -> String {
        let width = |text: &str| self.widths(text).filter_map(|(_, width)| width).sum::<f32>();
        if width(text) <= room {
            return text.to_owned();
        }
        let mut kept = String::new();
        let mut room_left = room - width("…");
        for letter in text.graphemes(true) {
            room_left -= width(letter);
            if room_left < 0.0 {
                break;
            }
            kept += letter;
        }
        // The ellipsis goes where the last letters would have, whichever way those run.
        let last = kept.chars().rfind(|letter| letter.is_alphabetic());
        let is_arabic = last.is_some_and(|letter| ('\u{600}'..='\u{8FF}').contains(&letter));
        let direction = if is_arabic { RIGHT_TO_LEFT_MARK } else { LEFT_TO_RIGHT_MARK };
        format!("{}…{direction}", kept.trim_end())
    }
}

/// The joiners, and the marks of direction.
fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{200C}'..='\u{200F}' | '\u{2066}'..='\u{2069}')
}
