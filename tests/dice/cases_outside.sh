#!/bin/sh
# Exact answers that were computed with icepool.
. tests/support/tap.sh

while read -r case; do
    roll=$(printf '%s\n' "$case" | jq -r .expr)
    for target in $(printf '%s\n' "$case" | jq -r '.at_least | keys[]'); do
        assay dice --json --at-least "$target" -- "$roll" | jq --arg target "$target" '.target = $target'
    done >"$scratch/answers"
    # shellcheck disable=SC2016 # a jq program
    check "$roll" jq -es --argjson case "$case" 'def whole: sub("/1$"; ""); length == ($case.at_least | length) and
        all(.exact and .min == $case.min and .max == $case.max and .mean == ($case.mean | whole) and
            .variance == ($case.variance | whole) and .at_least == ($case.at_least[.target] | whole))' "$scratch/answers"
done <"$DATA/dice-cases.jsonl"

done_testing
