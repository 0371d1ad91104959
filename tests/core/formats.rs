//! A sample of each stored format, for the promise that it will always open.

use ronda::notation::Record;
use ronda::rules::{ByTeam, Team};

/// A finished 2v2 match as the first format stores it.
pub const RECORD_V1: &[u8] = include_bytes!("../formats/record-v1.ronda");

#[test]
fn a_record_in_format_1_opens_whole() {
    let record = Record::read(RECORD_V1).unwrap();
    assert_eq!(record.actions().len(), 197);
    assert_eq!(record.game().board().score(), ByTeam([42, 8]));
    assert_eq!(record.game().board().winner(), Some(Team::Even));
    let text = record.to_string();
    for key in
        ["format=1", "seats=human,medium,medium,medium", "name=%D8%B3%D9%84%D9%85%D9%89%20%231"]
    {
        assert!(text.split_whitespace().any(|word| word == key), "{key} is lost");
    }
}

#[test]
fn a_record_in_format_2_or_3_is_written_again_as_it_was() {
    let samples = [
        include_str!("../formats/record-v2.ronda"),
        include_str!("../formats/record-v2-daily.ronda"),
        include_str!("../formats/record-v3.ronda"),
        include_str!("../formats/record-v3-daily.ronda"),
    ];
    for sample in samples {
        let (_comment, lines) = sample.split_once('\n').unwrap();
        assert_eq!(Record::read(sample.as_bytes()).unwrap().to_string(), lines);
    }
}

#[test]
fn a_record_is_written_in_the_oldest_format_that_holds_it() {
    for (keys, format) in [
        ("retuned=off", 1),
        ("hinted=on", 2),
        ("retuned=on", 3),
        ("tie=share last-missa=off", 1),
        ("tie=void", 3),
        ("calls=early", 3),
        ("four-rondas=lowest", 3),
        ("last-missa=not-in-round", 3),
        ("ended=2027-01-31T21:15:00+01:00", 3),
    ] {
        let record = Record::read(format!("match 1v1 format=3 {keys}").as_bytes()).unwrap();
        assert!(record.to_string().contains(&format!("format={format}")), "{record}");
    }
}

#[test]
fn a_bad_key_of_format_3_is_refused_with_its_cause() {
    for (keys, cause) in [
        ("ended=2027-01-31T20:15:00", "a time such as"),
        ("ratings=,1500", "needs `ended`"),
        ("ENDED ratings=1500", "for each seat"),
        ("ENDED ratings=,-1", "a rating such as"),
        ("ENDED stars=4", "stars from 1 to 3"),
        ("ENDED expert=1.5", "a lead such as"),
        ("retuned=yes", "off|on|midway"),
    ] {
        let line = format!("match 1v1 {}", keys.replace("ENDED", "ended=2027-01-31T20:15:00Z"));
        let error = Record::read(line.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{line}: {error}");
    }
}

#[test]
fn a_newer_format_is_named_as_such_whatever_else_it_says() {
    let error = Record::read("match 3v3 jokers=on format=999".as_bytes()).unwrap_err();
    assert!(error.to_string().contains("newer version"), "{error}");
}

#[test]
fn a_bad_line_is_named_and_the_match_up_to_it_is_offered() {
    let good = "match 1v1 dealer=1 seed=1\n\ndeal 5o 1o 7o 12o / 5c 3o 10o 11o\nplay 0 5o\n";
    for bad in ["play 0 1o", "play 1 8o"] {
        let error = Record::read(format!("{good}{bad}\nplay 1 5c").as_bytes()).unwrap_err();
        assert_eq!(error.line(), Some(5));
        assert_eq!(error.before(), Some(&Record::read(good.as_bytes()).unwrap()));
    }
}

#[test]
fn a_stand_ins_cards_stay_marked() {
    let record = Record::read(&include_bytes!("../formats/record-v3-friends.ronda")[..]).unwrap();
    assert_eq!(record.actions().len(), 4);
    assert!(record.to_string().contains(" stood-in=2,4"), "{record}");
}
