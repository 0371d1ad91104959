//! The Fluent files as the tests read them, and each way in which a message can come out.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_bundle::{FluentArgs, FluentValue};
use fluent_syntax::ast::{Comment, Entry, Message, Resource};

use crate::app::words::{Words, message_files};
use crate::store::Language;

/// Each plural form of each language has one of these.
const COUNTS: [&str; 6] = ["0", "1", "2", "3", "11", "100"];

/// A message as it is written.
pub struct Source {
    text: String,
    /// Its own comment, and that of its group.
    pub comments: String,
}

pub fn assets() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/assets"))
}

/// The text of each of a language's Fluent files.
pub fn files(language: Language) -> Vec<String> {
    let mut all = Vec::new();
    for folder in Language::ALL.map(|language| format!("locales/{}", language.code())) {
        for entry in assets().join(&folder).read_dir().unwrap().map(Result::unwrap) {
            let path = format!("{folder}/{}", entry.file_name().display());
            all.push((path, std::fs::read_to_string(entry.path()).unwrap()));
        }
    }
    let by_path = all.iter().map(|(path, text)| (path.as_str(), text.as_str()));
    message_files(language, by_path).into_iter().map(String::from).collect()
}

/// A language's messages, by key.
pub fn sources(language: Language) -> BTreeMap<String, Source> {
    let mut all = BTreeMap::new();
    for file in files(language) {
        let mut group_comment = String::new();
        for entry in fluent_syntax::parser::parse(file.as_str()).unwrap().body {
            match entry {
                Entry::GroupComment(comment) => group_comment = text_of(comment),
                Entry::Message(message) => {
                    let key = message.id.name;
                    let earlier = all.insert(key.to_owned(), Source::new(message, &group_comment));
                    assert!(earlier.is_none(), "{key} is there twice in {language:?}");
                }
                _ => {}
            }
        }
    }
    all
}

fn text_of(comment: Comment<&str>) -> String {
    comment.content.join(" ")
}

/// These search the message's text, which is simpler than walking its syntax tree.
impl Source {
    fn new(mut message: Message<&str>, group_comment: &str) -> Self {
        let own_comment = message.comment.take().map(text_of).unwrap_or_default();
        let alone = Resource { body: vec![Entry::Message(message)] };
        let text = fluent_syntax::serializer::serialize(&alone);
        Self { text, comments: format!("{group_comment} {own_comment}") }
    }

    pub fn variables(&self) -> BTreeSet<&str> {
        let after_each_dollar = self.text.split('$').skip(1);
        after_each_dollar.filter_map(|rest| rest.split([' ', '}']).next()).collect()
    }

    fn selects_on(&self, variable: &str) -> bool {
        self.text.contains(&format!("${variable} ->"))
    }

    /// Values that between them choose each of its variants.
    fn choices(&self) -> BTreeSet<&str> {
        let after_each_bracket = self.text.split('[').skip(1);
        after_each_bracket.filter_map(|rest| rest.split(']').next()).chain(COUNTS).collect()
    }

    /// The message in each of its variants. A variable has the value that `given` says, or else is
    /// a number, and no two are the same.
    pub fn renderings(
        &self,
        words: &Words,
        key: &str,
        given: impl Fn(&str) -> Option<String>,
    ) -> BTreeSet<String> {
        let mut cases: Vec<Vec<(&str, String)>> = vec![Vec::new()];
        for (variable, number) in self.variables().into_iter().zip(12..) {
            let values = match given(variable) {
                Some(value) => vec![value],
                None if self.selects_on(variable) => {
                    self.choices().into_iter().map(String::from).collect()
                }
                None => vec![number.to_string()],
            };
            let with_each_value = |case: &Vec<_>| {
                let extended = |value: &String| [&case[..], &[(variable, value.clone())]].concat();
                values.iter().map(extended).collect::<Vec<_>>()
            };
            cases = cases.iter().flat_map(with_each_value).collect();
        }
        cases.iter().map(|case| words.with(key, &arguments(case))).collect()
    }

    /// The variables that it shows and does not select on.
    pub fn shown_variables(&self) -> Vec<&str> {
        self.variables().into_iter().filter(|variable| !self.selects_on(variable)).collect()
    }
}

fn arguments<'a>(case: &'a [(&str, String)]) -> FluentArgs<'a> {
    let value_of = |text: &'a String| {
        let is_count = text.bytes().all(|byte| byte.is_ascii_digit());
        if is_count { FluentValue::try_number(text) } else { text.into() }
    };
    case.iter().map(|(variable, text)| (*variable, value_of(text))).collect()
}
