#!/bin/bash
# One shard of a night. It works on its own copy of the corpus, so it needs no locks across nodes.
#SBATCH --job-name=llvet-shard
set -euo pipefail

llvet=$1 dir=$2 seed=$3 shards=$4 time=$5
shift 5
corpus=$dir/shards/$seed/$SLURM_ARRAY_TASK_ID
# A damaged finding fails the night in the merge job, and is no reason to do no work.
"$llvet" merge --corpus "$corpus" "$dir/corpus" || true
# Status 1 means findings, which the merge job reports.
"$llvet" fuzz --corpus "$corpus" --seed "$seed" --shard "$SLURM_ARRAY_TASK_ID/$shards" --time "$time" \
    --jobs "$SLURM_CPUS_PER_TASK" "$@" || [ $? -eq 1 ]
