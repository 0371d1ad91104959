//! The styles of text, and the text that an element holds.

/// The size and weight of a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextStyle {
    Small,
    Body,
    Strong,
    Heading,
    Title,
    /// On the slate.
    Score,
    /// The day, on a calendar.
    Figure,
    Shout,
}

impl TextStyle {
    /// How many times larger the setting for larger text makes all but the three largest.
    pub const LARGER: f32 = 1.3;

    pub(super) fn size(self, large_text: bool) -> f32 {
        let size = match self {
            Self::Small => 15.0,
            Self::Body | Self::Strong => 18.0,
            Self::Heading => 24.0,
            Self::Title => 34.0,
            Self::Score => 46.0,
            Self::Figure => 72.0,
            Self::Shout => 96.0,
        };
        let can_grow = !matches!(self, Self::Score | Self::Figure | Self::Shout);
        if large_text && can_grow { size * Self::LARGER } else { size }
    }

    pub(super) fn is_bold(self) -> bool {
        !matches!(self, Self::Small | Self::Body)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct StyledText {
    pub text: String,
    pub style: TextStyle,
    pub is_centred: bool,
    pub wraps: bool,
    /// The width past which it ends in an ellipsis.
    pub max_width: Option<f32>,
}

impl StyledText {
    /// One line, of any length.
    pub fn line(text: String, style: TextStyle) -> Self {
        Self { text, style, is_centred: false, wraps: false, max_width: None }
    }
}
