//! Textures of the pictures. They are painted in the background, and again when the window's
//! size, the theme or a drawing changes, so they are always sharp and never cost a frame.

use std::collections::BTreeSet;

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::NonSendMarker;
use bevy::image::ImageSampler;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use bevy::winit::WINIT_WINDOWS;
use resvg::tiny_skia::Pixmap;

use super::ink::{Ink, bleed};
use super::paint::paint;
use super::painter::Painter;
use super::picture::Picture;
use super::themes::{Themes, Venue};
use crate::app::shell::{Canvas, Clock, LOADED, Library, Preferences, ReadAssets, Stage};

#[derive(Resource, Default)]
pub struct Art {
    /// The widths in use are a few constants, so this stays small.
    textures: HashMap<Key, Texture>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    picture: Picture,
    width: u16,
}

#[derive(Default)]
struct Texture {
    /// `None` until it is first painted.
    image: Option<Handle<Image>>,
    /// How it has been painted or is being painted, unless that is out of date.
    style: Option<Style>,
    ink: Ink,
    /// The paths of the files that it was painted from.
    sources: BTreeSet<String>,
    painting: Option<Task<Painted>>,
}

impl Texture {
    fn has_changed(&self, before: &Library, now: &Library) -> bool {
        self.sources.iter().any(|path| !now.agrees_with(before, path))
    }
}

struct Painted {
    image: Image,
    ink: Ink,
    sources: BTreeSet<String>,
    /// As it was when the painting began.
    library: Library,
}

impl Painted {
    /// A picture that cannot be painted is clear.
    fn by(painter: Painter, picture: Picture, pixels: UVec2) -> Self {
        let pixmap = paint(&painter, picture, pixels);
        let (image, ink) = match pixmap {
            Some(pixmap) => (texture_of(picture, &pixmap), Ink::of(&pixmap)),
            None => (Image::transparent(), Ink::default()),
        };
        Self { image, ink, sources: painter.sources.into_inner(), library: painter.library }
    }
}

/// What a picture's pixels depend on, beside the drawings.
#[derive(PartialEq)]
struct Style {
    pixels: UVec2,
    theme: Option<String>,
    back: Option<&'static str>,
}

impl Art {
    /// The texture of a picture that is shown so wide, if it has been painted yet.
    pub fn get(&mut self, picture: Picture, width: f32) -> Option<Handle<Image>> {
        let key = Key { picture, width: width as u16 };
        let image = self.textures.entry(key).or_default().image.clone();
        image.or_else(|| self.same_face(key))
    }

    /// Frees a large picture that is no longer shown.
    pub fn forget(&mut self, picture: Picture) {
        self.textures.retain(|key, _| key.picture != picture);
    }

    /// The same, with the part of it that is not clear.
    pub fn get_inked(&mut self, picture: Picture, width: f32) -> Option<(Handle<Image>, Ink)> {
        let texture = self.textures.entry(Key { picture, width: width as u16 }).or_default();
        Some((texture.image.clone()?, texture.ink))
    }

    /// Frees the textures of a figure that has left.
    pub fn forget_figure(&mut self, face: &str) {
        self.textures.retain(|key, _| !matches!(key.picture, Picture::Figure(id, _) if id == face));
    }

    /// A face keeps another expression until the new one has been painted.
    fn same_face(&self, key: Key) -> Option<Handle<Image>> {
        let Picture::Portrait(face, _) = key.picture else { return None };
        self.textures.iter().find_map(|(other, texture)| match other.picture {
            Picture::Portrait(id, _) if id == face && other.width == key.width => {
                texture.image.clone()
            }
            _ => None,
        })
    }

    /// Whether every picture that has been asked for has a texture.
    pub fn is_ready(&self) -> bool {
        self.textures.values().all(|texture| texture.image.is_some())
    }

    /// Whether any picture is being painted, for the first time or again.
    pub fn is_painting(&self) -> bool {
        self.textures.values().any(|texture| texture.painting.is_some())
    }

    #[cfg(test)]
    pub fn being_painted_again(&self) -> Vec<Picture> {
        let is_repainted =
            |texture: &Texture| texture.image.is_some() && texture.painting.is_some();
        self.textures
            .iter()
            .filter(|(_, it)| is_repainted(it))
            .map(|(key, _)| key.picture)
            .collect()
    }

    /// Blocks until the next frame can collect every picture that is being painted.
    #[cfg(test)]
    pub fn finish_paintings(&self) {
        for painting in self.textures.values().filter_map(|texture| texture.painting.as_ref()) {
            while !painting.is_finished() {
                std::thread::sleep(std::time::Duration::from_millis(1));
            }
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Art>()
        .init_resource::<Venue>()
        .insert_resource(ClearColor(super::palette::NIGHT))
        .add_systems(ReadAssets, (read_themes, outdate_textures))
        .add_systems(LOADED, set_window_icon)
        .add_systems(Update, (collect_paintings, start_paintings).chain().in_set(Stage::Show));
}

fn read_themes(mut commands: Commands, library: Res<Library>) {
    match Themes::read(library.text(Themes::PATH)) {
        Ok(mut themes) => {
            for (id, table) in &library.additions().tables {
                themes.add(id, table);
            }
            commands.insert_resource(themes);
        }
        Err(error) => error!("{error}"),
    }
}

/// Only what a save has changed is painted again, or the one new drawing would wait for the rest.
fn outdate_textures(mut art: ResMut<Art>, library: Res<Library>, mut before: Local<Library>) {
    let have_themes_changed = !library.agrees_with(&before, Themes::PATH)
        || library.additions().tables != before.additions().tables;
    for texture in art.textures.values_mut() {
        if have_themes_changed || texture.has_changed(&before, &library) {
            texture.style = None;
        }
    }
    *before = library.clone();
}

fn collect_paintings(
    mut art: ResMut<Art>,
    mut images: ResMut<Assets<Image>>,
    mut clock: ResMut<Clock>,
    library: Res<Library>,
) -> Result {
    for texture in art.textures.values_mut() {
        let Some(painting) = &mut texture.painting else { continue };
        clock.keep_awake();
        let Some(painted) = check_ready(painting) else { continue };
        texture.painting = None;
        texture.ink = painted.ink;
        texture.sources = painted.sources;
        // A file may have been saved meanwhile.
        if texture.has_changed(&painted.library, &library) {
            texture.style = None;
        }
        let handle = texture.image.get_or_insert_with(|| images.reserve_handle());
        images.insert(&*handle, painted.image)?;
    }
    Ok(())
}

fn start_paintings(
    mut art: ResMut<Art>,
    mut clock: ResMut<Clock>,
    canvas: Res<Canvas>,
    venue: Res<Venue>,
    library: Res<Library>,
    themes: Res<Themes>,
    preferences: Res<Preferences>,
) {
    let theme = themes.shown(&venue, &preferences);
    let chosen_back = venue.0.as_deref().or(preferences.card_back.as_deref()).unwrap_or(&theme.id);
    let back = library.drawing_id("cards/backs", chosen_back);

    let idle = art.textures.iter_mut().filter(|(_, texture)| texture.painting.is_none());
    for (&Key { picture, width }, texture) in idle {
        let size = if picture.fills_window() { canvas.size } else { picture.size(width.into()) };
        let pixels = canvas.pixels(size);
        let style = Some(Style {
            pixels,
            theme: picture.follows_theme().then(|| theme.id.clone()),
            back: back.filter(|_| picture == Picture::Back),
        });
        if texture.style == style {
            continue;
        }
        let own_theme =
            if let Picture::TableOf(place) = picture { (**themes).get(place) } else { None };
        let painter = Painter {
            library: library.clone(),
            theme: own_theme.unwrap_or(theme).clone(),
            back,
            density: canvas.density,
            sources: default(),
        };
        texture.style = style;
        let painting = async move { Painted::by(painter, picture, pixels) };
        texture.painting = Some(AsyncComputeTaskPool::get().spawn(painting));
        clock.keep_awake();
    }
}

/// The pixels with their colour not multiplied by their alpha, as Bevy and winit expect them.
fn straight_rgba(pixmap: &Pixmap) -> Vec<u8> {
    let mut rgba = pixmap.data().to_vec();
    for (bytes, pixel) in rgba.chunks_exact_mut(4).zip(pixmap.pixels()) {
        if !pixel.is_opaque() {
            let pixel = pixel.demultiply();
            bytes.copy_from_slice(&[pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]);
        }
    }
    rgba
}

fn texture_of(picture: Picture, pixmap: &Pixmap) -> Image {
    let mut rgba = straight_rgba(pixmap);
    if matches!(picture, Picture::Figure(..)) {
        bleed(&mut rgba, pixmap.width() as usize);
    }
    let image = Image::new(
        Extent3d { width: pixmap.width(), height: pixmap.height(), depth_or_array_layers: 1 },
        TextureDimension::D2,
        rgba,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    );
    // The table is shown pixel for pixel, and filtering it would slow a software renderer.
    let sampler = if picture.fills_window() { ImageSampler::nearest() } else { default() };
    Image { sampler, ..image }
}

/// The marker keeps this on the main thread, where the windows are.
fn set_window_icon(_: NonSendMarker, library: Res<Library>, themes: Res<Themes>) {
    const SIDE: u32 = 64;
    let painter = Painter {
        library: library.clone(),
        theme: themes[0].clone(),
        back: None,
        density: 1.0,
        sources: default(),
    };
    let pixmap = paint(&painter, Picture::Icon("app"), UVec2::splat(SIDE));
    let icon = pixmap
        .and_then(|pixmap| winit::window::Icon::from_rgba(straight_rgba(&pixmap), SIDE, SIDE).ok());
    WINIT_WINDOWS.with_borrow(|open| {
        for window in open.windows.values() {
            window.set_window_icon(icon.clone());
        }
    });
}
