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
