//! What an element's entity holds, and how that is written to it.

use std::time::Duration;

use bevy::prelude::*;
use bevy::text::{EditableText, LineHeight, TextCursorStyle};
use bevy::ui::ContentSize;
use bevy::ui::widget::{TextNodeFlags, TextScroll};

use super::colours::Colours;
use crate::app::art::palette;
use crate::app::widgets::element::{Content, El};
use crate::app::widgets::interaction::Control;
use crate::app::widgets::panels::Panel;
use crate::app::widgets::scroll::{List, ListId};

const FOCUS_RING_WIDTH: f32 = 2.5;
const FOCUS_RING_GAP: f32 = 1.0;
const SHADOW_OFFSET: Vec2 = Vec2::new(0.0, 4.0);
/// A blinking cursor would keep the game from sleeping, so its first blink takes decades.
const CURSOR_BLINK_PERIOD: Duration = Duration::from_secs(1 << 30);

/// Marks the entity of a control.
#[derive(Component, Clone, Debug, PartialEq)]
pub struct Mounted {
    pub control: Control,
    pub panel: Panel,
    /// Its number among the controls of all panels, from the back to the front.
    pub tab_order: usize,
    /// The innermost list that it is in.
    pub list: Option<ListId>,
}

/// All that is written to an entity.
#[derive(PartialEq)]
pub struct Props {
    pub node: Node,
    pub appearance: Appearance,
    pub colours: Colours,
    pub transform: UiTransform,
    pub control: Option<Mounted>,
    /// Its colour, which is none unless this has the focus.
    pub focus_ring: Color,
    pub list: Option<ScrolledList>,
}

/// An element's content, with its font or its texture.
#[derive(PartialEq)]
pub enum Appearance {
    Nothing,
    Text(TextProps),
    Field {
        font: TextFont,
        justify: Justify,
    },
    /// It has no texture until the picture has been painted.
    Image(Option<Handle<Image>>),
}

#[derive(PartialEq)]
pub struct TextProps {
    pub text: String,
    pub font: TextFont,
    pub justify: Justify,
    pub wraps: bool,
    /// As a multiple of the font's size.
    pub line_height: f32,
    pub has_shadow: bool,
}

#[derive(PartialEq)]
pub struct ScrolledList {
    pub list: List,
    pub offset: f32,
}

impl Props {
    /// Whether the element needs the same components, so that this entity can be reused for it.
    pub fn is_same_kind_as(&self, element: &El) -> bool {
        let has_same_content = match element.content {
            Content::Nothing | Content::Thumb(_) => matches!(self.appearance, Appearance::Nothing),
            Content::Text(_) => matches!(self.appearance, Appearance::Text(_)),
            Content::Field => matches!(self.appearance, Appearance::Field { .. }),
            Content::Picture { .. } => matches!(self.appearance, Appearance::Image(_)),
        };
        has_same_content
            && self.control.is_some() == element.control.is_some()
            && self.list.is_some() == element.list.is_some()
    }

    /// `old` is what the entity holds now. What is costly to write again is skipped if unchanged.
    pub fn write(&self, entity: &mut EntityCommands, old: Option<&Self>) {
        // Writing the node has Bevy lay it out again.
        if old.is_none_or(|old| old.node != self.node) {
            entity.insert(self.node.clone());
        }
        let Colours { fill, edge, ink } = self.colours;
        entity.insert((BackgroundColor(fill), BorderColor::all(edge), self.transform));

        if let Some(control) = &self.control {
            let ring = Outline::new(px(FOCUS_RING_WIDTH), px(FOCUS_RING_GAP), self.focus_ring);
            entity.insert((control.clone(), ring));
        }
        if let Some(ScrolledList { list, offset }) = self.list {
            entity.insert((list, ScrollPosition(Vec2::new(0.0, offset))));
        }

        match &self.appearance {
            Appearance::Nothing => {}
            Appearance::Image(texture) => {
                let image = texture.clone().map_or_else(ImageNode::default, ImageNode::new);
                entity.insert(image.with_color(ink).with_mode(NodeImageMode::Stretch));
            }
            Appearance::Field { font, justify } => {
                entity.insert_if_new(empty_field());
                let layout = TextLayout::new(*justify, LineBreak::NoWrap);
                entity.insert((font.clone(), layout, TextColor(ink)));
            }
            Appearance::Text(text) => {
                // Writing the text has Bevy shape it again.
                if old.is_none_or(|old| old.appearance != self.appearance) {
                    text.write_text(entity);
                }
                text.write_colour(entity, ink);
            }
        }
    }
}

impl TextProps {
    fn write_text(&self, entity: &mut EntityCommands) {
        let line_break = if self.wraps { LineBreak::WordOrCharacter } else { LineBreak::NoWrap };
        entity.insert((
            Text::new(&self.text),
            self.font.clone(),
            TextLayout::new(self.justify, line_break),
            LineHeight::RelativeToFont(self.line_height),
        ));
    }

    fn write_colour(&self, entity: &mut EntityCommands, ink: Color) {
        entity.insert(TextColor(ink));
        if self.has_shadow {
            let color = palette::NIGHT.with_alpha(ink.alpha());
            entity.insert(TextShadow { offset: SHADOW_OFFSET, color });
        } else {
            entity.remove::<TextShadow>();
        }
    }
}

/// `input` fills in the text.
fn empty_field() -> impl Bundle {
    (
        EditableText { cursor_width: 0.12, cursor_blink_period: CURSOR_BLINK_PERIOD, ..default() },
        TextCursorStyle {
            color: palette::SAFFRON,
            selection_color: palette::SAFFRON.with_alpha(0.35),
            unfocused_selection_color: Color::NONE,
            selected_text_color: None,
        },
        LineHeight::RelativeToFont(1.4),
        TextNodeFlags::default(),
        ContentSize::default(),
        TextScroll::default(),
    )
}
