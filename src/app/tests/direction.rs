//! The order in which figures are drawn among words that run from right to left, and the side from
//! which a field starts.

use std::collections::{BTreeMap, BTreeSet};

use bevy::text::{ComputedTextBlock, TextLayoutInfo};

use super::messages::sources;
use super::*;
use crate::app::screens::JoinAction;
use crate::app::shell::Stage;
use crate::app::widgets::{El, Panel, TextStyle, Ui, without_direction_marks};
use crate::app::words::{Words, say};
use crate::store::{Change, Language};

/// What code passes to a message beside plain numbers: one of each kind of figure, and a name.
const ARGUMENTS: [&str; 6] = ["1.8", "+5", "−3", "2026-12-28", "41–39", "Nour"];

/// The texts that a test has put on screen.
#[derive(Resource, Default)]
struct Exhibits(Vec<String>);

fn show_exhibits(mut ui: Ui, exhibits: Res<Exhibits>) {
    ui.show(Panel::Tip, exhibits.0.iter().map(|text| El::label(text, TextStyle::Body)));
}

fn game_in(language: Language) -> TestGame {
    let mut game = TestGame::new(&format!("--lang {}", language.code()));
    game.app.init_resource::<Exhibits>().add_systems(Update, show_exhibits.in_set(Stage::Describe));
    game
}

fn right_to_left_languages() -> impl Iterator<Item = Language> {
    Language::ALL.into_iter().filter(|language| language.is_right_to_left())
}

/// Each text on screen, beside its letters in the order of their places from the left.
fn drawn_texts(game: &mut TestGame) -> BTreeMap<String, String> {
    let world = game.app.world_mut();
    let mut texts = world.query::<(&Text, &ComputedTextBlock)>();
    let drawn = texts.iter(world).map(|(text, block)| {
        (without_direction_marks(text), without_direction_marks(&from_the_left(block)))
    });
    drawn.collect()
}

fn from_the_left(block: &ComputedTextBlock) -> String {
    let mut lines = Vec::new();
    for line in block.buffer().lines() {
        let mut letters = Vec::new();
        for run in line.runs() {
            let placed =
                run.clusters().map(|one| (one.visual_offset().unwrap(), one.source_char()));
            letters.extend(placed.filter(|&(_, letter)| letter != '\n'));
        }
        letters.sort_by(|(one, _), (other, _)| one.total_cmp(other));
        lines.push(letters.into_iter().map(|(_, letter)| letter).collect::<String>());
    }
    lines.join("\n")
}

fn draw(game: &mut TestGame, texts: Vec<String>) -> BTreeMap<String, String> {
    game.app.insert_resource(Exhibits(texts));
    game.frames(3);
    drawn_texts(game)
}

/// The numbers of a line, each with its sign, its decimals and the like.
fn figures(line: &str) -> Vec<String> {
    let tight = line.replace(" / ", "/").replace(" %", "%").replace("\u{A0}%", "%");
    let is_of_a_figure = |letter: char| letter.is_ascii_digit() || "+−-±×%.,:/".contains(letter);
    let runs = tight.split(|letter| !is_of_a_figure(letter));
    let with_digits = runs.filter(|run| run.contains(|letter: char| letter.is_ascii_digit()));
    with_digits.map(|run| run.trim_matches(['.', ',', ':']).to_owned()).collect()
}

/// Whether each figure is drawn as it is written, and the first of a line furthest to the right.
fn keeps_its_figures(written: &str, drawn: &str) -> bool {
    let from_the_right = |line| figures(line).into_iter().rev().collect::<Vec<_>>();
    written.lines().map(figures).eq(drawn.lines().map(from_the_right))
}

/// Every variant of every message that has a digit, with each kind of argument.
fn texts_with_figures(words: &Words) -> Vec<String> {
    let mut texts = BTreeSet::new();
    for (key, source) in sources(words.language) {
        texts.extend(source.renderings(words, &key, |_| None));
        let Some(&first) = source.shown_variables().first() else { continue };
        for argument in ARGUMENTS {
            let given = |variable: &str| (variable == first).then(|| argument.to_owned());
            let renderings = source.renderings(words, &key, given);
            // A name in a figure's place, as in "Nour%", is nothing that the game says.
            let is_sensible = |text: &String| !is_joined(&without_direction_marks(text), "Nour");
            texts.extend(renderings.into_iter().filter(is_sensible));
        }
    }
    texts.retain(|text| text.contains(|letter: char| letter.is_ascii_digit()));
    texts.into_iter().collect()
}

fn is_joined(text: &str, name: &str) -> bool {
    let as_a_number = text.replace(name, "0");
    text.contains(name) && !figures(&as_a_number).iter().any(|figure| figure == "0")
}

#[test]
fn every_figure_of_every_message_is_drawn_in_its_order() {
    for language in right_to_left_languages() {
        let mut game = game_in(language);
        let texts = texts_with_figures(game.get::<Words>());
        assert!(texts.len() > 500, "only {} texts", texts.len());

        let drawn = draw(&mut game, texts.clone());
        let mut wrong = Vec::new();
        for written in texts.iter().map(|text| without_direction_marks(text)) {
            if !keeps_its_figures(&written, &drawn[&written]) {
                wrong.push(format!("{written} is drawn with {:?}", figures(&drawn[&written])));
            }
        }
        assert!(wrong.is_empty(), "in {language:?}:\n{}", wrong.join("\n"));
    }
}

#[test]
fn figures_that_code_puts_together_are_drawn_in_their_order() {
    for language in right_to_left_languages() {
        let mut game = game_in(language);
        let words = game.get::<Words>();
        let decimal = say!(words, "decimal", whole = 1, tenth = 8);
        let missa = say!(words, "award-missa");
        let cases = [
            (decimal.clone(), "1.8"),
            (format!("−{decimal}"), "−1.8"),
            (format!("{missa} (−{decimal})"), ")−1.8( اسيم"),
            (format!("+5 {missa}"), "اسيم +5"),
            (format!("{missa} {}", say!(words, "percent", value = 75)), "75% اسيم"),
            (format!("{missa} 3 / 8"), "3 / 8 اسيم"),
            (format!("{missa} 2026-12-28 14:30"), "14:30 2026-12-28 اسيم"),
            (format!("{missa} F1"), "F1 اسيم"),
            // Our side comes first, and so is on the right, as it is in a mirrored row.
            ("41–39".to_owned(), "39–41"),
        ];
        let drawn = draw(&mut game, cases.iter().map(|(text, _)| text.clone()).collect());
        for (text, expected) in cases {
            assert_eq!(drawn[&without_direction_marks(&text)], expected, "in {language:?}");
        }
    }
}

/// Where the middle of each field's text is, from 0 at its left to 1 at its right, from the top.
fn places_of_field_texts(game: &TestGame) -> Vec<f32> {
    let world = game.app.world();
    let mut fields: Vec<_> =
        game.get::<Hotspots>().iter().filter(|spot| spot.control.field().is_some()).collect();
    fields.sort_by(|one, other| one.rect.min.y.total_cmp(&other.rect.min.y));
    let places = fields.into_iter().map(|field| {
        let glyphs = &world.get::<TextLayoutInfo>(field.entity).unwrap().glyphs;
        let middle = glyphs.iter().map(|glyph| glyph.position.x).sum::<f32>() / glyphs.len() as f32;
        middle / world.get::<ComputedNode>(field.entity).unwrap().content_box().width()
    });
    places.collect()
}

#[test]
fn a_name_starts_from_the_side_that_the_language_does_and_an_invitation_from_the_left() {
    let mut game = TestGame::new("");
    game.intend(Set(Change::Name("Nour".into())));
    game.intend(Nav::Open(Dialog::Friends));
    game.intend(JoinAction::Edit("abc".into()));
    for language in Language::ALL {
        game.intend(Set(Change::Language(language)));
        game.frames(3);
        let [invitation, name] = places_of_field_texts(&game)[..] else { panic!("two fields") };
        let side = if language.is_right_to_left() { 0.8..1.0 } else { 0.0..0.2 };
        assert!(side.contains(&name), "the name is at {name} in {language:?}");
        assert!(invitation < 0.2, "the invitation is at {invitation} in {language:?}");
    }
}
