//! The values in force, beside the built-in ones.

use std::sync::LazyLock;

use bevy::prelude::*;

use crate::app::shell::Tuning;
use crate::config::{
    AiConfig, AnimationConfig, ConfigFile, Field, NetworkConfig, Overlay, RulesConfig,
};
use crate::pack::Defaults;

pub struct Value {
    pub field: Field,
    /// Whether a file or a pack has changed it.
    pub is_changed: bool,
}

pub struct FileValues {
    pub name: &'static str,
    pub values: Vec<Value>,
    /// How many the player's own file changes or adds.
    pub own_changes: usize,
}

#[derive(Resource, Default)]
pub struct Values(pub Vec<FileValues>);

impl Values {
    /// Those of a file whose paths are this one, or begin with it.
    pub fn under<'a>(&'a self, file: &'a str, path: &'a str) -> impl Iterator<Item = &'a Value> {
        let values = self.0.iter().filter(move |it| it.name == file).flat_map(|it| &it.values);
        values.filter(move |value| {
            value
                .field
                .path
                .strip_prefix(path)
                .is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        })
    }
}

impl Value {
    /// The last part of its path.
    pub fn name(&self) -> &str {
        self.field.path.rsplit('.').next().unwrap_or_default()
    }
}

pub fn list(mut values: ResMut<Values>, tuning: Res<Tuning>) {
    static ANIMATION: LazyLock<Vec<Field>> = LazyLock::new(|| AnimationConfig::built_in().fields());
    static AI: LazyLock<Vec<Field>> = LazyLock::new(|| AiConfig::original().fields());
    static RULES: LazyLock<Vec<Field>> = LazyLock::new(|| RulesConfig::built_in().fields());
    static NETWORK: LazyLock<Vec<Field>> = LazyLock::new(|| NetworkConfig::built_in().fields());
    // As a run condition, this would miss a change that is made while the workshop is closed.
    if !tuning.is_changed() {
        return;
    }
    let defaults = Defaults::with(&tuning.packs);
    values.0 = vec![
        beside(&tuning.animation, &ANIMATION, &defaults.animation.fields()),
        beside(&tuning.ai, &AI, &defaults.ai.fields()),
        beside(&tuning.rules, &RULES, &defaults.rules.fields()),
        beside(&tuning.network, &NETWORK, &NETWORK),
    ];
}

fn beside<T: ConfigFile>(in_force: &T, built_in: &[Field], with_packs: &[Field]) -> FileValues {
    let fields = in_force.fields();
    let own_changes = fields.iter().filter(|field| !with_packs.contains(field)).count();
    let compare = |field| Value { is_changed: !built_in.contains(&field), field };
    FileValues { name: T::NAME, values: fields.into_iter().map(compare).collect(), own_changes }
}
