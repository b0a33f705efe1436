#!/usr/bin/env bash
# Runs one audit as three executions of the job from deploy/nightly-audit: collect, judge in shards, merge.
# gcloud takes the project and region from CLOUDSDK_CORE_PROJECT and CLOUDSDK_RUN_REGION.
set -euo pipefail

if [ $# != 3 ]; then
	echo "usage: $0 JOB organizations/NUMBER SHARDS" >&2
	exit 2
fi
job=$1 scope=$2 shards=$3
# Each audit has names of its own, so that nothing left from an earlier one is merged.
started=$(date -u +%Y%m%dT%H%M%SZ)
# The job may replace a shard's report when it tries a task again, but no file whose name starts with audit-.
snapshot=reports/audit-$started.ndjson.gz parts=reports/shard-$started

execute() {
	local IFS=,
	gcloud run jobs execute "$job" --wait --tasks="$1" --args="${*:2}"
}

execute 1 cloud "$scope" --config=settings/bailiwick.yaml --collect-only --save="$snapshot"

# The merge reports what went wrong here: a shard's gaps, or the lack of its report.
execute "$shards" inventory "$snapshot" --config=settings/bailiwick.yaml --shard=auto \
	--track=reports/baseline.json --output="$parts-{shard}.json" --format=none || true

execute 1 merge "$parts-*.json" --track=reports/baseline.json --format=none --soft-fail \
	--output='reports/audit-{time}.json' --output='reports/audit-{time}.html'
