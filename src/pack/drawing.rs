//! Whether a stranger's SVG keeps to itself, and can be painted in a short time.

use std::collections::HashMap;
use std::path::Path;

use roxmltree::{Document, Node, NodeId, ParsingOptions};

use crate::config::ConfigError;

const DEEPEST: usize = 48;
/// Each counts as often as it is used.
const MOST_ELEMENTS: usize = 50_000;
/// The side of a pattern's tile, which is painted whole.
const LARGEST_TILE: f32 = 1280.0;
const REFUSED: [(&str, &str); 3] = [
    ("image", "a drawing cannot hold a picture: use shapes, or a PNG file for a card"),
    ("script", "a drawing cannot hold a script"),
    ("foreignObject", "a drawing cannot hold a foreign object"),
];

/// The drawing must have elements of these ids.
pub fn check(path: &Path, svg: &str, needed_ids: &[&str]) -> Result<(), ConfigError> {
    let in_file = |cause: &str| ConfigError::new(path, None, cause);
    if svg.contains("<!ENTITY") || svg.contains("@import") {
        return Err(in_file("a drawing cannot define an entity or import a file"));
    }
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let file = Document::parse_with_options(svg, options)
        .map_err(|error| ConfigError::new(path, Some(error.pos().row as usize), error))?;
    if !file.root_element().has_tag_name("svg") {
        return Err(in_file("this is not an SVG drawing"));
    }
    for node in file.descendants() {
        if let Some(cause) = fault_of(node) {
            let line = file.text_pos_at(node.range().start).row as usize;
            return Err(ConfigError::new(path, Some(line), cause));
        }
    }

    // Of two elements with one id, either may be the one that is painted.
    let mut by_id: HashMap<_, Vec<_>> = HashMap::new();
    for node in file.descendants() {
        if let Some(id) = node.attribute("id") {
            by_id.entry(id).or_default().push(node);
        }
    }
    if let Some(missing) = needed_ids.iter().find(|id| !by_id.contains_key(**id)) {
        return Err(in_file(&format!("it has no group with the id {missing:?}")));
    }
    if expanded_size(file.root_element(), &by_id, &mut HashMap::new(), 0) > MOST_ELEMENTS {
        return Err(in_file(&format!(
            "it draws more than {MOST_ELEMENTS} elements, or one that uses itself"
        )));
    }
    Ok(())
}

fn fault_of(node: Node) -> Option<&'static str> {
    let name = node.tag_name().name();
    if let Some((_, cause)) = REFUSED.into_iter().find(|&(refused, _)| refused == name) {
        return Some(cause);
    }
    if has_filter(node) {
        return Some("a drawing cannot hold a filter, such as a blur, which is slow to paint");
    }
    let is_too_large = |side| {
        node.attribute(side).is_some_and(|size| {
            !size
                .trim_end_matches(['%', 'p', 'x'])
                .parse()
                .is_ok_and(|size: f32| size <= LARGEST_TILE)
        })
    };
    if node.ancestors().nth(DEEPEST + 1).is_some() {
        return Some("its elements nest deeper than the limit of 48");
    }
    let is_in_units = node.attribute("patternUnits") == Some("userSpaceOnUse");
    if name == "pattern" && node.has_attribute("width") && !is_in_units {
        return Some("a pattern needs patternUnits=\"userSpaceOnUse\"");
    }
    if name == "pattern" && (is_too_large("width") || is_too_large("height")) {
        return Some("a pattern's tile is at most 1280 units a side");
    }
    let is_outside = |target: &str| !target.starts_with('#');
    references(node).any(is_outside).then_some("a drawing can refer only to its own parts, as #id")
}

/// As an element, an attribute or a property of a style.
fn has_filter(node: Node) -> bool {
    let named = |name| node.attributes().filter(move |it| it.name() == name).map(|it| it.value());
    let sheet = node.children().filter(|_| node.has_tag_name("style")).filter_map(|it| it.text());
    node.has_tag_name("filter")
        || named("filter").any(|filter| filter.trim() != "none")
        || sheet.chain(named("style")).any(declares_filter)
}

fn declares_filter(style: &str) -> bool {
    style.split("filter").skip(1).map(str::trim_start).any(|rest| match rest.strip_prefix(':') {
        Some(value) => !value.trim_start().starts_with("none"),
        // A comment may hide the colon.
        None => rest.starts_with("/*"),
    })
}

/// What an element's attributes, or a style sheet, point at.
fn references<'a>(node: Node<'a, '_>) -> impl Iterator<Item = &'a str> {
    let links = node.attributes().filter(|it| it.name() == "href").map(|it| it.value().trim());
    let sheet = node.text().filter(|_| node.has_tag_name("style"));
    let values = node.attributes().map(|it| it.value()).chain(sheet);
    let urls = values.flat_map(|value| value.split("url(").skip(1));
    links.chain(
        urls.map(|url| url.split(')').next().unwrap_or_default().trim_matches([' ', '"', '\''])),
    )
}

/// How many elements it stands for. One that uses itself passes the limit.
fn expanded_size(
    node: Node,
    by_id: &HashMap<&str, Vec<Node>>,
    known: &mut HashMap<NodeId, usize>,
    depth: usize,
) -> usize {
    if let Some(&size) = known.get(&node.id()) {
        return size;
    }
    if depth > 2 * DEEPEST {
        return usize::MAX;
    }
    let used = references(node).filter_map(|target| by_id.get(target.strip_prefix('#')?));
    let mut size = 1_usize;
    for part in node.children().filter(Node::is_element).chain(used.flatten().copied()) {
        size = size.saturating_add(expanded_size(part, by_id, known, depth + 1));
        if size > MOST_ELEMENTS {
            break;
        }
    }
    known.insert(node.id(), size);
    size
}
