//! What can go wrong with a file.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

/// Something that the player should be told. None of it stops the game.
///
/// Its text may quote a seed, a card or a key from a damaged file, so it must not be logged.
/// The store logs each trouble that it meets, through [`Trouble::logged`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error("{} is damaged ({cause}), and is kept as {}", path.display(), aside.display())]
    SetAside { path: PathBuf, aside: PathBuf, cause: String },
    #[error("{} is damaged ({cause}); its good lines go on, and the whole is kept as {}", path.display(), aside.display())]
    Mended { path: PathBuf, aside: PathBuf, cause: String },
    #[error("{} is being played in another copy of Ronda", path.display())]
    InUse { path: PathBuf },
    #[error("{} is from a newer version of Ronda, and is left alone", path.display())]
    Newer { path: PathBuf },
    #[error("cannot read {}: {cause}", path.display())]
    CannotRead { path: PathBuf, cause: String },
    #[error("cannot write {}: {cause}", path.display())]
    CannotWrite { path: PathBuf, cause: String },
}

impl Trouble {
    pub(super) fn newer(path: &Path) -> Self {
        Self::Newer { path: path.to_owned() }.logged()
    }

    /// The `cause` is logged, so it must not quote the file.
    pub(super) fn cannot_read(path: &Path, cause: impl ToString) -> Self {
        Self::CannotRead { path: path.to_owned(), cause: cause.to_string() }.logged()
    }

    /// Writes it to the log, without what is wrong inside a damaged file.
    #[must_use]
    pub fn logged(self) -> Self {
        match &self {
            Self::SetAside { path, aside, .. } | Self::Mended { path, aside, .. } => {
                warn_once(format!(
                    "{} is damaged, and is kept as {}",
                    path.display(),
                    aside.display()
                ));
            }
            _ => warn_once(self.to_string()),
        }
        self
    }
}

/// A full disk fails at every card, and one line says it all.
pub(super) fn warn_once(message: String) {
    static LOGGED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    let mut logged = LOGGED.lock().unwrap_or_else(PoisonError::into_inner);
    if !logged.contains(&message) {
        tracing::warn!("{message}");
        logged.insert(message);
    }
}
