//! Raw bytes to the reader, and on to the verifier and the printer.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| llvet_fuzz::reader(bytes));
