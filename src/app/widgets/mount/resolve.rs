//! Works out what an element's entity should hold: from the element, its ancestors, the pointer,
//! the focus, the language and the settings.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::prelude::*;

use super::colours::{Colours, ControlState};
use super::props::{Appearance, Mounted, Props, ScrolledList, TextProps};
use crate::app::art::{Art, palette};
use crate::app::shell::{Fonts, Preferences};
use crate::app::widgets::element::{Content, El};
use crate::app::widgets::interaction::{Control, Look, Pointing, Response};
use crate::app::widgets::panels::Panel;
use crate::app::widgets::scroll::{List, ListId, Scroll, Scrolls};
use crate::app::widgets::text::{StyledText, TextStyle};
use crate::app::words::Words;
use crate::store::Toggle;

/// How far a button sinks while it is pressed.
const PRESS_DEPTH: f32 = 1.0;
/// How far a thing in the café lifts under the pointer.
const LIFT: f32 = 6.0;
/// How far a scroll bar stands out from the side of its list.
const THUMB_OVERHANG: f32 = 4.0;
const LINE_HEIGHT: f32 = 1.25;
/// Arabic reaches further above and below the line.
const ARABIC_PROSE_LINE_HEIGHT: f32 = 1.4;

/// What an element passes on to its children.
#[derive(Clone, Copy)]
pub struct Inherited {
    panel: Panel,
    list: Option<ListId>,
    ink: Color,
    /// Whether what lies round it is written in dark ink, and so is light.
    is_on_paper: bool,
    opacity: f32,
    is_mirrored: bool,
}

impl Inherited {
    pub fn for_panel(panel: Panel, words: &Words) -> Self {
        let is_mirrored = words.is_right_to_left();
        Self {
            panel,
            list: None,
            ink: palette::IVORY,
            is_on_paper: false,
            opacity: 1.0,
            is_mirrored,
        }
    }

    /// What holds in this element, given what holds in its parent.
    pub fn inside(self, element: &El) -> Self {
        let outer_opacity = if element.is_steady { 1.0 } else { self.opacity };
        Self {
            panel: self.panel,
            list: element.list.map(|list| list.id).or(self.list),
            ink: element.ink.unwrap_or(self.ink),
            is_on_paper: self.ink == palette::INK,
            opacity: outer_opacity * element.opacity,
            is_mirrored: self.is_mirrored && !element.unmirrored,
        }
    }
}

#[derive(SystemParam)]
pub struct Resolver<'w, 's> {
    art: ResMut<'w, Art>,
    scrolls: ResMut<'w, Scrolls>,
    pointing: Res<'w, Pointing>,
    focus: Res<'w, InputFocus>,
    focus_visible: Res<'w, InputFocusVisible>,
    fonts: Res<'w, Fonts>,
    words: Res<'w, Words>,
    preferences: Res<'w, Preferences>,
    /// In this frame so far.
    controls_seen: Local<'s, usize>,
}

impl Resolver<'_, '_> {
    pub fn start_frame(&mut self) {
        *self.controls_seen = 0;
    }

    /// Gives a control the colours of its look and its state, and lifts or sinks it.
    pub fn style_control(&self, entity: Entity, element: &mut El) {
        let Some(control) = &element.control else { return };
        let state = self.state_of(entity, control);
        if let Some(colours) = Colours::of_control(control.look, state) {
            element.fill = colours.fill;
            element.edge = colours.edge;
            element.ink = element.ink.or(Some(colours.ink));
        }
        // The control itself stays, or it would slip from under a pointer at its edge.
        if state == ControlState::Hovered && control.look == Look::Thing {
            for child in &mut element.children {
                child.transform.translation = Val2::px(0, -LIFT);
            }
        }
        if state == ControlState::Pressed && matches!(control.response, Response::Press(_)) {
            element.transform.translation = Val2::px(0, PRESS_DEPTH);
        }
    }

    fn state_of(&self, entity: Entity, control: &Control) -> ControlState {
        if control.response == Response::Disabled {
            ControlState::Disabled
        } else if self.pointing.hovered != Some(entity) {
            ControlState::Resting
        } else if self.pointing.pressed == Some(entity) {
            ControlState::Pressed
        } else {
            ControlState::Hovered
        }
    }

    /// Controls are numbered in the order of these calls.
    pub fn resolve(&mut self, entity: Entity, element: El, inherited: Inherited) -> Props {
        let mut node = element.node;
        node.direction =
            if inherited.is_mirrored { InlineDirection::Rtl } else { InlineDirection::Ltr };
        if let Content::Thumb(list) = element.content {
            self.place_thumb(&mut node, list, inherited);
        }

        let mut control = None;
        if let Some(described) = element.control {
            *self.controls_seen += 1;
            control = Some(Mounted {
                control: described,
                panel: inherited.panel,
                tab_order: *self.controls_seen,
                list: inherited.list,
            });
        }

        let mut list = None;
        if let Some(described) = element.list {
            list = Some(self.update_scroll(described));
        }

        // A field shows that it has the focus even if it got that from the pointer.
        let shows_focus = self.focus_visible.0 || element.content == Content::Field;
        let has_ring = shows_focus && self.focus.get() == Some(entity);
        let ring = if inherited.is_on_paper { palette::INK } else { palette::IVORY };
        let colours = Colours { fill: element.fill, edge: element.edge, ink: inherited.ink };
        Props {
            node,
            appearance: self.appearance(element.content, inherited),
            colours: colours.faded(inherited.opacity),
            transform: element.transform,
            control,
            focus_ring: if has_ring { ring } else { Color::NONE },
            list,
        }
    }

    fn update_scroll(&mut self, list: List) -> ScrolledList {
        let scroll = self.scrolls.entry(list.id).or_default();
        scroll.follow_target(list);
        ScrolledList { list, offset: scroll.offset }
    }

    /// The thumb of a list that fits has no height.
    fn place_thumb(&self, node: &mut Node, list: ListId, inherited: Inherited) {
        let thumb = self.scrolls.get(list).and_then(Scroll::thumb).unwrap_or_default();
        node.position_type = PositionType::Absolute;
        node.top = px(thumb.top);
        node.height = px(thumb.height);
        if inherited.is_mirrored {
            node.left = px(-THUMB_OVERHANG);
        } else {
            node.right = px(-THUMB_OVERHANG);
        }
    }

    fn appearance(&mut self, content: Content, inherited: Inherited) -> Appearance {
        match content {
            Content::Nothing | Content::Thumb(_) => Appearance::Nothing,
            Content::Picture { picture, width } => Appearance::Image(self.art.get(picture, width)),
            Content::Text(text) => Appearance::Text(self.text_props(text, inherited)),
            Content::Field => {
                let font = TextFont::from_font_size(self.font_size(TextStyle::Body));
                let justify = if inherited.is_mirrored { Justify::Right } else { Justify::Left };
                Appearance::Field { font: font.with_font(self.fonts.plain.clone()), justify }
            }
        }
    }

    fn text_props(&self, styled: StyledText, inherited: Inherited) -> TextProps {
        let StyledText { mut text, style, is_centred, wraps, max_width } = styled;
        let size = self.font_size(style);
        if let Some(max_width) = max_width {
            text = self.words.letters.shortened(&text, max_width / size);
        }

        // Dark letters on a light ground look thinner than they are.
        let is_bold = style.is_bold() || inherited.ink == palette::NIGHT;
        let face = if is_bold { &self.fonts.bold } else { &self.fonts.plain };
        let justify = if wraps && is_centred {
            Justify::Center
        } else if wraps && inherited.is_mirrored {
            Justify::Right
        } else {
            Justify::Left
        };
        let is_arabic_prose = wraps && self.words.is_right_to_left();
        TextProps {
            text: if inherited.is_mirrored { self.words.for_drawing(text) } else { text },
            font: TextFont::from_font_size(size).with_font(face.clone()),
            justify,
            wraps,
            line_height: if is_arabic_prose { ARABIC_PROSE_LINE_HEIGHT } else { LINE_HEIGHT },
            has_shadow: style == TextStyle::Shout,
        }
    }

    fn font_size(&self, style: TextStyle) -> f32 {
        style.size(self.preferences.is_on(Toggle::LargeText))
    }
}
