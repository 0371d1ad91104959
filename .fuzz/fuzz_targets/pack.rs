//! Any bytes are accepted or refused without a panic, as a zipped pack and as each kind of file in one.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    ronda::probe::read_pack(bytes);
});
