//! Turns each frame's descriptions into entities, touching only what has changed.

use std::collections::BTreeMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::text::LineHeight;

use super::element::{Act, Content, Control};
use super::{Art, Controls, El, Look, Type, Words, palette};
use crate::app::shell::{Canvas, Clock, Fonts, Preferences, Stage};
use crate::store::Toggle;

/// The panels, from the back to the front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Panel {
    Score,
    Seats,
    Toolbar,
    Log,
    Hand,
    Transport,
    Review,
    Banners,
    Prompt,
    Menu,
    Dialog,
    Notices,
    Tip,
}

#[derive(Resource, Default)]
struct Described(BTreeMap<Panel, Vec<El>>);

/// What a system needs to describe a panel. It derefs to the words.
#[derive(SystemParam, Deref)]
pub struct Ui<'w> {
    #[deref]
    words: Res<'w, Words>,
    pub canvas: Res<'w, Canvas>,
    described: ResMut<'w, Described>,
}

impl Ui<'_> {
    /// Shows these for this frame, on a layer as large as the window.
    pub fn show(&mut self, panel: Panel, elements: impl IntoIterator<Item = El>) {
        self.described.0.entry(panel).or_default().extend(elements);
    }
}

/// A control's entity knows its panel, and its place in the order of the Tab key.
#[derive(Component, Clone, Debug, PartialEq)]
pub struct Mounted {
    pub control: Control,
    pub order: (Panel, usize),
}

/// All that is written to an entity.
#[derive(PartialEq)]
struct Props {
    node: Node,
    face: Face,
    colours: [Color; 3],
    transform: UiTransform,
    control: Option<Mounted>,
    focused: bool,
}

#[derive(PartialEq)]
enum Face {
    Nothing,
    Text { text: String, font: TextFont, justify: Justify, wraps: bool, leading: f32, shadow: bool },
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
    ink: Color,
    opacity: f32,
    mirrored: bool,
}

#[derive(SystemParam)]
struct Mounter<'w, 's> {
    commands: Commands<'w, 's>,
    art: ResMut<'w, Art>,
    clock: ResMut<'w, Clock>,
    controls: Res<'w, Controls>,
    fonts: Res<'w, Fonts>,
    words: Res<'w, Words>,
    preferences: Res<'w, Preferences>,
    next_order: Local<'s, usize>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Described>().add_systems(Update, mount.in_set(Stage::Show));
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
        let inherited = Inherited { panel, ink: palette::IVORY, opacity: 1.0, mirrored };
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
        if inherited.mirrored {
            element.node.direction = InlineDirection::Rtl;
        }
        if let Some(control) = &element.control {
            let (hovered, pressed) = self.controls.pointer_state(entity);
            let [fill, edge, ink] = control_colours(control, hovered, pressed);
            (element.fill, element.edge, inherited.ink) = (fill, edge, ink);
            if pressed && matches!(control.act, Act::Press(_)) {
                element.transform.translation = Val2::px(0, 1);
            }
            *self.next_order += 1;
        }
        inherited.ink = element.ink.unwrap_or(inherited.ink);

        let order = (inherited.panel, *self.next_order);
        Props {
            node: element.node,
            face: self.face(element.content, *inherited),
            colours: [element.fill, element.edge, inherited.ink]
                .map(|colour| colour.with_alpha(colour.alpha() * inherited.opacity)),
            transform: element.transform,
            control: element.control.map(|control| Mounted { control, order }),
            focused: self.controls.shows_focus(entity),
        }
    }

    fn face(&mut self, content: Content, Inherited { ink, mirrored, .. }: Inherited) -> Face {
        match content {
            Content::Nothing => Face::Nothing,
            Content::Picture { picture, width } => Face::Image(self.art.get(picture, width)),
            Content::Text { text, style, centred, wraps } => {
                // Dark letters on a light ground are drawn thinner than they are.
                let is_bold = style.is_bold() || ink == palette::NIGHT;
                let font = if is_bold { &self.fonts.bold } else { &self.fonts.plain };
                let size = style.size(self.preferences.is_on(Toggle::LargeText));
                let justify = match (wraps, centred, mirrored) {
                    (true, true, _) => Justify::Center,
                    (true, false, true) => Justify::Right,
                    _ => Justify::Left,
                };
                // Arabic reaches further above and below the line.
                let leading = if wraps && self.words.is_right_to_left() { 1.45 } else { 1.28 };
                let font = TextFont::from_font_size(size).with_font(font.clone());
                Face::Text { text, font, justify, wraps, leading, shadow: style == Type::Shout }
            }
        }
    }

    fn write(&mut self, entity: Entity, old: Option<&Props>, new: &Props) {
        self.clock.keep_awake();
        let [fill, edge, ink] = new.colours;
        let ring = if new.focused { palette::IVORY } else { Color::NONE };
        let mut entity = self.commands.entity(entity);
        if old.is_none_or(|old| old.node != new.node) {
            entity.insert(new.node.clone());
        }
        entity.insert((BackgroundColor(fill), BorderColor::all(edge), new.transform));
        if let Some(control) = &new.control {
            entity.insert((control.clone(), Outline::new(px(2.5), px(2), ring)));
        }
        match &new.face {
            Face::Nothing => {}
            Face::Image(image) => {
                let image = image.clone().map_or_else(ImageNode::default, ImageNode::new);
                entity.insert(image.with_color(ink).with_mode(NodeImageMode::Stretch));
            }
            Face::Text { text, font, justify, wraps, leading, shadow } => {
                // Writing these again would shape the text again.
                if old.is_none_or(|old| old.face != new.face) {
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

impl Live {
    /// Whether this entity has the components that the element needs.
    fn can_be(&self, element: &El) -> bool {
        self.props.as_ref().is_some_and(|props| {
            props.control.is_some() == element.control.is_some()
                && matches!(
                    (&props.face, &element.content),
                    (Face::Nothing, Content::Nothing)
                        | (Face::Text { .. }, Content::Text { .. })
                        | (Face::Image(_), Content::Picture { .. })
                )
        })
    }
}

/// A control's fill, edge and ink.
fn control_colours(control: &Control, hovered: bool, pressed: bool) -> [Color; 3] {
    use palette::{
        BRASS, EDGE, HOVERED, IVORY, MUTED, NIGHT, PALE_SAFFRON, PANEL, RAISED, SAFFRON,
    };
    match control.look {
        Look::Quiet if control.act == Act::Disabled => {
            [Color::NONE, Color::NONE, MUTED.with_alpha(0.25)]
        }
        _ if control.act == Act::Disabled => [PANEL, RAISED, MUTED.with_alpha(0.45)],
        Look::Primary if pressed => [BRASS, BRASS, NIGHT],
        Look::Primary if hovered => [PALE_SAFFRON, IVORY, NIGHT],
        Look::Primary => [SAFFRON, PALE_SAFFRON, NIGHT],
        _ if pressed => [NIGHT, BRASS, IVORY],
        _ if hovered => [HOVERED, BRASS, IVORY],
        Look::Plain => [RAISED, EDGE, IVORY],
        Look::Quiet => [Color::NONE, Color::NONE, IVORY],
    }
}
