#!/bin/sh
# Real bets as they are kept, with a map or with none, and no script between.
# shellcheck disable=SC2016 # a map's templates
. tests/support/tap.sh

run assay mines audit "$DATA/real-rounds.json" --rules spec/mines/examples/nested-rules.json \
    --tolerance 1e-12 --json
expect "duel-mines needs no map" status 0 json '.rounds == 7 and .unverified_rounds == 0 and
    .scheme == "hmac-shuffle-down" and .drafted_map.stake == "response.amount_currency"'

jq '{format: 1, game: "draw", unit: "1e-8", settlement: "floor", stakes: ["0.1", 10], modes: [.tables[] |
    {name: "\(.rows)-\(.risk)", draw: {kind: "binomial", rows}, pays: .multipliers}]}' \
    "$DATA/games/plinko-tables.json" >"$scratch/rules.json"
echo '{"mode": "${rows}-${risk}", "scheme": "hex-blocks1-reject"}' >"$scratch/map.json"
run assay audit "$DATA/games/plinko.json" --rules "$scratch/rules.json" --map "$scratch/map.json" --json
expect "liqd-plinko names its mode in two columns" status 0 \
    json '.rounds == 3 and .unverified_rounds == 0 and .checks.multiplier.checked == 3'

done_testing
