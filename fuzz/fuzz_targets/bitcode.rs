//! Raw bytes to the bitcode reader, and on to the verifier, the printer and the writer.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| llvet_fuzz::bitcode(bytes));
