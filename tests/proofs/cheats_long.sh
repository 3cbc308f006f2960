#!/bin/sh
# Faults that only the real contracts can refuse. cheats_test.sh has those that the gate itself does.
. tests/support/tap.sh
unset FUNCTION UNIT RECORD RULE SAMPLE
export JOBS=1 PYTHONPATH="$root" PROOF_WORK="$root/build/prove"

run env FUNCTION=mines_ref_fill python3 -m tools.prove.mutants ref/mines
expect "a loader that always finds the support empty" status 0 out MINES_REF_EMPTY_SUPPORT out M2_truly_empty
run env FUNCTION=money_win_at_multiplier python3 -m tools.prove.mutants engine/money
expect "an engine whose estimate is off by 2^-47" status 0 out 0x1p-47
run env FUNCTION=money_win_clamped python3 -m tools.prove.mutants engine/money
expect "an engine whose clamp ignores its doubt" status 0 out MONEY_WIN_IN_DOUBT

cp -R engine proofs ref spec "$scratch"
cd "$scratch" || exit 1
sed -i 's/requires game_ok(ref, game)/requires ref->cells == 63 \&\& rtp_of(ref) == 7; &/' proofs/mines/ledger.h
run env FUNCTION=ledger_from_rules PROOF_WORK="$scratch/work" python3 -m tools.prove.gate ref/mines
expect "a ledger theorem that holds only of odd rules" status 1 \
    err "precondition of keep_books not proved: ref->cells ≡ 63"

done_testing
