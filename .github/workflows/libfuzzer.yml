name: ClusterFuzzLite

on:
  schedule:
    - cron: "47 3 * * *"
  workflow_dispatch:

permissions:
  actions: read
  contents: read

jobs:
  batch:
    runs-on: ubuntu-24.04
    steps:
      - uses: google/clusterfuzzlite/actions/build_fuzzers@v1
        with:
          language: rust
          sanitizer: address
      - uses: google/clusterfuzzlite/actions/run_fuzzers@v1
        with:
          github-token: ${{ secrets.GITHUB_TOKEN }}
          language: rust
          sanitizer: address
          mode: batch
          fuzz-seconds: 2400

  # Without pruning, the stored corpus grows with every batch.
  prune:
    needs: batch
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    steps:
      - uses: google/clusterfuzzlite/actions/build_fuzzers@v1
        with:
          language: rust
          sanitizer: address
      - uses: google/clusterfuzzlite/actions/run_fuzzers@v1
        with:
          github-token: ${{ secrets.GITHUB_TOKEN }}
          language: rust
          sanitizer: address
          mode: prune
          fuzz-seconds: 600
