//! What a screen reader is told. `tests/reader.py` plays through the real AT-SPI.

use bevy::a11y::AccessibilityRequested;

use super::*;
use crate::app::reader::Tree;

fn listen(game: &mut Sitting) {
    game.get::<AccessibilityRequested>().set(true);
    game.frames(3);
}

fn names(game: &Sitting) -> Vec<String> {
    game.get::<Tree>().items.iter().map(|(_, item)| item.name.clone()).collect()
}

#[test]
fn nothing_hidden_is_in_the_tree_and_a_card_says_what_it_takes() {
    let heard = |others: &str| {
        let mut game = at_my_turn(&format!(
            "match 1v1 dealer=0 seed=1;deal 1o 3o 6o 12o / 3c {others};play 1 3c"
        ));
        listen(&mut game);
        for key in ["a", "b", "s", "w", "n"] {
            game.type_key(KeyCode::KeyA, Some(key));
            game.frames(2);
        }
        (names(&game), game.get::<Tree>().spoken.clone())
    };
    let (tree, spoken) = heard("4c 7c 11c");
    assert_eq!((tree.clone(), spoken.clone()), heard("2e 5b 10b"));
    assert!(
        tree.iter().any(|name| name.starts_with("3 of coins, takes 3 of cups, Darba")),
        "{tree:?}"
    );
    let starts = [
        "Your hand: 1 of coins",
        "On the table: 3 of cups",
        "Score",
        "Your turn",
        "Announced: nothing",
    ];
    assert!(
        spoken[spoken.len() - 5..].iter().zip(starts).all(|(said, start)| said.starts_with(start)),
        "{spoken:?}"
    );
}

#[test]
fn each_line_is_announced_once_in_order_and_no_countdown_runs() {
    let mut game = Sitting::new("--seed 3 --speed 20");
    listen(&mut game);
    game.intend(Begin::New);
    game.until("the challenge window", |game| {
        game.type_key(KeyCode::Digit1, None);
        game.get::<Feedback>().window_opened.is_some()
    });
    game.seconds(20.0);
    assert!(game.get::<Feedback>().window_opened.is_some());

    let words = crate::app::hud::Wording::new(game.get(), game.get());
    let lines: Vec<_> = game
        .get::<Scene>()
        .lines
        .iter()
        .map(|line| crate::app::widgets::plain(&words.sentence(line.what)))
        .collect();
    let spoken = game.get::<Tree>().spoken.iter().filter(|said| lines.contains(said));
    assert!(lines.len() > 16 && spoken.eq(&lines));
}

#[test]
fn every_control_of_every_dialog_has_a_name() {
    use Dialog::*;
    let mut game = at_my_turn(PLAIN);
    listen(&mut game);
    let dialogs = [
        Setup,
        HouseRules,
        Settings,
        Lessons,
        Reference(0),
        History,
        Pause,
        Help,
        Friends,
        Phrases,
        GiveUp,
        Tour,
        Cafe(0),
        Today,
        Picker(crate::rules::Seat::ALL[1]),
    ];
    for dialog in [None].into_iter().chain(dialogs.map(Some)) {
        dialog.into_iter().for_each(|dialog| game.intend(Nav::Open(dialog)));
        game.frames(3);
        let named = game.get::<Tree>().items.iter().filter_map(|(_, item)| item.control.as_ref());
        let named = named.filter(|(control, _)| control.takes_focus()).count();
        assert_eq!(
            named,
            game.get::<Hotspots>().focusable().count(),
            "{dialog:?}: {:?}",
            names(&game)
        );
    }
}
