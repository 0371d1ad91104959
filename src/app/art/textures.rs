//! Textures of the pictures. They are painted in the background, and again when the window's
//! size or the theme changes, so they are always sharp and never cost a frame.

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

use super::paint::Painter;
use super::picture::Picture;
use super::themes::{Themes, Venue};
use crate::app::shell::{Canvas, Clock, LOADED, Library, Preferences, Stage, asset_id};

#[derive(Resource, Default)]
pub struct Art {
    /// By picture and width. The widths in use are a few constants, so this stays small.
    textures: HashMap<(Picture, u16), Texture>,
}

#[derive(Default)]
struct Texture {
    /// `None` until it is first painted.
    image: Option<Handle<Image>>,
    /// The size, theme and back last asked for.
    order: (UVec2, String, Option<&'static str>),
    painting: Option<Task<Option<Image>>>,
}

impl Art {
    /// The texture of a picture that is shown so wide, if it has been painted yet.
    pub fn get(&mut self, picture: Picture, width: f32) -> Option<Handle<Image>> {
        let image = self.textures.entry((picture, width as u16)).or_default().image.clone();
        // A face keeps another expression until the new one has been painted.
        image.or_else(|| {
            let Picture::Portrait(face, _) = picture else { return None };
            let is_same = |other| matches!(other, (Picture::Portrait(id, _), w) if (id, w) == (face, width as u16));
            self.textures.iter().filter(|(key, _)| is_same(**key)).find_map(|(_, it)| it.image.clone())
        })
    }

    /// Whether every picture that has been asked for has a texture.
    pub fn is_ready(&self) -> bool {
        self.textures.values().all(|texture| texture.image.is_some())
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Art>()
        .init_resource::<Venue>()
        .insert_resource(ClearColor(super::palette::NIGHT))
        .add_systems(LOADED, (read_themes, set_window_icon).chain())
        .add_systems(Update, paint.in_set(Stage::Show));
}

fn read_themes(mut commands: Commands, library: Res<Library>) {
    commands.insert_resource(Themes::new(&library));
}

fn paint(
    mut art: ResMut<Art>,
    mut images: ResMut<Assets<Image>>,
    mut clock: ResMut<Clock>,
    (canvas, venue): (Res<Canvas>, Res<Venue>),
    (library, themes, preferences): (Res<Library>, Res<Themes>, Res<Preferences>),
) {
    let theme = themes.get(venue.0.unwrap_or(&preferences.theme));
    let chosen = venue.0.or(preferences.card_back.as_deref()).unwrap_or(&theme.id);
    let back = asset_id("cards/backs", chosen);
    for (&(picture, width), texture) in &mut art.textures {
        if let Some(painting) = &mut texture.painting {
            clock.keep_awake();
            let Some(image) = check_ready(painting) else { continue };
            texture.painting = None;
            let handle = texture.image.get_or_insert_with(|| images.reserve_handle());
            images.insert(&*handle, image.unwrap_or_else(Image::transparent)).ok();
        }
        let size = if picture == Picture::Table { canvas.size } else { picture.size(width.into()) };
        let pixels = canvas.pixels(size);
        let colours = if picture.follows_theme() { theme.id.as_str() } else { "" };
        let back = back.filter(|_| picture == Picture::Back);
        if (pixels, colours, back) != (texture.order.0, &texture.order.1, texture.order.2) {
            texture.order = (pixels, colours.to_owned(), back);
            let painter = Painter {
                library: library.clone(),
                theme: theme.clone(),
                back,
                density: canvas.density,
            };
            let work =
                async move { painter.paint(picture, pixels).map(|art| texture_of(picture, &art)) };
            texture.painting = Some(AsyncComputeTaskPool::get().spawn(work));
            clock.keep_awake();
        }
    }
}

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
    let image = Image::new(
        Extent3d { width: pixmap.width(), height: pixmap.height(), depth_or_array_layers: 1 },
        TextureDimension::D2,
        straight_rgba(pixmap),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    );
    // The table is shown pixel for pixel, and filtering it would slow a software renderer.
    let sampler = if picture == Picture::Table { ImageSampler::nearest() } else { default() };
    Image { sampler, ..image }
}

/// The marker keeps this on the main thread, where the windows are.
fn set_window_icon(_: NonSendMarker, library: Res<Library>, themes: Res<Themes>) {
    const SIDE: u32 = 64;
    let painter =
        Painter { library: library.clone(), theme: themes[0].clone(), back: None, density: 1.0 };
    let pixmap = painter.paint(Picture::Icon("app"), UVec2::splat(SIDE));
    let icon = pixmap
        .and_then(|pixmap| winit::window::Icon::from_rgba(straight_rgba(&pixmap), SIDE, SIDE).ok());
    WINIT_WINDOWS.with_borrow(|open| {
        open.windows.values().for_each(|window| window.set_window_icon(icon.clone()));
    });
}
