#!/bin/sh
# A long log is read and judged by short cuts, once it has settled into a pattern. A fault that comes
# late must show all the same, and a log that is spaced out, to miss them, must get the same report.
. tests/support/tap.sh

# log LAST: eight right rounds, and then this one.
log() {
    for round in 1 2 3 4 5 6 7 8; do
        printf '{"id":"r%d","game":{"mines":3,"revealed":[%d],"layout":[20,21,22]},' $round $round
        printf '"stake":1,"paid":1.13,"balance":%d.%02d}\n' $((10 + round * 13 / 100)) $((round * 13 % 100))
    done
    printf '%s\n' "$1"
}

audit() {
    assay mines audit - --rules "$root/spec/rules/classic-99.json" --balance 10 --json
}

# try NAME STATUS CHECK EDIT: the last round is a right one, after this edit.
try() {
    last='{"id":"r9","game":{"mines":3,"revealed":[9],"layout":[20,21,22]},"stake":1,"paid":1.13,"balance":11.17}'
    log "$(printf '%s\n' "$last" | sed "$4")" >"$scratch/plain"
    sed 's/":/" :/g' "$scratch/plain" | audit >"$scratch/spaced" 2>&1
    run audit <"$scratch/plain"
    if [ "$2" = 2 ]; then
        expect "$1" status 2 err "$3"
        return
    fi
    cp "$scratch/stdout" "$scratch/report"
    expect "$1" status "$2" json "[.findings[].check] == [$3]"
    check "$1, spaced out" cmp "$scratch/report" "$scratch/spaced"
}

try "a right round passes" 0 '' ''
try "so does one with its keys in another order" 0 '' 's/"stake":1,"paid":1.13/"paid":1.13,"stake":1/'
try "or with spaces after its commas" 0 '' 's/,/, /g'
try "a known win that is paid short fails" 1 '"payout"' 's/1.13/1.12/; s/11.17/11.16/'
try "a known payout at another stake fails" 1 '"payout"' 's/"stake":1/"stake":2/; s/11.17/10.17/'
try "a known payout after another pick fails" 1 '"payout"' 's/\[9\]/[9,10]/'
try "a balance that is a cent out fails" 1 '"balance"' 's/11.17/11.18/'
try "a stake above the balance fails" 1 '"balance"' 's/"stake":1/"stake":16/; s/1.13/18/; s/11.17/13.04/'
try "a stake that is not on offer fails" 1 '"legality"' 's/"stake":1/"stake":1.001/'
try "the last id again fails" 1 '"id"' 's/r9/r8/'
try "the first id again fails" 1 '"id"' 's/r9/r1/'
try "a lower id that is new passes" 0 '' 's/r9/s1/'
try "a key twice is refused" 2 "given twice" 's/"paid"/"stake":1,"paid"/'
try "a number with a leading zero is refused" 2 "not a JSON number" 's/"stake":1/"stake":01/'
try "a list with an extra comma is refused" 2 "extra comma" 's/22\]/22,]/'

# judge NAME RULES LINES ROW...: after the header, the faults are on these lines.
judge() {
    name=$1 rules=$2 lines=$3
    shift 3
    printf '%s\n' id,player,hazards,stake,revealed,paid "$@" >"$scratch/log"
    run assay mines audit "$scratch/log" --rules "$rules" --balance 1000 --json
    expect "$name" status 1 json "[.findings[].line] == [$lines]"
}

classic=$root/spec/rules/classic-99.json
jq '.settlement = "carry" | .unit = 1 | .stakes = [8, 16] | .default_stake = 8 | .rtp = "0.88"' \
    "$classic" >"$scratch/carry.json"
judge "beside a carry, a known return is not given for another stake" "$scratch/carry.json" 4 \
    1,a,3,8,1,8 2,a,3,16,1,16 3,a,3,16,1,8
judge "nor for another multiplier" "$scratch/carry.json" 4 1,a,3,8,1,8 2,a,14,8,1,16 3,a,14,8,1,8
judge "a number is an id of its own player alone, and as it is spelt" "$classic" 7,8 \
    1,a,3,1,1,1.13 2,b,3,1,1,1.13 2,a,3,1,1,1.13 1,b,3,1,1,1.13 01,a,3,1,1,1.13 \
    1,a,3,1,1,1.13 2,b,3,1,1,1.13

done_testing
