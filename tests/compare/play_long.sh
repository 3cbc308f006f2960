#!/bin/sh
# What compare plays: faults that only one way of playing meets, awkward rules, budgets and payouts.
. tests/support/tap.sh

here=$root/tests/compare
classic=$root/spec/rules/classic-99.json
cd "$scratch" || exit 1

compare() {
    run assay compare mines --seed 1 --json --rules "$@"
}

compare "$classic" --quick --exec "node $here/cheats.mjs honest"
expect "the build that the cheats are made from passes, with a win and a loss at each entry" \
    status 0 out "a win at 300 (hazards, picks) pairs, and a loss at 300" \
    out "the long history past round 1,100"
for cheat in $(node "$here/cheats.mjs"); do
    compare "$classic" --quick --exec "node $here/cheats.mjs $cheat"
    expect "a quick run catches $cheat" status 1 \
        json '.findings[0].severity | IN("overpays", "underpays", "accepts-illegal", "drift")'
done

compare "$here/odd.json" --quick --exec "node $here/odd.mjs"
expect "an honest build under awkward rules passes" status 0 \
    out "a win at 7 (hazards, picks) pairs, and a loss at 7"
jq '.stakes = ["0.1"]' "$here/odd.json" >dimes.json
compare dimes.json --exec "node $here/odd.mjs"
expect "and its double is not played until it drifts, as the report says" status 0 \
    out "Compared 66,000 rounds" out "rounds between resets"

small='.cells = 6 | .columns = 3 | .hazards = [1, 4]'
while read -r entries change; do
    jq "$small | $change" "$classic" >small.json
    compare small.json --quick --engine
    expect "every entry is played under $change" status 0 \
        json ".payouts.compared > 0 and any(.rules[0].notes[]; test(\"a win at $entries \"))
            and all(.not_covered[]; test(\"of the .hazards|tour\") | not)"
done <<'END'
7 .round = {collect_unplayed: "forfeit", reload: "resume", auto_bank: false}
7 .round = {collect_unplayed: "refund", second_start: "forfeit", checks_layout: false}
7 .stakes = {min: "5", step: "5"} | del(.default_stake) | .settlement = "ceiling"
3 .max_picks = {"1": 1} | .min_multiplier = "1.5" | .round.opening_value = "zero"
3 del(.rtp) | .pays = {"1": ["2", "0.5"], "4": ["1"]} | .settlement = "none"
5 .cap = {profit: "0.02", mode: "close"} | .stakes.max = "0.05" | del(.default_stake)
END
jq "$small"' | .cap = {multiple: "1.01", mode: "close"}' "$classic" >small.json
compare small.json --quick --engine
expect "rules under which no round can start are said to be so" status 0 out "No round can start"

compare "$classic" --steps 5000 --engine
expect "a small budget covers the pay table, and says what it left" status 0 \
    out "a win at 300 (hazards" out "the rest of this play" out "not all: the run ended early"
compare "$classic" --steps 1000 --engine
expect "a smaller one gets a little of most play, and none of what may crash a build" status 0 \
    json 'any(.not_covered[]; endswith("early: large balances, nearly legal numbers"))' \
    json 'any(.not_covered[]; test("^a win at [0-9]+ of"))'

compare "$classic" --payouts --quick --exec "node $here/payer.mjs honest"
expect "too many payouts are aimed at, and the report says so" status 0 out "Aimed: compared" \
    out "payouts at the other stakes"
for cheat in rare-tie just-over-the-cap; do
    compare "$classic" --payouts --quick --exec "node $here/payer.mjs $cheat"
    expect "aimed payouts catch $cheat" status 1 out "Aimed" json '.payouts | .low > 0 and .high == 0'
done
jq '.stakes.max = "3.33"' "$classic" >few.json
compare few.json --payouts --quick --exec "node $here/payer.mjs one-case"
expect "few enough are each compared once" status 1 out "Exhaustive" \
    json '.payouts | .compared == 99900 and .low == 1 and .high == 0'
jq '.stakes.max = "3.34"' "$classic" >more.json
compare more.json --payouts --quick --engine
expect "one stake more, and a quick run aims" status 0 out "Aimed" no-out "Exhaustive"

done_testing
