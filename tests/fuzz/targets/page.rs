#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| frax::fuzzing::page(text));
