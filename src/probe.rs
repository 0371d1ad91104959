//! Doors to private code for the benchmarks and the fuzzer.

use std::path::Path;
use std::sync::LazyLock;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::config::{self, AiConfig, AnimationConfig, ConfigFile, NetworkConfig, RulesConfig};
use crate::rules::View;
use crate::text::Lines;

/// Draws `count` deals that fit a view, and tells how many of them differ.
pub fn sample_deals(view: &View, count: usize, seed: u64) -> usize {
    crate::ai::imagine(view, count, &mut ChaCha8Rng::seed_from_u64(seed), |_, _| 1.0).len()
}

/// The lines of a file, without those that pass a limit.
pub fn decode(bytes: &[u8]) -> Vec<String> {
    Lines::of_file(bytes).map_while(Result::ok).flatten().collect()
}

/// How many of the four config files could hold these bytes.
pub fn read_config(bytes: &[u8]) -> usize {
    fn accepts(built_in: &(impl ConfigFile + Clone), text: &str) -> usize {
        usize::from(built_in.clone().overlaid(text, Path::new("")).is_ok())
    }
    // Reading the defaults anew would be most of a fuzzer's work.
    static BUILT_IN: LazyLock<(AiConfig, AnimationConfig, RulesConfig, NetworkConfig)> =
        LazyLock::new(|| {
            (
                ConfigFile::built_in(),
                ConfigFile::built_in(),
                ConfigFile::built_in(),
                ConfigFile::built_in(),
            )
        });
    let (ai, animation, rules, network) = &*BUILT_IN;
    config::decode(bytes, Path::new("")).map_or(0, |text| {
        accepts(ai, &text)
            + accepts(animation, &text)
            + accepts(rules, &text)
            + accepts(network, &text)
    })
}

/// Sends each line to a host in the middle of a match, from a guest and then from a stranger.
#[cfg(feature = "net")]
pub fn send_to_host(bytes: &[u8]) {
    let mut table = crate::net::Rehearsal::new(1, Some(1));
    table.play_until(|table| table.room.record().is_some());
    table.room.connected(1, [1; 32].into(), table.now);
    for line in bytes.split(|&byte| byte == b'\n') {
        [0, 1].into_iter().for_each(|peer| table.room.received(peer, line, table.now));
        table.step();
    }
}

/// Sends each line to a guest, and looks for an invitation in them all.
#[cfg(feature = "net")]
pub fn send_to_guest(bytes: &[u8]) {
    let mut guest = crate::net::Guest::new(Default::default(), None, None);
    let mut lines = bytes.split(|&byte| byte == b'\n');
    lines.try_for_each(|line| guest.received(line, Default::default())).ok();
    crate::net::Invitation::find(&String::from_utf8_lossy(bytes)).ok();
}
