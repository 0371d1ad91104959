//! The workshop's page of files: which are in force, and what is wrong with any.

use bevy::prelude::*;

use super::values::{FileValues, Values};
use crate::app::art::palette;
use crate::app::hud::file_error;
use crate::app::shell::{AssetLayers, ConfigAction, Tuning};
use crate::app::widgets::{El, Look, TextStyle, aside, button, ruled_line};
use crate::app::words::{Words, say};
use crate::config::ConfigError;

pub fn files_page(words: &Words, tuning: &Tuning, values: &Values, assets: &AssetLayers) -> El {
    let folder = aside(words.letters.drawable(&tuning.dir.display().to_string())).unmirrored();
    let files = values.0.iter().map(|file| file_row(words, tuning, file));
    let errors = tuning.errors.iter().cloned().chain(assets.errors());
    El::column(6.0).with([folder]).with(files).with(errors.map(|error| error_row(words, &error)))
}

fn file_row(words: &Words, tuning: &Tuning, file: &FileValues) -> El {
    let changed = file.own_changes;
    let is_broken = tuning
        .errors
        .iter()
        .any(|error| error.path.file_name().is_some_and(|name| name == file.name));
    let state = match (is_broken, changed) {
        (true, _) => El::prose(say!(words, "file-broken"), TextStyle::Body).ink(palette::RED_INK),
        (false, 0) => El::prose(say!(words, "file-defaults"), TextStyle::Body),
        (false, count) => El::prose(say!(words, "file-changed", count = count), TextStyle::Body),
    };
    let reset = (is_broken || changed > 0)
        .then(|| button(Look::Ink, say!(words, "file-reset"), ConfigAction::Reset(file.name)));
    let name = El::row(0.0).width(190.0).with([El::label(file.name, TextStyle::Strong)]);
    El::row(12.0)
        .min_height(44.0)
        .grouped(file.name.to_owned())
        .with([name, state.grow()])
        .with(reset)
}

pub fn error_row(words: &Words, error: &ConfigError) -> El {
    let row = El::row(12.0)
        .with([El::icon("warning", 26.0).ink(palette::RED_INK), file_error(words, error).grow()]);
    El::column(6.0).with([ruled_line(), row])
}
