//! Drawings are put together from the contents of several SVG files.

use std::path::Path;

use bevy::math::Rect;
use bevy::utils::default;
use resvg::usvg::roxmltree::{Document, Error, Node, ParsingOptions};
use resvg::usvg::{self, ImageHrefResolver, Resolvers, Tree};

use crate::config::ConfigError;

/// An SVG document that shows this part of its content.
pub(super) fn document(view_box: &str, content: &str) -> String {
    format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='{view_box}'>{content}</svg>")
}

/// It reads no file and no picture that the drawing names.
pub(super) fn tree_of(svg: &str) -> Result<Tree, usvg::Error> {
    let nothing = ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(|_, _, _| None),
    };
    Tree::from_str(svg, &default(), &Resolvers { image_href: nothing })
}

pub(super) fn view_box(part: Rect) -> String {
    format!("{} {} {} {}", part.min.x, part.min.y, part.width(), part.height())
}

/// What a file's `<svg>` element holds, as a group. It is empty if the file is not XML.
pub(super) fn content(svg: &str) -> String {
    group_of(svg, |_| true)
}

/// The same, with only its `<defs>`, so that it draws nothing until a part of it is used.
pub(super) fn definitions(svg: &str) -> String {
    group_of(svg, |child| child.has_tag_name("defs"))
}

/// An attribute of a file's `<svg>` element.
pub(super) fn root_attribute(svg: &str, name: &str) -> Option<String> {
    Some(parse(svg).ok()?.root_element().attribute(name)?.to_owned())
}

fn group_of(svg: &str, is_wanted: fn(&Node) -> bool) -> String {
    let Ok(file) = parse(svg) else { return String::new() };
    let root = file.root_element();
    let mut group = String::from("<g");
    // An editor's own attributes mean nothing without the namespaces that it declared.
    for namespace in root.namespaces() {
        if let Some(prefix) = namespace.name() {
            group += &format!(" xmlns:{prefix}=\"{}\"", namespace.uri());
        }
    }
    group += ">";
    for child in root.children().filter(is_wanted) {
        group += &svg[child.range()];
    }
    group + "</g>"
}

/// Whether a file is a drawing that can be painted.
pub fn check_drawing(path: &Path, svg: &str) -> Result<(), ConfigError> {
    let file = parse_drawing(path, svg)?;
    let root = file.root_element();
    // The painter passes over a bad shape, and refuses a drawing only for its outermost element.
    let start_tag_end = root.first_child().map(|child| child.range().start);
    let without_shapes = start_tag_end
        .map_or(svg.to_owned(), |end| format!("{}</{}>", &svg[..end], root.tag_name().name()));
    if let Err(error) = tree_of(&without_shapes) {
        let line = file.text_pos_at(root.range().start).row as usize;
        return Err(ConfigError::new(path, Some(line), error));
    }
    // An entity that the file's DOCTYPE defines is lost with it.
    parse(&content(svg)).map_err(|error| ConfigError::new(path, None, error))?;
    Ok(())
}

pub(super) fn parse_drawing<'a>(path: &Path, svg: &'a str) -> Result<Document<'a>, ConfigError> {
    parse(svg).map_err(|error| ConfigError::new(path, Some(line_of(&error, svg)), error))
}

fn parse(svg: &str) -> Result<Document<'_>, Error> {
    Document::parse_with_options(
        svg,
        ParsingOptions { allow_dtd: true, ..ParsingOptions::default() },
    )
}

fn line_of(error: &Error, svg: &str) -> usize {
    match error {
        // The parser puts these at the first line.
        Error::UnexpectedEndOfStream | Error::UnclosedRootNode => svg.lines().count().max(1),
        _ => error.pos().row as usize,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drawing_saved_by_an_editor_keeps_its_shapes() {
        let saved = r##"<?xml version="1.0" encoding="UTF-8"?>
            <!-- Saved > by an editor -->
            <svg xmlns="http://www.w3.org/2000/svg" xmlns:editor="urn:editor" viewBox="0 0 9 9">
              <rect editor:label="a" x="2" width="3" height="4"/>
            </svg>"##;
        assert_eq!(check_drawing(Path::new("saved.svg"), saved), Ok(()));
        let whole = document("0 0 9 9", &content(saved));
        let tree = Tree::from_str(&whole, &default(), &default());
        assert_eq!(tree.unwrap().root().bounding_box().map(|shapes| shapes.right()), Some(5.0));
    }
}
