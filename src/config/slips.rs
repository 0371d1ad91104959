//! What a French or Arabic keyboard, a word processor or another format's habits leave in RON.
//! The parser would stop at each with words that help nobody.

use super::cure::Cure;

pub struct Slip {
    /// In bytes.
    pub offset: usize,
    pub cause: &'static str,
    pub cure: Cure,
}

/// Spaces and marks that RON does not take for space.
pub fn is_invisible(letter: char) -> bool {
    let is_format = matches!(letter, '\u{AD}' | '\u{61C}' | '\u{200B}'..='\u{200D}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}');
    is_format || (letter.is_whitespace() && !letter.is_ascii())
}

fn is_other_quote(letter: char) -> bool {
    matches!(letter, '“' | '”' | '„' | '«' | '»' | '‘' | '’' | '\'' | '`' | '″')
}

/// The first slip outside the strings and comments.
pub fn first_slip(text: &str) -> Option<Slip> {
    if text.starts_with("{\\rtf") || text.starts_with("PK\u{3}\u{4}") {
        return Some(Slip {
            offset: 0,
            cause: "this is a word processor's file",
            cure: Cure::PlainText,
        });
    }
    let mut offset = 0;
    let mut last_sign = None;
    while let Some(letter) = text[offset..].chars().next() {
        let rest = &text[offset..];
        let slip = match letter {
            '"' => string_slip(rest),
            '0'..='9' if last_sign == Some(':') => number_slip(rest),
            _ => letter_slip(letter, rest).map(|(cause, cure)| Slip { offset: 0, cause, cure }),
        };
        if let Some(slip) = slip {
            return Some(Slip { offset: offset + slip.offset, ..slip });
        }
        let skipped = comment_length(rest);
        if skipped.is_none() && !letter.is_whitespace() && letter != '-' {
            last_sign = Some(letter);
        }
        offset += skipped.or_else(|| string_length(rest)).unwrap_or(letter.len_utf8());
    }
    None
}

/// In bytes, if the text begins with a comment.
pub fn comment_length(text: &str) -> Option<usize> {
    if text.starts_with("//") {
        Some(text.find('\n').unwrap_or(text.len()))
    } else if text.starts_with("/*") {
        Some(text.find("*/").map_or(text.len(), |end| end + "*/".len()))
    } else {
        None
    }
}

/// In bytes and with its quotes, if the text begins with a string that ends.
pub fn string_length(text: &str) -> Option<usize> {
    let mut letters = text.strip_prefix('"')?.char_indices();
    while let Some((offset, letter)) = letters.next() {
        match letter {
            '"' => return Some(offset + 2),
            '\\' => {
                letters.next();
            }
            _ => {}
        }
    }
    None
}

/// A string that begins well, and is closed by another kind of quote.
fn string_slip(rest: &str) -> Option<Slip> {
    let line = rest.lines().next()?;
    let is_closed_well = string_length(line)
        .is_some_and(|length| !line[length..].starts_with(|next: char| next.is_alphanumeric()));
    let offset = line.find(['”', '“', '»']).filter(|_| !is_closed_well)?;
    Some(Slip { offset, cause: "this is not a straight double quote", cure: Cure::StraightQuotes })
}

/// `rest` begins with a field's number.
fn number_slip(rest: &str) -> Option<Slip> {
    let after = rest.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == '.');
    let offset = rest.len() - after.len();
    let mut next = after.trim_start_matches(' ').chars();
    let first = next.next()?;
    let is_followed_by_digit =
        next.as_str().trim_start_matches(' ').starts_with(|it: char| it.is_ascii_digit());
    // A word that a colon follows is the next field, after a missing comma.
    let is_a_field = after
        .trim_start()
        .trim_start_matches(|it: char| it.is_alphabetic() || it == '_')
        .starts_with(':');
    if matches!(first, ',' | '،' | '٫') && is_followed_by_digit {
        Some(Slip { offset, cause: "a decimal has a comma", cure: Cure::DecimalPoint })
    } else if matches!(first, '%' | '٪' | '°')
        || (first.is_alphabetic() && first != 'e' && !is_a_field)
    {
        Some(Slip { offset, cause: "a number has a unit", cure: Cure::NoUnit })
    } else {
        None
    }
}

fn letter_slip(letter: char, rest: &str) -> Option<(&'static str, Cure)> {
    Some(match letter {
        '٠'..='٩' | '۰'..='۹' | '０'..='９' => {
            ("these digits are not 0 to 9", Cure::WesternDigits)
        }
        '٫' => ("a decimal has a comma", Cure::DecimalPoint),
        '،' | '؛' | ';' | '，' => ("this is not a plain comma", Cure::Comma),
        '=' | '：' => ("this is not a colon", Cure::Colon),
        '#' if !rest.starts_with("#!") => ("RON has no such comment", Cure::Comment),
        '-' if rest.starts_with("--") => ("RON has no such comment", Cure::Comment),
        '–' | '—' | '−' | '‐' | '‑' => ("this dash is not a minus sign", Cure::Minus),
        '…' | 'ـ' => ("this character has no meaning here", Cure::Retype),
        _ if is_other_quote(letter) => {
            ("this is not a straight double quote", Cure::StraightQuotes)
        }
        _ if is_invisible(letter) => ("there is an invisible character here", Cure::Retype),
        _ => return None,
    })
}
