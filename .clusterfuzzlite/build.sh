#!/bin/bash
# Builds the libFuzzer targets into $OUT, with all that they need to run in an image that has no Rust.
set -euo pipefail

export RUSTUP_TOOLCHAIN=1.95.0
if [ "$SANITIZER" != none ]; then
    # A stable toolchain refuses a sanitizer without this.
    export RUSTC_BOOTSTRAP=1
fi
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/fuzz/target}
cargo fuzz build --sanitizer "$SANITIZER"
for target in $(cargo fuzz list); do
    cp "$CARGO_TARGET_DIR/$(rustc --print host-tuple)/release/$target" "$OUT/"
done

# The differential target finds a libLLVM that lies beside it.
cp "$(rustc --print sysroot)"/lib/libLLVM.so.22* "$OUT/"
chmod -x "$OUT"/libLLVM.so.22*

find corpus verifier -name '*.ll' -print0 | xargs -0 zip -q "$OUT/reader_seed_corpus.zip"
find verifier/tests/bitcode generator/seeds/bitcode -name '*.bc' -print0 |
    xargs -0 zip -q "$OUT/bitcode_seed_corpus.zip"
# The differential target's inputs are the generator's choices. libFuzzer would take hours to grow them to full length.
seeds=$(mktemp -d)
head -c $((256 * 2048)) /dev/urandom | split --bytes 2048 - "$seeds/"
zip -qj "$OUT/differential_seed_corpus.zip" "$seeds"/*
rm -r "$seeds"
