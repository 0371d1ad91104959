//! What a screen reader is told. `tests/reader.py` plays through the real AT-SPI.

use accesskit::{Action, ActionData, NodeId, TreeId};
use bevy::a11y::{AccessibilityRequested, ActionRequest};

use super::*;
use crate::app::hud::Wording;
use crate::app::play::{PlayCard, UpdateArrived};
use crate::app::reader::Tree;
use crate::app::widgets::{Control, Intent, without_direction_marks};
use crate::host::{Countdown, Update, Wait};
use crate::rules::Seat;
use crate::store::{Change, Toggle};

fn start_listening(game: &mut TestGame) {
    game.get::<AccessibilityRequested>().set(true);
    game.frames(3);
}

fn names_in_tree(game: &TestGame) -> Vec<String> {
    game.get::<Tree>().items().iter().map(|node| node.item.name.clone()).collect()
}

#[derive(Debug, PartialEq)]
struct Heard {
    names: Vec<String>,
    announcements: Vec<String>,
}

/// What a reader learns by trying each of its keys, while the opponent hides these three cards.
fn heard_against(hidden_cards: &str) -> Heard {
    let mut game = at_my_turn(&format!(
        "match 1v1 dealer=0 seed=1;deal 1o 3o 6o 12o / 3c {hidden_cards};play 1 3c"
    ));
    start_listening(&mut game);
    game.intend(Set(Change::Toggle(Toggle::NoCountdown, true)));
    for letter in ["a", "b", "s", "w", "n"] {
        game.type_key(KeyCode::KeyA, Some(letter));
        game.frames(2);
    }
    Heard { names: names_in_tree(&game), announcements: game.get::<Tree>().spoken.clone() }
}

#[test]
fn nothing_hidden_is_in_the_tree_and_a_card_says_what_it_takes() {
    let heard = heard_against("4c 7c 11c");
    assert_eq!(heard, heard_against("2e 5b 10b"));

    let capture = "3 of coins, takes 3 of cups, Darba";
    assert!(heard.names.iter().any(|name| name.starts_with(capture)), "{:?}", heard.names);

    let openings = [
        "Your hand: 1 of coins",
        "On the table: 3 of cups",
        "Score",
        "Your turn",
        "Announced: nothing",
    ];
    let answers = &heard.announcements[heard.announcements.len() - openings.len()..];
    for (answer, opening) in answers.iter().zip(openings) {
        assert!(answer.starts_with(opening), "{:?}", heard.announcements);
    }
}

#[test]
fn each_line_is_announced_once_in_order_and_no_countdown_runs() {
    // Seat 3 has played from a pair without a word, and so there will be one to catch.
    let mut game = at_my_turn(
        "match 2v2 dealer=2 seed=3;\
         deal 1o 3o 6o 12o / 2c 4c 7c 11c / 2e 4e 7e 11e / 5b 5c 3b 10b;play 3 5b",
    );
    start_listening(&mut game);
    game.intend(Set(Change::Toggle(Toggle::NoCountdown, true)));
    let lines_before = game.get::<Scene>().lines.len();
    game.repeat_until(
        "the challenge window",
        |game| game.type_key(KeyCode::Digit1, None),
        |game| is_challenge_window_open(game),
    );
    game.seconds(20.0);
    assert!(is_challenge_window_open(&game));

    let wording = Wording::new(game.get(), game.get());
    let moves = game.get::<Scene>().lines.iter().skip(lines_before);
    let lines: Vec<_> =
        moves.map(|line| without_direction_marks(&wording.sentence(line.what))).collect();
    assert!(lines.len() >= 15);
    let mut announced = game.get::<Tree>().spoken.clone();
    announced.retain(|said| lines.contains(said));
    assert_eq!(announced, lines);
}

fn assert_every_control_is_named(game: &mut TestGame) {
    game.frames(3);
    let items = game.get::<Tree>().items().iter();
    let controls = items.filter_map(|node| node.item.control.as_ref());
    let named = controls.filter(|control| control.takes_focus()).count();
    let on_screen = game.get::<Hotspots>().focusable().count();
    assert_eq!(named, on_screen, "{:?}: {:?}", game.dialog(), names_in_tree(game));
}

#[test]
fn every_control_of_every_dialog_has_a_name() {
    let dialogs = [
        Dialog::Setup,
        Dialog::HouseRules,
        Dialog::Settings,
        Dialog::Lessons,
        Dialog::Reference(0),
        Dialog::History,
        Dialog::Pause,
        Dialog::Help,
        Dialog::Friends,
        Dialog::Privacy,
        Dialog::Workshop,
        Dialog::People,
        Dialog::Quit,
        Dialog::Phrases,
        Dialog::GiveUp,
        Dialog::HintWarning,
        Dialog::Puzzles,
        Dialog::Tour,
        Dialog::Cafe(0),
        Dialog::Daily,
        Dialog::Tables,
        Dialog::Figures,
        Dialog::Picker(Seat::ALL[1]),
    ];
    let mut game = at_my_turn(PLAIN);
    start_listening(&mut game);
    assert_every_control_is_named(&mut game);
    for dialog in dialogs {
        game.intend(Nav::Open(dialog));
        assert_every_control_is_named(&mut game);
    }
}

fn node_of(game: &TestGame, is_wanted: impl Fn(&Control) -> bool) -> NodeId {
    let mut nodes = game.get::<Tree>().items().iter();
    nodes.find(|node| node.item.control.as_ref().is_some_and(&is_wanted)).unwrap().id
}

fn request(game: &mut TestGame, target_node: NodeId, action: Action, data: Option<ActionData>) {
    let request = accesskit::ActionRequest { action, target_tree: TreeId::ROOT, target_node, data };
    game.app.world_mut().write_message(ActionRequest(request));
    game.frames(3);
}

#[test]
fn a_reader_presses_focuses_and_fills_in_controls_but_not_one_that_has_gone() {
    let mut game = TestGame::new("");
    start_listening(&mut game);
    let [open_setup, open_settings] = [Dialog::Setup, Dialog::Settings].map(|dialog| {
        let intent = Intent::from(Nav::Open(dialog));
        node_of(&game, |control| control.intent() == Some(&intent))
    });
    request(&mut game, open_setup, Action::Click, None);
    assert_eq!(game.dialog(), Some(Dialog::Setup));
    request(&mut game, open_settings, Action::Click, None);
    assert_eq!(game.dialog(), Some(Dialog::Setup));

    let name_field = node_of(&game, |control| control.field().is_some());
    assert_eq!(game.field(), None);
    request(&mut game, name_field, Action::Focus, None);
    assert_eq!(game.field().as_deref(), Some(""));
    request(&mut game, name_field, Action::SetValue, Some(ActionData::Value("Salma".into())));
    assert_eq!(game.get::<Preferences>().name, "Salma");
}

/// The player's card is the round's last, and the rival has played two 4s without a word.
const LAST_CARD: &str = "match 1v1 dealer=0 seed=1;deal 1o 3o 6o 12o / 4c 4e 7c 11c;\
    play 1 4c;play 0 1o;play 1 7c;play 0 3o;play 1 4e;play 0 6o;play 1 11c";

#[test]
fn a_client_that_only_listens_or_focuses_leaves_the_countdown_running() {
    let mut game = at_my_turn(LAST_CARD);
    start_listening(&mut game);
    let control = node_of(&game, Control::takes_focus);
    request(&mut game, control, Action::Focus, None);
    game.intend(PlayCard(card("12o")));
    game.until("the challenge window", |game| is_challenge_window_open(game));
    game.seconds(5.0);
    assert!(!is_challenge_window_open(&game));
}

#[test]
fn a_readers_first_action_drops_the_countdown_and_no_later_one_does() {
    let press_a_card = |game: &mut TestGame| {
        let play = Intent::from(PlayCard(card("12o")));
        let node = node_of(game, |control| control.intent() == Some(&play));
        request(game, node, Action::Click, None);
    };
    let ask_the_score = |game: &mut TestGame| {
        game.type_key(KeyCode::KeyS, Some("s"));
        game.frames(3);
    };
    let is_dropped = |game: &TestGame| game.get::<Preferences>().is_on(Toggle::NoCountdown);
    for act in [press_a_card, ask_the_score] {
        let mut game = at_my_turn(PLAIN);
        start_listening(&mut game);
        act(&mut game);
        assert!(is_dropped(&game));
        assert!(game.get::<Tree>().spoken.iter().any(|said| said.contains("countdown")));

        game.intend(Nav::Open(Dialog::Settings));
        game.click(Set(Change::Toggle(Toggle::NoCountdown, false)));
        let mut game = game.restart("--resume");
        start_listening(&mut game);
        ask_the_score(&mut game);
        assert!(!is_dropped(&game));
    }
}

#[test]
fn the_last_seconds_of_the_players_turn_are_announced() {
    let mut game = at_my_turn(PLAIN);
    start_listening(&mut game);
    let timer = Countdown { left: 22.0, length: 30.0, running: true };
    game.app.world_mut().trigger(UpdateArrived(Update::Waiting(Wait::Card { timer })));
    game.seconds(23.0);
    let mut warnings = game.get::<Tree>().spoken.clone();
    warnings.retain(|said| said.contains("left to play"));
    assert_eq!(warnings, [20, 10, 5].map(|count| format!("{count} seconds left to play")));
}
