#!/bin/sh
# Turns the failing inputs of the run in $CAMPAIGN into findings: one for each target and kind of
# failure, shrunk, and added to the regression corpus. Lists them in run/findings.tsv.
set -u
. tools/campaign/targets.sh
run=$CAMPAIGN/run
work=$run/triage
# The tree that receives the findings.
keep=${KEEP_FINDINGS_IN:-.}
tab=$(printf '\t')

# failure_of TARGET INPUT
failure_of() {
    "$CAMPAIGN/kits/$1/fuzzer" -timeout=120 -artifact_prefix="$work/" "$2" >"$work/log" 2>&1
    failure_in "$work/log"
}

# TARGET, FAILURE, SIZE and INPUT, for every input that failed.
list_failures() {
    find "$run/jobs" -type f \( -name 'crash-*' -o -name 'leak-*' -o -name 'timeout-*' -o -name 'oom-*' \) |
        while read -r input; do
            target=${input#"$run/jobs/"}
            printf '%s\t%s\t%d\t%s\n' "${target%%/*}" \
                "$(failure_in "${input%/*}/log" | grep . || echo unknown)" "$(wc -c <"$input")" "$input"
        done
}

# shrink TARGET INPUT FAILURE: leaves $work/input. libFuzzer may slide to another failure.
shrink() {
    cp "$2" "$work/input"
    [ ! -f "$corpus/finding-$(hash_of "$2")" ] || return 0
    rm -f "$work/smaller"
    (cd "$work" && "$CAMPAIGN/kits/$1/fuzzer" -minimize_crash=1 -seed=1 -runs=300 -max_total_time=5 \
        -timeout=10 -exact_artifact_path=smaller input >shrink.log 2>&1)
    if [ -f "$work/smaller" ] && [ "$(failure_of "$1" "$work/smaller")" = "$3" ]; then
        mv "$work/smaller" "$work/input"
    fi
}

hash_of() {
    sha256sum <"$1" | cut -c 1-8
}

# write_play TARGET FAILURE: saves $work/input for `assay replay`, and prints the path.
write_play() (
    export ASSAY_FUZZ_FINDINGS="$work/play"
    rm -rf "$work/play"
    mkdir -p "$work/play" "$keep/fuzz/regressions"
    case $2 in DIVERGENCE*) ;; *) export ASSAY_FUZZ_JOURNAL=1 ;; esac
    failure_of "$1" "$work/input" >/dev/null
    if [ -f "$work/play/journal.json" ]; then
        jq --arg error "$2" '.error = $error | .repeats = true' "$work/play/journal.json" \
            >"$work/play/$1-crash-$(hash_of "$work/input").json"
        rm "$work/play/journal.json"
    fi
    for play in "$work/play"/*.json; do
        [ ! -f "$play" ] || { cp "$play" "$keep/fuzz/regressions" && echo "$keep/fuzz/regressions/${play##*/}"; }
    done
)

# keep_finding TARGET FAILURE INPUT: prints TARGET, FAILURE, the kept input and its play.
keep_finding() {
    corpus=$keep/$(target_corpus "$1")
    failure=$(failure_of "$1" "$3")
    if [ -z "$failure" ]; then
        mkdir -p "$CAMPAIGN/unrepeated" && cp "$3" "$CAMPAIGN/unrepeated"
        printf '%s\t%s (it did not repeat here)\t%s\t\n' "$1" "$2" "$CAMPAIGN/unrepeated/${3##*/}"
        return
    fi
    shrink "$1" "$3" "$failure"
    kept=$corpus/finding-$(hash_of "$work/input")
    mkdir -p "$corpus" && cp "$work/input" "$kept" || exit 1
    play=
    ! is_differential "$1" || play=$(write_play "$1" "$failure")
    printf '%s\t%s\t%s\t%s\n' "$1" "$failure" "${kept#./}" "${play#./}"
}

mkdir -p "$work"
list_failures | sort -t "$tab" -k 1,2 -k 3,3n | awk -F '\t' '!seen[$1, $2]++' |
    while IFS=$tab read -r target logged _ input; do
        keep_finding "$target" "$logged" "$input" </dev/null
    done >"$run/findings.tsv"
