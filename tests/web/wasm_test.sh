#!/bin/sh
# The WebAssembly engine, through the page's own binding, against the reference.
# needs: web-files
. tests/support/tap.sh

compare() {
    run assay compare mines --seed 1 --quick --findings "$scratch/findings" "$@"
}

compare --exec 'node app/web/mines_adapter.js'
expect "the module agrees on the published and the boundary rules" status 0 out PASS \
    out "Two Prime Product Mines" out "a rounded multiplier" no-out unchecked no-out efused

compare --rules spec/rules/classic-99.json --exec 'node app/web/mines_adapter.js'
expect "it agrees on ranges of stakes and hazards" status 0 out PASS

compare --rules spec/rules/two-prime.json --exec "sed -u 's/0\\.97/0.96/' | node app/web/mines_adapter.js"
expect "a module that is given the wrong rules is caught" status 1 no-out PASS

# refuses KEY JQ
refuses() {
    jq -c "{op: \"load\", rules: ($2)}" spec/rules/classic-99.json | run node app/web/mines_adapter.js
    expect "it refuses $2" json '.ok == false' out "$1: the page cannot honour"
}
for key in opening_value collect_unplayed reload auto_bank second_start checks_layout; do
    refuses round.$key ".round.$key = $(jq .round.$key spec/mines/examples/house-rules.json)"
done
for change in 'cells = 65' 'cells = 2.5' 'rtp = "97%"' 'hazards.max = 25' 'support.kind = "x"' 'wallet.start = null'; do
    jq -c "{op: \"load\", rules: (.$change)}" spec/rules/classic-99.json | run node app/web/mines_adapter.js
    expect "it names the key in $change" json '.ok == false' out "${change%% *}: is missing, or"
done
refuses pays 'del(.rtp) | .hazards = [24] | .pays."24" = [24]'
refuses max_picks '.max_picks."3" = 2'
refuses min_multiplier '.min_multiplier = 1'
refuses cap.profit '.cap = {profit: 5, mode: "clamp"}'
refuses stakes.step '.stakes.step = 0.01'
refuses stakes.max 'del(.stakes.max)'
refuses settlement '.settlement = "ceiling"'
refuses settlement '.settlement = "none"'
refuses multiplier_rounding.mode '.multiplier_rounding = {step: 1, mode: "ceiling"}'

done_testing
