#!/bin/bash
# Builds the libFuzzer targets into $OUT, with all that they need to run in an image that has no Rust.
set -euo pipefail

# The pinned toolchain is a stable one, which only this variable lets use a sanitizer.
export RUSTUP_TOOLCHAIN=1.95.0 RUSTC_BOOTSTRAP=1
cargo fuzz build --sanitizer "${SANITIZER:-address}" --target-dir target
for target in $(cargo fuzz list); do
    cp "target/$(rustc --print host-tuple)/release/$target" "$OUT/"
done

# The differential target finds a libLLVM that lies beside it.
cp "$(rustc --print sysroot)"/lib/libLLVM.so.22* "$OUT/"
chmod -x "$OUT"/libLLVM.so.22*
find corpus -name '*.ll' -print0 | xargs -0 zip -q "$OUT/reader_seed_corpus.zip"
