#!/bin/sh
# verify.sh GAME...: sweeps, fuzzes and proves each game, and ends with one table. It goes on after
# a failure, so that the table is whole. Seeds and run counts are fixed, so load changes nothing.
set -u
cd "$(dirname "$0")/../.." || exit 2
. tools/campaign/targets.sh
work=${VERIFY_WORK:-build/verify/stages}
programs=${FUZZ_PROGRAMS:-build/fuzz/bin}

say() {
    printf '[%3d s] %-6s %s\n' $(($(date +%s) - VERIFY_STARTED)) "$1" "$2"
}

# fuzz TARGET RUNS STEM: resumes from a copy, so that the committed corpus stays as it is.
fuzz() {
    mkdir "$3.corpus"
    dictionary=$(target_dictionary "$1")
    [ ! -d "$(target_corpus "$1")" ] || cp -R "$(target_corpus "$1")/." "$3.corpus"
    # shellcheck disable=SC2046 # a list of flags
    ASSAY_FUZZ_COUNTS=$3.counts "$programs/$1" $(target_flags "$1") -seed=1 -runs="$2" \
        ${dictionary:+"-dict=$dictionary"} -artifact_prefix="$3-" "$3.corpus" 2>"$3.log" &&
        echo "runs $(logged_runs "$3.log")" >>"$3.counts"
}

# stage GAME KIND TARGET: leaves STEM.counts and STEM.log, and STEM.passed if it did.
stage() {
    stem=$work/$1/$2-$3
    export ASSAY_FUZZ_FINDINGS="${ASSAY_FUZZ_FINDINGS:-findings}"
    case $2 in
    sweep) "build/release/fuzz/$1/sweep" >"$stem.counts" 2>"$stem.log" ;;
    control_sweep) "build/release/fuzz/$1/sweep" --control >"$stem.counts" 2>"$stem.log" ;;
    fuzz) fuzz "$3" "$(target_setting "$3" verify-runs 2000)" "$stem" ;;
    control_fuzz)
        export ASSAY_FUZZ_CONTROL=1
        fuzz "$3" "$(target_setting "$3" control-runs 1000)" "$stem"
        ;;
    esac
    status=$?
    label=$(echo "$2" | tr _ ' ')
    [ "$3" = - ] || label="$label $3"
    if [ $status != 0 ]; then
        say "$1" "$label: FAILED; the whole log is $stem.log"
        grep -vE '^(#[0-9]|INFO|stat::)' "$stem.log" | head -n 60 | cut -c 1-160
        return
    fi
    : >"$stem.passed"
    say "$1" "$label: $(awk -f tools/verify/count.awk -f tools/verify/stage.awk "$stem.counts")"
}

# One line for each stage of a game, as the arguments of `stage`.
list_stages() {
    if [ -f "fuzz/$1/sweep_main.c" ]; then
        echo "$1 sweep -"
        ! grep -q -e --control "fuzz/$1/sweep_main.c" || echo "$1 control_sweep -"
    fi
    for target in $(target_names "fuzz/$1"); do
        echo "$1 fuzz $target"
        ! has_control "$target" || echo "$1 control_fuzz $target"
    done
}

build() {
    say all "building the sweeps, and the targets under ASan and UBSan"
    # shellcheck disable=SC2046 # a list of targets
    ${BUILD:-make -s} $(awk '$2 == "sweep" { print "build/release/fuzz/" $1 "/sweep" }
                             $2 == "fuzz" { print "build/fuzz/bin/" $3 }' "$work/list")
}

prove() {
    say "$1" "proofs"
    rm -f "$work/$1/proofs"
    python3 -m tools.prove.gate "$1" >"$work/$1/log" && sed -n "s/^$1: \([0-9]*\) .*/goals=\1/p" "$work/$1/log" >"$work/$1/proofs"
}

# Everything known about a game, as lines of "GAME KIND COUNT-LINE".
gather() {
    grep "^$1 " "$work/list" | while read -r _ kind target; do
        stem=$work/$1/$kind-$target
        if [ -f "$stem.passed" ]; then cat "$stem.counts"; else echo "failed $target"; fi |
            sed "s/^/$1 $kind /"
    done
    if [ -f "$work/$1/proofs" ]; then
        sed -n "s/^goals=/$1 proofs goals /p" "$work/$1/proofs"
    else
        echo "$1 proofs failed -"
    fi
}

if [ "${1:-}" = --stage ]; then
    shift
    stage "$@"
    exit 0
fi

VERIFY_STARTED=$(date +%s)
export VERIFY_STARTED
rm -rf "$work"
for game; do mkdir -p "$work/$game"; done
for game; do list_stages "$game"; done >"$work/list"
build || exit 1
say all "sweeping and fuzzing"
xargs -r -P "${JOBS:-1}" -L 1 tools/verify/verify.sh --stage <"$work/list" || exit 1
for game; do prove "$game"; done
echo
for game; do gather "$game"; done | awk -f tools/verify/count.awk -f tools/verify/table.awk
