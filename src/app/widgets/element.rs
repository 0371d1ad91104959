//! The description of a piece of a panel. It is written left to right, and mirrored for Arabic
//! when it is mounted.

use bevy::prelude::*;

use super::intent::Intent;
use super::interaction::{Control, Key, Look, Response};
use super::scroll::{List, ListId};
use super::text::{StyledText, TextStyle};
use crate::app::art::{Picture, Prop, palette};

/// What an element shows, apart from its box and its children.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Content {
    Nothing,
    Text(StyledText),
    /// The text of the field that this is.
    Field,
    /// The scroll bar of this list.
    Thumb(ListId),
    Picture {
        picture: Picture,
        width: f32,
    },
}

/// An element: a box that holds a text, a picture or other elements, and may be a control.
#[derive(Clone, Debug)]
pub struct El {
    pub(super) node: Node,
    pub(super) content: Content,
    /// The colour of text and icons, here and within. `None` takes the parent's.
    pub(super) ink: Option<Color>,
    /// The colour of its background.
    pub(super) fill: Color,
    /// The colour of its border.
    pub(super) edge: Color,
    pub(super) transform: UiTransform,
    pub(super) opacity: f32,
    /// Whether it is there at once, while the rest of a new screen fades in.
    pub(super) is_steady: bool,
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

/// The kinds of element.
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
            is_steady: false,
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

    pub(super) fn holding(content: Content) -> Self {
        Self { content, ..Self::row(0.0) }
    }

    /// One line of text.
    pub fn label(text: impl ToString, style: TextStyle) -> Self {
        let line = StyledText::line(text.to_string(), style);
        Self::holding(Content::Text(line)).unshrinkable()
    }

    /// Text that wraps.
    pub fn prose(text: impl ToString, style: TextStyle) -> Self {
        let line = StyledText::line(text.to_string(), style);
        Self::holding(Content::Text(StyledText { wraps: true, ..line }))
    }

    pub fn picture(picture: Picture, width: f32) -> Self {
        let size = picture.size(width);
        let image = Self::holding(Content::Picture { picture, width }).size(size.x, size.y);
        // A card's picture is larger than the card by its shadow, which must take up no room.
        let shadows = size.x - width;
        if shadows < 1.0 {
            return image.ink(Color::WHITE);
        }
        let card = Self::row(0.0).centred().size(width, size.y - shadows);
        card.ink(Color::WHITE).with([image.floating()])
    }

    /// A prop, at the size at which it is drawn.
    pub fn prop(prop: Prop) -> Self {
        Self::picture(Picture::Prop(prop), prop.size().x)
    }

    /// A one-colour icon, in the ink of the text round it.
    pub fn icon(name: &'static str, size: f32) -> Self {
        Self { ink: None, ..Self::picture(Picture::Icon(name), size) }
    }

    /// Takes the room that is left in a row.
    pub fn spacer() -> Self {
        Self::row(0.0).grow()
    }
}

/// Layout.
impl El {
    /// Adds children.
    pub fn with(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    /// Sets whatever has no method of its own.
    pub fn style(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.node);
        self
    }

    /// Puts it exactly there in its parent, in any language.
    pub fn at(self, rect: Rect) -> Self {
        self.size(rect.width(), rect.height()).style(|node| {
            node.position_type = PositionType::Absolute;
            node.left = px(rect.min.x);
            node.top = px(rect.min.y);
        })
    }

    /// Takes it out of the flow. It stands where its parent would put an only child.
    pub fn floating(self) -> Self {
        self.style(|node| node.position_type = PositionType::Absolute)
    }

    pub fn size(self, width: f32, height: f32) -> Self {
        self.width(width).height(height)
    }

    /// Gives it a width that it keeps even in a row that is too narrow.
    pub fn width(self, width: f32) -> Self {
        self.unshrinkable().style(|node| node.width = px(width))
    }

    pub fn height(self, height: f32) -> Self {
        self.style(|node| node.height = px(height))
    }

    pub fn min_height(self, height: f32) -> Self {
        self.style(|node| node.min_height = px(height))
    }

    /// Keeps its size when its parent has too little room.
    pub fn unshrinkable(self) -> Self {
        self.style(|node| node.flex_shrink = 0.0)
    }

    /// Ends a label in an ellipsis where it would be wider than this.
    pub fn truncated(mut self, width: f32) -> Self {
        if let Content::Text(text) = &mut self.content {
            text.max_width = Some(width);
        }
        self
    }

    /// Shares the room in its row equally with the others that grow.
    pub fn grow(self) -> Self {
        // Bevy wraps a text at its least width, if it is given one.
        let min_width = if self.content == Content::Nothing { px(0) } else { Val::Auto };
        self.style(|node| {
            node.flex_grow = 1.0;
            node.flex_shrink = 1.0;
            node.flex_basis = px(0);
            node.min_width = min_width;
        })
    }

    pub fn pad(self, horizontal: f32, vertical: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(horizontal), px(vertical)))
    }

    /// Centres its children both ways, or its text.
    pub fn centred(mut self) -> Self {
        if let Content::Text(text) = &mut self.content {
            text.is_centred = true;
        }
        self.align(AlignItems::Center).justify(JustifyContent::Center)
    }

    pub fn align(self, items: AlignItems) -> Self {
        self.style(|node| node.align_items = items)
    }

    pub fn justify(self, content: JustifyContent) -> Self {
        self.style(|node| node.justify_content = content)
    }

    /// Keeps it, and all within it, left to right in Arabic.
    pub fn unmirrored(self) -> Self {
        Self { unmirrored: true, ..self }
    }
}

/// Appearance.
impl El {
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
}

/// Input, and screen readers.
impl El {
    /// Gives a screen reader these words for it. With an empty string it is passed over.
    pub fn spoken(self, words: impl ToString) -> Self {
        Self { spoken: Some(words.to_string()), ..self }
    }

    /// Makes it a button, which is disabled if the intent holds no event.
    pub fn on_press(self, look: Look, intent: impl Into<Intent>) -> Self {
        let intent = intent.into();
        let response = if intent.is_none() { Response::Disabled } else { Response::Press(intent) };
        self.responding(look, response)
    }

    pub(super) fn responding(self, look: Look, response: Response) -> Self {
        Self { control: Some(Control::new(look, response)), ..self }
    }

    /// Tells a screen reader that it is ticked or chosen, or is not.
    pub fn checked(self, is_checked: bool) -> Self {
        self.change_control(|control| control.is_checked = Some(is_checked))
    }

    /// Adds a shortcut that presses it.
    pub fn key(self, key: impl Into<Key>) -> Self {
        self.change_control(|control| control.keys.push(key.into()))
    }

    /// Says whether it has the focus when its panel opens.
    pub fn default_focus(self, is_default: bool) -> Self {
        self.change_control(|control| control.is_default = is_default)
    }

    /// Gives it a tooltip, which is also its name for a screen reader. An empty one is none.
    pub fn tip(self, tip: String) -> Self {
        self.change_control(|control| control.tip = (!tip.is_empty()).then_some(tip))
    }

    fn change_control(mut self, change: impl FnOnce(&mut Control)) -> Self {
        if let Some(control) = &mut self.control {
            change(control);
        }
        self
    }
}
