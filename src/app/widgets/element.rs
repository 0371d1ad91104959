//! The description of a piece of a panel. It is written left to right, and mirrored for Arabic
//! when it is mounted.

use bevy::prelude::*;

use super::intent::{Control, Intent, Key, Look, Response};
use super::lists::{List, ListId};
use crate::app::art::{Picture, palette};

/// The type scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Small,
    Body,
    Strong,
    Heading,
    Title,
    Shout,
}

impl Type {
    /// How many times larger the setting for larger text makes all but a shout.
    pub const LARGER: f32 = 1.3;

    pub(super) fn size(self, large_text: bool) -> f32 {
        let size = match self {
            Self::Small => 15.0,
            Self::Body | Self::Strong => 18.0,
            Self::Heading => 24.0,
            Self::Title => 34.0,
            Self::Shout => return 96.0,
        };
        if large_text { size * Self::LARGER } else { size }
    }

    pub(super) fn is_bold(self) -> bool {
        !matches!(self, Self::Small | Self::Body)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Content {
    #[default]
    Nothing,
    Text {
        text: String,
        style: Type,
        centred: bool,
        wraps: bool,
        /// The width past which it ends in an ellipsis.
        room: Option<f32>,
    },
    /// The text of the field that this is.
    Field,
    /// The scroll bar of this list.
    Thumb(ListId),
    Picture {
        picture: Picture,
        width: f32,
    },
}

#[derive(Clone, Debug)]
pub struct El {
    pub(super) node: Node,
    pub(super) content: Content,
    /// The colour of text and icons, here and within. `None` takes the parent's.
    pub(super) ink: Option<Color>,
    pub(super) fill: Color,
    pub(super) edge: Color,
    pub(super) transform: UiTransform,
    pub(super) opacity: f32,
    pub(super) control: Option<Control>,
    /// Whether it and all within it keep their direction in Arabic.
    pub(super) unmirrored: bool,
    pub(super) list: Option<List>,
    /// What a screen reader says in place of all that is within it.
    pub(super) spoken: Option<String>,
    /// What a screen reader adds to each control within it.
    pub(super) group: Option<String>,
    pub(super) children: Vec<El>,
}

impl El {
    /// Children side by side, centred on one line.
    pub fn row(gap: f32) -> Self {
        let node = Node {
            align_items: AlignItems::Center,
            column_gap: px(gap),
            row_gap: px(gap),
            ..default()
        };
        Self {
            node,
            content: Content::Nothing,
            ink: None,
            fill: Color::NONE,
            edge: Color::NONE,
            transform: UiTransform::IDENTITY,
            opacity: 1.0,
            control: None,
            unmirrored: false,
            list: None,
            spoken: None,
            group: None,
            children: Vec::new(),
        }
    }

    /// Children one above another, each as wide as the column.
    pub fn column(gap: f32) -> Self {
        Self::row(gap).style(|node| {
            node.flex_direction = FlexDirection::Column;
            node.align_items = AlignItems::Stretch;
        })
    }

    /// One line of text.
    pub fn label(text: impl ToString, style: Type) -> Self {
        let content = Content::Text {
            text: text.to_string(),
            style,
            centred: false,
            wraps: false,
            room: None,
        };
        Self { content, ..Self::row(0.0) }.style(|node| node.flex_shrink = 0.0)
    }

    /// Text that wraps.
    pub fn prose(text: impl ToString, style: Type) -> Self {
        let content = Content::Text {
            text: text.to_string(),
            style,
            centred: false,
            wraps: true,
            room: None,
        };
        Self { content, ..Self::row(0.0) }
    }

    /// Ends a label in an ellipsis where it would be wider than this.
    pub fn within(mut self, width: f32) -> Self {
        if let Content::Text { room, .. } = &mut self.content {
            *room = Some(width);
        }
        self
    }

    pub fn picture(picture: Picture, width: f32) -> Self {
        let size = picture.size(width);
        let image = Self { content: Content::Picture { picture, width }, ..Self::row(0.0) };
        // A card's shadow takes up no room.
        let shadow = UiRect::all(px((width - size.x) / 2.0));
        image.size(size.x, size.y).ink(Color::WHITE).style(|node| node.margin = shadow)
    }

    /// A one-colour icon, in the ink of the text round it.
    pub fn icon(name: &'static str, size: f32) -> Self {
        Self { ink: None, ..Self::picture(Picture::Icon(name), size) }
    }

    /// Takes the room that is left in a row.
    pub fn spacer() -> Self {
        Self::row(0.0).grow()
    }

    pub fn with(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn style(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.node);
        self
    }

    /// Puts it exactly there in its parent, in any language.
    pub fn at(self, rect: Rect) -> Self {
        self.size(rect.width(), rect.height()).style(|node| {
            node.position_type = PositionType::Absolute;
            (node.left, node.top) = (px(rect.min.x), px(rect.min.y));
        })
    }

    pub fn size(self, width: f32, height: f32) -> Self {
        self.width(width).style(|node| node.height = px(height))
    }

    pub fn width(self, width: f32) -> Self {
        self.style(|node| (node.width, node.flex_shrink) = (px(width), 0.0))
    }

    pub fn min_height(self, height: f32) -> Self {
        self.style(|node| node.min_height = px(height))
    }

    /// Shares the room in its row equally with the others that grow.
    pub fn grow(self) -> Self {
        // Bevy wraps a text at its least width, if it is given one.
        let least = if self.content == Content::Nothing { px(0) } else { Val::Auto };
        self.style(|node| {
            (node.flex_grow, node.flex_shrink) = (1.0, 1.0);
            (node.flex_basis, node.min_width) = (px(0), least);
        })
    }

    pub fn pad(self, sides: f32, ends: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(sides), px(ends)))
    }

    /// Centres its children both ways, or its text.
    pub fn centred(mut self) -> Self {
        if let Content::Text { centred, .. } = &mut self.content {
            *centred = true;
        }
        self.style(|node| {
            (node.align_items, node.justify_content) = (AlignItems::Center, JustifyContent::Center);
        })
    }

    pub fn align(self, items: AlignItems) -> Self {
        self.style(|node| node.align_items = items)
    }

    pub fn justify(self, content: JustifyContent) -> Self {
        self.style(|node| node.justify_content = content)
    }

    pub fn ink(self, ink: Color) -> Self {
        Self { ink: Some(ink), ..self }
    }

    pub fn muted(self) -> Self {
        self.ink(palette::MUTED)
    }

    pub fn filled(self, fill: Color, radius: f32) -> Self {
        Self { fill, ..self }.style(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub fn edged(self, edge: Color, width: f32) -> Self {
        Self { edge, ..self }.style(|node| node.border = UiRect::all(px(width)))
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    pub fn scaled(mut self, scale: f32) -> Self {
        self.transform.scale = Vec2::splat(scale);
        self
    }

    /// Turns it clockwise, in radians.
    pub fn turned(mut self, angle: f32) -> Self {
        self.transform.rotation = Rot2::radians(angle);
        self
    }

    pub fn moved(mut self, by: Vec2) -> Self {
        self.transform.translation = Val2::px(by.x, by.y);
        self
    }

    pub fn unmirrored(self) -> Self {
        Self { unmirrored: true, ..self }
    }

    /// Gives a screen reader these words for it. With none it is passed over.
    pub fn spoken(self, words: impl ToString) -> Self {
        Self { spoken: Some(words.to_string()), ..self }
    }

    /// Makes it a control.
    pub fn on_press(self, look: Look, intent: impl Into<Intent>) -> Self {
        self.responding(look, intent.into().response())
    }

    pub(super) fn responding(self, look: Look, response: Response) -> Self {
        let (keys, is_default, tip, is_on) = Default::default();
        Self { control: Some(Control { response, look, keys, is_default, tip, is_on }), ..self }
    }

    /// Tells a screen reader that it is ticked or chosen, or is not.
    pub fn checked(self, is_on: bool) -> Self {
        self.controlled(|control| control.is_on = Some(is_on))
    }

    pub fn key(self, key: impl Into<Key>) -> Self {
        self.controlled(|control| control.keys.push(key.into()))
    }

    pub fn default_focus(self, is_default: bool) -> Self {
        self.controlled(|control| control.is_default = is_default)
    }

    pub fn tip(self, tip: String) -> Self {
        self.controlled(|control| control.tip = Some(tip))
    }

    fn controlled(mut self, change: impl FnOnce(&mut Control)) -> Self {
        self.control.as_mut().map(change);
        self
    }
}
