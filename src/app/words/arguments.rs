//! What can be passed to a message.

use bevy::prelude::Deref;
use fluent_bundle::{FluentArgs, FluentValue};

use super::person::{Gender, Person};

/// A message's variables, from numbers, texts, people and genders.
#[derive(Default, Deref)]
pub struct Arguments<'a>(FluentArgs<'a>);

impl<'a> Arguments<'a> {
    pub fn and(mut self, name: &'a str, value: impl Argument<'a>) -> Self {
        value.add_to(&mut self.0, name);
        self
    }
}

pub trait Argument<'a> {
    /// Gives a message the variables that stand for this value.
    fn add_to(self, arguments: &mut FluentArgs<'a>, name: &'a str);
}

/// A number or a text is the variable `$name`.
impl<'a, T: Into<FluentValue<'a>>> Argument<'a> for T {
    fn add_to(self, arguments: &mut FluentArgs<'a>, name: &'a str) {
        arguments.set(name, self);
    }
}

/// A gender is `$name-is`, which is `she`, `he` or `other`.
impl<'a> Argument<'a> for Gender {
    fn add_to(self, arguments: &mut FluentArgs<'a>, name: &'a str) {
        let pronoun = match self {
            Self::Feminine => "she",
            Self::Masculine => "he",
            Self::Unknown => "other",
        };
        arguments.set(format!("{name}-is"), pronoun);
    }
}

/// A person is both, and for the viewer `$name-is` is `you`.
impl<'a> Argument<'a> for Person {
    fn add_to(self, arguments: &mut FluentArgs<'a>, name: &'a str) {
        arguments.set(name, self.name);
        if self.is_viewer {
            arguments.set(format!("{name}-is"), "you");
        } else {
            self.gender.add_to(arguments, name);
        }
    }
}
