//! Setting up a match: the chairs, the tables and card backs, and the house rules' board.

use std::rc::Rc;

use tempfile::TempDir;

use super::*;
use crate::app::figures::Figure;
use crate::app::screens::{ChooseFor, Invite, NextPage, PastMatches, Place, RuleGroup, ShowRules};
use crate::config::Name;
use crate::rules::{Mode, RuleSet, Switch};
use crate::store::{self, Chair, Change, Companion};

/// A first run, in a folder that has these files, at the set-up screen.
fn setting_up(files: &[(&str, &str)]) -> TestGame {
    let home = TempDir::new().unwrap();
    for (name, text) in files {
        store::write(&home.path().join(name), &text.replace(';', "\n")).unwrap();
    }
    let mut game = TestGame::at_home(Rc::new(home), "");
    game.intend(Nav::Open(Dialog::Setup));
    game.until("the standing", |game| game.get::<PastMatches>().is_up_to_date());
    game.frames(3);
    game
}

/// The faces of the others' figures, in alphabetical order.
fn figures(game: &mut TestGame) -> Vec<&'static str> {
    let world = game.app.world_mut();
    let mut figures = world.query::<(&crate::app::figures::Chair, &Figure)>();
    let others = figures.iter(world).filter(|(chair, _)| chair.0 != Side::Bottom);
    let mut faces: Vec<_> = others.filter_map(|(_, figure)| figure.face).collect();
    faces.sort_unstable();
    faces
}

fn level(chair: Chair, profile: &str, face: &str) -> Set {
    let profile = Name::try_from(profile.to_owned()).unwrap();
    Set(Change::Chair(chair, Companion { profile, face: Some(face.to_owned()) }))
}

#[track_caller]
fn assert_header_has(game: &TestGame, words: &str) {
    let header = game.record().header.to_string();
    assert!(header.contains(words), "{header}");
}

#[test]
fn the_people_chosen_for_each_chair_play_the_match_and_are_still_there_after_a_restart() {
    let mut game = setting_up(&[("history/won.ronda", WIN_AT_TANGIER)]);
    assert_eq!(figures(&mut game), ["hamid", "naima", "samira"]);
    game.click(Invite { chair: Chair::Right, face: "ines" });
    game.click(ChooseFor(Place::Chair(Chair::Partner)));
    // She sits on the left, so the two change places.
    game.click(Invite { chair: Chair::Partner, face: "naima" });
    game.click(level(Chair::Partner, "expert", "naima"));
    assert_eq!(figures(&mut game), ["ines", "naima", "samira"]);
    assert!(game.shows("Expert 1720"));

    game.click(Begin::New);
    game.until_my_turn();
    assert_header_has(&game, "seats=human,ines,expert,medium faces=,,naima,samira");
    let mut game = game.restart("--resume");
    game.until_my_turn();
    assert_eq!(figures(&mut game), ["ines", "naima", "samira"]);
    game.intend(crate::app::screens::GiveUp);
    game.until("the result", |game| game.dialog() == Some(Dialog::Result));
    for begin in [Begin::Rematch, Begin::New] {
        game.intend(begin);
        assert_header_has(&game, "seats=human,ines,expert,medium faces=,,naima,samira");
    }
}

#[test]
fn one_against_one_has_a_chair_of_its_own() {
    let mut game = setting_up(&[]);
    game.click(ChooseFor(Place::Chair(Chair::Left)));
    game.click(Set(Change::Mode(Mode::OneVsOne)));
    game.click(Invite { chair: Chair::Rival, face: "larbi" });
    assert_eq!(figures(&mut game), ["larbi"]);
    game.click(Set(Change::Mode(Mode::TwoVsTwo)));
    assert_eq!(figures(&mut game), ["hamid", "naima", "samira"]);
    game.click(Set(Change::Mode(Mode::OneVsOne)));
    game.click(Begin::New);
    assert_header_has(&game, "seats=human,medium faces=,larbi");
}

#[test]
fn an_older_versions_partner_and_opponents_sit_down_as_they_did() {
    let old = r#"(version: 2, opponents: Some("easy"), partner: Some("zhor"))"#;
    let mut game = setting_up(&[("settings.ron", old)]);
    assert_eq!(figures(&mut game), ["hamid", "naima", "zhor"]);
    game.click(Begin::New);
    assert_header_has(&game, "format=1");
    assert_header_has(&game, "seats=human,easy,zhor,easy");
}

#[test]
fn only_a_cafe_that_has_been_won_lends_its_regulars_its_table_and_its_back() {
    let mut game = setting_up(&[("history/won.ronda", WIN_AT_TANGIER)]);
    let is_invited = |face| game.control(Invite { chair: Chair::Right, face }).is_some();
    assert_eq!(["allal", "zhor"].map(is_invited), [true, false]);

    game.click(Nav::Open(Dialog::Tables));
    for (cafe, is_won) in [("tangier", true), ("chaouen", false)] {
        for choice in [Change::Theme(cafe.into()), Change::CardBack(Some(cafe.into()))] {
            assert_eq!(game.control(Set(choice.clone())).is_some(), is_won, "{choice:?}");
        }
    }
    assert!(game.shows("Chefchaouen"));
    game.click(Set(Change::CardBack(Some("tangier".into()))));
    assert_eq!(game.get::<Preferences>().card_back.as_deref(), Some("tangier"));
    game.press(KeyCode::Escape);
    assert_eq!(game.dialog(), Some(Dialog::Setup));
}

#[test]
fn a_profile_of_the_players_own_is_offered_before_the_cafes_regulars() {
    let mut game = setting_up(&[("ai.ron", r#"(profiles: {"uncle": (daring: 5)})"#)]);
    let uncle = Invite { chair: Chair::Right, face: "uncle" };
    game.click(NextPage("regulars"));
    assert_eq!(game.control(uncle), None);
    game.click(NextPage("regulars"));
    game.click(uncle);
    game.click(Begin::New);
    assert_header_has(&game, "seats=human,uncle,hard,medium");
}

#[test]
fn every_value_of_every_house_rule_is_a_click_away_in_one_group() {
    let mut game = setting_up(&[]);
    game.click(Nav::Open(Dialog::HouseRules));
    for switch in Switch::ALL {
        for place in 1..switch.values.len() {
            let mut rules = RuleSet::default();
            (switch.set)(&mut rules, place);
            let groups_that_offer_it = RuleGroup::ALL.into_iter().filter(|&group| {
                game.intend(ShowRules(group));
                game.control(crate::app::screens::ChooseRules(rules)).is_some()
            });
            assert_eq!(groups_that_offer_it.count(), 1, "{} {place}", switch.key);
        }
    }
}
