#!/bin/bash
# Builds the libFuzzer targets into $OUT, with all that they need to run in an image that has no Rust.
set -euo pipefail

export RUSTUP_TOOLCHAIN=1.95.0
if [ "$SANITIZER" != none ]; then
    # A stable toolchain refuses a sanitizer without this.
    export RUSTC_BOOTSTRAP=1
fi
cargo fuzz build --sanitizer "$SANITIZER"
for target in $(cargo fuzz list); do
    cp "target/$(rustc --print host-tuple)/release/$target" "$OUT/"
done

# The differential target finds a libLLVM that lies beside it.
cp "$(rustc --print sysroot)"/lib/libLLVM.so.22* "$OUT/"
chmod -x "$OUT"/libLLVM.so.22*
find . -path ./target -prune -o -name '*.ll' -print0 | xargs -0 zip -q "$OUT/reader_seed_corpus.zip"
