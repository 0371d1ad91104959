//! Saves what the window shows.

use std::fs::File;
use std::io::BufWriter;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};

use crate::app::shell::report_fatal;

#[derive(Event)]
pub struct TakePicture(pub PathBuf);

/// Where the picture that the renderer has been asked for is to go.
#[derive(Resource)]
pub struct PictureUnderWay(PathBuf);

pub fn plugin(app: &mut App) {
    app.add_observer(take);
}

fn take(picture: On<TakePicture>, mut commands: Commands) {
    commands.insert_resource(PictureUnderWay(picture.0.clone()));
    commands.spawn(Screenshot::primary_window()).observe(save);
}

fn save(captured: On<ScreenshotCaptured>, mut commands: Commands, picture: Res<PictureUnderWay>) {
    let written = write_png(captured.image.clone(), &picture.0);
    if let Err(error) = written {
        report_fatal(format_args!("{}: {error}", picture.0.display()));
        commands.write_message(AppExit::error());
    }
    commands.remove_resource::<PictureUnderWay>();
}

fn write_png(image: Image, path: &Path) -> Result<(), Box<dyn std::error::Error>> {
    let pixels = image.try_into_dynamic()?.into_rgba8();
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)?;
    }
    let file = BufWriter::new(File::create(path)?);
    let mut encoder = png::Encoder::new(file, pixels.width(), pixels.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fastest);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    Ok(writer.finish()?)
}
