//! Every language has every message, every letter has a glyph, and every text fits its room.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::Entry;

use super::*;
use crate::app::screens::{CopyInvitation, Reviewer, Solve};
use crate::cafe::Topic;
use crate::rules::{Action, Mode};
use crate::store::{Change, Language, Toggle};

fn assets() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/assets"))
}

fn files(language: Language) -> Vec<String> {
    let folder = assets().join("locales").join(language.code()).read_dir().unwrap();
    folder.map(|entry| std::fs::read_to_string(entry.unwrap().path()).unwrap()).collect()
}

/// Each message's key, and the variables that it uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut all = BTreeMap::new();
    for file in files(language) {
        for entry in fluent_syntax::parser::parse(file.as_str()).unwrap().body {
            let Entry::Message(mut message) = entry else { continue };
            message.comment = None;
            let key = message.id.name.to_owned();
            let alone = fluent_syntax::ast::Resource { body: vec![Entry::Message(message)] };
            let text = fluent_syntax::serializer::serialize(&alone);
            let names = text.split('$').skip(1).filter_map(|rest| rest.split([' ', '}']).next());
            assert!(all.insert(key.clone(), names.map(String::from).collect()).is_none(), "{key}");
        }
    }
    all
}

#[test]
fn the_languages_have_the_same_messages_with_the_same_variables() {
    let english = messages(Language::En);
    for language in Language::ALL {
        let theirs = messages(language);
        for key in english.keys().chain(theirs.keys()) {
            assert_eq!(theirs.get(key), english.get(key), "{key} in {language:?}");
        }
    }
}

#[test]
fn the_fonts_have_every_letter() {
    let is_invisible =
        |c: &char| matches!(c, '\n' | '\u{200E}'..='\u{200F}' | '\u{2066}'..='\u{2069}');
    for font in ["Cairo-SemiBold.ttf", "Cairo-ExtraBold.ttf"] {
        let bytes = std::fs::read(assets().join("fonts").join(font)).unwrap();
        let face = ttf_parser::Face::parse(&bytes, 0).unwrap();
        let all = Language::ALL.map(files).concat().concat();
        let letters = all.lines().filter(|line| !line.starts_with('#')).flat_map(str::chars);
        let missing: BTreeSet<_> =
            letters.filter(|c| !is_invisible(c) && face.glyph_index(*c).is_none()).collect();
        assert_eq!(missing, BTreeSet::new(), "{font}");
    }
}

/// Goes through the game in the smallest window, and notes each text that does not fit.
struct Walk {
    game: Sitting,
    overflowing: BTreeSet<String>,
}

impl Walk {
    fn look(&mut self) {
        self.overflowing.extend(self.game.overflowing_texts());
        assert!(self.game.blank_in_dialog() < 20.0, "{:?} ends in a blank", self.game.dialog());
    }

    fn visit(&mut self, intent: impl Into<crate::app::widgets::Intent>) {
        self.game.intend(intent);
        self.look();
    }

    /// Opens a dialog, and turns to each of its pages.
    fn read(&mut self, dialog: Dialog) {
        self.visit(Nav::Open(dialog));
        for page in (1..).map(Dialog::Reference).map(Nav::Open) {
            if self.game.control(page).is_none() {
                break;
            }
            self.visit(page);
        }
        self.visit(Nav::Close);
    }

    fn menus(&mut self) {
        use Dialog::*;
        let presets = self.game.get::<crate::app::shell::Tuning>().rules.presets.iter();
        let mut presets: Vec<_> = presets.map(|(_, preset)| preset.0).collect();
        presets.reverse();
        self.visit(Nav::Go(Screen::Menu));
        for rules in presets {
            self.visit(Set(Change::Rules(rules)));
            [Setup, HouseRules, Reference(0)].into_iter().for_each(|dialog| self.read(dialog));
        }
        let others =
            [Settings, Lessons, Help, History, Friends, Leave, Parted, Phrases, GiveUp, Tour];
        others.into_iter().chain((0..6).map(Cafe)).chain([Today]).for_each(|it| self.read(it));
        for topic in Topic::MINED {
            self.visit(Solve(topic));
            self.game.until_my_turn();
            self.game.press(KeyCode::Digit1);
            self.game.seconds(1.0);
            self.look();
        }
        self.visit(FriendsAction::Host);
        friends::until(&mut [&mut self.game], "the lobby", |it| {
            it[0].control(CopyInvitation).is_some()
        });
        self.look();
    }

    fn attempt(&mut self, action: Action) {
        match action {
            Action::Play { card, .. } => {
                let spot = self.game.spot_of(card);
                self.game.click_at(spot);
                self.game.frames(3);
            }
            Action::Announce { rank, .. } => self.game.click(Announce(Some(rank))),
            Action::Challenge { accused, rank, .. } => {
                self.game.click(Nav::Open(Dialog::Picker(accused)));
                self.look();
                self.game.click(Challenge(accused, rank));
            }
            _ => panic!("a learner cannot {action}"),
        }
        self.look();
    }

    /// Takes every lesson, first trying a wrong card wherever there is one.
    fn lessons(&mut self) {
        self.game.click(Nav::Open(Dialog::Lessons));
        self.game.click(StartLesson(0));
        while self.game.screen() == Screen::Lesson {
            self.look();
            if self.game.control(Continue).is_some() {
                self.game.click(Continue);
            } else if let Some(goal) = self.game.get::<Course>().goal()
                && self.game.is_idle()
            {
                self.game.seconds(0.6);
                let position = self.game.record().actions().len();
                if let Action::Play { card: right, .. } = goal
                    && let Some(card) =
                        self.game.hand().into_iter().find(|c| c.rank() != right.rank())
                {
                    self.attempt(Action::Play { seat: PLAYER, card });
                    assert_eq!(self.game.record().actions().len(), position);
                    self.game.seconds(0.6);
                }
                self.attempt(goal);
                assert_eq!(self.game.record().actions().get(position), Some(&goal));
            }
            self.game.frames(1);
        }
        let lessons = self.game.get::<Library>().folder("lessons");
        let count = lessons.filter(|(name, _)| name.ends_with(".ronda")).count();
        assert_eq!(self.game.get::<Preferences>().lessons_done.len(), count);
    }

    fn a_match(&mut self, mode: Mode) {
        self.visit(Set(Change::Mode(mode)));
        self.visit(Begin::New);
        self.game.play_to_the_end(|game| self.overflowing.extend(game.overflowing_texts()));
        [Dialog::Pause, Dialog::Log, Dialog::LastCapture].into_iter().for_each(|d| self.read(d));
    }
}

fn take_the_tour(language: Language) {
    for large_text in [false, true] {
        // Both give the least canvas, and they round to pixels differently.
        let size = if large_text { "960x600" } else { "1152x720" };
        let flags = format!("--lang {} --size {size} --seed 5 --speed 10", language.code());
        let mut tour = Walk { game: Sitting::new(&flags), overflowing: BTreeSet::new() };
        tour.look();
        tour.visit(Set(Change::Toggle(Toggle::LargeText, large_text)));
        tour.visit(Set(Change::Toggle(Toggle::RankCounter, true)));
        if large_text {
            tour.visit(Set(Change::Name("Fatima Zahra Benjelloun".into())));
        }
        tour.lessons();
        tour.a_match(Mode::ALL[usize::from(large_text)]);
        if large_text {
            tour.visit(OpenReplay::Review);
            tour.game.until("the review", |game| game.get::<Reviewer>().review.is_some());
            tour.visit(Nav::Open(Dialog::Review));
            tour.visit(Nav::Close);
            for decision in tour.game.get::<Reviewer>().review.clone().unwrap().decisions {
                tour.visit(Transport::Seek(decision.position));
            }
        }
        tour.menus();
        assert_eq!(tour.overflowing, BTreeSet::new(), "large text: {large_text}");
    }
}

#[test]
fn every_lesson_can_be_taken_and_every_text_fits_in_arabic() {
    take_the_tour(Language::Ar);
}

#[test]
fn every_lesson_can_be_taken_and_every_text_fits_in_french() {
    take_the_tour(Language::Fr);
}

#[test]
fn every_lesson_can_be_taken_and_every_text_fits_in_english() {
    take_the_tour(Language::En);
}
