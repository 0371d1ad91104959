//! Whatever reads as a record, whole or up to a bad line, is written back as the same record.

#![no_main]

use libfuzzer_sys::fuzz_target;
use ronda::notation::Record;

fn assert_round_trip(record: &Record) {
    let read = Record::read(record.to_string().as_bytes()).expect("what is written can be read");
    assert_eq!(&read, record);
}

fuzz_target!(|bytes: &[u8]| {
    match Record::read(bytes) {
        Ok(record) => assert_round_trip(&record),
        Err(error) => {
            assert!(!error.to_string().contains(['\n', '\r']), "an error is one line");
            if let Some(record) = error.before() {
                assert_round_trip(record);
            }
        }
    }
});
