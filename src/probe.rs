//! Public entry points into private code, for the benchmarks and the fuzzer.

use std::io::Cursor;
use std::path::Path;
use std::sync::LazyLock;
#[cfg(feature = "net")]
use std::time::Duration;

use lewton::inside_ogg::OggStreamReader;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::config::{self, AiConfig, AnimationConfig, ConfigFile, NetworkConfig, RulesConfig};
#[cfg(feature = "net")]
use crate::net::{Guest, Introduction, Invitation, SimulatedTable};
use crate::pack;
use crate::rules::View;
use crate::text::Lines;

/// Draws `count` deals that fit a view, and tells how many of them differ.
pub fn sample_deals(view: &View, count: usize, seed: u64) -> usize {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    crate::ai::Belief::new(view, |_, _| 1.0).imagine(count, &mut rng).len()
}

/// The lines of a file, without those that pass a limit.
pub fn decode(bytes: &[u8]) -> Vec<String> {
    Lines::of_file(bytes).map_while(Result::ok).flatten().collect()
}

/// How many of the four config files could hold these bytes.
pub fn read_config(bytes: &[u8]) -> usize {
    // Reading the defaults anew would be most of a fuzzer's work.
    static AI: LazyLock<AiConfig> = LazyLock::new(AiConfig::built_in);
    static ANIMATION: LazyLock<AnimationConfig> = LazyLock::new(AnimationConfig::built_in);
    static RULES: LazyLock<RulesConfig> = LazyLock::new(RulesConfig::built_in);
    static NETWORK: LazyLock<NetworkConfig> = LazyLock::new(NetworkConfig::built_in);

    let Ok(text) = config::decode(bytes, Path::new("")) else { return 0 };
    let accepted = [
        accepts(&*AI, &text),
        accepts(&*ANIMATION, &text),
        accepts(&*RULES, &text),
        accepts(&*NETWORK, &text),
    ];
    accepted.into_iter().filter(|&is_accepted| is_accepted).count()
}

fn accepts(built_in: &(impl ConfigFile + Clone), text: &str) -> bool {
    built_in.clone().overlaid(text, Path::new("")).is_ok()
}

/// Whether these bytes are a zipped pack, a `pack.ron`, a pack's drawing and a pack's sound.
pub fn read_pack(bytes: &[u8]) -> [bool; 4] {
    let is_sound = pack::check_sound(bytes, pack::SECONDS_OF_MUSIC).is_ok();
    if is_sound {
        decode_vorbis(bytes);
    }
    // A zip's checksums keep a fuzzer from the files in it, so those are tried bare too.
    [
        pack::unzip(Cursor::new(bytes), Path::new("")).is_ok(),
        pack::Pack::of_manifest(bytes).is_ok(),
        pack::check_drawing(Path::new(""), &String::from_utf8_lossy(bytes), &[]).is_ok(),
        is_sound,
    ]
}

/// As the window does when it plays the sound. The check of a pack reads only the headers.
fn decode_vorbis(bytes: &[u8]) {
    let Ok(mut reader) = OggStreamReader::new(Cursor::new(bytes)) else { return };
    while let Ok(Some(_)) = reader.read_dec_packet_itl() {}
}

/// Sends each line to a host in the middle of a match, from a guest and then from a stranger.
#[cfg(feature = "net")]
pub fn send_to_host(bytes: &[u8]) {
    const GUEST: u64 = 0;
    const STRANGER: u64 = 1;

    let mut table = SimulatedTable::unattended(1, Some(1));
    table.play_until(|table| table.room.record().is_some());
    table.room.connected(STRANGER, [1; 32].into(), table.now);
    for line in bytes.split(|&byte| byte == b'\n') {
        table.room.received(GUEST, line, table.now);
        table.room.received(STRANGER, line, table.now);
        table.step();
    }
}

/// Sends each line to a guest until its visit ends, and looks for an invitation in them all.
#[cfg(feature = "net")]
pub fn send_to_guest(bytes: &[u8]) {
    let mut guest = Guest::new(Introduction::default(), None, None);
    for line in bytes.split(|&byte| byte == b'\n') {
        let Ok(()) = guest.received(line, Duration::ZERO) else { break };
    }
    Invitation::find(&String::from_utf8_lossy(bytes)).ok();
}
