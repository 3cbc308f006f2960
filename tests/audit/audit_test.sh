#!/bin/sh
# assay mines audit: what it finds, and what it forgives.
. tests/support/tap.sh

good=$scratch/good.jsonl
log=$scratch/log
node tests/audit/log.mjs 3000 >"$good"
audit() {
    run assay mines audit "$log" "$@"
}
# changed JQ [OPTION...]
changed() {
    jq -c "$1" "$good" >"$log"
    shift
    audit --json "$@"
}
# given ROWS [OPTION...]
given() {
    printf 'hazards,stake,revealed,layout,paid\n%b\n' "$1" >"$log"
    shift
    audit "$@"
}
win=$(jq -s 'map(select(.round > 500 and .paid > 0))[0].round' "$good")
only() {
    echo ".findings | map([.line, .check]) == [[$win, \"$1\"]]"
}

changed .
expect "right rounds pass, restores included" status 0 json '.rounds == 3000 and .restores > 0 and
    .checks.balance.checked == 3000 and .rtp.expected > 0.9699 and .rtp.expected < 0.9701'
changed 'del(.layout, .balance)'
expect "without layouts and balances too" status 0 json '.without_layout == 3000'
changed "if .round == $win then .paid += 1 else . end"
expect "one coin too many is one finding" status 1 json "$(only payout)"
changed "if .round == $win then .balance -= 1 else . end"
expect "so is one wrong balance" status 1 json "$(only balance)"
changed "if .round == $win then .revealed += [17] else . end"
expect "and one illegal round" status 1 json "$(only legality)"
changed "select(.round != $win)"
expect "and one missing round" status 1 json "$(only balance)"
changed '.balance += 1' --max-findings 3
expect "another opening balance is pointed out" status 1 json '.findings[0].message | contains("--balance")'
changed 'select(.round > 10)' --balance unknown
expect "a log may begin anywhere" status 0
changed '.paid *= 2' --max-findings 3
expect "many findings are counted, not listed" json '(.findings | length) < 6 and .findings_left_out > 1000'
changed '(.stake, .paid, .balance) *= 100'
expect "minor units are pointed out" status 1 json '.warnings[0].kind == "minor_units"'
audit --scale 0.01
expect "and then scaled" status 0
tac "$good" >"$log"
audit
expect "newest first is pointed out" status 1 out "oldest first"

given '3,20,4,1 2 3,27\n3,20,4,1 2 3,27\n3,20,4,1 2 3,27\n3,20,4,1 2 3,27\n3,20,4,1 2 3,27'
expect "a dropped carry shows at the fifth win" status 1 out "line 6: payout: paid 27, but the rules pay 28"
given '3,20,4,1 2 3,28' --carry 0.9
expect "an opening carry" status 0
for fault in 'M1 3,15,4,1 2 3,20' 'M1 6,20,4,,27' 'M2 3,20,4,2 3 5,27' 'M6 3,20,2 4,1 2 3,0' \
    'M6 3,20,2,1 2 3,20' 'M8 3,20,,1 2 3,19' 'D14 3,20,4 4,1 2 3,27' 'D5 3,20,4,2 3,27'; do
    given "${fault#* }"
    expect "${fault#* } breaks ${fault%% *}" status 1 out "(${fault%% *})"
done
given '3,20,4,1 2 3,0'
expect "an unpaid safe round may be a reload" status 0 out "--no-forfeits"
audit --no-forfeits
expect "unless the game has none" status 1
printf 'hazards,stake,revealed,paid,carry\n3,20,4,27,0.2252\n3,20,4,27,0.2252\n' >"$log"
audit --json
expect "a logged carry is checked" status 1 json '.findings | map([.line, .check]) == [[3, "carry"]]'
awk 'BEGIN { print "hazards,stake,revealed,paid"; for (i = 0; i < 50; i++) print "3,10,4,0" }' >"$log"
audit --json
expect "fifty losses in a row are no luck" status 1 json '[.findings[].check] == ["luck"]'

given '3,1,0,,1.1300000000000001' --rules spec/rules/classic-99.json --json
expect "decimals are read exactly" status 1 json '.largest_deviation.exact == "1/11300000000000000"'
audit --rules spec/rules/classic-99.json --tolerance 1e-16
expect "a tolerance passes what is within it" status 0
audit --rules spec/rules/classic-99.json --tolerance 8e-17
expect "and no more" status 1

# More stakes than are remembered. A first pick wins an eighth of the stake, so from 801 it is closed.
jq '.cap = {profit: 100, mode: "close"}' spec/rules/classic-99.json >"$scratch/rules.json"
given "$(seq -f '3,%.2f,0,0 1 2,0' 690 0.01 800)\n3,801,0,0 1 2,0\n3,690,0,0 1 2,0" \
    --rules "$scratch/rules.json" --balance unknown --json --extract
expect "each stake has its own cap" json '.rounds == 11003 and [.findings[].line] == [11003]'
done_testing
