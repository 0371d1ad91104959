//! A colour as a pack writes it.

use std::fmt;

use serde::Deserialize;

const NAMED: [(&str, u32); 17] = [
    ("fair", 0xEDC3A2),
    ("olive", 0xD09666),
    ("tan", 0xB97C50),
    ("dark", 0x7D4A2B),
    ("black", 0x221619),
    ("brown", 0x5A3420),
    ("henna", 0x8A3C1E),
    ("grey", 0xB4B3B6),
    ("white", 0xF1EDE4),
    ("cream", 0xF3E9D0),
    ("gold", 0xDCAB3C),
    ("red", 0xC8252A),
    ("pink", 0xDD5F7E),
    ("green", 0x1F8563),
    ("blue", 0x2F62A8),
    ("sky", 0x6F93A8),
    ("purple", 0x6B3F8F),
];

/// Red, green and blue. As text it is hexadecimal, so it can go into a drawing as it is.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Colour([u8; 3]);

impl Colour {
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue])
    }

    /// With this share of another colour in it.
    pub fn mixed(self, other: Self, share: f32) -> Self {
        let mix = |place: usize| {
            f32::from(self.0[place]) * (1.0 - share) + f32::from(other.0[place]) * share
        };
        Self([0, 1, 2].map(|place| mix(place) as u8))
    }

    pub fn darkened(self) -> Self {
        self.mixed(Self::hex(0), 0.5)
    }

    /// The same, in warm shade.
    pub fn shaded(self) -> Self {
        self.mixed(Self::hex(0x3A1408), 0.19)
    }
}

impl TryFrom<String> for Colour {
    type Error = String;
    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6);
        let written = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        let named = NAMED.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(&text));
        let names = NAMED.map(|(name, _)| name).join(", ");
        let rgb = written.or(named.map(|(_, rgb)| rgb));
        rgb.map(Self::hex).ok_or_else(|| {
            format!("{text:?} is not a colour such as \"#17603f\", or one of {names}")
        })
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}
