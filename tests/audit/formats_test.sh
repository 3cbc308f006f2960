#!/bin/sh
# assay mines audit: each way of writing a log gives one result, or a message with its line.
. tests/support/tap.sh

good=$scratch/good.jsonl
log=$scratch/log
node tests/audit/log.mjs 200 >"$good"
wanted=$(assay mines audit "$good" --json | jq -c '[.rounds, .staked, .paid, .checks]')
# same NAME [OPTION...]: the log is on standard input.
same() {
    name=$1
    shift
    run assay mines audit - --json "$@"
    expect "$name" status 0 json "[.rounds, .staked, .paid, .checks] == $wanted"
}
# csv FIELD-SEPARATOR LIST-SEPARATOR
csv() {
    echo round hazards stake revealed layout paid balance | tr ' ' "$1"
    jq -r --arg field "$1" --arg list "$2" \
        'map(if type == "array" then "\"" + join($list) + "\"" else . end) | join($field)' "$good"
}

for list in ' ' ',' '|'; do
    csv , "$list" | same "CSV with lists parted by '$list'"
done
{ printf 'Rounds\n\n'; csv ';' ' ' | sed 's/$/,00\r/; 1s/,00//; 1s/.*/\U&/'; } | iconv -t UTF-16 |
    same "a title, capitals, semicolons, decimal commas, CRLF and UTF-16"
jq -s . "$good" | same "a JSON list"
jq -s '{meta: {n: 1}, rounds: .}' "$good" | same "a list inside an object"
echo '{"rounds": "data.bets", "stake": "bet.amount", "revealed": "picks[].cell"}' >"$scratch/map.json"
jq -s '{data: {bets: map(.bet.amount = .stake | .picks = [{cell: .revealed[]}] | del(.stake, .revealed))}}' \
    "$good" | same "nested paths" --map "$scratch/map.json"
echo '{"format": 1, "paid": "Gewinn"}' >"$scratch/map.json"
csv , ' ' | sed 1s/paid/Gewinn/ | same "another column name" --map "$scratch/map.json"

for amount in NaN null -27 '"lots"' '"1.36x"'; do
    sed "7s/\"paid\":[0-9]*/\"paid\":$amount/" "$good" >"$log"
    run assay mines audit "$log"
    expect "a payout of $amount is one finding" status 1 out "line 7, round 7: payout" \
        out "1 of 200 rounds failed"
done
csv , ' ' | sed '9s/,[0-9]*$/,NaN/' >"$log"
run assay mines audit "$log"
expect "in CSV too" status 1 out 'line 9, round 8: balance: column "balance"' out "1 of 200 rounds"
head -n 12 "$good" | head -c -20 >"$log"
run assay mines audit "$log"
expect "a log that is cut short" status 2 err "line 12"
awk 'BEGIN { printf "{\"a\":[nan"; for (i = 0; i < 200000; i++) printf ",1"; print ",]}" }' >"$log"
run assay mines audit "$log"
expect "a column is counted across a long line" status 2 err "line 1, column 400011: not a JSON value"
csv , ' ' | head -n 1 >"$log"
run assay mines audit "$log"
expect "an empty log is no pass" status 2 err "no rounds"
awk 'BEGIN { for (i = 0; i < 100000; i++) printf "{\"a\":" }' >"$log"
run assay mines audit "$log"
expect "deep nesting is refused" status 2 err "limit"
echo '{"format": 2}' >"$scratch/map.json"
run assay mines audit "$good" --map "$scratch/map.json"
expect "a map from a later version" status 2 err "format"
printf 'round,hazards,stake,revealed,paid\n\033[31m,3,20,4,1\n' >"$log"
run assay mines audit "$log"
expect "a round's name stays text" status 1 out '\x1b[31m'

done_testing
