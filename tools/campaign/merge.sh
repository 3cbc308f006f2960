#!/bin/sh
# merge.sh TARGET: replays its corpus in $CAMPAIGN for coverage, then minimises it.
set -u
. tools/campaign/targets.sh
kit=$CAMPAIGN/kits/$1
merged=$CAMPAIGN/run/merged/$1
rm -rf "$merged"
mkdir -p "$merged"

# First, because libFuzzer does not tell all branches apart, and a merge may drop the only input of one.
LLVM_PROFILE_FILE=$merged.profraw "build/coverage/bin/$1" -runs=0 -artifact_prefix="$merged-" \
    "$kit/corpus" >"$merged.replay.log" 2>&1 ||
    echo "The corpus of $1 did not replay, so its coverage is missing: see $merged.replay.log" >&2

# shellcheck disable=SC2046 # a list of flags
if "$kit/fuzzer" $(cat "$kit/flags") -merge=1 -artifact_prefix="$merged-" "$merged" "$kit/corpus" \
    >"$merged.log" 2>&1; then
    mv "$kit/corpus" "$kit/unmerged" && mv "$merged" "$kit/corpus" && rm -r "$kit/unmerged"
else
    echo "The corpus of $1 is kept whole, as it could not be merged: see $merged.log" >&2
fi
