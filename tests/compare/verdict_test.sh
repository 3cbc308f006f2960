#!/bin/sh
# What a report claims: its counts, its order, its house rules and its causes.
. tests/support/tap.sh
. tests/compare/plant.sh

classic=$root/spec/rules/classic-99.json
# judge RULES OLD NEW [OLD NEW]...: a short run on a changed Node sample.
judge() {
    rules=$1
    shift
    rm -rf "$scratch/build" "$scratch/findings"
    while [ $# -gt 0 ]; do
        plant "$scratch/build" game "$1" "$2" || echo "not ok - cannot plant $1"
        shift 2
    done
    run assay compare mines --exec "$build" --rules "$rules" --quick --steps 12000 --seed "${SEED:-1}" \
        --findings "$scratch/findings" --json
}
build="node $scratch/build/exact.mjs"
kinds() {
    echo "[.findings[].kind] == $1"
}
pay='this.balance = math.add(this.balance, paid);'
shown='value: math.write(round?.value ?? this.zero),'

judge "$classic" "$shown" 'value: round?.revealed.length === 0 ? 7 : math.write(round?.value ?? this.zero),'
expect "a wrong display ends no history" status 1 json '[.findings[].severity] == ["display"]' \
    json '.steps > 11000 and .payouts.compared > 500 and .payouts.low + .payouts.high == 0'
judge "$classic" 'math.subtract(this.balance, stake);' 'this.balance;'
expect "histories that die at their start count for nothing" status 1 \
    json "$(kinds '["start-state"]')" json '.payouts.compared < 10 and .exercised.rounding_tie == 0' \
    json 'all(.rules[0].notes[]; test("[0-9][0-9] states") | not)'
jq '.cap = {multiple: 50, mode: "close"}' "$classic" >"$scratch/capped.json"
run assay compare mines --engine --quick --seed 1 --rules "$scratch/capped.json"
expect "a cap that banks rounds was reached" status 0 no-out "cap never reached"

for amount in null '"NaN"'; do
    judge "$classic" 'balance: math.write(this.balance),' \
        "balance: round?.revealed.length === 2 ? $amount : math.write(this.balance),"
    expect "a balance of $amount is a shrunk money finding, and the run goes on" status 1 \
        json "$(kinds '["not-a-number"]')" json '.findings[0].severity == "overpays"' \
        json '(.findings[0].commands | length) == 3 and .steps > 1000'
done

resumes='reload() { return true;'
judge "$classic" 'reload() {' "$resumes" "$pay" "if (!(math.compare(stake, [10n, 1n]) === 0)) $pay" \
    "$shown" 'value: math.write(round ? round.value : [1n, 1n]),'
expect "money comes before a house rule, and that before a display" status 1 \
    json '[.findings[].severity] == ["underpays", "house-rule", "display"]' \
    json '.findings[0] | .kind == "nothing-paid" and .payout.stake == "10" and .reach.payouts > 0' \
    json '.findings[1].suggested_rules == {round: {reload: "resume"}}'
run assay replay "$scratch"/findings/*.json --exec "$build" --json
expect "each of them replays" status 1 \
    json '[.findings[].severity] | sort == ["display", "house-rule", "underpays"]'
judge "$classic" 'reload() {' "$resumes"
run assay replay "$scratch"/findings/*.json --exec "node $root/fuzz/samples/node/exact.mjs"
expect "a house rule's finding passes on a build without it" status 0
judge "$classic" 'reload() {' 'reload() { if (this.round?.revealed.length) return true;'
expect "what is done only at times is no house rule" status 1 \
    json 'all(.findings[]; .severity != "house-rule")'

judge "$classic" 'start(hazards, amount, layout) {' \
    'start(hazards, amount, layout) { if (this.round && this.offers(this.math.read(amount))) { const { math, round } = this; round.value = math.multiply(round.value, math.divide(math.read(amount), round.stake)); round.stake = math.read(amount); }'
expect "a cause that fits by chance is not named" status 1 \
    json '[.findings[] | select(.payout).kind] | unique == ["payout"]'
judge "$classic" 'let gross = value;' \
    'let gross = this.round.layout.length >= 20 ? math.multiply(value, [97n, 99n]) : value;'
expect "another RTP in some cells is named" status 1 json "$(kinds '["other-rtp"]')" \
    json '.findings[0].cause | test("97%")'
judge "$classic" 'this.roundTo(total, this.unit, rules.settlement)' \
    'this.roundTo(math.compare(total, [5000n, 1n]) > 0 ? [5000n, 1n] : total, this.unit, "floor")'
expect "a hidden cap and another rounding are told apart" status 1 \
    json "$(kinds '["other-cap", "other-rounding"]') or $(kinds '["other-rounding", "other-cap"]')" \
    json 'all(.findings[].cause; test("floor") and test("payout of 5000"))'

function='import { createInterface } from "node:readline";
createInterface({ input: process.stdin }).on("line", (line) => {
  const { op, hazards, picks, stake } = JSON.parse(line);
  let top = 99n * BigInt(op === "pay" ? stake : 0), bottom = 1n;
  for (let i = 0; i < picks; i++) [top, bottom] = [top * BigInt(25 - i), bottom * BigInt(25 - hazards - i)];
  const cents = (2n * top + bottom - BigInt(hazards === 1 && picks === 3)) / (2n * bottom);
  console.log(JSON.stringify({ ok: true, paid: (cents + BigInt(hazards === 24)) + "/100" }));
});'
echo "$function" >"$scratch/function.mjs"
jq '.stakes = {min: 1, max: 10, step: 1} | del(.default_stake, .cap)' "$classic" >"$scratch/whole.json"
run assay compare mines --payouts --rules "$scratch/whole.json" --exec "node $scratch/function.mjs" \
    --findings "$scratch/findings" --html "$scratch/page.html" --json
expect "--payouts counts every case, low and high" status 1 \
    json '.payouts | .compared == 3000 and .low == 5 and .high == 10' \
    json '.findings[1] | .kind == "tie-rounded-wrongly" and .payout.expected == "1.13"'
check "and draws them by cell" grep -q '&minus;5</td>' "$scratch/page.html"
run assay compare mines --payouts --engine --rules spec/rules/two-prime.json
expect "--payouts needs a uniform board" status 2 err "--payouts"

done_testing
