#!/bin/sh
# A user's invariant is proved, refuted with a history, or left open.
. tests/support/tap.sh
make -s build/release/fuzz/mines/invariant/search || exit 1
unset RULES SEED PROOF_CACHE
export RUNS=300 PROOF_WORK="$scratch/work" INVARIANTS_OUT="$scratch/out"

# try LINE...
try() {
    printf '%s\n' '[mine]' "$@" >"$scratch/mine.toml"
    run env FILE="$scratch/mine.toml" python3 -m tools.invariants.run
}

run env FILE=proofs/mines/invariants.toml python3 -m tools.invariants.run
expect "a false claim and a true one get different answers" status 1 \
    out "collect_never_lowers_the_carry: FALSE" out "under the published rules" \
    out '6. {"op":"collect"}' no-out "  7. " out "a_safe_reveal_never_lowers_the_value: PROVED"
run assay serve mines <"$scratch/out/collect_never_lowers_the_carry.jsonl"
expect "the history replays, and does lower the carry" lines \
    'map(.carry // "0" | split("/") | map(tonumber) | .[0] / (.[1] // 1)) | length == 7 and .[6] < .[5]'

try 'after = "reveal"' 'when = "active"' 'holds = "value >= old(value)"'
expect "what only some rules break comes with those rules" status 1 out "under these rules" \
    out '"pays"' out '2. {"op":"reveal"' no-out "  3. "
export RULES=spec/rules/classic-99.json
try 'holds = "picks < 3"'
expect "RULES chooses the game" status 1 out "under $RULES" out "Then picks = 3" no-out "  5. "

try 'after = "restore"' 'holds = "balance >= old(balance)"'
expect "what those rules keep, but others do not, is not called proved" status 1 \
    out "OPEN" out "not proved for restore" out "It held in all"
unset RULES

# The search and the prover each have a meaning for every name and sign. They must agree.
try 'after = "start"' 'when = "accepted and not old(active)"' 'holds = """active and picks == 0 and
    balance + stake == old(balance) and -stake < banked <= 0 and 0 <= carry < unit and value > 0 and
    (keeps_carry or carry == 0) and not (cap_clamps and cap_closes) and hazards <= 64 and rtp > 0 and
    cells != 65 and 1/10 + 0.2 == 3 * 0.1"""'
expect "both read a formula alike" status 0 out PROVED out "It held in all"
try 'after = "reload"' 'when = "balance < 0"' 'holds = "1 == 2"'
expect "a claim about nothing is said to be one" out "may say nothing"

# refuses LINE TEXT
refuses() {
    try "$1"
    expect "refuses $1" status 2 err "mine.toml" err "$2"
}
refuses 'holds = "cary > 0"' "did you mean 'carry'"
refuses 'holds = "balance"' "is a number; compare it"
refuses 'holds = "value / stake > 1"' "multiply the other side"
refuses 'holds = "carry > 0 && active"' "write ==, and, or and not"
refuses 'holds = "print(1)"' "cannot read 'print(1)'"
refuses 'after = "cash"' "give one of reset start"
refuses 'hold = "active"' "there is no key 'hold'"
refuses 'holds = ' "line 2"

done_testing
