//! How a player's file is laid over the built-in one, field by field, so that whatever it leaves
//! out keeps its default and the defaults are written only once.

use serde::de::DeserializeOwned;

/// A value that a file can change in part.
pub trait Overlay {
    /// What a file says about it.
    type Patch: DeserializeOwned;

    fn overlay(&mut self, patch: Self::Patch);

    /// Adds each value within it, under this path.
    fn list(&self, path: &str, fields: &mut Vec<Field>);

    fn fields(&self) -> Vec<Field> {
        let mut fields = Vec::new();
        self.list("", &mut fields);
        fields
    }
}

/// One value of a file, as it is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    /// Such as `moves.deal.seconds`.
    pub path: String,
    pub value: String,
}

pub(super) fn path_to(path: &str, name: &str) -> String {
    if path.is_empty() { name.to_owned() } else { format!("{path}.{name}") }
}

/// Declares values that a file replaces whole. They are shown by `Debug`, or by the function given.
macro_rules! leaves {
    ($leaf:ty $(| $most:ident)? => $show:expr) => {
        impl$(<const $most: u16>)? $crate::config::overlay::Overlay for $leaf {
            type Patch = Self;

            fn overlay(&mut self, patch: Self) {
                *self = patch;
            }

            fn list(&self, path: &str, fields: &mut Vec<$crate::config::overlay::Field>) {
                let show = $show;
                fields.push($crate::config::overlay::Field { path: path.to_owned(), value: show(self) });
            }
        }
    };
    ($($leaf:ty),+) => {$(
        leaves!($leaf => |value| format!("{value:?}"));
    )+};
}

/// Declares a struct whose every field is optional in a file, and where unknown ones are errors.
macro_rules! section {
    ($(#[$meta:meta])* pub struct $name:ident { $($(#[$doc:meta])* $field:ident: $kind:ty,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct $name {
            $($(#[$doc])* pub $field: $kind,)+
        }

        // A scope of its own, so that every section's patch can have the same name.
        const _: () = {
            use $crate::config::overlay::{Field, Overlay, path_to};

            #[derive(serde::Deserialize)]
            #[serde(deny_unknown_fields)]
            pub struct Section {
                $($field: Option<<$kind as Overlay>::Patch>,)+
            }

            impl Overlay for $name {
                type Patch = Section;
                fn overlay(&mut self, patch: Section) {
                    $(if let Some(value) = patch.$field {
                        self.$field.overlay(value);
                    })+
                }

                fn list(&self, path: &str, fields: &mut Vec<Field>) {
                    $(self.$field.list(&path_to(path, stringify!($field)), fields);)+
                }
            }
        };
    };
}

pub(super) use {leaves, section};
