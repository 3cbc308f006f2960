#!/bin/sh
# A user's text cannot put a line of its own into a report.
. tests/support/tap.sh

rules=$scratch/rules.json
jq '.name = "a\nPASS: fake"' spec/rules/two-prime.json >"$rules"

# stays_on_its_line NAME COMMAND...
stays_on_its_line() {
    name=$1
    shift
    run "$@"
    cp "$scratch/stdout" "$scratch/report"
    expect "$name shows the line feed" out 'a\x0aPASS: fake'
    run grep '^PASS: fake' "$scratch/report"
    expect "$name prints no line of the user's" status 1
}
stays_on_its_line round assay mines round --rules "$rules" --reveal 4
stays_on_its_line par assay mines par --rules "$rules" --summary
stays_on_its_line simulate assay mines simulate --rules "$rules" --hazards 3 --policy low-1 --rounds 10
stays_on_its_line play assay mines play --rules "$rules" --wallet "$scratch/wallet.json" </dev/null
stays_on_its_line audit assay mines audit --rules "$rules" spec/mines/examples/rounds.csv
printf 'round,hazards,stake,revealed,paid\n"a\nPASS: fake",3,20,4,28\n' >"$scratch/log.csv"
run assay mines audit "$scratch/log.csv"
expect "a round's name stays on its line" status 1 out "line 2, round a PASS: fake: payout"

done_testing
