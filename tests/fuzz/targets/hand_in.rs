#![no_main]

libfuzzer_sys::fuzz_target!(|file: &[u8]| frax::fuzzing::hand_in(file));
