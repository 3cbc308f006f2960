#!/bin/sh
# Real rounds from github.com/ProvablyFair-org/duel-mines, and public seed-to-layout vectors.
. tests/support/tap.sh

audit() {
    run assay mines audit "$DATA/real-rounds.json" --rules spec/mines/examples/nested-rules.json \
        --map spec/mines/examples/nested-map.json --json "$@"
}
audit --tolerance 1e-12
expect "the real rounds pass at 1e-12" status 0 json '.rounds == 7 and .checks.layout.checked == 7'
audit
expect "and show their drift at 0" status 1 json '.largest_deviation.relative | . > 5.8e-15 and . < 6e-15'

while read -r vector; do
    eval "set -- $(echo "$vector" | jq -r '["--scheme", .scheme, "--server-seed", .server_seed,
        "--client-seed", .client_seed, "--nonce", .nonce, "--cells", .cells,
        "--first-label", .first_label, "--hazards", (.layout | length)] | @sh')"
    run assay mines layout "$@" --json
    expect "$(echo "$vector" | jq -r '.scheme + " from " + .source')" status 0 \
        json ".layout == $(echo "$vector" | jq -c '.layout | sort')"
done <"$DATA/seeded-layouts.jsonl"

done_testing
