//! Each regular's habit shows in play.

use crate::ai::{Bot, Lineup};
use crate::config::UpTo;
use crate::notation::Record;
use crate::rules::{Action, Card, Event, Game, Mode, Seat, Setup, View};

/// Whether a card shows the habit, if the hand gave the choice.
type Habit = fn(&View, Card) -> Option<bool>;

/// Whether the card `shows` something, unless all in the hand do or none does.
fn choice(view: &View, card: Card, shows: impl Fn(Card) -> bool) -> Option<bool> {
    let showing = view.hand().iter().filter(|&card| shows(card)).count();
    let has_choice = showing > 0 && showing < usize::from(view.hand().len());
    has_choice.then(|| shows(card))
}

fn makes_darbas(view: &View, card: Card) -> Option<bool> {
    choice(view, card, |it| view.board().preview(it.rank()).darba.is_some())
}

fn shuns_risky_darbas(view: &View, card: Card) -> Option<bool> {
    let is_risky = |it: Card| {
        view.board().preview(it.rank()).darba.is_some() && view.unseen().count(it.rank()) > 0
    };
    choice(view, card, |it| !is_risky(it))
}

fn takes_the_most(view: &View, card: Card) -> Option<bool> {
    let takes = |it: Card| view.board().preview(it.rank()).takes.len();
    choice(view, card, |it| view.hand().iter().all(|other| takes(other) <= takes(it)))
}

fn lays_bait(view: &View, card: Card) -> Option<bool> {
    choice(view, card, |it| {
        view.hand().count(it.rank()) > 1 && !view.board().table().ranks().contains(it.rank())
    })
}

fn keeps_high_cards(view: &View, card: Card) -> Option<bool> {
    choice(view, card, |it| it.rank().number() < 10)
}

fn breaks_pairs_unannounced(view: &View, card: Card) -> Option<bool> {
    let breaks_a_pair = view.hand().count(card.rank()) > 1;
    breaks_a_pair.then(|| view.announceable().any(|held| held.rank == card.rank()))
}

/// A habit does not lie in the search, which is slow.
fn without_search(profile: &str, seed: u64) -> Bot {
    let mut bot = Bot::named(profile, seed).unwrap();
    bot.profile.deals.0 = 0;
    bot
}

/// The share of a profile's cards, in matches against itself, of which `shown` is true. Those
/// of which it says nothing are left out.
fn share(profile: &str, shown: impl Fn(&View, Card) -> Option<bool>) -> f32 {
    let mut times_shown = 0.0;
    let mut chances = 0.0;
    for seed in 0..150 {
        let lineup = Lineup::of(without_search(profile, seed));
        let mut game = Game::new(Setup::new(Mode::TwoVsTwo, seed)).unwrap();
        while let Some(action) = lineup.next_action(&game) {
            if let Action::Play { seat, card } = action
                && let Some(is_shown) = shown(&game.view(seat), card)
            {
                times_shown += f32::from(is_shown);
                chances += 1.0;
            }
            game.apply(action).unwrap();
        }
    }
    times_shown / chances
}

#[test]
fn each_regulars_habit_shows_in_their_cards() {
    let habits: [(&str, Habit); 8] = [
        ("ines", makes_darbas),
        ("awa", makes_darbas),
        ("itto", shuns_risky_darbas),
        ("zhor", takes_the_most),
        ("yassine", lays_bait),
        ("mbarek", lays_bait),
        ("salek", keeps_high_cards),
        ("driss", breaks_pairs_unannounced),
    ];
    for (regular, habit) in habits {
        let own = share(regular, habit);
        let usual = share("hard", habit);
        println!("{regular}: {own:.2} against {usual:.2}");
        // Of the times that a sound player does otherwise, they do not in a quarter at least.
        assert!(own - usual > (1.0 - usual) / 4.0, "{regular}: {own} against {usual}");
    }
}

#[test]
fn allal_plays_other_cards_for_forgetting_and_rkia_never_does() {
    let share_changed_by_forgetting = |regular| {
        let own = without_search(regular, 0);
        let mut remembering = own.clone();
        remembering.profile.memory = UpTo(1.0);
        share("hard", |view, _| Some(own.card(view) != remembering.card(view)))
    };
    assert!(share_changed_by_forgetting("allal") > 0.03);
    assert_eq!(share_changed_by_forgetting("rkia"), 0.0);
}

/// Under how many of 40 seeds the regular in seat 0 challenges seat 1, who was dealt two 2s.
/// The game must find each challenge right.
fn catches(regular: &str, announcement: &str, plays: &str) -> usize {
    let deal = "match 1v1 dealer=1\ndeal 3o 4o 6b 11o / 2c 2e 7o 12c";
    let record = Record::read(format!("{deal}\n{announcement}\n{plays}").as_bytes()).unwrap();
    let mut catches = 0;
    for seed in 0..40 {
        let mut game = record.game().clone();
        let action = without_search(regular, seed).decide(&game.view(Seat::ALL[0])).unwrap();
        for event in game.apply(action).unwrap().iter() {
            if let Event::Challenged { caught, .. } = event {
                assert!(!caught.is_empty(), "{regular} was wrong to `{action}`");
                catches += 1;
            }
        }
    }
    catches
}

#[test]
fn kenza_catches_every_hidden_pair_and_brahim_none() {
    let half_shown = "play 0 6b\nplay 1 2c";
    let shown = "play 0 6b\nplay 1 2c\nplay 0 11o\nplay 1 2e";
    assert_eq!(catches("kenza", "", shown), 40);
    assert_eq!(catches("brahim", "", shown), 0);
    assert!((5..35).contains(&catches("zhor", "", shown)), "she notices about half");

    assert_eq!(catches("kenza", "", half_shown), 0);
    assert_eq!(catches("kenza", "announce 1 2", shown), 0);
}
