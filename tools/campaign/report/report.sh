#!/bin/sh
# report.sh TARGET...: writes report.json, report.txt and report.html in $CAMPAIGN, and prints the
# text. Exits 1 if the campaign found a fault or could not finish a job.
set -u
. tools/campaign/targets.sh
here=tools/campaign/report
run=$CAMPAIGN/run

# One JSON object for each time that a fuzzer was started.
list_attempts() {
    for attempt in "$run/jobs/$1"/*/attempt.*; do
        [ -f "$attempt/log" ] || continue
        touch "$attempt/counts"
        awk -f "$here/attempt.awk" -v target="$1" -v started="$(cat "$attempt/started")" \
            -v ended="$(cat "$attempt/ended" 2>/dev/null)" "$attempt/log" "$attempt/counts"
    done
}

describe_target() {
    folder=$(target_source "$1" | cut -d / -f 2)
    jq -n --arg name "$1" --arg folder "$folder" \
        --argjson corpus "$(find "$CAMPAIGN/kits/$1/corpus" -type f | wc -l)" '$ARGS.named'
}

# Every coverage program holds all of ref/ and engine/, so any one of them can name the counters.
measure_coverage() {
    find "$run/merged" -name '*.profraw' -size +0 >"$run/profiles"
    if [ ! -s "$run/profiles" ]; then
        echo '{"files": [], "misses": []}'
        return
    fi
    llvm-profdata merge -sparse --input-files="$run/profiles" -o "$CAMPAIGN/coverage.profdata" &&
        llvm-cov export -skip-functions -instr-profile="$CAMPAIGN/coverage.profdata" \
            "build/coverage/bin/$1" | jq -f "$here/coverage.jq"
}

# Adds the source line of each miss, and its reason from an unreached.tsv.
explain_misses() {
    jq -r '.misses[] | [.file, .line, .never] | @tsv' "$run/coverage.json" >"$run/misses.tsv"
    # shellcheck disable=SC2046 # the project's own paths
    awk -F '\t' -f "$here/explain.awk" $(find fuzz -name unreached.tsv) misses=1 "$run/misses.tsv"
}

for target; do list_attempts "$target"; done >"$run/attempts.json"
for target; do describe_target "$target"; done >"$run/targets.json"
measure_coverage "$1" >"$run/coverage.json" || exit 2
explain_misses >"$run/explained.tsv"

jq -n -f "$here/summary.jq" --slurpfile attempts "$run/attempts.json" \
    --slurpfile targets "$run/targets.json" --slurpfile coverage "$run/coverage.json" \
    --rawfile misses "$run/explained.tsv" --rawfile findings "$run/findings.tsv" \
    --rawfile plan "$run/plan" --rawfile failed "$run/failed" --rawfile joblog "$run/joblog" \
    --rawfile finished "$run/finished" >"$run/report.json" &&
    jq -r -L "$here" -f "$here/text.jq" "$run/report.json" >"$run/report.txt" &&
    jq -r -L "$here" -f "$here/html.jq" --rawfile style "$here/report.css" "$run/report.json" \
        >"$run/report.html" &&
    mv "$run/report.json" "$run/report.txt" "$run/report.html" "$CAMPAIGN" || exit 2

echo
cat "$CAMPAIGN/report.txt"
echo "The plots, and each branch that was missed, are in ${CAMPAIGN#"$PWD"/}/report.html and report.json."
jq -e .clean "$CAMPAIGN/report.json" >/dev/null || exit 1
