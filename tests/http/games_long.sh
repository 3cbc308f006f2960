#!/bin/sh
# House rules, and the other games, on the reference behind a server that makes its draws.
. tests/http/support.sh

relay() {
    game=$1
    rules=$2
    shift
    serve python3 tests/http/relay.py "$game" "$@"
}
try() { play "tests/http/relay-$game.json" --rounds "$1" --json; }

for house in browser database limitless minimum unrounded unusual; do
    relay mines fuzz/samples/houses/$house.json
    try 120
    expect "$house passes under its own rules" status 0
    stated=$rules
    rules=$scratch/plain.json
    jq 'del(.round, .min_multiplier, .max_picks, .stakes.step) | .stakes.max //= 100 |
        if .settlement == "none" then .settlement = "floor" else . end' "$stated" >"$rules"
    try 250
    expect "without its house keys, it has no other finding" json '.findings | all(.severity == "house-rule")'
    cp "$scratch/stdout" "$scratch/$house.json"
done
adopts() {
    run cat "$scratch/$1.json"
    expect "$1 is found to have $2" json ".suggested_rules | $2"
}
adopts browser '.round == {collect_unplayed: "refund", auto_bank: false}'
adopts database '.stakes.step == "1"'
adopts limitless '.round.second_start == "forfeit" and (.stakes | has("max") and .max == null)'
adopts minimum '.min_multiplier == "1"'
adopts unrounded '.settlement == "none"'
adopts unusual '.stakes.step == "5" and .round.collect_unplayed == "forfeit"'

jq '.max_picks = {"1": 3}' "$classic" >"$scratch/limited.json"
relay mines "$scratch/limited.json"
rules=$classic
try 200
expect "a limit on picks is adopted" json '.suggested_rules == {max_picks: {"1": 3}} and (.findings | length) == 1'

for mode in clamp close; do
    jq ".cap = {payout: 300, mode: \"$mode\"}" "$classic" >"$scratch/capped.json"
    jq 'del(.fund)' tests/http/relay-mines.json >"$scratch/map.json"
    relay mines "$scratch/capped.json"
    play "$scratch/map.json" --rounds 250 --json
    expect "a cap that will $mode is met with no top-up" status 0 json '.exercised.cap > 0'
    relay mines "$classic"
    rules=$scratch/capped.json
    play "$scratch/map.json" --rounds 250 --json
    expect "and a server with no such cap fails" status 1 json '.findings | any(.kind | test("cap-ignored|auto-bank"))'
done

relay mines spec/rules/two-prime.json
try 200
expect "the published game passes, with its carry and whole totals" status 0 json '.exercised.whole_unit > 0'

for pair in draw:plinko draw:keno draw:limbo draw:over-under ladder:towers ladder:chicken; do
    relay "${pair%:*}" "spec/rules/${pair#*:}.json"
    try 250
    expect "$pair passes" status 0 json '.payouts.compared > 30 and .fairness.rounds_for_luck > 0'
done

relay draw spec/rules/plinko.json
jq --slurpfile rules "$rules" '.start.json.mode = "${mode.rows}-${mode.risk}" | .modes = ($rules[0].modes |
    map({(.name): {rows: .draw.rows, risk: (.name | split("-")[1])}}) | add)' tests/http/relay-draw.json >"$scratch/map.json"
play "$scratch/map.json" --rounds 100
expect "a mode may be sent in parts" status 0
jq 'del(.modes["8-high"].risk)' "$scratch/map.json" >"$scratch/bad.json"
play "$scratch/bad.json"
expect "each mode needs each part" status 2 err 'modes: 8-high: give "risk"'

for pair in draw:plinko ladder:towers; do
    relay "${pair%:*}" "spec/rules/${pair#*:}.json" rigged
    try 600
    expect "$pair with a rigged draw fails" status 1 json '.findings[0].kind == "rigged-draw"'
    jq '.settlement = "ceiling"' "$rules" >"$scratch/other.json"
    relay "$game" "$scratch/other.json"
    rules=spec/rules/${pair#*:}.json
    try 150
    expect_finding "$pair with another rounding fails" other-rounding overpays
done

done_testing
