//! The entities and the scoreboard agree with the engine, and the screen changes no result.

use super::*;
use crate::ai::{Bot, Lineup, bot_seed};
use crate::app::table::Flight;
use crate::app::table::events::{AwardShown, Scored};
use crate::notation::{Header, Player, Record, read_rules};
use crate::rules::{self, Award, BySeat, ByTeam, CardSet, Mode, Rank, RuleSet, Team};
use crate::store::Change;

pub const EVERY_SWITCH: &str = "target=31,opening=four,chain=always,darba-across-deal=on,\
    last-missa=off,missa-to=emptier,tringla-winner=higher,tie=share,dealer-five=off,\
    challenges=off,ronda-cap=off";

/// The events of one type that have been triggered, in order.
#[derive(Resource, Deref)]
pub struct Observed<E: Event>(Vec<E>);

impl<E: Event + Copy> Observed<E> {
    /// Starts an empty list, in place of any that there was.
    pub fn start(game: &mut TestGame) {
        if !game.app.world().contains_resource::<Self>() {
            game.app.add_observer(|event: On<E>, mut observed: ResMut<Self>| {
                observed.0.push(*event);
            });
        }
        game.app.insert_resource(Self(Vec::new()));
    }
}

/// What the player can tell of a zone.
#[derive(Debug, PartialEq)]
struct ZoneInSight {
    count: usize,
    faces: CardSet,
}

impl ZoneInSight {
    fn on_screen(game: &mut TestGame, zone: Zone) -> Self {
        let faces = game.faces(|each| each == zone);
        Self { count: faces.len(), faces: faces.into_iter().flatten().collect() }
    }

    fn face_up(cards: CardSet) -> Self {
        Self { count: cards.len().into(), faces: cards }
    }

    fn face_down(count: u8) -> Self {
        Self { count: count.into(), faces: CardSet::EMPTY }
    }
}

/// Asserts that the table shows the engine's position, and no card that the player cannot know.
pub fn assert_agrees(game: &mut TestGame) {
    let engine = game.record().game().clone();
    let board = engine.board();
    let viewer = game.record().header.owner;
    let mut assert_shows = |zone: Zone, wanted: ZoneInSight| {
        assert_eq!(ZoneInSight::on_screen(game, zone), wanted, "{zone:?}");
    };

    for seat in board.mode().seats() {
        let hand = engine.hand(seat);
        if seat == viewer {
            assert_shows(Zone::Hand(seat), ZoneInSight::face_up(hand));
        } else {
            assert_shows(Zone::Hand(seat), ZoneInSight::face_down(hand.len()));
        }
    }
    assert_shows(Zone::Stock, ZoneInSight::face_down(board.stock_size()));
    // The match stops the moment that it is won, with cards wherever they happen to be.
    if board.winner().is_none() {
        for rank in Rank::all() {
            assert_shows(Zone::Table(rank), ZoneInSight::face_up(board.table().of_rank(rank)));
        }
        for team in Team::ALL {
            assert_shows(Zone::Pile(team), ZoneInSight::face_down(board.piles()[team].len()));
        }
        let waiting = board.darba().map_or(CardSet::EMPTY, |darba| darba.cards);
        assert_shows(Zone::Darba, ZoneInSight::face_up(waiting));
    }
    assert_eq!(game.faces(|_| true).len(), 40);
    assert_eq!(written_score(game), board.score());
}

/// The score as it is written on the scoreboard, on either side of the match's target.
pub fn written_score(game: &mut TestGame) -> ByTeam<u16> {
    let mut texts = game.texts_in(game.get::<Layout>().scoreboard());
    // Points may be flying over it.
    texts.retain(|text| !text.starts_with('+'));
    let numbers: Vec<u16> = texts.iter().filter_map(|text| text.parse().ok()).collect();
    let [us, target, them] = numbers[..] else { panic!("the scoreboard reads {texts:?}") };
    assert_eq!(target, game.record().game().board().target());

    let own_team = game.record().header.owner.team();
    let mut score = ByTeam::default();
    score[own_team] = us;
    score[!own_team] = them;
    score
}

fn awards_in(record: &Record) -> Vec<Award> {
    let mut awards = Vec::new();
    for (.., events) in record.replay() {
        for event in events.iter() {
            if let rules::Event::Awarded(award) = *event {
                awards.push(award);
            }
        }
    }
    awards
}

/// Starts a match, and checks the table after each action and the awards at the end.
fn watch_match(game: &mut TestGame) {
    Observed::<AwardShown>::start(game);
    Observed::<Scored>::start(game);
    game.intend(Begin::New);

    let mut checked = game.record().actions().len();
    game.until("the result", |game| {
        let position = game.record().actions().len();
        if game.is_idle() && position > checked {
            assert_eq!(position, checked + 1, "an action went unchecked");
            assert_agrees(game);
            checked = position;
        }
        // An action that is still being shown has yet to be checked.
        let shown_in_full = if game.is_idle() { position } else { position.saturating_sub(1) };
        checked = checked.min(shown_in_full);
        game.dialog() == Some(Dialog::Result)
    });

    let awards = awards_in(game.record());
    let shown: Vec<Award> = game.get::<Observed<AwardShown>>().iter().map(|it| it.0).collect();
    let scored: Vec<Award> = game.get::<Observed<Scored>>().iter().map(|it| it.0).collect();
    assert_eq!(shown, awards);
    assert_eq!(scored, awards);
    assert_eq!(game.get::<Scene>().awards, awards);
}

/// The match that a header's bots play with no screen.
fn played_unseen(header: Header, seed: u64) -> Record {
    let lineup =
        Lineup::new(BySeat::from_fn(|seat| match &header.seats[usize::from(seat.number())] {
            Player::Bot(level) => Bot::named(level, bot_seed(seed)).unwrap(),
            Player::Human => panic!("a person sits at {seat:?}"),
        }));
    let mut record = Record::with_header(header).unwrap();
    while let Some(action) = lineup.next_action(record.game()) {
        record.apply(action).unwrap();
    }
    record
}

#[test]
fn the_table_agrees_with_the_engine_after_every_action_in_both_modes_and_any_rules() {
    let mut game = TestGame::new("--seed 3 --speed 30 --autoplay");
    for rules in [RuleSet::default(), read_rules(EVERY_SWITCH).unwrap()] {
        for mode in Mode::ALL {
            game.intend(Set(Change::Rules(rules)));
            game.intend(Set(Change::Mode(mode)));
            watch_match(&mut game);
        }
    }
}

#[test]
fn speed_and_hurrying_change_no_result() {
    const SEED: u64 = 8;
    for speed in [6, 1000] {
        let flags = format!("--mode 2v2 --seed {SEED} --autoplay --speed {speed}");
        let mut game = TestGame::new(&flags);
        game.play_to_the_end(|_| {});
        let unseen = played_unseen(game.record().header.clone(), SEED);
        assert_eq!(game.record().to_string(), unseen.to_string());
    }
}

#[test]
fn matches_leave_no_entities_behind_and_the_game_sleeps_between_them() {
    let mut game = TestGame::new("--mode 1v1 --seed 1 --autoplay --speed 1000");
    // Sounds are bounded by their own limit, and without a device none ever ends.
    game.intend(Set(Change::Volume(0)));
    let mut counts = Vec::new();
    for _ in 0..4 {
        game.play_to_the_end(|_| {});
        game.intend(Nav::Go(Screen::Menu));
        game.until("sleep", |game| game.get::<Clock>().is_asleep());
        let world = game.app.world_mut();
        let mut drawn = world.query_filtered::<(), Or<(With<Node>, With<Sprite>)>>();
        counts.push(drawn.iter(world).len());
        game.intend(Begin::New);
    }
    assert_eq!(counts, [counts[0]; 4]);
}

#[test]
fn the_game_sleeps_while_it_waits_for_the_player() {
    let mut game = TestGame::new("--mode 2v2 --seed 1");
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
    let one = game.spot_of(card("1o"));
    let other = game.spot_of(card("3o"));
    let world = game.app.world_mut();
    for mut flight in world.query::<&mut Flight>().iter_mut(world) {
        if flight.pose.at == one {
            flight.pose.at = other;
        } else if flight.pose.at == other {
            flight.pose.at = one;
        }
    }
    game.assert_no_card_is_stranded();
}
