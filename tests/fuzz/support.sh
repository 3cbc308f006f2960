# shellcheck shell=sh
# For the campaign tests, after tests/support/tap.sh.

# shellcheck disable=SC2154 # tap.sh sets $scratch
export CAMPAIGN="$scratch/campaign" KEEP_FINDINGS_IN="$scratch/tree" JOBS=2 SEED=1
unset GAME TARGET TIME HOSTS SAMPLE FAULT RUNS MODES SEEDS

# eventually COMMAND...: waits up to two minutes for it to succeed.
eventually() {
    for _ in $(seq 1200); do
        "$@" && return
        sleep 0.1
    done
    return 1
}

# has_inputs FOLDER: whether some job under it has found a new input.
has_inputs() {
    find "$1" -path '*/attempt.*/new/*' -type f 2>/dev/null | grep -q .
}

report() {
    run cat "$CAMPAIGN/report.json"
}
