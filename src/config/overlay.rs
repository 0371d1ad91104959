//! How a player's file is laid over the built-in one, field by field, so that whatever it leaves
//! out keeps its default and the defaults are written only once.

use serde::de::DeserializeOwned;

/// A value that a file can change in part.
pub trait Overlay {
    /// What a file says about it.
    type Patch: DeserializeOwned;

    fn overlay(&mut self, patch: Self::Patch);
}

/// Declares values that a file replaces whole.
macro_rules! leaves {
    ($($leaf:ty),+) => {$(
        impl $crate::config::overlay::Overlay for $leaf {
            type Patch = Self;
            fn overlay(&mut self, patch: Self) {
                *self = patch;
            }
        }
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
            use $crate::config::overlay::Overlay;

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
            }
        };
    };
}

pub(super) use {leaves, section};
