#!/bin/sh
# assay check, on pay tables and simulations of draws and ladders.
. tests/support/tap.sh

# table GAME LINE...
table() {
    game=$1
    shift
    printf '%s\n' "$@" >"$scratch/table.csv"
    run assay check "$scratch/table.csv" --rules "spec/rules/$game.json" --json
}

table plinko Mode,Slot,Multiplier 8-low,0,3.3 8-LOW,4,0.81x 8-high,8,12.5
expect "a pay table, one figure a row" status 0 json '.covered == 3 and .offered == 78'
table plinko 'Mode,0,1,2' 8-low,3.3,1.67,1.11 8-high,12.5,2.8,1.13
expect "a grid with modes down the side" status 0 json '.figures == 6 and .form == "grid-modes-down"'
table plinko 'Slot,8-low,8-high' 0,3.3,12.5 1,1.67,2.9
expect "and across the top" status 1 \
    json '[.findings[] | [.mode, .outcome, .expected]] == [["8-high", 1, "2.8"]]'
table wheel 'Wheel of 24' gentle,0,1.1,1.6,3.4 all-or-nothing,0,23.5
expect "rows that begin with a mode need no header" status 0 json '.figures == 6'
table wheel gentle,0,1.1,1.6,3.4 bolt,0,2,4,6
expect "a mistyped mode is never passed over" status 2 err 'line 2' err 'did you mean "bold"'
table wheel bolt,0,2,4,6 gentle,0,1.1,1.6,3.4
expect "not even on the first line" status 2 err 'line 1'
table plinko 8-low,3.3,1.67,1.2
expect "1.2 is not 1.11 rounded up, beside 1.67" status 1 json '.findings[0].expected == "1.11"'
table plinko 8-low,3.3,1.7,1.1
expect "a table that is all to one place is rounded" status 0 json '.rounding[0] == "half-up"'
table keno pick-1,0,3.88,5 pick-2,0.5
expect "an outcome too many, and a loss that pays" status 1 \
    json '[.findings[].cause] == ["wrong", "impossible"]'

table over-under Target,Multiplier 'under 49,2' 'over 96.99,32.6666' 'under 3,32.6667'
expect "one mode needs no column, and ranges are rounded as the rules say" status 1 \
    json '[.findings[] | [.target, .expected]] == [["under 3", "32.6666"]] and .offered == 9401'
table limbo Target,Multiplier 2000,2000
expect "a target that is not on offer" status 2 err 'line 2' err '1.01 to 1000'

table towers 'Difficulty,Level,Multiplier' easy,1,1.30 hard,8,250.88 expert,5,238.14 expert,6,714.42
expect "a ladder's steps" status 1 json '[.findings[] | [.mode, .steps, .cause]] == [["expert", 6, "impossible"]]'
echo '{"format": 1, "game": "ladder", "stakes": [1], "settlement": "floor",
    "modes": [{"name": "long", "steps": 100, "safe": "1", "step_rtp": "1"}]}' >"$scratch/long.json"
{ echo Step,Multiplier && seq 100 | sed 's/$/,1/'; } >"$scratch/long.csv"
run assay check "$scratch/long.csv" --rules "$scratch/long.json" --json
expect "more steps than a board has cells" status 0 json '.covered == 100 and .offered == 100'

for game in towers keno limbo; do
    assay simulate --rules "spec/rules/$game.json" --table --rounds 20000 --seed 1 >"$scratch/$game.csv"
    run assay check "$scratch/$game.csv" --rules "spec/rules/$game.json" --rounds 20000 --json
    expect "simulate's own table of $game fits" status 0 json '.kind == "simulation"'
done
table limbo 'Target,Measured RTP,Rounds' 2,97.95%,1000000 500,93%,1000000 2,97.00%,1000000
expect "each row is held to its own target's variance" status 1 json '[.rows[].ok] == [true, true, false]'

done_testing
