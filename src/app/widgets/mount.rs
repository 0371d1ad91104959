//! Turns each frame's descriptions into entities, touching only what has changed.

use std::collections::BTreeMap;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::prelude::*;
use bevy::text::{EditableText, LineHeight, TextCursorStyle};
use bevy::ui::ContentSize;
use bevy::ui::widget::{TextNodeFlags, TextScroll};

use super::element::{Content, El, Type};
use super::intent::{Control, Look, Response};
use super::lists::{List, ListId, Scrolls};
use super::outline::{SpokenItems, outline};
use super::panels::{Described, Panel};
use crate::app::art::{Art, palette};
use crate::app::shell::{Canvas, Clock, Fonts, Preferences, Stage};
use crate::app::words::Words;
use crate::store::Toggle;

/// A control's entity knows its panel, its place in the order of the Tab key, and its list.
#[derive(Component, Clone, Debug, PartialEq)]
pub struct Mounted {
    pub control: Control,
    pub order: (Panel, usize),
    pub list: Option<ListId>,
}

/// The controls under the pointer, and under its button.
#[derive(Resource, Default)]
pub struct Pointing {
    pub hovered: Option<Entity>,
    pub pressed: Option<Entity>,
}

/// All that is written to an entity.
#[derive(PartialEq)]
struct Props {
    node: Node,
    appearance: Appearance,
    /// Fill, edge and ink.
    colours: [Color; 3],
    transform: UiTransform,
    control: Option<Mounted>,
    has_ring: bool,
    /// The list that it is, and how far that is scrolled.
    list: Option<(List, f32)>,
}

#[derive(PartialEq)]
enum Appearance {
    Nothing,
    Text { text: String, font: TextFont, justify: Justify, wraps: bool, leading: f32, shadow: bool },
    Field(TextFont),
    Image(Option<Handle<Image>>),
}

struct Live {
    entity: Entity,
    props: Option<Props>,
    children: Vec<Live>,
}

/// What an element takes from those round it.
#[derive(Clone, Copy)]
struct Inherited {
    panel: Panel,
    list: Option<ListId>,
    ink: Color,
    opacity: f32,
    mirrored: bool,
}

#[derive(SystemParam)]
struct Mounter<'w, 's> {
    commands: Commands<'w, 's>,
    art: ResMut<'w, Art>,
    clock: ResMut<'w, Clock>,
    scrolls: ResMut<'w, Scrolls>,
    pointing: Res<'w, Pointing>,
    focus: Res<'w, InputFocus>,
    focus_visible: Res<'w, InputFocusVisible>,
    fonts: Res<'w, Fonts>,
    words: Res<'w, Words>,
    preferences: Res<'w, Preferences>,
    next_order: Local<'s, usize>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Described>()
        .init_resource::<Pointing>()
        .init_resource::<SpokenItems>()
        .add_systems(Update, (outline, mount).chain().in_set(Stage::Show));
}

fn mount(
    mut mounter: Mounter,
    mut described: ResMut<Described>,
    mut panels: Local<BTreeMap<Panel, Live>>,
    canvas: Res<Canvas>,
) {
    let mut described = std::mem::take(&mut described.0);
    *mounter.next_order = 0;
    for &panel in described.keys() {
        panels.entry(panel).or_insert_with(|| {
            let entity = mounter.commands.spawn(GlobalZIndex(panel as i32)).id();
            Live { entity, props: None, children: Vec::new() }
        });
    }
    for (&panel, live) in panels.iter_mut() {
        let layer = El::row(0.0).at(Rect::from_corners(Vec2::ZERO, canvas.size));
        let mirrored = mounter.words.is_right_to_left();
        let inherited =
            Inherited { panel, list: None, ink: palette::IVORY, opacity: 1.0, mirrored };
        mounter.update(live, layer.with(described.remove(&panel).unwrap_or_default()), inherited);
    }
}

impl Mounter<'_, '_> {
    fn update(&mut self, live: &mut Live, mut element: El, mut inherited: Inherited) {
        let children = std::mem::take(&mut element.children);
        let props = self.resolve(live.entity, element, &mut inherited);
        if live.props.as_ref() != Some(&props) {
            self.write(live.entity, live.props.as_ref(), &props);
            live.props = Some(props);
        }

        let kept = live.children.iter().zip(&children).take_while(|(old, new)| old.can_be(new));
        for gone in live.children.split_off(kept.count()) {
            self.commands.entity(gone.entity).despawn();
            self.clock.keep_awake();
        }
        for (place, child) in children.into_iter().enumerate() {
            if place == live.children.len() {
                let entity = self.commands.spawn(ChildOf(live.entity)).id();
                live.children.push(Live { entity, props: None, children: Vec::new() });
            }
            self.update(&mut live.children[place], child, inherited);
        }
    }

    fn resolve(&mut self, entity: Entity, mut element: El, inherited: &mut Inherited) -> Props {
        inherited.mirrored &= !element.unmirrored;
        inherited.opacity *= element.opacity;
        inherited.list = element.list.map(|list| list.id).or(inherited.list);
        element.node.direction =
            if inherited.mirrored { InlineDirection::Rtl } else { InlineDirection::Ltr };
        if let Some(control) = &element.control {
            let hovered = self.pointing.hovered == Some(entity);
            let pressed = hovered && self.pointing.pressed == Some(entity);
            if let Some([fill, edge, ink]) = control_colours(control, hovered, pressed) {
                (element.fill, element.edge, inherited.ink) = (fill, edge, ink);
            }
            if pressed && matches!(control.response, Response::Press(_)) {
                element.transform.translation = Val2::px(0, 1);
            }
            *self.next_order += 1;
        }
        if let Content::Thumb(id) = element.content {
            self.place_thumb(id, &mut element.node, inherited.mirrored);
        }
        inherited.ink = element.ink.unwrap_or(inherited.ink);

        let (order, list) = ((inherited.panel, *self.next_order), inherited.list);
        let wants_ring = self.focus_visible.0 || element.content == Content::Field;
        Props {
            node: element.node,
            appearance: self.appearance(element.content, *inherited),
            colours: [element.fill, element.edge, inherited.ink]
                .map(|colour| colour.with_alpha(colour.alpha() * inherited.opacity)),
            transform: element.transform,
            control: element.control.map(|control| Mounted { control, order, list }),
            has_ring: wants_ring && self.focus.get() == Some(entity),
            list: element.list.map(|list| {
                let scroll = self.scrolls.entry(list.id).or_default();
                *scroll = scroll.following(list);
                (list, scroll.offset)
            }),
        }
    }

    fn place_thumb(&self, id: ListId, node: &mut Node, mirrored: bool) {
        let (top, height) = self.scrolls.get(id).and_then(|list| list.thumb()).unwrap_or_default();
        (node.position_type, node.top, node.height) = (PositionType::Absolute, px(top), px(height));
        *(if mirrored { &mut node.left } else { &mut node.right }) = px(-4);
    }

    fn font(&self, style: Type, is_bold: bool) -> (TextFont, f32) {
        let font = if is_bold { &self.fonts.bold } else { &self.fonts.plain };
        let size = style.size(self.preferences.is_on(Toggle::LargeText));
        (TextFont::from_font_size(size).with_font(font.clone()), size)
    }

    fn appearance(&mut self, content: Content, inherited: Inherited) -> Appearance {
        match content {
            Content::Nothing | Content::Thumb(_) => Appearance::Nothing,
            Content::Picture { picture, width } => Appearance::Image(self.art.get(picture, width)),
            Content::Field => Appearance::Field(self.font(Type::Body, false).0),
            Content::Text { text, style, centred, wraps, room } => {
                // Dark letters on a light ground are drawn thinner than they are.
                let (font, size) =
                    self.font(style, style.is_bold() || inherited.ink == palette::NIGHT);
                let shortened = room.map(|room| self.words.letters.shortened(&text, room / size));
                let justify = match (wraps, centred, inherited.mirrored) {
                    (true, true, _) => Justify::Center,
                    (true, false, true) => Justify::Right,
                    _ => Justify::Left,
                };
                // Arabic reaches further above and below the line.
                let leading = if wraps && self.words.is_right_to_left() { 1.4 } else { 1.25 };
                let (text, shadow) = (shortened.unwrap_or(text), style == Type::Shout);
                Appearance::Text { text, font, justify, wraps, leading, shadow }
            }
        }
    }

    fn write(&mut self, entity: Entity, old: Option<&Props>, new: &Props) {
        self.clock.keep_awake();
        let [fill, edge, ink] = new.colours;
        let mut entity = self.commands.entity(entity);
        if old.is_none_or(|old| old.node != new.node) {
            entity.insert(new.node.clone());
        }
        entity.insert((BackgroundColor(fill), BorderColor::all(edge), new.transform));
        if let Some(control) = &new.control {
            let ring = if new.has_ring { palette::IVORY } else { Color::NONE };
            entity.insert((control.clone(), Outline::new(px(2.5), px(1), ring)));
        }
        if let Some((list, offset)) = new.list {
            entity.insert((list, ScrollPosition(Vec2::Y * offset)));
        }
        match &new.appearance {
            Appearance::Nothing => {}
            Appearance::Image(image) => {
                let image = image.clone().map_or_else(ImageNode::default, ImageNode::new);
                entity.insert(image.with_color(ink).with_mode(NodeImageMode::Stretch));
            }
            Appearance::Field(font) => {
                entity.insert_if_new(empty_field()).insert((font.clone(), TextColor(ink)));
            }
            Appearance::Text { text, font, justify, wraps, leading, shadow } => {
                // Writing these again would shape the text again.
                if old.is_none_or(|old| old.appearance != new.appearance) {
                    let breaks =
                        if *wraps { LineBreak::WordOrCharacter } else { LineBreak::NoWrap };
                    let layout = TextLayout::new(*justify, breaks);
                    let leading = LineHeight::RelativeToFont(*leading);
                    entity.insert((Text::new(text), font.clone(), layout, leading));
                }
                entity.insert(TextColor(ink));
                if *shadow {
                    let color = palette::NIGHT.with_alpha(ink.alpha());
                    entity.insert(TextShadow { offset: Vec2::new(0.0, 4.0), color });
                } else {
                    entity.remove::<TextShadow>();
                }
            }
        }
    }
}

fn empty_field() -> impl Bundle {
    // A blinking cursor would keep the game from sleeping.
    let cursor_blink_period = Duration::from_secs(1 << 30);
    let selection_color = palette::SAFFRON.with_alpha(0.35);
    (
        EditableText { cursor_width: 0.12, cursor_blink_period, ..default() },
        TextCursorStyle {
            color: palette::SAFFRON,
            selection_color,
            unfocused_selection_color: Color::NONE,
            selected_text_color: None,
        },
        TextLayout::new(Justify::Left, LineBreak::NoWrap),
        LineHeight::RelativeToFont(1.4),
        (TextNodeFlags::default(), ContentSize::default(), TextScroll::default()),
    )
}

impl Live {
    /// Whether this entity has the components that the element needs.
    fn can_be(&self, element: &El) -> bool {
        self.props.as_ref().is_some_and(|props| {
            props.control.is_some() == element.control.is_some()
                && props.list.is_some() == element.list.is_some()
                && matches!(
                    (&props.appearance, &element.content),
                    (Appearance::Nothing, Content::Nothing | Content::Thumb(_))
                        | (Appearance::Text { .. }, Content::Text { .. })
                        | (Appearance::Field(_), Content::Field)
                        | (Appearance::Image(_), Content::Picture { .. })
                )
        })
    }
}

/// A control's fill, edge and ink.
fn control_colours(control: &Control, hovered: bool, pressed: bool) -> Option<[Color; 3]> {
    use palette::{
        BRASS, EDGE, HOVERED, IVORY, MUTED, NIGHT, PALE_SAFFRON, PANEL, RAISED, SAFFRON,
    };
    let is_disabled = control.response == Response::Disabled;
    Some(match control.look {
        Look::Bare => return None,
        Look::Quiet if is_disabled => [Color::NONE, Color::NONE, MUTED.with_alpha(0.25)],
        _ if is_disabled => [PANEL, RAISED, MUTED.with_alpha(0.45)],
        Look::Primary if pressed => [BRASS, BRASS, NIGHT],
        Look::Primary if hovered => [PALE_SAFFRON, IVORY, NIGHT],
        Look::Primary => [SAFFRON, PALE_SAFFRON, NIGHT],
        _ if pressed => [NIGHT, BRASS, IVORY],
        _ if hovered => [HOVERED, BRASS, IVORY],
        Look::Plain => [RAISED, EDGE, IVORY],
        Look::Quiet => [Color::NONE, Color::NONE, IVORY],
    })
}
