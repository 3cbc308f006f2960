#!/bin/sh
# assay audit on the logs of a house that is written in Python, from the rules alone.
. tests/support/tap.sh

# house RULES ROUNDS [CHEAT]
house() {
    rules=$1
    python3 -B tests/catalogue/house.py "$@" >"$scratch/house.jsonl"
}
# audit JQ [OPTION...]
audit() {
    jq -c "$1" "$scratch/house.jsonl" >"$scratch/log.jsonl"
    shift
    run assay audit "$scratch/log.jsonl" --rules "$rules" --json "$@"
}
unseeded='del(.server_seed, .client_seed, .nonce, .commitment)'
undrawn='del(.result, .drawn, .hits, .layout)'
failed='[.findings[] | [.line, .check]]'

for game in plinko keno wheel roulette over-under limbo crash towers chicken coin-streak; do
    house "spec/rules/$game.json" 400
    audit .
    expect "$game: an honest log passes, and its seeds are verified" status 0 \
        json '.rounds == 400 and .unverified_rounds == 0 and .checks.balance.checked == 400' \
        json '.rtp | (.observed - .expected | fabs) < 4 * .std_error'
    audit "$unseeded | $undrawn"
    expect "$game: so do its payouts alone" status 0
    line=$(jq -s 'map(.paid != "0.00") | rindex(true) + 1' "$scratch/house.jsonl")
    audit "del(.balance) | if .nonce == $line - 1 then .paid |= (tonumber * 100 - 1 | round / 100) else . end"
    expect "$game: a cent short is found" status 1 json "$failed == [[$line, \"payout\"]]"
done

house spec/rules/plinko.json 300
audit 'del(.balance) | if .nonce == 200 then .mode = "8-low" | .stake = 1 | .result = 0 | .paid = 3.3 else . end'
expect "a slot that the seeds do not give" status 1 json "$failed == [[201, \"result\"]]"
audit "$undrawn" --scheme hmac-pick
expect "with no result shown, a named scheme gives it" status 0 json '.unverified_rounds == 0'
audit "$undrawn" --scheme text-blocks-floor
expect "and the wrong one fails" status 1
audit "$undrawn"
expect "with none named, the payouts show which" status 0 json '.unverified_rounds == 0 and .scheme != null'
audit "$undrawn | .client_seed = \"other\""
expect "or that none fits" json '.unverified_rounds == 300 and .scheme == null'
audit "$undrawn | del(.balance) | if .nonce == 3 then .mode = \"8-low\" | .stake = 1 | .paid = 3.3 else . end"
expect "a false prize is found, even before the scheme is known" status 1 json '.findings[0].check == "result"'
audit 'del(.result) | .result = if (.paid | tonumber) > (.stake | tonumber) then "win" else "loss" end'
expect "a return below the stake may be called a loss" status 0
audit "$unseeded | $undrawn | del(.balance) | .paid = 0"
expect "Plinko never pays nothing" status 1 json '.failed_rounds == 300'
audit "$unseeded | del(.balance) | .stake |= (tonumber * 100 | round) | .paid |= (tonumber * 100 | round)" --balance unknown
expect "a log in cents is recognised" status 1 json 'any(.warnings[]; .kind == "minor_units")'
house spec/rules/plinko.json 3000 doubles
audit 'del(.balance)'
expect "a house in doubles is caught" status 1 json '[.findings[].check] | unique == ["payout"]'

house spec/rules/keno.json 200
audit 'del(.drawn)'
expect "hits without their balls are held to the seeds" status 0 json '.checks.result.checked == 200'
audit 'del(.drawn, .balance) | if .hits == 1 and .mode == "pick-1" then .hits = 0 | .paid = 0 else . end'
expect "and a hit that went missing is found" status 1 json '[.findings[].check] | unique == ["result"]'

house spec/rules/limbo.json 50
audit 'del(.balance) | if .nonce == 9 then .stake = 100 | .target = 101 else . end'
expect "a target that the cap closes" status 1 json "$failed == [[10, \"legality\"]]"
audit 'del(.balance) | .outcome = "loss"'
expect "a win that is called a loss" status 1

house spec/rules/towers.json 400
audit 'del(.balance, .steps) | if .nonce > 300 and .paid != "0.00" then .paid = 0 | .outcome = "fall" else . end'
expect "a fall where the seeds have none" status 1
audit "$unseeded | del(.balance, .picks) | .mode = \"expert\" | .steps = 6"
expect "a step past the top" status 1 out 'after the game had to bank'

for game in plinko coin-streak; do
    jq '.settlement = "carry" | .stakes.min = "0.01"' "spec/rules/$game.json" >"$scratch/carry.json"
    house "$scratch/carry.json" 1000
    audit .
    expect "$game: the carry is followed" status 0
    audit "$unseeded | $undrawn"
    expect "$game: also where the payout leaves the outcome in doubt" status 0
done

for game in plinko limbo chicken; do
    jq '.wallet = {start: 100000}' "spec/rules/$game.json" >"$scratch/rich.json"
    house "$scratch/rich.json" 4000 redraw
    audit "$unseeded | $undrawn"
    expect "$game: a house that draws again is too lucky" status 1 \
        json '[.findings[].check] | unique == ["luck"]'
done

done_testing
