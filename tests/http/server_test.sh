#!/bin/sh
# The sample servers: verdicts, logs, findings and replays.
. tests/http/support.sh

for style in open cookie bearer; do
    sample --style $style
    play "$samples/$style.json" --rounds 200 --json --log "$scratch/$style.jsonl"
    expect "the $style server passes, with ties and every probe" status 0 \
        json '.verdict == "pass" and .exercised.tie > 5 and .payouts.compared > 50' \
        json '[.probes | del(.overdraft, ."closed-step")[]] | all(. > 0)' \
        json '.cells_won + (.never_won | length) == 300 and .fairness.rounds_for_luck == .rounds'
    rounds=$(jq .rounds "$scratch/stdout")
    run assay mines audit --rules "$classic" "$scratch/$style.jsonl" --json
    expect "and its log passes an audit" status 0 json ".rounds == $rounds"
done

play "$samples/bearer.json" --dry-run
expect "a dry run shows what each key read" status 0 out 'round: "r1", at "id"' out 'token: a secret' out 'no verdict'
jq '.balance.keep.balance = "wallet.cash"' "$samples/bearer.json" >"$scratch/map.json"
play "$scratch/map.json" --dry-run
expect "a wrong path is named" status 2 err 'nothing is at the path of "balance"' err '"coins"'
play "$samples/bearer.json" --spend 0.5 --rounds 3000 --json
expect "--spend limits the loss" json '(.spent | tonumber) <= 0.5 and .rounds > 10'
play "$samples/bearer.json" --steps 40 --json
expect "a budget ends the run" status 0 json '.ended_by == "steps" and .steps < 60'

jq 'del(.balance, .fund, .finish, .start.keep.nonce)' "$samples/bearer.json" >"$scratch/map.json"
play "$scratch/map.json" --rounds 120
expect "a map with no balance says what that leaves out" status 0 out "at the server's word"

sample --style open
curl -sS --noproxy '*' -o /dev/null -H 'Content-Type: application/json' -d '{"amount": 1, "mines": 1}' "$url/bet"
play "$samples/open.json" --rounds 20
expect "a round left from an earlier run is ended first" status 0

sample --style bearer --fault doubles
play "$samples/bearer.json" --rounds 300 --json
expect_finding "a server in doubles loses a tie" tie-rounded-wrongly underpays
tie=$(jq -r '.findings[] | select(.severity == "underpays").file' "$scratch/stdout")
run assay replay "$tie" --http "$samples/bearer.json" --url "$url" --json
expect "its recipe brings the case up again" status 1 json '.findings[0].kind == "tie-rounded-wrongly"'
jq -r '.curl[]' "$tie" >"$scratch/lines.sh"
run sh -c "cd '$scratch' && sh lines.sh"
expect "its curl lines log in and play" out '"status":' no-out 'log in first' no-out 'no such route'
run assay replay "$tie" --engine
expect "it needs a server" status 2 err '--http'

sample --style bearer --fault collect-after-loss
play "$samples/bearer.json" --rounds 150 --json
expect_finding "a lost round that pays is caught" collect-after-end overpays
late=$(jq -r '.findings[0].file' "$scratch/stdout")
run assay replay "$tie" "$late" --http "$samples/bearer.json" --url "$url" --json
expect "of two findings, one is mended" status 1 json '[.replays[].verdict] == ["pass", "fail"]'

sample --style bearer
run assay replay "$late" --http "$samples/bearer.json" --url "$url"
expect "a mended server passes the replay" status 0 out 'the case came up 20 times'
jq '.recipe += {hazards: 12, depth: 13}' "$tie" >"$scratch/rare.json"
run assay replay "$scratch/rare.json" --http "$samples/bearer.json" --url "$url" --rounds 20
expect "a case that never came up is no pass" status 1 out 'NO VERDICT'
jq '.recipe.order = [1, 1]' "$tie" >"$scratch/bad.json"
run assay replay "$scratch/bad.json" --http "$samples/bearer.json" --url "$url"
expect "a bad recipe is refused" status 2 err 'recipe: order'

serve node tests/http/unusual.mjs
play tests/http/unusual.json --rounds 200 --json
expect "an honest but unusual server passes" status 0 json '.fairness.rounds_for_luck >= 200' \
    json '.tolerances | any(test("a moment after"))' json '.not_covered | all(test("could not be read") | not)'

done_testing
