#!/bin/sh
# Under plain rules, a fault of a real build comes before its house rules, with the right cause.
. tests/support/tap.sh
. tests/compare/houses/houses.sh

# witness RULES HAZARDS STAKE BALANCE CELL...: the requests that play one round.
witness() {
    jq -c --arg round "$*" '($round | split(" ")[1:] | map(fromjson)) as [$hazards, $stake] |
        {op: "load", protocol: 1, rules: .}, {op: "reset", balance: 1000},
        {op: "start", $hazards, stake: ($stake | tostring), layout: [range(25 - $hazards; 25)]},
        {op: "reveal", cell: ($round | split(" ")[4:][] | tonumber)}, {op: "collect"}' "$1"
}

grep -v '^#' tests/compare/houses/faults.txt | sed 's/ | /	/g' >"$scratch/faults"
while IFS='	' read -r name sample round severity kind old new; do
    rm -rf "$scratch/build"
    command=$(python3 fuzz/bank/plant.py "$scratch/build" "$sample" "$old" "$new") ||
        echo "not ok - cannot plant $name"
    plain_rules_of "$sample" >"$scratch/plain.json"

    witness "$scratch/plain.json" "$round" >"$scratch/requests"
    run sh -c "$command" <"$scratch/requests"
    expect "planted: $name" lines "last.balance
        | if type == \"string\" then split(\"/\") | map(tonumber) | .[0] / (.[1] // 1) else . end
        | . == $(echo "$round" | cut -d ' ' -f 3)"

    compare_quickly "$command" "$scratch/plain.json" </dev/null
    expect "found first: $name" status 1 \
        json ".findings[0] | .repeats and .severity == \"$severity\" and .kind == \"$kind\""
done <"$scratch/faults"

done_testing
