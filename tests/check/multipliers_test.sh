#!/bin/sh
# assay mines check, on tables of multipliers.
# shellcheck disable=SC2016 # awk programs
. tests/support/tap.sh

table=$scratch/table.csv
rules=spec/rules/classic-99.json
judge() {
    run assay mines check "$table" --rules "$rules" "$@"
}
# given TEXT: a table, with printf's escapes.
given() {
    printf '%b' "$1" >"$table"
    shift
    judge "$@"
}

for rounding in floor ceiling half-even half-up; do
    node tests/check/multipliers.mjs 99 $rounding >"$table"
    judge --json
    expect "a table rounded $rounding is named so" status 0 \
        json ".rounding == [\"$rounding\"] and .covered == 300 and .offered == 300"
done
cp "$table" "$scratch/long.csv"
judge
expect "figures that the clamp would cut are a warning" status 0 out "the cap keeps 10 figures"

sed 's/^16,2,8.25/16,2,8.26/' "$scratch/long.csv" >"$table"
judge --json
expect "one cent off is found" status 1 json '.rounding == ["half-up"] and
    (.findings | map([.hazards, .picks, .cause, .expected]) == [[16, 2, "wrong", "8.25"]])'
sed 's/^1,1,1.03/1,1,1.04/' "$scratch/long.csv" >"$table"
judge
expect "so is one figure rounded another way" status 1 out "rounded unlike the rest"
node tests/check/multipliers.mjs 99 doubles >"$table"
judge --json
expect "doubles break only ties" status 1 json '[.findings[].cause] | unique == ["tie"]'
node tests/check/multipliers.mjs 97 floor >"$table"
judge
expect "a table for another RTP says which" status 1 out "fits an RTP of 0.97 instead"

# grid CORNER SEPARATOR
grid() {
    awk -F, -v corner="$1" -v gap="$2" 'NR > 1 { row[$1] = row[$1] gap $3 "x" } END {
        print "Pay table"; print ""; printf "%s", corner
        for (i = 1; i < 25; i++) printf "%s%d", gap, i
        print ""; for (i = 1; i < 25; i++) print i row[i]; print "All wins are in play money" }' "$scratch/long.csv"
}
grid 'Mines / Picks' , >"$table"
judge --json
expect "a grid with a title and a footnote" status 0 json '.form == "grid-mines-down" and .figures == 300'
grid 'Gems' ';' | tr . , | sed 's/$/\r/' | iconv -t UTF-16 >"$table"
judge --json
expect "the same from a German spreadsheet" status 0 \
    json '.form == "grid-mines-across" and .figures == 300 and .rounding == ["half-up"]'
given ',1 mine,3 mines\nPick 1,1.03,1.13\nPick 24,24.75,-\nPick 23,12.38,9.99\n' --json
expect "a figure for a play that cannot be" status 1 \
    json '.findings | map([.hazards, .picks, .cause]) == [[3, 23, "impossible"]]'

head='Mines,Picks,Multiplier\n'
given "${head}1,3,1.125\n3,1,9/8\n15,3,19\n16,2,825%\n12,13,\"5,148,297.00\"\n12,13,1e6\n1,0,1\n"
expect "each figure has its own precision, and the clamp may show" status 0
given "${head}3,1,1.1250000000000002\n"
expect "drift is named" status 1 out "floating-point drift"
judge --tolerance 1e-12
expect "and a tolerance passes it" status 0
jq '.multiplier_rounding = {step: "0.01", mode: "floor"}' "$rules" >"$scratch/floored.json"
rules=$scratch/floored.json
given "${head}3,1,1.13\n"
expect "the rules' own rounding binds" status 1 out "1.12"

given 'Mines;Picks;Multiplier\n3;1;1,125\n'
expect "an ambiguous comma is refused" status 2 err "line 2" err "--decimal"
given "${head}3,1,NaN\n"
expect "so is NaN" status 2 err 'line 2, column "Multiplier"'
given "${head}3,1,-1.12\n"
expect "and a negative figure" status 2 err "negative"
given "$head"
expect "checking nothing is no pass" status 2 err "no figures"
given 'Mines,Picks\n3,1\n'
expect "a missing column is named" status 2 err 'no column "multiplier"'
awk 'BEGIN { print "Mines,Picks,Multiplier"; for (i = 0; i <= 20000; i++) print "3,1,1.12" }' >"$table"
judge
expect "too many figures" status 2 err "limit of 20000"
run assay mines check "$scratch/long.csv"
expect "the published game has no such table" status 2 err "uniform support"

done_testing
