//! What a profile likes or dislikes in a card, beyond what the card is worth.

use crate::config::Profile;
use crate::rules::{Card, Rank, View};

/// In points.
pub fn taste(profile: &Profile, view: &View, card: Card) -> f32 {
    let (board, rank) = (view.board(), card.rank());
    let preview = board.preview(rank);
    let is_darba = preview.darba.is_some();
    let may_be_answered = board.rules().chains(board.mode()) && view.unseen().count(rank) > 0;
    let is_bait = preview.takes.is_empty() && view.hand().count(rank) > 1;
    let height = rank.index() as f32 / (Rank::COUNT - 1) as f32;
    profile.daring.0 * f32::from(is_darba)
        - profile.caution.0 * f32::from(is_darba && may_be_answered)
        + profile.hoarding.0 * f32::from(preview.takes.len())
        + profile.baiting.0 * f32::from(is_bait)
        - profile.thrift.0 * height
}

#[cfg(test)]
mod tests {
    use crate::ai::{Bot, Lineup};
    use crate::rules::{Action, Card, Game, Mode, Setup, View};

    /// Whether a card shows the habit, if the hand gave the choice.
    type Habit = fn(&View, Card) -> Option<bool>;

    fn choice(view: &View, card: Card, shows: impl Fn(Card) -> bool) -> Option<bool> {
        let showing = view.hand().iter().filter(|&card| shows(card)).count();
        (1..usize::from(view.hand().len())).contains(&showing).then(|| shows(card))
    }

    /// How often a profile shows something, over its own matches.
    fn share(profile: &str, shown: impl Fn(&Game, Action) -> Option<bool>) -> f32 {
        let mut counts = [0.0, 0.0];
        for seed in 0..150 {
            let mut bot = Bot::named(profile, seed).unwrap();
            // A habit does not lie in the search, which is slow.
            bot.profile.deals.0 = 0;
            let (lineup, mut game) =
                (Lineup::of(bot), Game::new(Setup::new(Mode::TwoVsTwo, seed)).unwrap());
            while let Some(action) = lineup.next_action(&game) {
                shown(&game, action)
                    .into_iter()
                    .for_each(|is_shown| counts[usize::from(is_shown)] += 1.0);
                game.apply(action).unwrap();
            }
        }
        counts[1] / (counts[0] + counts[1])
    }

    #[test]
    fn each_regulars_habit_shows_in_their_cards() {
        let hits: Habit =
            |view, card| choice(view, card, |it| view.board().preview(it.rank()).darba.is_some());
        let shuns: Habit = |view, card| {
            let is_risky = |it: Card| {
                view.board().preview(it.rank()).darba.is_some()
                    && view.unseen().count(it.rank()) > 0
            };
            choice(view, card, |it| !is_risky(it))
        };
        let hoards: Habit = |view, card| {
            let takes = |it: Card| view.board().preview(it.rank()).takes.len();
            choice(view, card, |it| view.hand().iter().all(|other| takes(other) <= takes(it)))
        };
        let baits: Habit = |view, card| {
            choice(view, card, |it| {
                view.hand().count(it.rank()) > 1
                    && !view.board().table().ranks().contains(it.rank())
            })
        };
        let keeps_high: Habit = |view, card| choice(view, card, |it| it.rank().number() < 10);
        let breaks_a_pair_unannounced: Habit = |view, card| {
            let is_first = view.hand().count(card.rank()) > 1;
            is_first.then(|| view.announceable().any(|held| held.rank == card.rank()))
        };
        let habits = [
            ("ines", hits),
            ("awa", hits),
            ("itto", shuns),
            ("zhor", hoards),
            ("yassine", baits),
            ("mbarek", baits),
            ("salek", keeps_high),
            ("driss", breaks_a_pair_unannounced),
        ];
        for (regular, habit) in habits {
            let shown = |game: &Game, action| match action {
                Action::Play { seat, card } => habit(&game.view(seat), card),
                _ => None,
            };
            let (own, usual) = (share(regular, shown), share("hard", shown));
            println!("{regular}: {own:.2} against {usual:.2}");
            // Of the times that a sound player does otherwise, they do not in a quarter at least.
            assert!(own - usual > (1.0 - usual) / 4.0, "{regular}: {own} against {usual}");
        }
    }

    #[test]
    fn one_forgets_one_remembers_one_catches_all_and_one_none() {
        let reading = |profile: &str| {
            let forgetful = Bot::named(profile, 0).unwrap().profile;
            let with = |memory| {
                Bot::new(
                    &crate::config::Profile {
                        memory,
                        deals: Default::default(),
                        ..forgetful.clone()
                    },
                    0,
                )
            };
            let (own, whole) = (with(forgetful.memory), with(crate::config::UpTo(1.0)));
            share("hard", move |game, action| match action {
                Action::Play { seat, .. } => {
                    Some(own.card(&game.view(seat)) != whole.card(&game.view(seat)))
                }
                _ => None,
            })
        };
        assert!(reading("allal") > 0.03 && reading("rkia") == 0.0);

        let catches = |profile| {
            let (own, keen) = (Bot::named(profile, 0).unwrap(), Bot::named("hard", 0).unwrap());
            share("driss", move |game, action| {
                let Action::Challenge { seat, .. } = action else { return None };
                keen.catch(&game.view(seat)).map(|_| own.catch(&game.view(seat)).is_some())
            })
        };
        assert_eq!([catches("kenza"), catches("brahim")], [1.0, 0.0]);
    }
}
