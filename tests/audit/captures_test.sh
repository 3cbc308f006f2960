#!/bin/sh
# assay mines audit, on captures as operators' auditors make them: with a map, and with none.
. tests/support/tap.sh

examples=spec/mines/examples
log=$scratch/log
jq '.unit = "1e-8" | .settlement = "floor" | .cap = {profit: "1000000", mode: "close"}' \
    spec/rules/classic-99.json >"$scratch/document-rules.json"
cp "$scratch/document-rules.json" "$scratch/boards-rules.json"
jq '.first_label = 1' "$scratch/document-rules.json" >"$scratch/events-rules.json"
jq 'del(.server_seed, .scheme) + {server_seeds: "seeds[].seed.serverSeed",
    multiplier: "response.paid_multiplier", multipliers: "reveal_steps[].multiplier"}' \
    $examples/nested-map.json >"$scratch/document-map.json"
cp $examples/events-map.json $examples/boards-map.json "$scratch"

unmapped() {
    run assay mines audit --rules "$scratch/$shape-rules.json" --json "$@"
}
mapped() {
    unmapped --map "$scratch/$shape-map.json" "$@"
}
# doctored NAME JQ CHECK: the change is found, and by that check first.
doctored() {
    jq -c "$2" "$scratch/$shape" >"$log"
    mapped "$log"
    expect "$shape: $1" status 1 json ".findings[0].check == \"$3\""
}
whole='.rounds == 60 and .rows_read == 60 + .rows_skipped and .unverified_rounds == 0 and
    .checks.layout.checked == 60 and .checks.multiplier.checked == 60'

for shape in document events boards; do
    node tests/audit/capture.mjs $shape >"$scratch/$shape"
    mapped "$scratch/$shape"
    expect "$shape passes with its map" status 0 json "$whole"
    unmapped "$scratch/$shape"
    expect "and with a drafted one" status 0 json "$whole"
    jq .drafted_map "$scratch/stdout" >"$scratch/drafted.json"
    unmapped "$scratch/$shape" --map "$scratch/drafted.json"
    expect "which can be given back" status 0 json "$whole and .drafted_map == null"
    # The rounds and their seeds then lie past what is read at once.
    { printf '%300000s' '' | sed 's/.*/{"t":"meta","about":"&",/' && sed '1s/^{\("t":"meta",\)\{0,1\}//' "$scratch/$shape"; } |
        unmapped -
    expect "also from a long pipe" status 0 json "$whole"
done

shape=document
doctored "a wrong seed is revealed" '.seeds[2].seed.serverSeed = "00ff"' commitment
doctored "a multiplier on the way is wrong" '(first(.bets[] | select(.response.outcome == "win")) |
    .reveal_steps[0].multiplier) += 0.01' multiplier
jq -c 'del(.seeds[-1])' "$scratch/$shape" >"$log"
mapped "$log"
expect "the last seed may be still in use" status 0 \
    json '.unverified_rounds == 15 and any(.warnings[]; .kind == "unrevealed")'
jq '.server_seeds = "seeds[].serverSeed"' "$scratch/$shape-map.json" >"$scratch/map.json"
unmapped "$scratch/$shape" --map "$scratch/map.json"
expect "a mistyped path of seeds" status 2 err 'correct "server_seeds"'

shape=events
mapped "$scratch/$shape"
expect "other events are counted by kind" json '.checks.balance.checked == 60 and
    (.skipped | map(.reason) == ["t is \"meta\"", "t is \"epoch\"", "t is \"intent\"", "t is \"step\"",
    "t is \"rotate\""])'
skim='if .t == "bet" and .rec.betId >= "b1030" then
    .rec.balanceCheck[].amount |= (tonumber * 1e8 | round - 1 | tostring + "e-8") else . end'
doctored "the balance is skimmed between rounds" "$skim" balance
expect "once" json '.failed_rounds == 1'
jq '.shared_wallet = true' "$scratch/$shape-map.json" >"$scratch/map.json"
unmapped "$log" --map "$scratch/map.json"
expect "which a shared wallet may be" status 0 json 'any(.warnings[]; .kind == "shared_wallet")'
doctored "a round lacks its cells" 'if .rec.betId == "b1007" then del(.rec.openTiles) else . end' legality
jq '.where.t = "bets"' "$scratch/$shape-map.json" >"$scratch/map.json"
unmapped "$scratch/$shape" --map "$scratch/map.json"
expect "a condition that no row meets" status 2 err 'no row meets "where"'

shape=boards
game='first(.rounds[].detail.response.game | select(.grid == 49 and .outcome == "cashout"))'
doctored "a win is turned into a hit" "$game |= (.hit = .opened[-1] | .payout = 0 | .outcome = \"mine\")" legality
doctored "a win is paid as on a larger board" "$game.payout |= (. * 0.97e8 | floor / 1e8)" payout
doctored "a board that no rules have" "$game.grid = 65" legality

done_testing
