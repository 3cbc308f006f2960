#!/bin/sh
# The audit's tests of luck: houses that cheat, and logs that only look so.
# shellcheck disable=SC2016 # awk and jq programs
. tests/support/tap.sh

log=$scratch/log.csv
judge() {
    run node tests/audit/houses/judge.mjs "$@"
}
audit() {
    run assay mines audit "$log" --rules spec/rules/classic-99.json --balance unknown "$@"
}
# repeated COUNT ROW [HEADER]
repeated() {
    { echo "${3:-hazards,stake,revealed,layout,paid}" && yes "$2" | head -n "$1"; } >"$log"
}

judge cheats 1 2000
expect "every cheat fails its own check and no other, but for two at the limit of 2,000 rounds" \
    lines 'length == 41 and all(.failed == [.check] or (.name | test("^1 win in (10|20) stolen")))'
judge honest 40 1000
expect "honest logs of Mines pass" lines 'length == 40 and all(.ok)'
judge families 20 1000
expect "and those of draws and ladders" lines 'length == 20 and all(.ok)'

repeated 1000 1,1,0,0,0
audit
expect "a thousand straight losses" status 1 out "1,000 of 1,000 picks lost" \
    out "but the whole log fails on luck" no-out "no fault"
audit --extract
expect "unless they were picked out, and then the report says what it left" status 0 out "losses are not judged"
audit --extract --complete
expect "a log is one or the other" status 2 err "--extract"
repeated 12 3,1,0,0 hazards,stake,revealed,paid
audit --json
expect "twelve losses in a row fail, with a word on abandoned rounds" status 1 \
    json '.warnings[0].message | contains("reload")'
repeated 7 3,1,0,0 hazards,stake,revealed,paid
audit --json
expect "seven only warn" status 0 json '[.warnings[].kind] == ["luck"] and .luck.tests.overall.result == "warns"'

repeated 500 3,1,0,1.13 hazards,stake,revealed,paid
audit --json
expect "wins alone are taken as an export" status 0 json '[.warnings[].kind] == ["only_wins"]'
audit --complete
expect "unless the log is complete" status 1 out "0 of 500 picks lost"
awk -F, 'NR == 1 { print $0 ",balance" } NR > 1 { printf "%s,%.2f\n", $0, 100 + NR * 0.13 }' "$log" >"$log.new"
mv "$log.new" "$log"
audit
expect "or its balances show that it is" status 1 out "0 of 500 picks lost"

repeated 6 '3,1,9,0 1 2,1.13'
audit --json
expect "a typed example with one layout only warns" status 0 json '[.warnings[].kind] == ["luck"]'
audit --complete
expect "unless it is real" status 1

KEEP=$log judge cheats 1 2000 "1 win in 20 stolen"
audit --json
expect "a log says what it could hide" status 0 json '.luck.hidden_share | . > 0.1 and . < 0.2'
audit
expect "in words too" out "% of won rounds into losses" no-out "warning"
repeated 1 '3,10,0,5 6 7,0'
audit --json
expect "a forfeit leaves no negative expectation" json '.rtp.expected >= 0'

KEEP=$log judge cheats 1 1000 "most wins of one player in 20"
name='<b>\&]]>'
sed -i "s/,p7,/,$name,/; 5s/,[0-9.]*,\([0-9]*,p\)/,99,\1/" "$log"
KEEP=$log.more judge cheats 1 2000 "most wins of one player in 20"
sed "1d; s/,p7,/,$name,/; s/,\([0-9]*,[p<]\)/,x\1/" "$log.more" >>"$log"
audit --html "$scratch/page.html" --junit "$scratch/junit.xml"
expect "reports are written beside the text" status 1 out 'for the player "<b>&]]>"'
run xmllint --xpath 'concat(//testsuite/@failures, " ", count(//testcase[@name="luck" or @name="payout"]/failure),
    " ", count(//testcase[@name="nonce"]/skipped), " ", count(//testcase[@name="legality"]/*))' "$scratch/junit.xml"
expect "JUnit has a case for each check" out "2 2 1 0"
run cat "$scratch/page.html"
expect "the page plots the balance, and keeps names as text" out "<svg" out "against its expectation" \
    out "&lt;b&gt;&amp;" no-out "<b>&" no-out "nan"
audit --html "$log"
expect "a report never replaces the log" status 2 err "--html"
audit --junit "$scratch/none/junit.xml"
expect "a path that cannot be written is refused first" status 2 err "--junit" no-out "rounds"
awk 'BEGIN { print "hazards,stake,revealed,paid"; for (i = 1; i <= 900; i++) print "3," (i % 2 ? 1 : "NaN") ",0,1.13" }' >"$log"
audit --html "$scratch/page.html"
expect "rows that cannot be read leave the plot sound" status 1 out "450 of 900 rounds failed"

done_testing
