//! Any bytes are accepted or refused as config without a panic, and the same way each time.

#![no_main]

use libfuzzer_sys::fuzz_target;
use ronda::probe::read_config;

fuzz_target!(|bytes: &[u8]| {
    assert_eq!(read_config(bytes), read_config(bytes));
});
