//! Messages fit the people whom they name and the player whom they address.

use std::collections::BTreeSet;

use super::messages::sources;
use super::*;
use crate::app::hud::{PORTRAITS, Wording};
use crate::app::widgets::without_direction_marks;
use crate::app::words::{Gender, Words, say};
use crate::rules::Seat;
use crate::store::{Change, Language};

/// The variables that hold a person or a side.
const PEOPLE: [&str; 4] = ["name", "who", "accused", "side"];
/// Stands for a name, which no message holds by itself.
const NAME: &str = "Xyz";
const A_WOMAN: &str = "player-1";
const A_MAN: &str = "player-2";

/// What is said only to a man. Each may follow "and" or "so", and take an object.
const MASCULINE_ORDERS: [(Language, &str); 2] = [
    (
        Language::Ar,
        "العب انقر اضغط اختر خذ ابدأ ابحث انظر اضرب اربح اكشف افتح انسخ الصق اجلس انتظر احذر \
     اختم اسحب اكتب ارجع احفظ اترك اقرأ كن",
    ),
    (Language::Ary, "ورك شوف خود كول قول دير كون عزل جرب صيفط نتا"),
];

fn game_as(portrait: &str, language: Language) -> TestGame {
    let mut game = TestGame::new(&format!("--lang {}", language.code()));
    game.intend(Set(Change::Portrait(portrait.into())));
    game
}

/// Whether a word stands next to a name, with nothing but spaces between.
fn is_in_a_sentence(text: &str) -> bool {
    text.match_indices(NAME).any(|(start, _)| {
        let before = text[..start].trim_end_matches([' ', '\u{A0}']);
        let after = text[start + NAME.len()..].trim_start_matches([' ', '\u{A0}', '’']);
        before.ends_with(char::is_alphabetic) || after.starts_with(char::is_alphabetic)
    })
}

#[test]
fn the_pronoun_you_stands_only_as_a_label() {
    let english = sources(Language::En);
    let mut misfits = BTreeSet::new();
    for language in Language::ALL {
        let game = game_as(A_MAN, language);
        for (key, source) in sources(language) {
            if english.get(&key).is_some_and(|source| source.comments.contains("never \"you\"")) {
                continue;
            }
            for person in PEOPLE.into_iter().filter(|person| source.variables().contains(person)) {
                let the_viewer = |variable: &str| match variable.strip_prefix(person)? {
                    "" => Some(NAME.to_owned()),
                    "-is" => Some("you".to_owned()),
                    _ => None,
                };
                let texts = source.renderings(game.get(), &key, the_viewer);
                if texts.iter().any(|text| is_in_a_sentence(&without_direction_marks(text))) {
                    misfits.insert(format!("{key} in {language:?}"));
                }
            }
        }
    }
    assert_eq!(misfits, BTreeSet::new());
}

#[test]
fn no_french_word_would_need_eliding_before_a_name() {
    let game = game_as(A_MAN, Language::Fr);
    let a_name = |variable: &str| PEOPLE.contains(&variable).then(|| NAME.to_owned());
    for (key, source) in sources(Language::Fr) {
        for text in source.renderings(game.get(), &key, a_name) {
            let text = format!(" {}", without_direction_marks(&text).to_lowercase());
            for word in ["de", "que", "lorsque", "puisque"] {
                let clash = format!(" {word} {}", NAME.to_lowercase());
                assert!(!text.contains(&clash), "{key} would say \"{word} Inès\"");
            }
        }
    }
}

fn is_one_of(orders: &str, word: &str) -> bool {
    let unjoined = word.strip_prefix(['و', 'ف']).unwrap_or(word);
    let verb = ["ها", "هم", "ه"].iter().find_map(|object| unjoined.strip_suffix(object));
    orders.split(' ').any(|order| order == verb.unwrap_or(unjoined))
}

#[test]
fn a_woman_is_given_no_masculine_order() {
    let mut misfits = BTreeSet::new();
    for (language, orders) in MASCULINE_ORDERS {
        let game = game_as(A_WOMAN, language);
        // The regulars' talk has no forms, and is written to suit anyone.
        for (key, source) in sources(language).iter().filter(|(key, _)| !key.starts_with("talk-")) {
            for text in source.renderings(game.get(), key, |_| None) {
                let words = text.split(|letter: char| !letter.is_alphabetic());
                let wrong = words.filter(|word| is_one_of(orders, word));
                misfits.extend(wrong.map(|word| format!("{word} in {key} in {language:?}")));
            }
        }
    }
    assert_eq!(misfits, BTreeSet::new());
}

#[test]
fn every_regular_and_every_portrait_has_a_gender() {
    let game = TestGame::new("");
    let words = game.get::<Words>();
    let messages = sources(Language::En);
    let regulars = messages.keys().filter_map(|key| words.regular(key.strip_prefix("name-")?));
    let portraits = PORTRAITS.into_iter().filter(|id| !id.starts_with("emblem"));
    for face in regulars.chain(portraits) {
        assert_ne!(words.gender_of(face), Gender::Unknown, "{face}");
    }
}

/// What a message says of whoever is in this seat.
pub fn said_of(game: &TestGame, key: &str, seat: usize) -> String {
    let words = Wording::new(game.get(), game.get());
    let person = words.seat(Seat::ALL[seat]);
    without_direction_marks(&say!(words, key, who = person.clone(), accused = person, rank = 7))
}

#[test]
fn words_follow_the_regulars_and_the_portrait_that_the_player_chooses() {
    // Hamid sits on the right, and Naïma on the left.
    let mut game = TestGame::at("match 2v2 dealer=3 seed=1");
    game.intend(Set(Change::Language(Language::Fr)));
    assert_eq!(said_of(&game, "dealer", 1), "Donneur");
    assert_eq!(said_of(&game, "dealer", 3), "Donneuse");
    assert_eq!(said_of(&game, "dealer", 0), "À la donne");
    game.intend(Set(Change::Portrait(A_WOMAN.into())));
    assert_eq!(said_of(&game, "dealer", 0), "Donneuse");
    game.intend(Set(Change::Portrait(A_MAN.into())));
    assert_eq!(said_of(&game, "dealer", 0), "Donneur");

    game.intend(Set(Change::Language(Language::Ar)));
    assert_eq!(said_of(&game, "challenge-right", 0), "انكشفت! روندا 7 عندك");
    assert_eq!(said_of(&game, "challenge-right", 3), "انكشفت! روندا 7 عند نعيمة");
}

#[test]
fn arabic_has_a_word_for_the_tour_that_is_not_a_round() {
    let game = game_as(A_MAN, Language::Ar);
    let words = game.get::<Words>();
    assert!(say!(words, "line-dealt", deck = 1, round = 2).contains("جولة"));
    for (key, source) in sources(Language::Ar).iter().filter(|(key, _)| key.contains("tour")) {
        let texts = source.renderings(words, key, |_| None);
        assert!(!texts.iter().any(|text| text.contains("جول")), "{key}");
    }
}
