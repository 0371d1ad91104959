//! Every language has every message, every letter has a glyph, and every text fits its room.

use std::collections::{BTreeMap, BTreeSet};

use super::messages::{Source, assets, files, sources};
use super::*;
use crate::app::screens::{CopyInvitation, Reviewer, Spread, StartPuzzle, TurnTo, Welcome};
use crate::app::screens::{OpenWorkshopPage, RuleGroup, ShowRules, WorkshopPage};
use crate::app::widgets::{Intent, without_direction_marks};
use crate::app::words::{Words, say};
use crate::cafe::Topic;
use crate::rules::{Action, Mode};
use crate::store::{Change, Language, Toggle};

/// How many of the tour's cafés have their page read.
const CAFES: usize = 6;
/// A dialog has less empty space than this under the last thing in its body.
const MOST_BLANK: f32 = 20.0;

/// Each message's key, and the variables that it uses. Only some languages need a person's `-is`.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let variables = |source: &Source| {
        let needed = source.variables().into_iter().filter(|name| !name.ends_with("-is"));
        needed.map(String::from).collect()
    };
    sources(language).into_iter().map(|(key, source)| (key, variables(&source))).collect()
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
fn darija_counts_as_arabic_does() {
    let game = TestGame::new("--lang ary");
    let pile =
        |count: u8| without_direction_marks(&say!(game.get::<Words>(), "pile", count = count));
    assert_eq!([1, 2, 3, 10, 11].map(pile), ["ورقة", "جوج وراق", "3 وراق", "10 وراق", "11 ورقة"]);
}

#[test]
fn the_fonts_have_every_letter() {
    let is_invisible = |c| matches!(c, '\n' | '\u{200E}'..='\u{200F}' | '\u{2066}'..='\u{2069}');
    let all_text: String = Language::ALL.into_iter().flat_map(files).collect();
    let lines = all_text.lines().filter(|line| !line.starts_with('#'));
    let letters: BTreeSet<_> = lines.flat_map(str::chars).filter(|&c| !is_invisible(c)).collect();

    for font in ["Cairo-SemiBold.ttf", "Cairo-ExtraBold.ttf"] {
        let bytes = std::fs::read(assets().join("fonts").join(font)).unwrap();
        let face = ttf_parser::Face::parse(&bytes, 0).unwrap();
        let missing: String = letters.iter().filter(|&&c| face.glyph_index(c).is_none()).collect();
        assert_eq!(missing, "", "{font}");
    }
}

/// Goes through the game in the smallest window, and notes each text that does not fit.
struct Proofreader {
    game: TestGame,
    overflowing: BTreeSet<String>,
}

impl Proofreader {
    fn check_screen(&mut self) {
        self.overflowing.extend(self.game.overflowing_texts());
        let blank = self.game.blank_in_dialog();
        assert!(blank < MOST_BLANK, "{:?} ends in a blank", self.game.dialog());
    }

    /// Triggers an intent, and checks the screen that it leads to.
    fn visit(&mut self, intent: impl Into<Intent>) {
        self.game.intend(intent);
        self.check_screen();
    }

    /// Opens a dialog, and turns to each page of the reference that it has a button for.
    fn read_dialog(&mut self, dialog: Dialog) {
        self.visit(Nav::Open(dialog));
        for page in 1.. {
            let turn_to_page = Nav::Open(Dialog::Reference(page));
            if self.game.control(turn_to_page).is_none() {
                break;
            }
            self.visit(turn_to_page);
        }
        self.visit(Nav::Close);
    }

    /// The dialogs that depend on the house rules are read under each preset.
    fn read_menus(&mut self) {
        self.visit(Nav::Go(Screen::Menu));
        for key in ["tour", "daily", "learn", "puzzles", "menu-setup", "friends", "history"] {
            let name = without_direction_marks(&say!(self.game.get::<Words>(), key));
            assert!(self.game.shows(&name), "{name} is cut short");
        }
        let presets = self.game.get::<Tuning>().rules.presets.iter();
        let rule_sets: Vec<_> = presets.map(|(_, preset)| preset.0).collect();
        // Backwards, so as to end with the standard rules.
        for rules in rule_sets.into_iter().rev() {
            self.visit(Set(Change::Rules(rules)));
            for dialog in [Dialog::Setup, Dialog::HouseRules, Dialog::Reference(0)] {
                self.read_dialog(dialog);
            }
        }

        let others = [
            Dialog::Settings,
            Dialog::Lessons,
            Dialog::Help,
            Dialog::History,
            Dialog::Friends,
            Dialog::Privacy,
            Dialog::Quit,
            Dialog::Leave,
            Dialog::Parted,
            Dialog::Phrases,
            Dialog::GiveUp,
            Dialog::HintWarning,
            Dialog::Tour,
            Dialog::Puzzles,
            Dialog::Daily,
            Dialog::Tables,
        ];
        for dialog in others {
            self.read_dialog(dialog);
        }
        for cafe in 0..CAFES {
            self.read_dialog(Dialog::Cafe(cafe));
        }
        self.visit(Nav::Open(Dialog::Workshop));
        for page in WorkshopPage::ALL {
            self.visit(OpenWorkshopPage(page));
        }
        self.visit(Nav::Open(Dialog::HouseRules));
        for group in RuleGroup::ALL {
            self.visit(ShowRules(group));
        }
        self.visit(Nav::Go(Screen::Menu));
        self.visit(Nav::Open(Dialog::History));
        self.visit(TurnTo(Spread::Play));
        self.visit(Nav::Close);
    }

    fn answer_a_puzzle_of_each_topic(&mut self) {
        for topic in Topic::MINED {
            self.visit(StartPuzzle(topic));
            self.game.until_my_turn();
            self.check_screen();
            self.game.press(KeyCode::Digit1);
            self.game.until("the solution", |game| game.table() == TableKind::Solution);
            self.game.frames(3);
            self.check_screen();
        }
    }

    fn open_a_lobby(&mut self) {
        self.visit(FriendsAction::Host);
        friends::until(&mut [&mut self.game], "the lobby", |games| {
            games[0].control(CopyInvitation).is_some()
        });
        self.check_screen();
        for dialog in [Dialog::TableRules, Dialog::People, Dialog::Leave] {
            self.read_dialog(dialog);
        }
    }

    fn take_every_lesson(&mut self) {
        self.game.click(Nav::Open(Dialog::Lessons));
        self.game.click(StartLesson(0));
        while self.game.table() == TableKind::Lesson {
            self.check_screen();
            if self.game.control(Continue).is_some() {
                self.game.click(Continue);
            } else if let Some(goal) = self.game.get::<OpenLesson>().goal()
                && self.game.is_idle()
            {
                self.reach_goal(goal);
            }
            self.game.frames(1);
        }
        let lessons = self.game.get::<Library>().folder("lessons");
        let count = lessons.filter(|(name, _)| name.ends_with(".ronda")).count();
        assert_eq!(self.game.get::<Preferences>().lessons_done.len(), count);
    }

    /// Makes the move that a lesson asks for, after first trying a wrong card if there is one.
    fn reach_goal(&mut self, goal: Action) {
        self.game.seconds(PAST_A_DOUBLE_CLICK);
        let position = self.game.record().actions().len();
        if let Action::Play { card: right, .. } = goal
            && let Some(wrong) = self.game.hand().into_iter().find(|c| c.rank() != right.rank())
        {
            self.attempt(Action::Play { seat: PLAYER, card: wrong });
            assert_eq!(self.game.record().actions().len(), position);
            self.game.seconds(PAST_A_DOUBLE_CLICK);
        }
        self.attempt(goal);
        assert_eq!(self.game.record().actions().get(position), Some(&goal));
    }

    /// Makes a move with the mouse.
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
                self.check_screen();
                self.game.click(Challenge(accused, rank));
            }
            _ => panic!("a learner cannot {action}"),
        }
        self.check_screen();
    }

    fn play_a_match(&mut self, mode: Mode) {
        self.visit(Set(Change::Mode(mode)));
        self.visit(Begin::New);
        self.game.play_to_the_end(|game| self.overflowing.extend(game.overflowing_texts()));
        for dialog in [Dialog::Figures, Dialog::Pause, Dialog::Log, Dialog::LastCapture] {
            self.read_dialog(dialog);
        }
    }

    /// Reads the review of the match just played, and what the coach says of each card.
    fn read_the_review(&mut self) {
        self.visit(OpenReplay::Review);
        self.game.until("the review", |game| game.get::<Reviewer>().review.is_some());
        self.visit(Nav::Open(Dialog::Review));
        self.visit(Nav::Close);
        let review = self.game.get::<Reviewer>().review.clone().unwrap();
        for decision in review.decisions {
            self.visit(Playback::Seek(decision.position));
        }
    }
}

fn proofread(language: Language) {
    for large_text in [false, true] {
        // Both give the least canvas, and they round to pixels differently.
        let size = if large_text { "960x600" } else { "1152x720" };
        let flags = format!("--lang {} --size {size} --seed 5 --speed 10", language.code());
        let mut proofreader =
            Proofreader { game: TestGame::first_launch(&flags), overflowing: BTreeSet::new() };
        proofreader.check_screen();
        proofreader.visit(Set(Change::Toggle(Toggle::LargeText, large_text)));
        proofreader.visit(Welcome::LookAround);
        proofreader.visit(Set(Change::Toggle(Toggle::RankCounter, true)));
        if large_text {
            proofreader.visit(Set(Change::Name("Fatima Zahra Benjelloun".into())));
        }

        proofreader.take_every_lesson();
        // Each size of text gets one of the two modes.
        proofreader.play_a_match(Mode::ALL[usize::from(large_text)]);
        if large_text {
            proofreader.read_the_review();
        }
        proofreader.read_menus();
        proofreader.answer_a_puzzle_of_each_topic();
        proofreader.open_a_lobby();
        assert_eq!(proofreader.overflowing, BTreeSet::new(), "large text: {large_text}");
    }
}

#[test]
fn every_lesson_can_be_taken_and_every_text_fits_in_arabic() {
    proofread(Language::Ar);
}

#[test]
fn every_lesson_can_be_taken_and_every_text_fits_in_darija() {
    proofread(Language::Ary);
}

#[test]
fn every_lesson_can_be_taken_and_every_text_fits_in_french() {
    proofread(Language::Fr);
}

#[test]
fn every_lesson_can_be_taken_and_every_text_fits_in_english() {
    proofread(Language::En);
}
