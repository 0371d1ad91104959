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

use crate::app::art::{Art, Picture};
use crate::app::shell::{Canvas, Stage};

#[derive(Component)]
struct Backdrop;

/// The backdrop as the renderer knows it.
#[derive(Resource)]
struct Shortcut {
    sprite: Entity,
    /// What to copy in this frame, in place of the sprite.
    texture: Option<Texture>,
}

pub fn plugin(app: &mut App) {
    let sprite = app.world_mut().spawn((Backdrop, Sprite::from_color(Color::NONE, Vec2::ONE))).id();
    app.add_systems(Startup, allow_copies).add_systems(Update, draw.in_set(Stage::Animate));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer
            .insert_resource(Shortcut { sprite, texture: None })
            .add_systems(Render, take_sprite.in_set(RenderSystems::Queue).before(queue_sprites))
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
) {
    if let Some(image) = art.get(Picture::Table, 0.0) {
        **backdrop = Sprite { image, custom_size: Some(canvas.size), ..default() };
    }
}

/// Until it has been painted at the window's new size, the sprite stays.
fn take_sprite(
    (mut shortcut, mut extracted): (ResMut<Shortcut>, ResMut<ExtractedSprites>),
    images: Res<RenderAssets<GpuImage>>,
    views: Query<(&ExtractedView, &ExtractedCamera)>,
) {
    let fits = |texture: &Texture| {
        views.iter().all(|(view, camera)| {
            view.target_format == texture.format()
                && camera.physical_target_size
                    == Some(UVec2::new(texture.width(), texture.height()))
        })
    };
    let place = extracted.sprites.iter().position(|it| it.main_entity == shortcut.sprite);
    let image = place.and_then(|place| images.get(extracted.sprites[place].image_handle_id));
    shortcut.texture = image.map(|image| image.texture.clone()).filter(fits);
    if let Some(place) = place.filter(|_| shortcut.texture.is_some()) {
        extracted.sprites.remove(place);
    }
}

fn copy(
    shortcut: Res<Shortcut>,
    view: ViewQuery<(&ViewTarget, &ExtractedView)>,
    mut context: RenderContext,
) {
    let Some(texture) = &shortcut.texture else { return };
    let (target, view) = view.into_inner();
    // The first pass to ask for this clears the frame, which must not happen after the copy.
    target.get_color_attachment();
    let size = IVec2::new(texture.width() as i32, texture.height() as i32);
    let pixels_a_unit = view.clip_from_view.x_axis.x * size.x as f32 / 2.0;
    let shake =
        (view.world_from_view.translation().xy() * Vec2::new(-1.0, 1.0) * pixels_a_unit).as_ivec2();
    // A table that shakes is copied over one at rest, which fills in the edges.
    for shift in
        [IVec2::ZERO].into_iter().chain((shake != IVec2::ZERO).then_some(shake.clamp(-size, size)))
    {
        let UVec2 { x: width, y: height } = (size - shift.abs()).as_uvec2();
        context.command_encoder().copy_texture_to_texture(
            corner(texture, -shift),
            corner(target.main_texture(), shift),
            Extent3d { width, height, ..default() },
        );
    }
}

fn corner(texture: &Texture, at: IVec2) -> TexelCopyTextureInfo<'_> {
    let UVec2 { x, y } = at.max(IVec2::ZERO).as_uvec2();
    TexelCopyTextureInfo { origin: Origin3d { x, y, z: 0 }, ..texture.as_image_copy() }
}
