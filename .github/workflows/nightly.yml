name: Nightly campaign

on:
  schedule:
    - cron: "17 1 * * *"
  workflow_dispatch:
    inputs:
      time:
        description: How long each shard runs, up to 5h30m
        default: 1h

permissions:
  contents: read

# Two nights at once would each push a corpus that lacks the other's findings.
concurrency: nightly-campaign

env:
  SHARDS: 4
  TIME: ${{ inputs.time || '1h' }}
  # The corpus lives on this branch. A cache would be evicted after seven idle days, with the open findings in it.
  BRANCH: nightly-corpus

jobs:
  prepare:
    runs-on: ubuntu-24.04
    outputs:
      shards: ${{ steps.plan.outputs.shards }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install && cargo build --release --locked
      - name: Join the committed findings and triage with those of earlier nights
        id: plan
        run: |
          mkdir -p memory/findings
          # Only a branch that does not exist yet means an empty corpus. Any other failure ends the job.
          tip=$(git ls-remote --heads origin "$BRANCH")
          if [ -n "$tip" ]; then
            git fetch --depth 1 origin "$BRANCH"
            git archive FETCH_HEAD | tar -x -C memory
          fi
          # A damaged finding fails the night in the last job.
          target/release/llvet merge --corpus memory corpus || [ $? -eq 2 ]
          tar -czf start.tar.gz memory -C target/release llvet
          echo "shards=[$(seq -s , 0 $((SHARDS - 1)))]" >> "$GITHUB_OUTPUT"
      - uses: actions/upload-artifact@v6
        with:
          name: start
          path: start.tar.gz
          retention-days: 1

  fuzz:
    needs: prepare
    runs-on: ubuntu-24.04
    timeout-minutes: 360
    strategy:
      fail-fast: false
      matrix:
        shard: ${{ fromJSON(needs.prepare.outputs.shards) }}
    env:
      SHARD: ${{ matrix.shard }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: start
      - name: Install the toolchain whose libLLVM is the oracle
        run: rustup toolchain install 1.95.0 --profile minimal
      - name: Fuzz
        # Status 1 means findings, which the last job reports. A job is killed after six hours with all that it has
        # found, so a longer run is stopped before that, and counts as cut short.
        run: |
          tar -xzf start.tar.gz
          mv memory "shard-$SHARD"
          timeout 340m ./llvet fuzz --corpus "shard-$SHARD" --shard "$SHARD/$SHARDS" --seed "$GITHUB_RUN_ID" \
            --time "$TIME" || [ $? -eq 1 ]
      - if: always()
        run: tar -czf "shard-$SHARD.tar.gz" "shard-$SHARD"
      - if: always()
        uses: actions/upload-artifact@v6
        with:
          name: shard-${{ matrix.shard }}
          path: shard-*.tar.gz
          retention-days: 7
          overwrite: true

  report:
    needs: [prepare, fuzz]
    if: ${{ !cancelled() && needs.prepare.result == 'success' }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    defaults:
      run:
        working-directory: night
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          pattern: "{start,shard-*}"
          merge-multiple: true
          path: night
      - run: rustup toolchain install 1.95.0 --profile minimal
      - name: Merge the shards
        run: |
          for archive in ./*.tar.gz; do tar -xzf "$archive"; done
          ./llvet merge --corpus memory shard-*/
      - name: Fail while a finding is new or regressed
        if: ${{ !cancelled() }}
        run: ./llvet replay --corpus memory
      - name: Report, and fail if a shard is missing or has failed
        if: ${{ !cancelled() }}
        run: |
          trap 'cat report/summary.md >> "$GITHUB_STEP_SUMMARY"' EXIT
          ./llvet report --corpus memory --out report --seed "$GITHUB_RUN_ID" --shards "$SHARDS"
      - name: Keep the corpus on its branch
        if: ${{ !cancelled() }}
        run: |
          test -d memory/findings
          rm -rf memory/.work
          export GIT_DIR=$GITHUB_WORKSPACE/.git GIT_INDEX_FILE=$RUNNER_TEMP/index
          git -C memory --work-tree . add --all --force
          parent=()
          tip=$(git ls-remote --heads origin "$BRANCH")
          if [ -n "$tip" ]; then
            git fetch --depth 1 origin "$BRANCH"
            parent=(-p FETCH_HEAD)
          fi
          commit=$(git -c user.name='github-actions[bot]' \
            -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit-tree "$(git write-tree)" "${parent[@]}" -m "Add the night of run $GITHUB_RUN_ID")
          git push origin "$commit:refs/heads/$BRANCH"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: report
          path: |
            night/report
            night/memory/findings
          overwrite: true
