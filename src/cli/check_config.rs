//! `ronda-cli check-config`: the errors that the game would show for a config folder.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::Outcome;
use crate::config::{
    AiConfig, AnimationConfig, ConfigFile, NetworkConfig, RulesConfig, config_dir,
};

#[derive(clap::Args)]
pub struct Args {
    /// The folder [default: the one that the game would read]
    dir: Option<PathBuf>,
}

impl Args {
    pub fn run(self, config: Option<&Path>, out: &mut impl Write) -> Outcome {
        let dir = config_dir(self.dir.as_deref().or(config))?;
        let errors = [
            AnimationConfig::load(&dir).err(),
            AiConfig::load(&dir).err(),
            RulesConfig::load(&dir).err(),
            NetworkConfig::load(&dir).err(),
        ];
        let errors: Vec<_> = errors.iter().flatten().map(ToString::to_string).collect();
        if !errors.is_empty() {
            return Err(errors.join("\n").into());
        }
        writeln!(out, "{}: no errors", dir.display())?;
        Ok(())
    }
}
