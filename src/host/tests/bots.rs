//! What the bots do when they are left to themselves.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::harness::{ALONE, SECOND, Table, any_match};
use crate::ai::{Bot, Lineup, bot_seed};
use crate::notation::Player;
use crate::rules::BySeat;

#[test]
fn a_table_of_bots_plays_the_match_that_its_lineup_plays() {
    for case in 0..40 {
        let mut record = any_match(&mut ChaCha8Rng::seed_from_u64(case));
        let mut table = Table::new(record.clone(), &[], ALONE);
        table.wait(10_000 * SECOND, &[]);

        let lineup = Lineup::new(BySeat::from_fn(|seat| {
            let level = record.header.player(seat).and_then(Player::profile).unwrap_or("easy");
            Bot::named(level, bot_seed(record.header.setup.seed)).unwrap()
        }));
        while let Some(action) = lineup.next_action(record.game()) {
            record.apply(action).unwrap();
        }
        assert_eq!(*table.host.record(), record);
    }
}
