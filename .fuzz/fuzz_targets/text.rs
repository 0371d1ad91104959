//! Any bytes decode into lines, and no line hides another.

#![no_main]

use libfuzzer_sys::fuzz_target;

fuzz_target!(|bytes: &[u8]| {
    for line in ronda::probe::decode(bytes) {
        assert!(!line.contains(['\n', '\r']), "{line:?}");
    }
});
