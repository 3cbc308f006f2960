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
given "${head}1,3,1.125\n3,1,9/8\n16,2,825%\n12,13,\"5,148,297.00\"\n12,13,1e6\n1,0,1\n"
expect "a figure may be finer than its table, and the clamp may show" status 0
given "${head}1,1,1.03\n1,2,1.08\n3,1,1.13\n5,2,2\n" --json
expect "2 among figures of two decimals is 2.00" status 1 \
    json '.findings | map([.printed, .expected]) == [["2", "1.56"]]'
sed 's/\.00$//; s/\(\..\)0$/\1/' "$scratch/long.csv" >"$table"
judge
expect "a right table with its zeros dropped" status 0 out "Precision: 2 decimals"
given "${head}1,1,1.03\n3,1,1.13\n15,3,19\n10,8,166\n12,10,18000\n12,11,56600\n" --json
expect "significant digits that leave a figure wrong" status 1 json '.findings | length > 0'
given "${head}1,1,1.03\n3,1,1.13\n15,3,19\n10,8,166\n12,10,11300\n12,11,56600\n" --json
expect "and a table that they do fit" status 0 json '.precision.digits == 3'

node tests/check/multipliers.mjs 99 doubles | sed 's/^\(21,3\),569.25/\1,596.25/' >"$table"
judge --json --html "$scratch/page.html" --junit "$scratch/junit.xml"
expect "a slip comes before the ties, with the RTP that it gives" status 1 json '
    (.findings[0] | .printed == "596.25" and (.rtp * 1000 | round) == 1037) and
    .findings[1].cause == "tie" and .best_rtp.rtp == "0.99"'
run cat "$scratch/junit.xml"
expect "JUnit has a case for each figure" out 'tests="300"' out 'name="21 hazards, 3 picks"' \
    out "596.25 for 569.25, which gives an RTP of 103.70%"
run cat "$scratch/page.html"
expect "the page has the faults and a plot" out "<svg" out "596.25" out "FAIL: "
given "${head}1,1,1.03\n1,2,1.07\n3,1,1.12\n16,2,8.24\n"
expect "doubles, then floor, is no other RTP" status 1 out "doubles, then floor" no-out "0.98" \
    out "99% fits 3 of 4"
node tests/check/multipliers.mjs 98 half-up | head -n 82 |
    awk -F, -v OFS=, 'NR > 1 && NR % 7 == 0 { $3 = sprintf("%.2f", $3 * 1.5) } 1' >"$table"
judge
expect "the best RTP is named in spite of slips" status 1 out "98% fits 70 of 81"

given "${head}1,1,1.03\n1,2,n/a\n3,1,\n3,23,-\nTotal,,1\n" --json
expect "plays with no figure are listed" status 0 json '.rows_read == 5 and .rows_skipped == 4 and
    (.blanks | map([.line, .hazards, .picks])) == [[3, 1, 2], [4, 3, 1]]'
given 'Mines / Picks,1,2\n1,1.03\n24,24.75,-\n'
expect "in a grid too, but not its padding" status 0 out "no figure for 1 hazard, 2 picks (line 2)."
given 'Mines,Picks,Multiplier,Note\n1,1,1.03,"VIP" table\n1,2,99999,\n3,1,1.13,"ok"\n'
expect "a stray quotation mark hides no row" status 1 out "1 of 3 figures" out "Not read: Note."
given '|Mines|Picks|Multiplier|Note|\n|-|-|-|-|\n|1|1|1.03|"VIP|\n|1|2|99999||\n|3|1|1.13|ok"|\n'
expect "nor in Markdown" status 1 out "1 of 3 figures"
# shellcheck disable=SC2016 # a Markdown fence
for form in "${head}1,1,1.03\n,2,1.08\n3,1,1.13\n" \
    'Pays:\n```csv\n'"${head}"'1,1,1.03\n1,2,1.08\n3,1,1.13\n```\n' \
    "${head}-,-,x\n1,1,1.03\n1,2,1.08\n3,1,1.13\n" 'Mines,1.0,2.0\n1.0,1.03,1.08\n3.0,1.13\n' \
    '{"1": [1.03, 1.08], "3": [1.13]}' '{"pays": {"1": {"1": 1.03, "2": 1.08}, "3": {"1": "1.13x"}}}' \
    '[{"mines": 1, "multipliers": [1.03, 1.08]}, {"mines": 3, "multipliers": [1.13]}]' \
    '[["Mines", "Picks", "Multiplier"], [1, 1, 1.03], [1, 2, 1.08], [3, 1, 1.13]]' \
    '[{"mines": 1, "picks": 1, "multiplier": 1.03}, {"mines": 1, "picks": 2, "multiplier": 1.08},
      {"mines": 3, "picks": 1, "multiplier": 1.13}]'; do
    given "$form" --json
    expect "merged, fenced, with units or in JSON" status 0 json '.covered == 3'
    given "$(printf %s "$form" | sed s/1.08/1.80/)" --json
    expect "and a slip there" status 1 json '.findings | map(.expected) == ["1.08"]'
done
gzip -c "$scratch/long.csv" >"$table"
judge
expect "a gzip file is named" status 2 err "a gzip file; unpack it"
given 'PK\003\004\024\000\000'
expect "and a workbook" status 2 err "a workbook" err "CSV"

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
