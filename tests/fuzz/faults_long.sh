#!/bin/sh
# A sample of the fault bank, and what a campaign and `make verify` do with a faulty engine.
# needs: fuzz-programs build/coverage/bin/mines_generated
. tests/support/tap.sh
. tests/fuzz/support.sh
export FAULT_WORK="$scratch/faults" RUNS=20000

run python3 -m tools.campaign.fault_bank --check
expect "every patch still applies" status 0
check "the bank holds at least 30 faults" test "$(cut -d ' ' -f 1 "$scratch/stdout")" -ge 30

run make -s fault-bank SAMPLE=3
expect "a sample of the bank is caught" status 0 out "caught 3 of 3"
run make -s fault-bank FAULT=cap-strict RUNS=1
expect "a survivor fails the bank" status 2 out SURVIVED

export FUZZ_PROGRAMS="$FAULT_WORK/mines-cap-strict"
run env VERIFY_WORK="$scratch/verify" ASSAY_FUZZ_FINDINGS="$scratch/findings" python3 -c "
from tools.verify.stages import Stage, all_targets
print(Stage('mines', 'fuzz', next(it for it in all_targets() if it.name == 'mines_generated')).run())"
expect "a stage of verify shows a divergence" out FAILED out DIVERGENCE

export TARGET=mines_generated TIME=1
run campaign
expect "a campaign fails on a divergence" status 1 out "NOT CLEAN"
report
expect "findings of one kind are reported once" \
    json '.findings | length > 0 and length == (map(.failure) | unique | length)'
play=$(jq -r '.findings[0].replay' "$CAMPAIGN/report.json")
input=$(jq -r '.findings[0].input' "$CAMPAIGN/report.json")
run cat "$play"
expect "a finding is a short play" json '.format == 1 and (.commands | length | . > 0 and . <= 8)'
run assay replay "$play" --engine
expect "assay replay reads it, and the real engine passes" status 0
run "$FUZZ_PROGRAMS/mines_generated" -artifact_prefix="$scratch/" "$input"
expect "its input joins the corpus, and fails there" err DIVERGENCE
check "that corpus is the target's" test "${input%/*}" = "$scratch/tree/fuzz/mines/targets/corpus/mines_generated"

make -s fault-bank FAULT=shares-table-short >/dev/null
FUZZ_PROGRAMS=$FAULT_WORK/mines-shares-table-short CAMPAIGN=$scratch/crash
run campaign
expect "a campaign fails on a crash" status 1 out heap-buffer-overflow
run assay replay "$(jq -r '.findings[0].replay' "$scratch/crash/report.json")" --engine
expect "a crash is saved for assay replay too" status 0

done_testing
