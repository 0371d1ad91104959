//! Every word on screen, from the Fluent files of the language in force.

mod arguments;
mod bundle;
mod direction;
mod names;
mod person;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;
use bevy::text::FontCx;
use fluent_bundle::FluentArgs;

pub use self::arguments::Arguments;
#[cfg(test)]
pub use self::bundle::message_files;
use self::bundle::{Bundle, bundle};
use self::names::Letters;
pub use self::person::{Gender, Person, check_gender};
use crate::app::shell::{Fonts, LOADED, Library, Preferences, ReadAssets, Stage};
use crate::store::Language;

/// `say!(words, "key", count = 3)` is that message, with those [`Arguments`].
macro_rules! say {
    ($words:expr, $key:expr $(,)?) => {
        $words.with($key, &fluent_bundle::FluentArgs::new())
    };
    ($words:expr, $key:expr $(, $name:ident = $value:expr)+ $(,)?) => {
        $words.with($key, &$crate::app::words::Arguments::default()
            $(.and(stringify!($name), $value))+
        )
    };
}
pub(crate) use say;

#[derive(Resource)]
pub struct Words {
    pub language: Language,
    pub letters: Letters,
    /// That of the portrait that the player has chosen.
    pub player_gender: Gender,
    /// Every language, in the order in which to offer them. In Morocco, Darija is first.
    pub languages_on_offer: [Language; 4],
    bundle: Bundle,
    /// By the id of a face.
    genders: BTreeMap<String, Gender>,
    /// For the ids of the characters.
    library: Library,
    /// The messages that were asked for and are missing or faulty. Each is logged once.
    faulty: Mutex<BTreeSet<String>>,
}

impl Words {
    pub fn is_right_to_left(&self) -> bool {
        self.language.is_right_to_left()
    }

    /// A message with its arguments. One that is missing shows as its key.
    pub fn with(&self, key: &str, args: &FluentArgs) -> String {
        let mut errors = Vec::new();
        let pattern = self.bundle.get_message(key).and_then(|message| message.value());
        if let Some(own_words) = self.library.own_words(key).filter(|_| pattern.is_none()) {
            return self.letters.drawable(own_words);
        }
        let mut text = String::new();
        match pattern {
            // `format_pattern` would isolate the whole message, as if it were an argument.
            Some(pattern) => self
                .bundle
                .write_pattern(&mut text, pattern, Some(args), &mut errors)
                .expect("a string takes any text"),
            None => text += key,
        }
        if pattern.is_none() || !errors.is_empty() {
            let is_new = self.faulty().insert(key.to_owned());
            if is_new {
                warn!("the message {key:?} is missing or faulty: {errors:?}");
            }
        }
        if self.is_right_to_left() { direction::right_to_left_message(&text) } else { text }
    }

    /// Any text, with the marks that it needs to be drawn among this language's words.
    pub fn for_drawing(&self, text: String) -> String {
        if self.is_right_to_left() { direction::right_to_left_label(&text) } else { text }
    }

    pub fn faulty(&self) -> MutexGuard<'_, BTreeSet<String>> {
        self.faulty.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What goes between the items of a list.
    pub fn comma(&self) -> &'static str {
        if self.is_right_to_left() { "، " } else { ", " }
    }

    pub fn has(&self, key: &str) -> bool {
        self.bundle.has_message(key) || self.library.own_words(key).is_some()
    }

    /// The id of the character whose own profile this is. A character has a name and a face.
    pub fn regular(&self, profile: &str) -> Option<&'static str> {
        let has_name = self.has(&format!("name-{profile}"));
        self.library.drawing_id("faces", profile).filter(|_| has_name)
    }

    /// The gender of a regular or a portrait. An emblem has none.
    pub fn gender_of(&self, face: &str) -> Gender {
        self.genders.get(face).copied().unwrap_or_default()
    }

    /// A regular, to name in a message.
    pub fn character(&self, id: &str) -> Person {
        Person { name: self.name("name", id), gender: self.gender_of(id), is_viewer: false }
    }

    /// A level, or the regular whose own profile this is.
    pub fn level(&self, profile: &str) -> String {
        self.name(if self.regular(profile).is_some() { "name" } else { "level" }, profile)
    }

    /// The name of a level, a preset or a theme. One that the player has added has only its id.
    pub fn name(&self, kind: &str, id: &str) -> String {
        let key = format!("{kind}-{id}");
        let name = self.has(&key).then(|| say!(self, &key));
        // A pack's name may be in a script that the fonts lack.
        let is_a_title = matches!(kind, "name" | "theme");
        let name = name.filter(|name| !is_a_title || self.letters.visible_name(name).is_some());
        name.unwrap_or_else(|| id.to_owned())
    }
}

/// A number with its sign.
pub fn signed(number: i32) -> String {
    if number == 0 { "0".to_owned() } else { format!("{number:+}").replace('-', "−") }
}

/// The key of a variant's message, which ends in the id that `ronda-cli` prints for it.
pub fn key_of(kind: &str, variant: impl serde::Serialize) -> String {
    format!("{kind}-{}", id_of(variant))
}

/// That id alone, for a message to select on.
pub fn id_of(variant: impl serde::Serialize) -> String {
    serde_json::json!(variant).as_str().unwrap_or_default().to_owned()
}

pub fn plugin(app: &mut App) {
    let follow_preferences =
        read_words.run_if(resource_changed::<Preferences>.and_then(words_are_outdated));
    app.add_systems(ReadAssets, read_words)
        .add_systems(LOADED, fall_back_on_tifinagh)
        .add_systems(Update, follow_preferences.in_set(Stage::Prepare));
}

fn language_in_force(preferences: &Preferences) -> Language {
    preferences.language.unwrap_or_else(|| Language::first_of(sys_locale::get_locales()))
}

fn words_are_outdated(words: Option<Res<Words>>, preferences: Res<Preferences>) -> bool {
    let Some(words) = words else { return false };
    words.language != language_in_force(&preferences)
        || words.player_gender != words.gender_of(&preferences.portrait)
}

fn read_words(
    mut commands: Commands,
    preferences: Res<Preferences>,
    library: Res<Library>,
    fonts: Res<Fonts>,
    loaded: Res<Assets<Font>>,
) {
    let language = language_in_force(&preferences);
    let genders = person::genders(&library);
    let player_gender = genders.get(&preferences.portrait).copied().unwrap_or_default();
    let files = [&fonts.bold, &fonts.tifinagh].into_iter().filter_map(|font| loaded.get(font));
    commands.insert_resource(Words {
        language,
        letters: Letters::of(files.map(|font| font.data.data())),
        player_gender,
        languages_on_offer: Language::on_offer(sys_locale::get_locales()),
        bundle: bundle(language, player_gender, &library),
        genders,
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
