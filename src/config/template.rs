//! A built-in file as a player gets it: with every value commented out, so that the defaults of
//! later releases still arrive.

use super::slips::{comment_length, string_length};

const HEAD: &str = "\
/// Every value here is a default, and is switched off. To change one, take away the two slashes
/// before it. Lines with three slashes explain.
///
";

pub fn commented_out(built_in: &str) -> String {
    let mut template = HEAD.to_owned();
    let mut rest = built_in;
    while let Some(line) = rest.split_inclusive('\n').next() {
        let code = line.trim();
        let indent = &line[..line.len() - line.trim_start().len()];
        let opens_or_closes = code.ends_with(['(', '{']) || matches!(code, ")" | ")," | "},");
        let mut length = line.len();
        if code.starts_with("//") {
            template += &format!("{indent}/{code}\n");
        } else if code.is_empty() || opens_or_closes || code.starts_with("version:") {
            template += line;
        } else {
            // On one line, a value takes one change to switch on.
            length = length_of_value(rest);
            let lines: Vec<_> = rest[..length].lines().map(str::trim).collect();
            template += &format!("{indent}// {}\n", lines.join(" "));
        }
        rest = &rest[length..];
    }
    template
}

/// Up to the end of the first line at which every bracket and string is closed.
fn length_of_value(text: &str) -> usize {
    let mut depth = 0;
    let mut offset = 0;
    while let Some(letter) = text[offset..].chars().next() {
        match letter {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            '\n' if depth == 0 => return offset + 1,
            _ => {}
        }
        let rest = &text[offset..];
        offset += comment_length(rest).or_else(|| string_length(rest)).unwrap_or(letter.len_utf8());
    }
    offset
}
