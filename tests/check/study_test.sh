#!/bin/sh
# assay mines check, on tables of simulation results.
# shellcheck disable=SC2016 # awk programs
. tests/support/tap.sh

published=spec/mines/examples/published-simulation.csv
table=$scratch/table.csv
explained='.fits | .rounds == 1000000 and .rows == 9 and
    .policies == {"low-1": "safest-1", "high-2": "riskiest-2"}'
judge() {
    run assay mines check "$table" "$@"
}

run assay mines check $published --rounds 10000000 --json
expect "the published table is a tenth the size, with two policies swapped" status 1 json "$explained"
expect "its first row is 964,103 wins" json '.rows[0].fits.wins == 964103'
expect "read that way, each mean is within 1.7 standard errors" json '[.rows[].fits.z | fabs] | max < 1.7'
run assay mines check $published --json
expect "that needs no stated round count" status 1 json "$explained"
{ echo "Results"; tr ',.' ';,' <$published; } >"$table"
judge --rounds 1e7 --json
expect "nor a clean file" status 1 json "$explained"
awk -F, -v OFS=, 'NR > 1 { $5 = sprintf("%.2f", $5); $6 = sprintf("%.3f", $6) } 1' $published >"$table"
judge --rounds 1e7 --json
expect "nor all its digits" status 1 json "$explained"

sed 's/low-1/safest-1/; s/high-2/riskiest-2/' $published >"$scratch/right.csv"
run assay mines check "$scratch/right.csv" --rounds 1e6
expect "described rightly, it passes" status 0 out PASS
run assay mines check "$scratch/right.csv"
expect "with its round count inferred too" status 0 out "fits 1,000,000 rounds."

# spoil SED FAULT
spoil() {
    sed "$1" "$scratch/right.csv" >"$table"
    judge --rounds 1e6 --json
    expect "a wrong $2 fails its row alone" status 1 json "[.rows[].faults[]] == [\"$2\"]"
}
spoil '2s/,167,/,168,/' support
spoil '3s/,97,/,98,/' expected_rtp
spoil '3s/,97.0175/,96.4175/' mean
spoil '3s/,0.12/,0.13/' std_error
spoil '2s/^3/6/' unplayable

for seed in 1 2 3 4 5; do
    assay mines simulate --table --rounds 123457 --seed $seed >"$table"
    judge --rounds 123457
    expect "our own simulation passes, seed $seed" status 0
done
judge --rounds 1e6 --json
expect "an odd round count is found" status 1 json '.fits | .rounds == 123457 and .policies == {}'

assay mines simulate --hazards 4 --policy random-3 --rounds 2e5 --seed 1 --json |
    jq -r '"Hazards,Policy,RTP,SE,Rounds", "4,random-3,\(.rtp),\(.std_error),200000"' >"$table"
judge
expect "a policy with many payouts, in ratios, with its own rounds" status 0

printf 'Hazards,Policy,RTP\n3,low-1,97.00%%\n' >"$table"
judge
expect "a mean alone needs a round count" status 2 err "line 2" err "--rounds"
judge --rounds 1e9
expect "and is then tested" status 0
printf 'Hazards,Policy,RTP\n3,low-1,97.30%%\n' >"$table"
judge --rounds 1e9
expect "with no story made up when it fails" status 1 out "nothing tells what else"
printf 'Hazards,Policy,RTP\n3,bold,97\n' >"$table"
judge --rounds 10
expect "an unknown policy" status 2 err 'line 2, column "Policy"'

printf '%s\n' 'Hazards,Policy,Measured RTP,Std Eror' 3,first-1,99% ,first-2,80% Average,,89.5% >"$scratch/merged.csv"
run assay mines check "$scratch/merged.csv" --rules spec/rules/classic-99.json --rounds 1000 --stake 100 \
    --junit "$scratch/junit.xml" --html "$scratch/page.html"
expect "merged cells, a total and a mistyped column" status 1 out "1 of 2 rows" out "a total" \
    out "Std Eror (did you mean std error?)"
run cat "$scratch/junit.xml" "$scratch/page.html"
expect "each row is a test case, and a point of the plot" out 'name="3 hazards, first-2"' \
    out 'failures="1"' out "line 3: unlikely mean" out "<svg"

done_testing
