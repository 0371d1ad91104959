//! Every word on screen, from the Fluent files of the language in force.

mod names;

use std::collections::BTreeSet;
use std::sync::Mutex;

use bevy::prelude::*;
use bevy::text::FontCx;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use self::names::Letters;
use crate::app::shell::{Fonts, LOADED, Library, Preferences, Stage, complain};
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

/// The messages that were asked for and are missing or faulty. Each is complained of once.
pub static FAULTY: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());

#[derive(Resource)]
pub struct Words {
    pub language: Language,
    pub letters: Letters,
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    fn new(language: Language, letters: Letters, library: &Library) -> Self {
        let code = language.code();
        let mut bundle = FluentBundle::new_concurrent(code.parse().into_iter().collect());
        for (_, text) in library.folder(&format!("locales/{code}")) {
            // A test finds any mistake in the files, so here the good messages are simply kept.
            let file = FluentResource::try_new(text.to_owned()).unwrap_or_else(|(file, _)| file);
            bundle.add_resource_overriding(file);
        }
        Self { language, letters, bundle }
    }

    pub fn is_right_to_left(&self) -> bool {
        self.language == Language::Ar
    }

    pub fn with(&self, key: &str, args: &FluentArgs) -> String {
        let mut errors = Vec::new();
        let pattern = self.bundle.get_message(key).and_then(|message| message.value());
        let text = pattern.map(|text| self.bundle.format_pattern(text, Some(args), &mut errors));
        let is_faulty = text.is_none() || !errors.is_empty();
        if is_faulty && FAULTY.lock().is_ok_and(|mut faulty| faulty.insert(key.to_owned())) {
            complain(format_args!("the message {key} is missing or faulty: {errors:?}"));
        }
        let text = text.unwrap_or(key.into());
        if self.is_right_to_left() {
            // A paragraph takes its direction from its first letter, which may be a Latin name's.
            format!("\u{200F}{}", text.replace('\n', "\n\u{200F}"))
        } else {
            text.into_owned()
        }
    }

    /// What goes between the items of a list.
    pub fn comma(&self) -> &'static str {
        if self.is_right_to_left() { "، " } else { ", " }
    }

    pub fn has(&self, key: &str) -> bool {
        self.bundle.has_message(key)
    }

    /// A level, or the regular whose own profile this is.
    pub fn level(&self, profile: &str) -> String {
        self.name(if self.has(&format!("name-{profile}")) { "name" } else { "level" }, profile)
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
    app.add_systems(LOADED, (follow_language, fall_back_on_tifinagh)).add_systems(
        Update,
        follow_language.run_if(resource_changed::<Preferences>).in_set(Stage::Prepare),
    );
}

fn follow_language(
    mut commands: Commands,
    words: Option<Res<Words>>,
    preferences: Res<Preferences>,
    (library, fonts, loaded): (Res<Library>, Res<Fonts>, Res<Assets<Font>>),
) {
    let system = || Language::first_of(sys_locale::get_locales());
    let language = preferences.language.unwrap_or_else(system);
    if words.is_none_or(|words| words.language != language) {
        let files = [&fonts.bold, &fonts.tifinagh].into_iter().filter_map(|font| loaded.get(font));
        let letters = Letters(files.map(|font| font.data.data().to_vec()).collect());
        commands.insert_resource(Words::new(language, letters, &library));
    }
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
