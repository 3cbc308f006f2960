#!/bin/sh
# job.sh RESULTS SECONDS SEED DEADLINE: one slice of a campaign, on any host. It lies in a kit, next
# to its fuzzer, flags and corpus, and needs nothing else of the project. A DEADLINE of 0 is none.
# Finding a fault is a success; it fails only if the fuzzer was killed or could not start.
set -u
kit=$(dirname "$0")
seconds=$2
now=$(date +%s)
[ "$4" = 0 ] || [ $((now + seconds)) -le "$4" ] || seconds=$(($4 - now))
mkdir -p "$1" || exit 1
[ "$seconds" -gt 0 ] || exit 0

attempt=$(mktemp -d "$1/attempt.XXXXXX") || exit 1
mkdir "$attempt/new"
echo "$now" >"$attempt/started"
dictionary=
[ ! -f "$kit/dictionary" ] || dictionary=-dict=$kit/dictionary
# libFuzzer stops in the second after its limit, and takes 0 for no limit.
limit=$((seconds > 1 ? seconds - 1 : 1))

# shellcheck disable=SC2046 # a list of flags
ASAN_OPTIONS=$(cat "$kit/asan-options") UBSAN_OPTIONS=print_stacktrace=1 \
    ASSAY_FUZZ_COUNTS=$attempt/counts "$kit/fuzzer" -max_total_time="$limit" $(cat "$kit/flags") \
    ${dictionary:+"$dictionary"} -seed="$3" -artifact_prefix="$attempt/" \
    "$attempt/new" "$kit/corpus" >"$attempt/log" 2>&1 &
echo $! >"$attempt/pid"
wait $!
status=$?
date +%s >"$attempt/ended"

if [ $status != 0 ] && ! grep -qE 'Test unit written to .*/(crash|leak|timeout|oom)-' "$attempt/log"; then
    echo "$1 on $(uname -n) ended with status $status: $(tail -n 1 "$attempt/log")" >&2
    exit 1
fi
echo "$1"
