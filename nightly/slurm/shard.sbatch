#!/bin/bash
# One shard of a night. It works on its own copy of the corpus, so it needs no locks across nodes.
#SBATCH --job-name=llvet-shard
set -euo pipefail

dir=$1 seed=$2 shards=$3 time=$4
shift 4
corpus=$dir/shards/$seed/$SLURM_ARRAY_TASK_ID
"$LLVET" merge --corpus "$corpus" "$dir/corpus"
# Status 1 means findings, which the merge job reports.
"$LLVET" fuzz --corpus "$corpus" --seed "$seed" --shard "$SLURM_ARRAY_TASK_ID/$shards" --time "$time" \
    --jobs "$SLURM_CPUS_PER_TASK" "$@" || [ $? -eq 1 ]
