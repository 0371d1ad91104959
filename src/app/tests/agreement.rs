//! The entities and the scoreboard agree with the engine, and the screen changes no result.

use super::*;
use crate::ai::{Bot, Lineup, bot_seed};
use crate::notation::{Player, Record, read_rules};
use crate::rules::{Award, BySeat, CardSet, Event, Rank, Team};
use crate::store::Change;

pub const EVERY_SWITCH: &str = "target=31,opening=four,chain=always,darba-across-deal=on,\
    last-missa=off,missa-to=emptier,tringla-winner=higher,tie=share,dealer-five=off,\
    challenges=off,ronda-cap=off";

#[derive(Resource, Default)]
struct Bannered(Vec<Award>);

/// Asserts that the table shows the engine's position, and no card that the player cannot know.
pub fn assert_agrees(game: &mut Sitting) {
    let engine = game.record().game().clone();
    let (board, viewer) = (engine.board(), game.record().header.owner);
    let mut shown = |zone: Zone| {
        let faces = game.faces(|each| each == zone);
        (faces.len() as u8, faces.into_iter().flatten().collect::<CardSet>())
    };
    let (face_up, face_down) = (|cards: CardSet| (cards.len(), cards), |n| (n, CardSet::EMPTY));
    for seat in board.mode().seats() {
        let hand = engine.hand(seat);
        let wanted = if seat == viewer { face_up(hand) } else { face_down(hand.len()) };
        assert_eq!(shown(Zone::Hand(seat)), wanted);
    }
    assert_eq!(shown(Zone::Stock), face_down(board.stock_size()));
    // The match stops the moment that it is won, with cards wherever they happen to be.
    if board.winner().is_none() {
        for rank in Rank::all() {
            assert_eq!(shown(Zone::Table(rank)), face_up(board.table().of_rank(rank)));
        }
        for team in Team::ALL {
            assert_eq!(shown(Zone::Pile(team)), face_down(board.piles()[team].len()));
        }
        let waiting = board.darba().map_or(CardSet::EMPTY, |darba| darba.cards);
        assert_eq!(shown(Zone::Darba), face_up(waiting));
    }
    assert_eq!(game.faces(|_| true).len(), 40);

    let written = game.texts_in(game.get::<Layout>().scoreboard());
    let numbers: Vec<u16> = written.iter().filter_map(|text| text.parse().ok()).collect();
    let [us, them] = [viewer.team(), !viewer.team()].map(|team| board.score()[team]);
    assert_eq!(numbers, [us, board.target(), them]);
}

fn watch_match(game: &mut Sitting) {
    game.app.insert_resource(Bannered::default());
    let note = |step: On<Performed>, mut bannered: ResMut<Bannered>| {
        bannered.0.extend(if let Step::Banner(award) = step.0 { Some(award) } else { None });
    };
    let observer = game.app.world_mut().add_observer(note).id();
    game.intend(Begin::New);
    let mut checked = game.record().actions().len();
    game.until("the result", |game| {
        let position = game.record().actions().len();
        if game.is_idle() && position > checked {
            assert_eq!(position, checked + 1, "an action went unchecked");
            assert_agrees(game);
            checked = position;
        }
        checked = checked.min(position.saturating_sub(usize::from(!game.is_idle())));
        game.dialog() == Some(Dialog::Result)
    });
    game.app.world_mut().despawn(observer);

    let events = game.record().replay().flat_map(|(.., events)| events.to_vec());
    let awards: Vec<_> = events
        .filter_map(|e| if let Event::Awarded(award) = e { Some(award) } else { None })
        .collect();
    assert_eq!(game.get::<Bannered>().0, awards);
    assert_eq!(game.get::<Scene>().awards, awards);
}

#[test]
fn the_table_agrees_with_the_engine_after_every_action_in_both_modes_and_any_rules() {
    let mut game = Sitting::new("--seed 3 --speed 30 --autoplay");
    for rules in [default(), read_rules(EVERY_SWITCH).unwrap()] {
        for mode in crate::rules::Mode::ALL {
            game.intend(Set(Change::Rules(rules)));
            game.intend(Set(Change::Mode(mode)));
            watch_match(&mut game);
        }
    }
}

#[test]
fn speed_and_hurrying_change_no_result() {
    for speed in [6, 1000] {
        let mut game = Sitting::new(&format!("--mode 2v2 --seed 8 --autoplay --speed {speed}"));
        game.play_to_the_end(|_| {});
        let header = game.record().header.clone();
        let lineup = Lineup::new(BySeat::from_fn(|seat| {
            let Player::Bot(level) = &header.seats[usize::from(seat.number())] else { panic!() };
            Bot::named(level, bot_seed(8)).unwrap()
        }));
        let mut unseen = Record::with_header(header).unwrap();
        while let Some(action) = lineup.next_action(unseen.game()) {
            unseen.apply(action).unwrap();
        }
        assert_eq!(game.record().to_string(), unseen.to_string());
    }
}

#[test]
fn matches_leave_no_entities_behind_and_the_game_sleeps_between_them() {
    let mut game = Sitting::new("--mode 1v1 --seed 1 --autoplay --speed 1000");
    // Sounds are bounded by their own limit, and without a device none ever ends.
    game.intend(Set(Change::Volume(0)));
    let counts = [(); 4].map(|()| {
        game.play_to_the_end(|_| {});
        game.intend(Nav::Go(crate::app::shell::Screen::Menu));
        game.until("sleep", |game| game.get::<Clock>().is_asleep());
        let world = game.app.world_mut();
        let count = world.query_filtered::<(), Or<(With<Node>, With<Sprite>)>>().iter(world).len();
        game.intend(Begin::New);
        count
    });
    assert_eq!(counts, [counts[0]; 4]);
}

#[test]
fn the_game_sleeps_while_it_waits_for_the_player() {
    let mut game = Sitting::new("--mode 2v2 --seed 1");
    game.until_my_turn();
    game.until("sleep", |game| game.get::<Clock>().is_asleep());
    game.type_key(KeyCode::Digit1, None);
    game.frames(1);
    assert_eq!(game.cards_played(), 1);
    assert!(!game.get::<Clock>().is_asleep());
}

#[test]
#[should_panic = "Hand"]
fn two_cards_on_each_others_spots_count_as_stranded() {
    let mut game = at_my_turn(PLAIN);
    let spots = [card("1o"), card("3o")].map(|card| game.spot_of(card));
    let world = game.app.world_mut();
    for mut flight in world.query::<&mut crate::app::table::Flight>().iter_mut(world) {
        if let Some(place) = spots.iter().position(|&spot| spot == flight.pose.at) {
            flight.pose.at = spots[1 - place];
        }
    }
    game.assert_no_card_is_stranded();
}
