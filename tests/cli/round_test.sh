#!/bin/sh
# assay mines round, and the command line in general.
. tests/support/tap.sh

run assay mines round --hazards 3 --stake 20 --reveal 4
expect "the worked example" status 0 out "119/167" out "paid       27" out "carry      134/595"
run assay mines round --hazards=3 --stake=20 --reveal=4 --json
expect "the worked example as JSON" json '.value == "16199/595" and .paid == "27" and .carry == "134/595"'
run assay mines round --hazards 3 --stake 100 --reveal 3,11,7 --json
expect "the round that doubles pay as 166" json '.paid == "167" and .carry == "0"'
run assay mines round --hazards 3 --stake 100 --reveal 3 --reveal "11 7" --json
expect "--reveal may repeat" json '.paid == "167"'
run assay mines round --hazards 3 --reveal 4 --carry 461/595 --json
expect "a carry completes a coin" json '.paid == "28" and .carry == "0"'
run assay mines round --reveal 4 --layout 4,8,9 --carry 1/2 --json
expect "a hazard pays nothing and keeps the carry" json '.outcome == "hazard" and .paid == "0" and .carry == "1/2"'
run assay mines round --rules spec/rules/cap-edge.json --hazards 1 --stake 20 --reveal 1,2 --json
expect "exactly 1000x is paid" json '.paid == "20000" and .outcome == "auto-bank"'

# classic MINES PICKS FILE STAKE
classic() {
    run assay mines round --rules "spec/rules/$3.json" --hazards "$1" --stake "$4" \
        --reveal "$(seq -s, 1 "$2")" --json
}
classic 1 3 classic-99 1
expect "(1,3) is 1.125, and pays 1.13" json '.value == "9/8" and .paid == "113/100"'
classic 3 1 classic-99 1
expect "(3,1) is 1.125" json '.value == "9/8"'
classic 16 2 classic-99 1
expect "(16,2) is 8.25" json '.value == "33/4"'
classic 15 3 classic-99 1
expect "(15,3) is 18.975" json '.value == "759/40" and .paid == "949/50"'
classic 1 20 classic-97-cap 100
expect "(1,20) at 97% pays 485" json '.paid == "485"'

# refuses NAME CAUSE OPTION...
refuses() {
    name=$1 cause=$2
    shift 2
    run assay mines round "$@"
    expect "refuses $name" status 2 err "$cause"
}
refuses "a stake that is not offered" "10, 20, 50 or 100" --stake 25 --reveal 4
refuses "a hazard count that is not offered" "3, 4 or 5" --hazards 6 --reveal 4
refuses "a cell off the board" "labels from 1 to 16" --reveal 17
refuses "a cell twice" "given twice" --reveal 4,4
refuses "a whole carry" "less than one unit" --reveal 4 --carry 1
refuses "a layout outside the support" "not in the support" --reveal 4 --layout 2,3,5
refuses "a reveal after the end" "ended (auto-bank)" --rules spec/rules/cap-edge.json --reveal 1,2,3
refuses "a mistyped option" 'did you mean "--hazards"' --hazrads 3 --reveal 4
refuses "an option with no value" "--stake needs a value" --stake --reveal 4
refuses "an option given twice" "given twice" --stake 10 --stake 20 --reveal 4
refuses "a missing option" "--reveal is missing"
refuses "a stray word" 'did not expect "4"' --reveal 3 4

run assay mines rond
expect "a mistyped command gets a suggestion" status 2 err 'did you mean "mines round"'
run assay
expect "no command is bad usage" status 2 err "Commands:"
run assay --version
expect "--version" status 0 out "assay 0."
run sh -c 'assay mines round --reveal 4 >/dev/full'
expect "a failed write is not a success" status 2 err "cannot write"

assay --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]\+\( [a-z]\+\)\?\)  .*/\1/p' >"$scratch/commands"
check "the overview lists commands" test "$(wc -l <"$scratch/commands")" -ge 4
while read -r command; do
    # shellcheck disable=SC2086 # a command may be two words
    run assay $command --help
    expect "$command has help with an example" status 0 out "Usage: assay $command" out "Example:"
done <"$scratch/commands"

done_testing
