//! A language's messages, from its Fluent files.

use std::path::Path;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

use crate::app::shell::Library;
use crate::config::ConfigError;
use crate::store::Language;

pub type Bundle = FluentBundle<FluentResource>;

pub fn bundle(language: Language, library: &Library) -> Bundle {
    let code = language.code();
    let mut bundle = Bundle::new_concurrent(code.parse().into_iter().collect());
    let folder = format!("locales/{code}");
    for (_, text) in library.folder(&folder).filter(|(name, _)| name.ends_with(".ftl")) {
        // The library holds only files that pass `check_messages`.
        let file = FluentResource::try_new(text.to_owned()).unwrap_or_else(|(file, _)| file);
        bundle.add_resource_overriding(file);
    }
    bundle
}

/// Whether a text is a Fluent file with no mistake.
pub fn check_messages(path: &Path, text: &str) -> Result<(), ConfigError> {
    let Err((_, errors)) = FluentResource::try_new(text.to_owned()) else { return Ok(()) };
    let Some(first) = errors.first() else { return Ok(()) };
    // The parser may notice a mistake only on a later line, so name that of its message.
    let start = first.slice.as_ref().unwrap_or(&first.pos).start;
    let line = text.bytes().take(start).filter(|&byte| byte == b'\n').count() + 1;
    Err(ConfigError::new(path, Some(line), first))
}
