#!/bin/bash
# Joins a night's shards into the corpus and writes the report. Fails while a finding is new or regressed.
#SBATCH --job-name=llvet-merge
set -euo pipefail

dir=$1 seed=$2
shift 2
"$LLVET" merge --corpus "$dir/corpus" "$dir/shards/$seed"/*
rm -r "${dir:?}/shards/$seed"
status=0
"$LLVET" replay --corpus "$dir/corpus" "$@" || status=$?
"$LLVET" report --corpus "$dir/corpus" --out "$dir/report"
exit "$status"
