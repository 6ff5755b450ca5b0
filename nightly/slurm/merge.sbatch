#!/bin/bash
# Joins a night's shards into the corpus and writes the report. Fails while a finding is new or regressed, and if a
# shard is missing, failed or was cut short.
#SBATCH --job-name=llvet-merge
set -uo pipefail
shopt -s nullglob

llvet=$1 dir=$2 seed=$3 shards=$4
shift 4
status=0
# Each step runs whatever became of the one before, and the worst status counts.
step() {
    "$llvet" "$@" --corpus "$dir/corpus"
    local own=$?
    status=$((own > status ? own : status))
    return "$own"
}

# Whatever happens below, the last night's report must not pass for this one's.
mkdir -p "$dir/report"
rm -f "$dir/report/index.html" "$dir/report/junit.xml"
echo "## llvet: no report could be made for the night of seed $seed, at $(date -u '+%F %T') UTC" > "$dir/report/summary.md"

# A shard that cannot be merged whole stays where it is.
for findings in "$dir/shards/$seed"/*/findings; do
    step merge "${findings%/findings}" && rm -r "${findings%/findings}"
done
rmdir "$dir/shards/$seed" 2> /dev/null
step replay "$@"
step report --out "$dir/report" --seed "$seed" --shards "$shards"
exit "$status"
