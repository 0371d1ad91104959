//! The table in its café, behind every screen.
//!
//! It is a sprite, but one that fits the window pixel for pixel is copied there instead.
//! Drawing it was over a quarter of a software renderer's frame.

use bevy::camera::CameraMainTextureUsages;
use bevy::core_pipeline::{Core2d, Core2dSystems};
use bevy::prelude::*;
use bevy::render::camera::ExtractedCamera;
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::{
    Extent3d, Origin3d, TexelCopyTextureInfo, Texture, TextureUsages,
};
use bevy::render::renderer::{RenderContext, ViewQuery};
use bevy::render::texture::GpuImage;
use bevy::render::view::{ExtractedView, ViewTarget};
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::sprite_render::{ExtractedSprites, queue_sprites};

use super::sprites::shown_if;
use crate::app::art::{Art, Picture};
use crate::app::shell::{Canvas, Stage};

/// Under everything in the room.
const FADE_DEPTH: f32 = 0.01;

#[derive(Component)]
struct Backdrop;

/// The late room while it fades in or out over the backdrop.
#[derive(Component)]
struct Fade;

/// How far the room has gone from the evening's light to a late hour's, from 0 to 1.
#[derive(Resource, Default, PartialEq)]
pub struct Lateness(pub f32);

/// The backdrop as the renderer knows it.
#[derive(Resource)]
struct BackdropCopy {
    sprite: Entity,
    /// What to copy in this frame, in place of the sprite.
    texture: Option<Texture>,
}

pub fn plugin(app: &mut App) {
    let sprite = app.world_mut().spawn((Backdrop, Sprite::from_color(Color::NONE, Vec2::ONE))).id();
    let fade = Transform::from_xyz(0.0, 0.0, FADE_DEPTH);
    app.world_mut().spawn((Fade, Sprite::default(), fade, Visibility::Hidden));
    app.init_resource::<Lateness>()
        .add_systems(Startup, allow_copies)
        .add_systems(Update, (draw, draw_fade).in_set(Stage::Animate));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer
            .insert_resource(BackdropCopy { sprite, texture: None })
            .add_systems(Render, replace_sprite.in_set(RenderSystems::Queue).before(queue_sprites))
            .add_systems(Core2d, copy.in_set(Core2dSystems::Prepass));
    }
}

fn allow_copies(mut usages: Single<&mut CameraMainTextureUsages>) {
    usages.0 |= TextureUsages::COPY_DST;
}

fn draw(
    mut backdrop: Single<&mut Sprite, With<Backdrop>>,
    mut art: ResMut<Art>,
    canvas: Res<Canvas>,
    lateness: Res<Lateness>,
) {
    let picture = if lateness.0 < 1.0 { Picture::Table } else { Picture::LateTable };
    if let Some(image) = art.get(picture, 0.0) {
        **backdrop = Sprite { image, custom_size: Some(canvas.size), ..default() };
    }
}

fn draw_fade(
    fade: Single<(&mut Sprite, &mut Visibility), With<Fade>>,
    mut art: ResMut<Art>,
    canvas: Res<Canvas>,
    lateness: Res<Lateness>,
) {
    let (mut sprite, mut visibility) = fade.into_inner();
    let is_fading = lateness.0 > 0.0 && lateness.0 < 1.0;
    let image = if is_fading { art.get(Picture::LateTable, 0.0) } else { None };
    visibility.set_if_neq(shown_if(image.is_some()));
    *sprite = Sprite {
        image: image.unwrap_or_default(),
        color: Color::WHITE.with_alpha(EaseFunction::SmoothStep.sample_clamped(lateness.0)),
        custom_size: Some(canvas.size),
        ..default()
    };
}

/// Takes the sprite out of the frame if it can be copied instead. It cannot until it has been
/// painted at the window's new size.
fn replace_sprite(
    mut backdrop: ResMut<BackdropCopy>,
    mut extracted: ResMut<ExtractedSprites>,
    images: Res<RenderAssets<GpuImage>>,
    views: Query<(&ExtractedView, &ExtractedCamera)>,
) {
    backdrop.texture = None;
    let sprites = &mut extracted.sprites;
    let Some(index) = sprites.iter().position(|sprite| sprite.main_entity == backdrop.sprite)
    else {
        return;
    };
    let Some(GpuImage { texture, .. }) = images.get(sprites[index].image_handle_id) else { return };
    let fits = views.iter().all(|(view, camera)| {
        view.target_format == texture.format()
            && camera.physical_target_size == Some(size_of_texture(texture))
    });
    if fits {
        backdrop.texture = Some(texture.clone());
        sprites.remove(index);
    }
}

fn copy(
    backdrop: Res<BackdropCopy>,
    view: ViewQuery<(&ViewTarget, &ExtractedView)>,
    mut context: RenderContext,
) {
    let Some(texture) = &backdrop.texture else { return };
    let (target, view) = view.into_inner();
    // The first pass to ask for this clears the frame, which must not happen after the copy.
    target.get_color_attachment();

    let size = size_of_texture(texture).as_ivec2();
    let mut copy_shifted = |shift: IVec2| {
        let UVec2 { x: width, y: height } = (size - shift.abs()).as_uvec2();
        context.command_encoder().copy_texture_to_texture(
            starting_at(texture, -shift),
            starting_at(target.main_texture(), shift),
            Extent3d { width, height, ..default() },
        );
    };
    copy_shifted(IVec2::ZERO);
    // A table that shakes is copied over one at rest, which fills in the edges.
    let shake = shake_in_pixels(view, size);
    if shake != IVec2::ZERO {
        copy_shifted(shake);
    }
}

/// How far the camera's shake moves the picture, right and down, in a window of this size.
fn shake_in_pixels(view: &ExtractedView, size: IVec2) -> IVec2 {
    let pixels_per_unit = view.clip_from_view.x_axis.x * size.x as f32 / 2.0;
    let camera = view.world_from_view.translation();
    let shift = Vec2::new(-camera.x, camera.y) * pixels_per_unit;
    shift.as_ivec2().clamp(-size, size)
}

fn size_of_texture(texture: &Texture) -> UVec2 {
    UVec2::new(texture.width(), texture.height())
}

/// One end of a copy. A corner outside the texture is moved onto its edge.
fn starting_at(texture: &Texture, corner: IVec2) -> TexelCopyTextureInfo<'_> {
    let UVec2 { x, y } = corner.max(IVec2::ZERO).as_uvec2();
    TexelCopyTextureInfo { origin: Origin3d { x, y, z: 0 }, ..texture.as_image_copy() }
}
