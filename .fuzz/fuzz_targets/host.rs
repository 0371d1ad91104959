//! No bytes from a peer make a host panic.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| ronda::probe::send_to_host(bytes));
