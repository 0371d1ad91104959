//! The colours. Text is only ever one of the light ones on a dark one, or a dark one on a light one.

use bevy::prelude::*;

pub const NIGHT: Color = Color::srgb_u8(0x14, 0x11, 0x0F);
pub const PANEL: Color = Color::srgb_u8(0x0E, 0x24, 0x27);
pub const RAISED: Color = Color::srgb_u8(0x16, 0x3C, 0x3F);
pub const HOVERED: Color = Color::srgb_u8(0x1C, 0x4B, 0x4D);
/// The ground of the café's signs.
pub const LACQUER: Color = Color::srgb_u8(0x74, 0x1A, 0x1E);
/// The ground of a failure.
pub const WRONG: Color = Color::srgb_u8(0x8C, 0x1D, 0x18);
/// The quiet edge of a panel or a control.
pub const EDGE: Color = Color::srgb_u8(0x3A, 0x7C, 0x76);

pub const IVORY: Color = Color::srgb_u8(0xF7, 0xEE, 0xDB);
pub const MUTED: Color = Color::srgb_u8(0xC4, 0xB6, 0x9C);
pub const BRASS: Color = Color::srgb_u8(0xD6, 0xB0, 0x5C);
pub const SAFFRON: Color = Color::srgb_u8(0xF2, 0xB1, 0x34);
pub const PALE_SAFFRON: Color = Color::srgb_u8(0xFF, 0xD2, 0x6E);
pub const US: Color = Color::srgb_u8(0x5F, 0xD0, 0xC5);
pub const THEM: Color = Color::srgb_u8(0xFF, 0x9A, 0x76);

/// The face of a slate, and the same where the pointer is on it.
pub const SLATE: Color = Color::srgb_u8(0x25, 0x2F, 0x31);
pub const WIPED_SLATE: Color = Color::srgb_u8(0x38, 0x45, 0x47);
pub const CHALK: Color = Color::srgb_u8(0xEE, 0xF1, 0xE8);
pub const FAINT_CHALK: Color = Color::srgb_u8(0xB4, 0xC0, 0xBA);
/// A ruled line on a slate.
pub const CHALK_LINE: Color = Color::srgb_u8(0x6A, 0x78, 0x76);
/// Paper, and the same where the pointer is on it.
pub const PAPER: Color = Color::srgb_u8(0xF5, 0xEA, 0xD0);
pub const TOUCHED_PAPER: Color = Color::srgb_u8(0xEA, 0xDA, 0xB2);
/// A ruled line on paper.
pub const RULED: Color = Color::srgb_u8(0xD0, 0xB9, 0x8A);
pub const INK: Color = Color::srgb_u8(0x2C, 0x1A, 0x12);
pub const FADED_INK: Color = Color::srgb_u8(0x68, 0x50, 0x3A);
/// On paper these two stand for the player's side and for the other.
pub const GREEN_INK: Color = Color::srgb_u8(0x12, 0x60, 0x58);
pub const RED_INK: Color = Color::srgb_u8(0x9C, 0x2F, 0x24);
pub const FELT: Color = Color::srgb_u8(0x17, 0x60, 0x3F);
/// Dims the picture of something that has yet to be won.
pub const OUT_OF_REACH: Color = Color::srgb_u8(0x96, 0x90, 0x8C);

/// For shapes, never for text.
pub const TERRACOTTA: Color = Color::srgb_u8(0xD9, 0x66, 0x3F);
/// The side of a saffron tile.
pub const DEEP_SAFFRON: Color = Color::srgb_u8(0xB0, 0x6C, 0x18);

#[cfg(test)]
pub fn contrast(light: Color, dark: Color) -> f32 {
    (light.luminance() + 0.05) / (dark.luminance() + 0.05)
}

#[test]
fn all_text_has_a_contrast_of_four_and_a_half() {
    for light in [IVORY, MUTED, BRASS, SAFFRON, PALE_SAFFRON, US, THEM, CHALK, FAINT_CHALK] {
        for dark in [NIGHT, PANEL, RAISED, HOVERED, LACQUER, SLATE, WIPED_SLATE] {
            assert!(contrast(light, dark) >= 4.5, "{light:?} on {dark:?}");
        }
    }
}

#[test]
fn all_ink_on_paper_has_that_contrast_too() {
    for ink in [INK, FADED_INK, GREEN_INK, RED_INK] {
        for paper in [PAPER, TOUCHED_PAPER] {
            assert!(contrast(paper, ink) >= 4.5, "{ink:?} on {paper:?}");
        }
    }
}
