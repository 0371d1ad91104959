//! No bytes from a peer make a guest panic.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| ronda::probe::send_to_guest(bytes));
