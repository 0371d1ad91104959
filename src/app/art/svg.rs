//! Drawings are put together from the contents of several SVG files.

use std::path::Path;

use bevy::math::Rect;
use bevy::utils::default;
use resvg::usvg::roxmltree::{Document, Error, Node, ParsingOptions};
use resvg::usvg::{self, Group, ImageHrefResolver, Paint, Resolvers, Transform, Tree};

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

/// The longest side of any pattern's tile, in pixels, if a unit outside the group is so many.
pub(super) fn largest_tile(group: &Group, scale: f32) -> f32 {
    let scale = scale * magnification(group.transform());
    let mut largest = 0.0_f32;
    for child in group.children() {
        match child {
            usvg::Node::Group(inner) => largest = largest.max(largest_tile(inner, scale)),
            usvg::Node::Path(path) => {
                let paints = [path.fill().map(|it| it.paint()), path.stroke().map(|it| it.paint())];
                let tiles = paints.into_iter().flatten().map(|paint| tile_of(paint, scale));
                largest = tiles.fold(largest, f32::max);
            }
            usvg::Node::Image(_) | usvg::Node::Text(_) => {}
        }
    }
    let masks = std::iter::successors(group.mask(), |mask| mask.mask());
    masks.map(|mask| largest_tile(mask.root(), scale)).fold(largest, f32::max)
}

fn tile_of(paint: &Paint, scale: f32) -> f32 {
    let Paint::Pattern(pattern) = paint else { return 0.0 };
    let scale = scale * magnification(pattern.transform());
    let side = scale * pattern.rect().width().max(pattern.rect().height());
    side.max(largest_tile(pattern.root(), scale))
}

fn magnification(transform: Transform) -> f32 {
    let (across, down) = transform.get_scale();
    across.max(down)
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

    #[test]
    fn a_tile_is_measured_as_it_would_be_painted() {
        let tile = |pattern: &str, group: &str| {
            let content = format!(
                "<pattern id='p' width='10' height='10' {pattern}><rect width='1' height='1'/></pattern>\
                <g {group}><rect width='200' height='300' fill='url(#p)'/></g>"
            );
            largest_tile(tree_of(&document("0 0 200 300", &content)).unwrap().root(), 1.0)
        };
        let in_units = "patternUnits='userSpaceOnUse'";
        assert_eq!(tile(in_units, "").round(), 10.0);
        assert_eq!(tile(in_units, "transform='scale(50)'").round(), 500.0);
        assert_eq!(tile("", "").round(), 3000.0);
    }
}
