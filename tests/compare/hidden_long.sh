#!/bin/sh
# Faults that only coins show, in a build that reports nothing else, and a fault in one state.
. tests/support/tap.sh
. tests/compare/plant.sh

# quiet NAME OLD NEW OPTION...
quiet() {
    rm -rf "$scratch/build"
    plant "$scratch/build" game "carry: math.write(this.carry)," "" &&
        plant "$scratch/build" game "value: math.write(round?.value ?? this.zero)," "" &&
        plant "$scratch/build" game "open: this.openCells(round)," "" &&
        plant "$scratch/build" game "$2" "$3" || echo "not ok - cannot plant $1"
    shift 3
    run assay compare mines --exec "node $scratch/build/exact.mjs" --seed "${SEED:-1}" --json \
        --findings "$scratch/findings" "$@"
}

published="--rules=spec/rules/two-prime.json"
quiet nothing "collect() {" "collect() {" --quick $published
expect "a quiet build passes, and the report says what went unchecked" status 0 \
    json '.unchecked == ["open", "value", "carry"]'
for event in "if (round.layout.includes(cell)) {" "reload() {" \
    'this.balance = math.read(rules.wallet?.restore_to ?? 1000);'; do
    quiet "$event" "$event" "$event this.carry = this.zero;" --quick $published
    expect "finds a carry lost at: $event" status 1 json 'any(.findings[]; .field == "balance")'
done

# Twelve cells keep the whole tour short.
jq '.cells = 12' spec/rules/two-prime.json >"$scratch/twelve.json"
one_state='if (this.round?.layout.length === 4 && this.round.revealed.slice().sort().join() === "10,11,12,3,7")'
quiet "one state" "collect() {" "collect() { $one_state this.balance = this.math.add(this.balance, this.unit);" \
    --rules "$scratch/twelve.json"
expect "finds a coin too many in one state alone" status 1 \
    json '[.findings[].commands | length] == [7] and any(.not_covered[]; test("tour of states"))'

done_testing
