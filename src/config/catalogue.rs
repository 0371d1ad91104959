//! Named entries in the order of their file: AI profiles, and presets of house rules.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, Visitor};

use super::Name;
use super::overlay::{Field, Overlay, path_to};

/// The most entries that one file may name.
const MAX_ENTRIES: usize = 100;

/// Named entries. A file changes those that exist and adds the others.
#[derive(Clone, Debug, PartialEq)]
pub struct Catalogue<T>(Vec<(Name, T)>);

impl<T> IntoIterator for Catalogue<T> {
    type Item = (Name, T);
    type IntoIter = std::vec::IntoIter<(Name, T)>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<T> Default for Catalogue<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Catalogue<T> {
    pub fn get(&self, wanted: &str) -> Option<&T> {
        self.iter().find(|(name, _)| name.as_str() == wanted).map(|(_, entry)| entry)
    }

    /// Adds an entry that it does not have.
    pub fn push(&mut self, name: Name, entry: T) {
        self.0.push((name, entry));
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Name, &T)> + Clone {
        self.0.iter().map(|(name, entry)| (name, entry))
    }
}

impl<T: Overlay + Clone + Default> Overlay for Catalogue<T> {
    type Patch = Catalogue<T::Patch>;

    fn overlay(&mut self, patch: Self::Patch) {
        // A new entry starts from the first built-in one.
        let template = self.0.first().map(|(_, entry)| entry.clone()).unwrap_or_default();
        for (name, patch) in patch.0 {
            match self.0.iter_mut().find(|(known, _)| *known == name) {
                Some((_, entry)) => entry.overlay(patch),
                None => {
                    let mut entry = template.clone();
                    entry.overlay(patch);
                    self.0.push((name, entry));
                }
            }
        }
    }

    fn list(&self, path: &str, fields: &mut Vec<Field>) {
        for (name, entry) in &self.0 {
            entry.list(&path_to(path, name), fields);
        }
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Catalogue<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Entries<T>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>> Visitor<'de> for Entries<T> {
            type Value = Catalogue<T>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a map such as { \"name\": … }")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
                let mut entries = Catalogue::default();
                while let Some(name) = map.next_key::<Name>()? {
                    if entries.get(&name).is_some() {
                        return Err(A::Error::custom(format!(
                            "{:?} is given twice",
                            name.as_str()
                        )));
                    }
                    if entries.0.len() == MAX_ENTRIES {
                        let cause = format!("the limit is {MAX_ENTRIES} entries");
                        return Err(A::Error::custom(cause));
                    }
                    entries.0.push((name, map.next_value()?));
                }
                Ok(entries)
            }
        }

        deserializer.deserialize_map(Entries(PhantomData))
    }
}
