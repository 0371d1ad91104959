//! Every word on screen, from the Fluent files of the language in force.

mod bundle;
mod names;

use std::collections::BTreeSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;
use bevy::text::FontCx;
use fluent_bundle::FluentArgs;

pub use self::bundle::check_messages;
use self::bundle::{Bundle, bundle};
use self::names::Letters;
use crate::app::shell::{Fonts, LOADED, Library, Preferences, ReadAssets, Stage};
use crate::store::Language;

/// `say!(words, "key", count = 3)` is that message, with those arguments.
macro_rules! say {
    ($words:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.with($key, &fluent_bundle::FluentArgs::from_iter(
            <[(&str, fluent_bundle::FluentValue); _]>::into_iter(
                [$((stringify!($name), $value.into())),*]
            ),
        ))
    };
}
pub(crate) use say;

#[derive(Resource)]
pub struct Words {
    pub language: Language,
    pub letters: Letters,
    bundle: Bundle,
    /// For the ids of the characters.
    library: Library,
    /// The messages that were asked for and are missing or faulty. Each is logged once.
    faulty: Mutex<BTreeSet<String>>,
}

impl Words {
    pub fn is_right_to_left(&self) -> bool {
        self.language == Language::Ar
    }

    /// A message with its arguments. One that is missing shows as its key.
    pub fn with(&self, key: &str, args: &FluentArgs) -> String {
        let mut errors = Vec::new();
        let pattern = self.bundle.get_message(key).and_then(|message| message.value());
        let text = pattern.map(|text| self.bundle.format_pattern(text, Some(args), &mut errors));
        if text.is_none() || !errors.is_empty() {
            let is_new = self.faulty().insert(key.to_owned());
            if is_new {
                warn!("the message {key:?} is missing or faulty: {errors:?}");
            }
        }
        let text = text.unwrap_or(key.into());
        if self.is_right_to_left() {
            // A paragraph takes its direction from its first letter, which may be a Latin name's.
            format!("\u{200F}{}", text.replace('\n', "\n\u{200F}"))
        } else {
            text.into_owned()
        }
    }

    pub fn faulty(&self) -> MutexGuard<'_, BTreeSet<String>> {
        self.faulty.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What goes between the items of a list.
    pub fn comma(&self) -> &'static str {
        if self.is_right_to_left() { "، " } else { ", " }
    }

    pub fn has(&self, key: &str) -> bool {
        self.bundle.has_message(key)
    }

    /// The id of the character whose own profile this is. A character has a name and a face.
    pub fn regular(&self, profile: &str) -> Option<&'static str> {
        let has_name = self.has(&format!("name-{profile}"));
        self.library.drawing_id("faces", profile).filter(|_| has_name)
    }

    /// A level, or the regular whose own profile this is.
    pub fn level(&self, profile: &str) -> String {
        self.name(if self.regular(profile).is_some() { "name" } else { "level" }, profile)
    }

    /// The name of a level, a preset or a theme. One that the player has added has only its id.
    pub fn name(&self, kind: &str, id: &str) -> String {
        let key = format!("{kind}-{id}");
        if self.has(&key) { say!(self, &key) } else { id.to_owned() }
    }
}

/// The key of a variant's message, which ends in the id that `ronda-cli` prints for it.
pub fn key_of(kind: &str, variant: impl serde::Serialize) -> String {
    format!("{kind}-{}", serde_json::json!(variant).as_str().unwrap_or_default())
}

pub fn plugin(app: &mut App) {
    let follow_language =
        read_words.run_if(resource_changed::<Preferences>.and_then(language_has_changed));
    app.add_systems(ReadAssets, read_words)
        .add_systems(LOADED, fall_back_on_tifinagh)
        .add_systems(Update, follow_language.in_set(Stage::Prepare));
}

fn language_in_force(preferences: &Preferences) -> Language {
    preferences.language.unwrap_or_else(|| Language::first_of(sys_locale::get_locales()))
}

fn language_has_changed(words: Option<Res<Words>>, preferences: Res<Preferences>) -> bool {
    words.is_some_and(|words| words.language != language_in_force(&preferences))
}

fn read_words(
    mut commands: Commands,
    preferences: Res<Preferences>,
    library: Res<Library>,
    fonts: Res<Fonts>,
    loaded: Res<Assets<Font>>,
) {
    let language = language_in_force(&preferences);
    let files = [&fonts.bold, &fonts.tifinagh].into_iter().filter_map(|font| loaded.get(font));
    commands.insert_resource(Words {
        language,
        letters: Letters(files.map(|font| font.data.data().to_vec()).collect()),
        bundle: bundle(language, &library),
        library: library.clone(),
        faulty: Mutex::default(),
    });
}

/// Cairo has no Tifinagh, in which many Moroccans write their names.
fn fall_back_on_tifinagh(
    mut context: ResMut<FontCx>,
    fonts: Res<Fonts>,
    loaded: Res<Assets<Font>>,
) {
    let Some(font) = loaded.get(&fonts.tifinagh) else { return };
    let families = context.collection.register_fonts(font.data.clone(), None);
    let script = fontique::Script::from_bytes(*b"Tfng");
    context.collection.set_fallbacks(script, families.into_iter().map(|(family, _)| family));
}
