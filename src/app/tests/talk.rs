//! What the people at the table say, how often, and that none of it tells of a hidden card.

use std::collections::BTreeSet;
use std::time::Duration;

use bevy::time::TimeUpdateStrategy;

use super::agreement::Observed;
use super::*;
use crate::ai::{Bot, Lineup};
use crate::app::figures::{Chair, Expression, Idling, Skeleton};
use crate::app::hud::Farewell;
use crate::app::hud::{Moment, Reacted, Say, Speech, TableTalk};
use crate::app::play::{Dictate, Resign, open_local_table};
use crate::app::shell::Ambience;
use crate::app::table::Curtain;
use crate::app::words::{Words, say};
use crate::host::{Host, Phrase};
use crate::notation::Record;
use crate::rules::{Action, BySeat, Seat};
use crate::store::{Change, Talk};

const TANGIER: &str = "match 2v2 target=31 seats=human,allal,hard,ines";
const RIGHT: Seat = Seat::ALL[1];
const PARTNER: Seat = Seat::ALL[2];
const LEFT: Seat = Seat::ALL[3];

/// A table at which the test makes every action, and notes each line as it begins.
struct Listener {
    game: TestGame,
    heard: Vec<(Seat, Speech)>,
    most_at_once: usize,
    /// How long anybody has been speaking.
    seconds_of_talk: f32,
}

impl Listener {
    fn new(talk: Talk) -> Self {
        let mut game = TestGame::new("");
        game.intend(Set(Change::Talk(talk)));
        // Loading takes any number of frames, and the time seeds the choice of lines.
        game.app.insert_resource(Time::<Real>::default());
        game.frames(2);
        Observed::<Reacted>::start(&mut game);
        Self { game, heard: Vec::new(), most_at_once: 0, seconds_of_talk: 0.0 }
    }

    /// Sets the table to where these lines of a record lead.
    fn sit_down(&mut self, lines: &str) {
        let record = Record::read(lines.replace(';', "\n").as_bytes()).unwrap();
        self.game.app.world_mut().commands().queue(open_local_table(ALONE, Host::scripted(record)));
        self.game.intend(Nav::Go(Screen::Table));
    }

    fn now(&self) -> f64 {
        self.game.get::<Clock>().now
    }

    fn speeches(&self) -> BySeat<Option<Speech>> {
        BySeat::from_fn(|seat| self.game.get::<TableTalk>().speech(seat).cloned())
    }

    fn frame(&mut self) {
        self.game.frames(1);
        let speeches = self.speeches();
        let speaking: Vec<_> = Seat::ALL
            .into_iter()
            .filter_map(|seat| Some((seat, speeches[seat].clone()?)))
            .collect();
        self.most_at_once = self.most_at_once.max(speaking.len());
        if !speaking.is_empty() {
            self.seconds_of_talk += self.game.get::<Time<Real>>().delta_secs();
        }
        for said in speaking {
            if !self.heard.contains(&said) {
                self.heard.push(said);
            }
        }
    }

    fn listen_for(&mut self, seconds: f64) {
        let end = self.now() + seconds;
        while self.now() < end {
            self.frame();
        }
    }

    /// Makes an action, and waits until the table has shown it.
    fn act(&mut self, action: Action) {
        self.game.app.world_mut().trigger(Dictate(action));
        self.frame();
        while !self.game.is_idle() {
            if self.game.dialog() == Some(Dialog::Summary) {
                self.game.app.world_mut().trigger(Nav::Close);
            }
            self.frame();
        }
    }

    /// Plays a match at a brisk player's pace, and gives what was said in it.
    fn play_match(&mut self, header: &str, seed: u64) -> Vec<(Seat, Speech)> {
        const PLAYERS_THOUGHT: f64 = 2.0;
        self.sit_down(&format!("{header} seed={seed}"));
        let lineup = Lineup::of(Bot::named("medium", seed).unwrap());
        while let Some(action) = lineup.next_action(self.game.record().game()) {
            if matches!(action, Action::Play { seat: PLAYER, .. }) {
                self.listen_for(PLAYERS_THOUGHT);
            }
            self.act(action);
        }
        self.listen_for(6.0);
        std::mem::take(&mut self.heard)
    }

    /// Says a phrase, and gives who answers it and with what kind of line.
    fn answers_to(&mut self, phrase: Phrase) -> Vec<(Seat, String)> {
        self.game.app.world_mut().trigger(Say(phrase));
        self.listen_for(8.0);
        let heard = std::mem::take(&mut self.heard);
        let [(PLAYER, own), answers @ ..] = &heard[..] else { panic!("{heard:?}") };
        assert!(answers.iter().all(|(_, answer)| answer.since > own.since + 1.0), "{heard:?}");
        answers.iter().map(|(seat, speech)| (*seat, moment_of(speech))).collect()
    }
}

/// The middle of a key such as `talk-allal-re-hello-2`.
fn moment_of(speech: &Speech) -> String {
    let parts: Vec<_> = speech.key.split('-').collect();
    parts[2..parts.len() - 1].join("-")
}

/// Whole matches are played in long frames, which is quicker and changes little.
fn listener_to_matches(talk: Talk) -> Listener {
    let mut listener = Listener::new(talk);
    let long_frames = TimeUpdateStrategy::ManualDuration(Duration::from_millis(250));
    listener.game.app.insert_resource(long_frames);
    listener
}

#[test]
fn a_lively_table_is_heard_in_each_of_five_matches_and_seldom_repeats_itself() {
    let mut listener = listener_to_matches(Talk::Lively);
    let mut keys = Vec::new();
    let mut moments = BTreeSet::new();
    for seed in 1..=5 {
        let heard = listener.play_match(TANGIER, seed);
        let lines = BySeat::from_fn(|seat| heard.iter().filter(|said| said.0 == seat).count());
        println!("match {seed}: {:?} lines by seat", lines.0);
        assert!([RIGHT, PARTNER, LEFT].iter().all(|&seat| lines[seat] >= 3), "{lines:?}");
        assert!(lines[RIGHT] + lines[LEFT] >= 8, "{lines:?}");

        let own_keys: BTreeSet<_> = heard.iter().map(|(_, speech)| &speech.key).collect();
        assert_eq!(own_keys.len(), heard.len(), "a line came twice in a match");
        let (first_speaker, first_line) = &heard[0];
        assert_eq!(moment_of(first_line), "greet");
        assert_ne!(*first_speaker, PARTNER);
        let last_words = heard.iter().rev().take(3).map(|(_, speech)| moment_of(speech));
        assert_eq!(last_words.collect::<BTreeSet<_>>(), ["loss", "win"].map(String::from).into());

        moments.extend(heard.iter().map(|(_, speech)| moment_of(speech)));
        keys.extend(heard.into_iter().map(|(_, speech)| speech.key));
    }

    let repeats = keys.len() - keys.iter().collect::<BTreeSet<_>>().len();
    let share_of_talk = f64::from(listener.seconds_of_talk) / listener.now();
    println!("{repeats} of {} lines are repeats, and {share_of_talk:.2} is talk", keys.len());
    assert!(repeats * 20 <= keys.len());
    assert!(share_of_talk < 0.45);
    assert_eq!(listener.most_at_once, 2);
    for moment in ["deal", "call", "darba", "hit", "run", "robbed", "close", "retort", "agree"] {
        assert!(moments.contains(moment), "nobody spoke of {moment}");
    }
}

#[test]
fn a_quieter_table_keeps_to_rare_moments_or_says_nothing_and_still_reacts() {
    let short_match = "match 2v2 target=11 seats=human,allal,hard,ines";
    let [(little, reactions), (off, silent_reactions)] = [Talk::Little, Talk::Off].map(|talk| {
        let mut listener = listener_to_matches(talk);
        let heard = listener.play_match(short_match, 1);
        (heard, listener.game.get::<Observed<Reacted>>().to_vec())
    });
    let rare = "greet answer answered catch caught king comeback close win loss";
    let is_rare = |speech| rare.split(' ').any(|moment| moment == moment_of(speech));
    assert!(little.len() >= 2 && little.iter().all(|(_, speech)| is_rare(speech)), "{little:?}");
    assert_eq!(off, []);
    assert_eq!(silent_reactions, reactions);
    assert!(reactions.iter().any(|reacted| reacted.moment == Moment::Darba));
}

#[test]
fn a_phrase_is_answered_after_a_beat_by_those_it_is_meant_for() {
    let mut listener = Listener::new(Talk::Lively);
    listener.sit_down(&format!(
        "{TANGIER} dealer=0;deal 5o 1o 2o 3o / 5c 1c 2c 7c / 5e 1e 2e 12e / 5b 1b 2b 3b;\
        play 1 7c;play 2 12e"
    ));
    let answer = |seat, moment: &str| (seat, moment.to_owned());
    assert_eq!(listener.answers_to(Phrase::WellPlayed), [answer(PARTNER, "re-well-played")]);
    assert_eq!(listener.answers_to(Phrase::YourTurn), [answer(LEFT, "re-your-turn")]);
    assert_eq!(listener.answers_to(Phrase::Hello), [RIGHT, PARTNER].map(|s| answer(s, "re-hello")));
    for phrase in Phrase::ALL {
        assert_ne!(listener.answers_to(phrase), [], "{phrase:?}");
    }
}

#[test]
fn nobody_says_goodbye_to_a_player_who_begins_another_match() {
    let mut game = at_my_turn(&PLAIN.replace("seed=1", "seed=1 seats=human,allal"));
    game.intend(Begin::New);
    game.frames(3);
    assert!(!game.app.world().contains_resource::<Farewell>());
}

#[test]
fn a_parting_word_is_seen_on_the_menu_and_holds_nobody_up() {
    let mut game = at_my_turn(&PLAIN.replace("seed=1", "seed=1 seats=human,allal"));
    let byes =
        [1, 2, 3].map(|number| say!(game.get::<Words>(), &format!("talk-allal-bye-{number}")));
    game.press(KeyCode::Escape);
    game.click(Nav::Go(Screen::Menu));
    assert_eq!(game.screen(), Screen::Menu);
    game.seconds(3.0);
    assert!(byes.iter().any(|bye| game.shows(bye)));
    game.seconds(1.0);
    assert!(!byes.iter().any(|bye| game.shows(bye)));
}

#[test]
fn a_match_that_is_given_up_has_its_last_word_too() {
    let mut listener = Listener::new(Talk::Lively);
    listener.sit_down(&PLAIN.replace("seed=1", "seed=1 score=9-0"));
    listener.game.app.world_mut().trigger(Resign);
    listener.listen_for(1.0);
    let [(RIGHT, speech)] = &listener.heard[..] else { panic!("{:?}", listener.heard) };
    assert_eq!(moment_of(speech), "win");
}

/// All that the people at the table show in one frame.
#[derive(Debug, PartialEq)]
struct Outward {
    reactions: Vec<Reacted>,
    speeches: BySeat<Option<Speech>>,
    figures: Vec<(Skeleton, Expression)>,
}

/// Undoes what the café has done by itself while it loaded.
fn restart_idling(world: &mut World) {
    world.insert_resource(Ambience::default());
    for (&chair, mut idling) in world.query::<(&Chair, &mut Idling)>().iter_mut(world) {
        *idling = Idling::new(chair);
    }
}

fn figures(world: &mut World) -> Vec<(Skeleton, Expression)> {
    let mut figures = world.query::<(&Skeleton, &Expression)>();
    figures.iter(world).map(|(&skeleton, &expression)| (skeleton, expression)).collect()
}

/// Each frame of a match that is won with cards still in every hand, which are these.
fn frames_of_a_match_with(kept: [&str; 4]) -> Vec<Outward> {
    const FRAMES_PER_ACTION: usize = 70;
    let played = ["5o 3o", "1c 5c", "2e 5e", "7b 7e 5b"];
    let hands: Vec<_> = played.iter().zip(kept).map(|(a, b)| format!("{a} {b}")).collect();
    let deal = format!("deal {}", hands.join(" / "));
    let actions = "announce 3 7;play 1 1c;play 2 2e;play 3 7b;play 0 5o;challenge 0 1 4;\
        play 1 5c;play 2 5e;play 3 5b";

    let mut listener = Listener::new(Talk::Lively);
    listener.sit_down(&format!("{TANGIER} dealer=0 score=20-24"));
    listener.game.until("the curtain", |game| *game.get::<Curtain>() == Curtain::Up);
    restart_idling(listener.game.app.world_mut());
    let mut frames = Vec::new();
    for (index, line) in std::iter::once(deal.as_str()).chain(actions.split(';')).enumerate() {
        listener.game.app.world_mut().trigger(Dictate(line.parse().unwrap()));
        if index == 3 {
            listener.game.app.world_mut().trigger(Say(Phrase::WellPlayed));
        }
        for _ in 0..FRAMES_PER_ACTION {
            Observed::<Reacted>::start(&mut listener.game);
            listener.frame();
            let reactions = listener.game.get::<Observed<Reacted>>().to_vec();
            let figures = figures(listener.game.app.world_mut());
            frames.push(Outward { reactions, speeches: listener.speeches(), figures });
        }
    }
    assert!(listener.game.record().is_finished());
    frames
}

#[test]
fn no_gesture_face_or_word_depends_on_a_hidden_card_nor_does_its_time() {
    let with_poor_hands = frames_of_a_match_with(["4o 6o", "4c 6c", "4e 6e", "4b"]);
    let with_rich_hands = frames_of_a_match_with(["3c 3e", "12o 12c", "2o 2c", "11b"]);
    for (frame, (poor, rich)) in with_poor_hands.iter().zip(&with_rich_hands).enumerate() {
        assert_eq!(poor, rich, "frame {frame}");
    }
    let reactions = with_poor_hands.iter().flat_map(|frame| &frame.reactions);
    let moments: Vec<_> = reactions.map(|reacted| reacted.moment).collect();
    for moment in [Moment::Greet, Moment::Call, Moment::Hit, Moment::Answer] {
        assert!(moments.contains(&moment), "{moments:?}");
    }
    assert!(with_poor_hands.iter().any(|frame| frame.speeches[LEFT].is_some()));
    assert_ne!(with_poor_hands[0].figures, with_poor_hands[100].figures);
}
