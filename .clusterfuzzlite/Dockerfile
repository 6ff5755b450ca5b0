FROM gcr.io/oss-fuzz-base/base-builder-rust
# This toolchain builds the targets and supplies the oracle.
RUN rustup toolchain install 1.95.0 --profile minimal
COPY . $SRC/llvet
WORKDIR $SRC/llvet
COPY .clusterfuzzlite/build.sh $SRC/
