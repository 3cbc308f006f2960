#!/bin/sh
# assay mines audit, on what a log shows beside its payouts, and on what it leaves out.
. tests/support/tap.sh

log=$scratch/log.csv
# given COLUMNS ROW...: more columns, after the usual five.
given() {
    echo "hazards,stake,revealed,layout,paid$1" >"$log"
    shift
    printf '%s\n' "$@" >>"$log"
    judge
}
judge() {
    run assay mines audit "$log" --rules spec/rules/classic-99.json "$@"
}
won='3,10,0,5 6 7,11.25'

for shown in 1.125 1.12 1.13x 9/8 1.1250000000000002; do
    given ,multiplier "$won,$shown"
    expect "a multiplier of 1.125 may show as $shown" status 0 out "multiplier  1 checked"
done
for shown in NaN 1.1 1 1.14 1.11 1.126 0; do
    given ,multiplier "$won,$shown"
    expect "but not as $shown" status 1 out "line 2: multiplier"
done
for shown in 0 1 1.125 1.29 ''; do
    given ,multiplier "3,10,0 5,5 6 7,0,$shown"
    expect "a loss may show '$shown'" status 0
done
given ,multiplier "3,10,0 5,5 6 7,0,7"
expect "but no other figure" status 1
given ,multipliers "3,10,0 1,5 6 7,12.86,1.29"
expect "a list has one for each pick" status 1 out "the list has 1"

given ,note "$won,\"VIP\" table" '3,10,1,2 6 9,99999,' '3,10,4,1 8 9,11.25,"ok"'
expect "a stray quotation mark hides no round" status 1 out "line 3: payout" out "1 of 3 rounds"
given '' '3,10,5,5 6 7,' '3,10,0,4 8 9,'
expect "only a loss may leave paid empty" status 1 out "line 3: payout: paid is empty" out "1 of 2 rounds"
given ,ballance "$won,7"
expect "a near miss is a warning" status 0 out 'If it is the field "balance"'
given ,balance_before,balance "$won,50,51.25" '3,10,5,1 5 9,0,51.25,41.25'
expect "the first balance is taken as it stands" status 0 out "balance     2 checked"
judge --balance 60
expect "unless it is given" status 1 out "the balance before the round is 50"
given ,balance_before,balance "$won,5,6.25"
expect "and it must cover the stake" status 1 out "more than the balance"

given '' '3,10,0,5 6 7,0'
judge --no-forfeits
expect "a win that is owed is no sign of minor units" status 1 out "the rules pay 11.25" no-out "--scale"
given '' '3,10,0,5 6 7,11.250000000000068'
expect "drift is named" status 1 out "drift of 6e-15" out "--tolerance 1e-12"

done_testing
