name: Nightly campaign

on:
  schedule:
    - cron: "17 1 * * *"
  workflow_dispatch:
    inputs:
      time:
        description: How long each shard runs
        default: 1h

permissions:
  contents: read

# Two nights at once would each save a cache that lacks the other's findings.
concurrency: nightly-campaign

jobs:
  prepare:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install && cargo build --release --locked
      - uses: actions/cache/restore@v4
        with:
          path: memory
          key: llvet-corpus-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: llvet-corpus-
      - name: Join the committed findings and triage with those of earlier nights
        run: |
          target/release/llvet merge --corpus memory corpus
          tar -czf start.tar.gz memory -C target/release llvet
      - uses: actions/upload-artifact@v4
        with:
          name: start
          path: start.tar.gz
          retention-days: 1

  fuzz:
    needs: prepare
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        shard: [0, 1, 2, 3]
    env:
      SHARD: ${{ strategy.job-index }}
      SHARDS: ${{ strategy.job-total }}
      TIME: ${{ inputs.time || '1h' }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: start
      - name: Install the toolchain whose libLLVM is the oracle
        run: rustup toolchain install 1.95.0 --profile minimal
      - name: Fuzz
        # Status 1 means findings, which the last job reports. Only 2 is this job's failure.
        run: |
          tar -xzf start.tar.gz
          mv memory "shard-$SHARD"
          ./llvet fuzz --corpus "shard-$SHARD" --shard "$SHARD/$SHARDS" --seed "$GITHUB_RUN_ID" --time "$TIME" || [ $? -eq 1 ]
      - if: always()
        run: tar -czf "shard-$SHARD.tar.gz" "shard-$SHARD"
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: shard-*.tar.gz
          retention-days: 1

  report:
    needs: [prepare, fuzz]
    if: ${{ !cancelled() && needs.prepare.result == 'success' }}
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: rustup toolchain install 1.95.0 --profile minimal
      - name: Merge and report
        run: |
          for archive in ./*.tar.gz; do tar -xzf "$archive"; done
          ./llvet merge --corpus memory shard-*/
          ./llvet report --corpus memory --out report
          cat report/summary.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/cache/save@v4
        with:
          path: memory
          key: llvet-corpus-${{ github.run_id }}-${{ github.run_attempt }}
      - uses: actions/upload-artifact@v4
        with:
          name: report
          path: |
            report
            memory/findings
      - name: Fail while a finding is new or regressed
        run: ./llvet replay --corpus memory
