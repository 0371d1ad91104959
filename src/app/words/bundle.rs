//! A language's messages, from its Fluent files.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};

use super::direction::isolate_words;
use super::person::Gender;
use crate::app::shell::Library;
use crate::store::Language;

pub type Bundle = FluentBundle<FluentResource>;

/// The messages that address a player of this gender.
pub fn bundle(language: Language, player: Gender, library: &Library) -> Bundle {
    // Fluent has no plural rules for Darija, which counts as Arabic does.
    let counts_as = if language == Language::Ary { Language::Ar } else { language };
    let mut bundle = Bundle::new_concurrent(counts_as.code().parse().into_iter().collect());
    // Fluent's own marks go round every number too, and so would split "1.8" into three.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::String(text) => isolate_words(text),
        _ => None,
    }));
    bundle
        .add_function("YOU", move |forms, _| form_for(player, forms))
        .expect("a new bundle has no function yet");

    for text in message_files(language, library.files()) {
        // The library holds only files that pass `check_messages`.
        let file = FluentResource::try_new(text.to_owned()).unwrap_or_else(|(file, _)| file);
        bundle.add_resource_overriding(file);
    }
    bundle
}

/// The texts of a language's Fluent files, from among assets by their paths. A later message takes
/// the place of an earlier one.
///
/// The regulars talk Darija to a reader of Arabic too, so Darija first reads Arabic's files of talk.
pub fn message_files<'a>(
    language: Language,
    assets: impl Iterator<Item = (&'a str, &'a str)>,
) -> Vec<&'a str> {
    let own_folder = format!("locales/{}/", language.code());
    let mut shared = Vec::new();
    let mut own = Vec::new();
    for (path, text) in assets.filter(|(path, _)| path.ends_with(".ftl")) {
        if path.starts_with(&own_folder) {
            own.push(text);
        } else if language == Language::Ary && path.starts_with("locales/ar/talk-") {
            shared.push(text);
        }
    }
    [shared, own].concat()
}

/// `YOU("Prêt", "Prête", "On y va")`: for a man, for a woman, and for anyone. With no third form,
/// the first must suit anyone.
fn form_for<'a>(player: Gender, forms: &[FluentValue<'a>]) -> FluentValue<'a> {
    let place = match player {
        Gender::Masculine => 0,
        Gender::Feminine => 1,
        Gender::Unknown => 2,
    };
    forms.get(place).or(forms.first()).cloned().unwrap_or(FluentValue::Error)
}
