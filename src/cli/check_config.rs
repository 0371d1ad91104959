//! `ronda-cli check-config`: the errors that the game would show for a config folder.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::Outcome;
use crate::config::{ConfigFile, NetworkConfig, config_dir, strays};
use crate::pack::{Defaults, InstalledPacks};

#[derive(clap::Args)]
pub struct Args {
    /// The folder [default: the one that the game would read]
    dir: Option<PathBuf>,
}

impl Args {
    pub fn run(self, config: Option<&Path>, out: &mut impl Write) -> Outcome {
        let dir = config_dir(self.dir.as_deref().or(config))?;
        let installed = InstalledPacks::read(&dir);
        let defaults = Defaults::with(&installed.packs(|_| true));
        let of_files = [
            defaults.animation.overlaid_from(&dir).err(),
            defaults.ai.overlaid_from(&dir).err(),
            defaults.rules.overlaid_from(&dir).err(),
            NetworkConfig::load(&dir).err(),
        ];
        let errors =
            of_files.into_iter().flatten().chain(strays(&dir)).chain(installed.errors().cloned());
        let errors: Vec<_> = errors.map(|error| error.to_string()).collect();
        if !errors.is_empty() {
            return Err(errors.join("\n").into());
        }
        writeln!(out, "{}: no errors", dir.display())?;
        Ok(())
    }
}
