#!/bin/sh
# Seeded layouts, in logs and alone.
. tests/support/tap.sh

good=$scratch/good.jsonl
# changed JQ [OPTION...]
changed() {
    jq -c "$1" "$good" >"$scratch/log"
    shift
    run assay mines audit "$scratch/log" --rules spec/rules/classic-99.json --extract --json "$@"
}
field() {
    jq -cr "select(.nonce == 10) | .$1" "$good"
}
layout() {
    run assay mines layout --scheme "$scheme" --server-seed "$(field server_seed)" \
        --client-seed client --nonce 10 --hazards 11 "$@"
}

for scheme in hmac-pick hmac-shuffle-up hmac-shuffle-down; do
    node tests/audit/seeds.mjs $scheme 240 >"$good"
    changed .
    expect "$scheme is recognised in a log" status 0 \
        json ".scheme == \"$scheme\" and .checks.layout.checked == 240 and .checks.commitment.checked == 1"
    layout --json --commitment "$(field commitment)"
    expect "$scheme alone" status 0 json ".layout == $(field layout)"
done

changed 'if .nonce == 100 then .nonce = 1000 else . end'
expect "a layout that the seeds do not give" status 1 json '.findings | map([.line, .check]) == [[101, "layout"]]'
changed '.commitment |= (.[1:] + "0")'
expect "a broken commitment is one finding" status 1 json '[.findings[].check] == ["commitment"]'
changed 'del(.layout) | if .nonce == 0 then .paid = 1.03 else . end' --scheme "$scheme"
expect "with a scheme, the seeds stand in for the layout" status 1 json '[.findings[].rule] == ["M6"]'
changed 'del(.layout)'
expect "without one, that is said" status 0 json 'any(.warnings[]; .kind == "seeds")'

layout --commitment "$(field server_seed)"
expect "layout fails on a wrong commitment" status 1
layout --layout '0 1 2 3 4 5 6 7 8 9 10'
expect "and on a wrong layout" status 1
run assay mines layout --scheme "$scheme" --server-seed xyz --client-seed c --nonce 1 --hazards 3
expect "a shuffle's seed is hexadecimal" status 2 err "--server-seed"
run assay mines layout --scheme "$scheme" --server-seed ab --client-seed c --nonce 1 --hazards 25
expect "too many hazards" status 2 err "--hazards"

done_testing
