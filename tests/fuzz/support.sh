# shellcheck shell=sh
# For the campaign tests, after tests/support/tap.sh.

# shellcheck disable=SC2154 # tap.sh sets $scratch
export CAMPAIGN="$scratch/campaign" KEEP_FINDINGS_IN="$scratch/tree" JOBS=2 SEED=1
unset GAME TARGET TIME HOSTS SAMPLE FAULT MODES SEEDS

# Jobs end after RUNS inputs, so that no clock decides what they find.
export RUNS=2000

campaign() {
    python3 -m tools.campaign.run
}

# disguise SHELL: FUZZ_PROGRAMS gets the target `number`, which in a job runs these commands first.
disguise() {
    export FUZZ_PROGRAMS="$scratch/programs"
    mkdir -p "$FUZZ_PROGRAMS"
    # shellcheck disable=SC2016 # for the script
    printf '%s\n' '#!/bin/sh' '[ -z "$ASSAY_FUZZ_COUNTS" ] || {' "$1" '}' \
        "exec '$root/build/fuzz/bin/number' \"\$@\"" >"$FUZZ_PROGRAMS/number"
    chmod +x "$FUZZ_PROGRAMS/number"
}

# has_inputs FOLDER: whether some job under it has found a new input.
has_inputs() {
    find "$1" -path '*/attempt.*/new/*' -type f 2>/dev/null | grep -q .
}

report() {
    run cat "$CAMPAIGN/report.json"
}
