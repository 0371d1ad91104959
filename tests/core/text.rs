//! Records as editors and people save them, and the limits on their size.

use ronda::notation::Record;

use crate::formats::RECORD_V1;
use crate::program::referee;

const MAX_LINE: usize = 16 * 1024;
const MAX_FILE: usize = 4 * 1024 * 1024;

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

fn with_digits_from(zero: char, text: &str) -> String {
    let digit = |value: u32| char::from_u32(u32::from(zero) + value);
    text.chars().map(|c| c.to_digit(10).and_then(digit).unwrap_or(c)).collect()
}

fn variants(plain: &str) -> Vec<(&'static str, Vec<u8>)> {
    let marked = format!("\u{FEFF}{plain}");
    let windows = plain.replace('\n', "\r\n");
    let latin_1 = b" # caf\xE9 \xFF\n";
    let commented = plain.lines().flat_map(|line| line.bytes().chain(*latin_1)).collect();
    vec![
        ("CRLF", windows.clone().into_bytes()),
        ("CR", plain.replace('\n', "\r").into_bytes()),
        ("byte-order mark", marked.clone().into_bytes()),
        ("UTF-16 LE", utf16(&marked, u16::to_le_bytes)),
        ("UTF-16 BE", utf16(&marked, u16::to_be_bytes)),
        ("UTF-16 with CRLF and no mark", utf16(&windows, u16::to_le_bytes)),
        ("blank lines", format!("\n{}", plain.replace('\n', "\n\n \t\n")).into_bytes()),
        ("no last newline", plain.trim_end().as_bytes().to_vec()),
        ("upper case", plain.to_uppercase().into_bytes()),
        ("tabs", plain.replace(' ', "\t").into_bytes()),
        ("no-break spaces", plain.replace(' ', "\u{A0}").into_bytes()),
        ("no spaces round /", plain.replace(" / ", "/").into_bytes()),
        ("Arabic-Indic digits", with_digits_from('\u{660}', plain).into_bytes()),
        ("Persian digits", with_digits_from('\u{6F0}', plain).into_bytes()),
        ("direction marks", plain.replace(' ', "\u{200F} \u{200E}").into_bytes()),
        ("comments that are not UTF-8", commented),
    ]
}

#[test]
fn a_record_reads_the_same_however_it_was_saved() {
    let record = Record::read(RECORD_V1).unwrap();
    for (name, bytes) in variants(&record.to_string()) {
        let read = Record::read(bytes.as_slice()).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(read, record, "{name}");
    }
}

#[test]
fn the_referee_answers_the_same_however_its_input_was_saved() {
    let plain = Record::read(RECORD_V1).unwrap().to_string();
    let replies = referee(&plain);
    assert_eq!(replies.last().unwrap()["phase"], "over");
    for (name, bytes) in variants(&plain) {
        assert!(referee(bytes) == replies, "{name}");
    }
}

#[test]
fn an_overlong_line_gets_one_refusal_and_the_referee_goes_on() {
    let replies = referee(format!("match 1v1 seed=1\n{}\ndeal\n", "settle ".repeat(300_000)));
    let accepted: Vec<_> = replies.iter().map(|reply| reply["ok"].as_bool().unwrap()).collect();
    assert_eq!(accepted, [true, false, true]);
    assert!(replies[1]["error"].as_str().unwrap().contains(&MAX_LINE.to_string()));
    assert_eq!(replies[2]["phase"], "play");
}

#[test]
fn a_line_may_reach_the_limit_but_not_pass_it() {
    let with_comment = |length: usize| format!("match 1v1\n{}\n", "#".repeat(length));
    assert!(Record::read(with_comment(MAX_LINE).as_bytes()).is_ok());
    let error = Record::read(with_comment(MAX_LINE + 1).as_bytes()).unwrap_err();
    assert_eq!(error.line(), Some(2));
}

#[test]
fn a_record_past_the_size_limit_is_refused_with_the_limit() {
    let comment = format!("{}\n", "#".repeat(1023));
    let text = format!("match 1v1\n{}", comment.repeat(MAX_FILE / comment.len()));
    assert!(Record::read(&text.as_bytes()[..MAX_FILE]).is_ok());
    let error = Record::read(text.as_bytes()).unwrap_err();
    assert!(error.to_string().contains(&MAX_FILE.to_string()), "{error}");
}

#[test]
fn a_name_is_limited_in_characters_not_in_bytes() {
    let named = |length: usize| format!("match 1v1 name={}", "%D8%B3".repeat(length));
    assert!(Record::read(named(24).as_bytes()).is_ok());
    let error = Record::read(named(25).as_bytes()).unwrap_err();
    assert!(error.to_string().contains("at most 24"), "{error}");
}

#[test]
fn a_name_cannot_add_a_line_a_key_or_a_comment() {
    let record = Record::read("match 1v1 name=%0Adeal%20seed%3D1%23%22%7B".as_bytes()).unwrap();
    let text = record.to_string();
    assert_eq!(text.lines().count(), 1);
    assert_eq!(Record::read(text.as_bytes()).unwrap(), record);
}
