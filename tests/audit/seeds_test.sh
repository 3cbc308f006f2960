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
changed 'if .nonce % 3 == 0 then .server_seed = "" else . end'
expect "rounds with a blank seed are counted" status 0 json '.unverified_rounds == 80 and .checks.layout.checked == 160'
node tests/audit/seeds.mjs hex-blocks-floor-up 240 | jq -c 'select(.nonce >= 120)' >"$scratch/other"
changed 'select(.nonce < 120)'
cat "$scratch/other" >>"$scratch/log"
run assay mines audit "$scratch/log" --rules spec/rules/classic-99.json --extract --json
expect "a house may not change its scheme" status 1 json '.findings[0].check == "layout"'

mkdir "$scratch/every"
node tests/audit/seeds.mjs every 8 "$scratch/every"
# every [--scheme]: each log's name and the scheme that was printed, with the released names spelt out.
every() {
    for file in "$scratch"/every/*; do
        assay mines audit "$file" --rules spec/rules/classic-99.json --extract --json ${1:+"$1" "${file##*/}"}
    done | jq -c '{ok, checked: .checks.layout.checked, name: (.log | sub(".*/"; "")), scheme: ({"hmac-pick": "text-stream-floor-pick",
        "hmac-shuffle-up": "hex-blocks-reject-up", "hmac-shuffle-down": "hex-blocks-reject-down"}[.scheme // ""] // .scheme)}'
}
run every --scheme
expect "every mix of parts can be named" lines 'length == 128 and all(.ok and .checked == 8 and .scheme == .name)'
run every
expect "and is found, or a commoner one that draws alike in so few rounds" \
    lines 'length == 128 and all(.ok and .scheme == (.name | sub("mod"; "reject")
        | if test("stream") then . else sub("52"; "") end))'

layout --commitment "$(printf %s "$(field server_seed)" | sha256sum | cut -c 1-64)"
expect "a commitment may be to the seed's text, though the key is its bytes" status 0
layout --commitment "$(field server_seed)"
expect "layout fails on a wrong commitment" status 1
layout --layout '0 1 2 3 4 5 6 7 8 9 10'
expect "and on a wrong layout" status 1
run assay mines layout --scheme "$scheme" --server-seed xyz --client-seed c --nonce 1 --hazards 3
expect "a shuffle's seed is hexadecimal" status 2 err "--server-seed"
run assay mines layout --scheme "$scheme" --server-seed ab --client-seed c --nonce 1 --hazards 25
expect "too many hazards" status 2 err "--hazards"

done_testing
