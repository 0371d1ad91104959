//! Every word on screen, from the Fluent files of the language in force.

use bevy::prelude::*;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::app::shell::{Library, Preferences, Screen, Stage};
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
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    pub fn new(language: Language, library: &Library) -> Self {
        let code = language.code();
        let mut bundle = FluentBundle::new_concurrent(code.parse().into_iter().collect());
        for (_, text) in library.folder(&format!("locales/{code}")) {
            // A test finds any mistake in the files, so here the good messages are simply kept.
            let file = FluentResource::try_new(text.to_owned()).unwrap_or_else(|(file, _)| file);
            bundle.add_resource_overriding(file);
        }
        Self { language, bundle }
    }

    pub fn is_right_to_left(&self) -> bool {
        self.language == Language::Ar
    }

    pub fn with(&self, key: &str, args: &FluentArgs) -> String {
        let mut errors = Vec::new();
        let pattern = self.bundle.get_message(key).and_then(|message| message.value());
        let text = pattern.map(|text| self.bundle.format_pattern(text, Some(args), &mut errors));
        if cfg!(test) {
            assert!(text.is_some() && errors.is_empty(), "message {key}: {errors:?}");
        }
        let text = text.unwrap_or(key.into());
        if self.is_right_to_left() {
            // A paragraph takes its direction from its first letter, which may be a Latin name's.
            format!("\u{200F}{}", text.replace('\n', "\n\u{200F}"))
        } else {
            text.into_owned()
        }
    }

    /// The name of a level, a preset or a theme. One that the player has added has only its id.
    pub fn name(&self, kind: &str, id: &str) -> String {
        let key = format!("{kind}-{id}");
        if self.bundle.has_message(&key) { say!(self, &key) } else { id.to_owned() }
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Loading), follow_language).add_systems(
        Update,
        follow_language.run_if(resource_changed::<Preferences>).in_set(Stage::Prepare),
    );
}

fn follow_language(
    mut commands: Commands,
    words: Option<Res<Words>>,
    preferences: Res<Preferences>,
    library: Res<Library>,
) {
    let system = || Language::first_of(sys_locale::get_locales());
    let language = preferences.language.unwrap_or_else(system);
    if words.is_none_or(|words| words.language != language) {
        commands.insert_resource(Words::new(language, &library));
    }
}
