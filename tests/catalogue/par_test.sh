#!/bin/sh
# assay par and assay simulate on draws and ladders, and the rules that they refuse.
. tests/support/tap.sh

run python3 -B tests/catalogue/par_oracle.py 150
expect "random rules have the figures that brute force finds" status 0 json '.figures > 4000'

# rules GAME MODES [MONEY]
rules() {
    echo "{\"format\": 1, \"game\": \"$1\", \"unit\": \"0.01\", \"settlement\": \"floor\",
        \"stakes\": {\"min\": \"0.1\", \"max\": \"1000\"}, ${3:-} \"modes\": [$2]}" >"$scratch/rules.json"
    run assay par --rules "$scratch/rules.json" --json
}

rules draw '{"name": "crash", "draw": {"kind": "target", "rolls": 4294967296}, "rtp": "0.99"}' \
    '"cap": {"payout": "500000", "mode": "clamp"},'
# The last target wins on floor(0.99 × 2^32 ÷ 10^6) = 4252 rolls, and pays 500 stakes.
expect "a hundred million targets on 2^32 rolls" status 0 \
    json '.modes[0].best_rtp == "99/100" and .worst.rtp == "132875/268435456"'

rules draw '{"name": "never", "draw": {"kind": "weighted", "weights": [1]}, "pays": [0]}'
run assay par --rules "$scratch/rules.json" --html "$scratch/par.html" --csv "$scratch/par.csv"
expect "a game that never pays has a sheet" status 0 out 'Best RTP' out FLAG

refused() {
    rules "$2" "{\"name\": \"fine\", $3}, {\"name\": \"bad\", $4}"
    expect "$1" status 2 err "rules.json: mode \"bad\": $5"
}
wheel='"draw": {"kind": "weighted", "weights": [1, 1]}, "pays": [0, 2]'
coin='"steps": 2, "safe": "1/2", "rtp": 1'
refused "a short pay table" draw "$wheel" '"draw": {"kind": "binomial", "rows": 2}, "pays": [1, 2]' \
    'pays: the list has 2 entries; give 3'
refused "a long one" draw "$wheel" \
    '"draw": {"kind": "hypergeometric", "balls": 9, "drawn": 3, "picks": 1}, "pays": [0, 1, 2]' \
    'pays: the list has 3 entries; give 2'
refused "weights that sum to zero" draw "$wheel" \
    '"draw": {"kind": "weighted", "weights": [0, 0]}, "pays": [0, 2]' 'draw: weights: they sum to zero'
refused "a negative weight" draw "$wheel" \
    '"draw": {"kind": "weighted", "weights": [2, -1]}, "pays": [0, 2]' 'draw: weights: entry 2'
refused "a negative pay" draw "$wheel" \
    '"draw": {"kind": "weighted", "weights": [2, 1]}, "pays": [0, -2]' 'pays: entry 2'
refused "a peg's chance above 1" draw "$wheel" \
    '"draw": {"kind": "binomial", "rows": 1, "right": 1.5}, "pays": [1, 1]' 'draw: right'
refused "more balls drawn than there are" draw "$wheel" \
    '"draw": {"kind": "hypergeometric", "balls": 2, "drawn": 3, "picks": 1}, "pays": [0, 1]' 'draw: drawn'
refused "a step's chance above 1" ladder "$coin" '"steps": 2, "safe": ["1/2", "3/2"], "rtp": 1' 'safe: entry 2'
refused "or below 0" ladder "$coin" '"steps": 2, "safe": "-1/2", "rtp": 1' 'safe'
refused "too few chances" ladder "$coin" '"steps": 3, "safe": ["1/2"], "rtp": 1' 'safe: the list has 1 entry'
refused "a ladder's table of the wrong length" ladder "$coin" '"steps": 3, "safe": "1/2", "pays": [2, 4]' \
    'pays: the list has 2 entries; give 3'

# Every figure of the sheet but the names of the plays.
figures='[.modes[] | [.best_rtp, .worst_rtp, (.pay_table[] | [.chance, .multiplier, .paid]),
    (.stakes[] | [.stake, .best.rtp, .worst.rtp, .top_win.paid, .top_win.chance, .cap_binds, .flags,
        (.policies[] | [.rtp, .hit_rate, .variance, .payouts, .bands])])]]'
for game in classic-99 classic-97-cap; do
    jq '. as $mines | del(.cells, .columns, .first_label, .hazards, .support, .rtp) | .game = "ladder" |
        .modes = [range(1; 25) | {name: "\(.)", steps: (25 - .), path: {cells: 25, hazards: .}, rtp: $mines.rtp}]' \
        "spec/rules/$game.json" >"$scratch/ladder.json"
    assay par --rules "spec/rules/$game.json" --policy first-1,first-4 --json | jq "$figures" >"$scratch/mines"
    run assay par --rules "$scratch/ladder.json" --policy climb-1,climb-4 --json
    expect "$game as a ladder has a sheet" status 0 json '.modes | length == 24 and (.[2].pay_table | length > 9)'
    jq "$figures" "$scratch/stdout" >"$scratch/ladder"
    check "with the figures of Mines" cmp "$scratch/mines" "$scratch/ladder"
done

for game in plinko keno wheel roulette over-under limbo crash towers chicken coin-streak; do
    run assay par --rules "spec/rules/$game.json" --html "$scratch/par.html" --csv "$scratch/par.csv" --json
    expect "$game has an edge in every mode" status 0 json 'all(.modes[]; .best_rtp_decimal | . > 0.96 and . < 1)'
    run assay simulate --rules "spec/rules/$game.json" --table --rounds 50000 --seed 1 --json
    expect "and its draws, played one by one, return that" status 0 json 'all(.rows[]; .z | fabs < 4)'
done
simulate() { assay simulate --rules spec/rules/keno.json --mode pick-5 --rounds 200000 --seed 2 "$@"; }
check "a seed gives one result on any number of threads" test "$(simulate --threads 1)" = "$(simulate --threads 3)"
run assay simulate --rules spec/rules/wheel.json --mode all-or-nothing --wallet --balance 1 --rounds 1 \
    --histories 24000 --seed 1 --json
expect "one stake is lost 23 times in 24" status 0 json '.wallet.ruined | . > 22850 and . < 23150'

done_testing
