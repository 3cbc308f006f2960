#!/bin/sh
# `make fault-bank` and `make fuzz-gain`: plants each fuzz/GAME/faults/NAME.patch in a copy of the
# engine, and fuzzes it from an empty corpus. With --check it only sees that every patch applies.
#
# A mode is `full`, `blind` (no boundary feedback) or `bytes` (nor the custom mutator). The last two
# are there for comparison, so they get only the first $race_runs runs of a hunt.
set -u
cd "$(dirname "$0")/../.." || exit 2
. tools/campaign/targets.sh
: "${RUNS:=20000}" "${SEEDS:=1}" "${MODES:=full}" "${SAMPLE:=}" "${FAULT:=}" "${JOBS:=1}"
race_runs=1000
work=${FAULT_WORK:-build/faults}
export RUNS SEEDS MODES ASAN_OPTIONS="$ASAN_OPTIONS:symbolize=0"

game_of() {
    basename "$(dirname "$(dirname "$1")")"
}

differential_targets() {
    for target in $(target_names "fuzz/$1"); do
        ! is_differential "$target" || echo "$target"
    done
}

# apply PATCH FOLDER: leaves patched copies there, and their paths in $patched.
apply() {
    patched=$(sed -n 's|^+++ b/\([^[:space:]]*\).*|\1|p' "$1")
    rm -rf "$2"
    mkdir -p "$2"
    # shellcheck disable=SC2086 # the project's own paths
    [ -n "$patched" ] && cp --parents $patched "$2" &&
        patch -s -f -p1 --fuzz=0 --no-backup-if-mismatch -d "$2" <"$1" >&2 && return
    echo "$1 no longer applies; plant its fault again, and save git diff -U1 under its first line" >&2
    return 1
}

# Compiles what the patch touches, and leaves the paths in $objects.
# shellcheck disable=SC2086 # lists of flags and of the project's own paths
build() {
    apply "$1" "$2" || return 1
    objects=
    for source in $(echo "$patched" | grep -rlF -f - --include='*.d' build/fuzz/engine |
        sed 's|^build/fuzz/||; s|\.d$|.c|' | sort); do
        [ -f "$source" ] || continue
        object=$2/$(echo "$source" | tr / _).o
        [ ! -f "$2/$source" ] || source=$2/$source
        $FUZZ_COMPILE -w -iquote "$2" -c "$source" -o "$object" || return 1
        objects="$objects $object"
    done
}

# link_target TARGET PROGRAM: with $objects ahead of the unpatched archive.
# shellcheck disable=SC2086 # lists of flags and of the project's own paths
link_target() {
    $FUZZ_LINK "build/fuzz/$(target_source "$1" | sed 's/c$/o/')" $objects build/fuzz/core.a $FUZZ_LIBS -o "$2"
}

# hunt GAME PROGRAMS LOG MODE SEED BUDGET: tries the game's targets in turn. Prints the runs spent, and
# the failure if there was one.
hunt() (
    [ "$4" = full ] || export ASSAY_FUZZ_BLIND=1
    [ "$4" != bytes ] || export ASSAY_FUZZ_BYTES=1
    spent=0
    for target in $(differential_targets "$1"); do
        [ -x "$2/$target" ] || link_target "$target" "$2/$target" >&2 || exit 1
        # shellcheck disable=SC2046 # a list of flags
        "$2/$target" $(target_flags "$target") -seed="$5" -runs="$6" -exact_artifact_path="$3.input" 2>"$3"
        spent=$((spent + $(logged_runs "$3")))
        if [ "$4" != full ] || [ -n "$(failure_in "$3")" ]; then break; fi
    done
    printf '%d\t%s\n' "$spent" "$(failure_in "$3")"
)

# Leaves lines of GAME, FAULT, MODE, RUNS and FAILURE in the fault's folder.
try_fault() {
    game=$(game_of "$1")
    name=$(basename "$1" .patch)
    folder=$work/$game-$name
    build "$1" "$folder" || return 1
    for mode in $MODES; do
        budget=$race_runs
        [ "$mode" != full ] || budget=$RUNS
        for seed in $SEEDS; do
            outcome=$(hunt "$game" "$folder" "$folder/log" "$mode" "$seed" "$budget") || return 1
            printf '%s\t%s\t%s\t%s\n' "$game" "$name" "$mode" "$outcome"
        done
    done >"$folder/result"
    awk -F '\t' '{ printf "%-6s %-30s %-5s %6d  %s\n", $1, $2, $3, $4, $5 == "" ? "SURVIVED" : $5 }' \
        "$folder/result"
    [ -n "$FAULT" ] || find "$folder" -type f -perm -u+x -delete
}

# A sample is spread evenly over the bank, and is the same each time.
list_faults() {
    find "fuzz/${GAME:-}" -path "*/faults/${FAULT:-*}.patch" | sort | awk -v sample="$SAMPLE" '
        { patch[NR] = $0 }
        END {
            if (sample == "" || sample + 0 > NR) sample = NR
            for (i = 0; i < sample; i++) print patch[int(i * NR / sample) + 1]
        }'
}

# A target that fails by itself would "catch" every fault.
check_unpatched() {
    cut -f 1 "$work/results" | sort -u | while read -r game; do
        runs=$(awk -F '\t' -v game="$game" '$1 == game && $5 != "" && $4 > most { most = $4 }
                                            END { print most + 1 }' "$work/results")
        failure=$(hunt "$game" build/fuzz/bin "$work/unpatched.log" full "${SEEDS%% *}" "$runs" | cut -f 2)
        [ -z "$failure" ] || { echo "The unpatched $game engine fails too: $failure" >&2; exit 1; }
    done
}

case ${1:-} in
--one) try_fault "$2"; exit ;;
--check)
    status=0
    for patch in $(list_faults); do apply "$patch" "$work/check" || status=1; done
    echo "$(list_faults | wc -l) patches"
    exit $status
    ;;
esac

whole_number RUNS "$RUNS"
whole_number SAMPLE "${SAMPLE:-1}"
for seed in $SEEDS; do whole_number SEEDS "$seed"; done
for mode in $MODES; do
    case $mode in bytes | blind | full) ;; *) echo "MODES=$mode: choose from bytes, blind, full" >&2; exit 2 ;; esac
done
[ -n "$(list_faults)" ] || { echo "No patch matches fuzz/${GAME:-*}/faults/${FAULT:-*}.patch" >&2; exit 2; }
rm -rf "$work"
printf '%-6s %-30s %-5s %6s  %s\n' Game Fault Mode Runs 'Caught as'
list_faults | xargs -P "$JOBS" -n 1 tools/campaign/fault_bank.sh --one || exit 1
cat "$work"/*/result >"$work/results"
echo
check_unpatched && sort -t "$(printf '\t')" -k 3,3 -k 4,4n "$work/results" |
    awk -F '\t' -v race_runs=$race_runs -f tools/verify/count.awk -f tools/campaign/fault_bank.awk
