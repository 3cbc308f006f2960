#!/bin/sh
# The Mines sweep, and every way in which the verdict can fail.
# needs: build/release/fuzz/mines/sweep
. tests/support/tap.sh

run build/release/fuzz/mines/sweep --one-stake
expect "the sweep reaches every published state" status 0 out "states 152914"
for hazards in 3 4 5; do
    expect "its counts for $hazards hazards are those in spec/mines.md" \
        out "note $(grep "^| $hazards | [0-9]" spec/mines.md || echo missing)"
done
run env ASSAY_FUZZ_DESCRIBE=1 build/release/fuzz/mines/sweep
expect "it describes itself, and its control" status 0 out "kind sweep" out "fault " no-out states
run build/release/fuzz/mines/sweep --control
cp "$scratch/stdout" "$scratch/control"
run grep -c '^fault .* [1-9][0-9]*$' "$scratch/control"
expect "it catches the control's three faults" json '. == 3'

# verdict SED: the table for a passing game, after this edit. A line is a stage and what it said.
verdict() {
    sed "$1" <<'END' | python3 -c "import json, sys
from tools.verify.table import Stage, print_verdict
goals, *lines = sys.stdin.read().splitlines()
stages = [Stage('g', kind, None, said, said != 'failed') for kind, said in (it.split(':') for it in lines)]
sys.exit(not print_verdict(['g'], stages, json.loads(goals)))"
{"g": 77, "shared": 5}
sweep:states 152914
control sweep:fault short 1
fuzz:runs 1000
fuzz:commands 9000
fuzz:event cap_on M7 0
fuzz:event cap_on M7 4
control fuzz:fault short 0
control fuzz:fault short 2
END
}

run verdict ''
expect "a game passes when its targets reach everything between them" status 0 out PASS \
    out 152,914 out "1 of 1"
run verdict '/sweep/d'
expect "a game may have no sweep" status 0
run verdict '/control/d'
expect "a game with no control fault fails" status 1 out "no control fault"
run verdict '/event/d'
expect "so does one with no boundary event" status 1 out "no boundary event"
run verdict 's/: 5}/: null}/'
expect "a shared module has a row, and can fail" status 1 out "shared: proofs failed"
run verdict 's/M7 4/M7 0/; s/, "shared": 5//'
expect "an event that never happened fails" status 1 out "cap_on never happened" no-out PASS
run verdict 's/short 1/short 0/'
expect "a fault that the sweep missed fails" status 1 out "the sweep missed" out "0 of 1"
run verdict 's/short 2/short 0/'
expect "a fault that the targets missed fails" status 1 out "the targets missed"
run verdict 's/77/null/'
expect "a failed proof fails" status 1 out "proofs failed"
run verdict 's/77/0/'
expect "proving nothing fails" status 1 out "no goal"
run verdict '/commands/d'
expect "comparing nothing fails" status 1 out "compared nothing"
run verdict 's/states 152914/states 0/'
expect "an empty sweep fails" status 1 out "the sweep compared nothing"
run verdict 's/runs 1000/failed/'
expect "a failed target fails" status 1 out "fuzz failed"
run python3 -c "from pathlib import Path
from tools.prove.modules import all_modules, modules_of_game, with_used
games = [path.parent.name for path in Path('fuzz').glob('*/sweep_main.c')]
proved = {used for game in games for it in modules_of_game(game) for used in with_used(it)}
print(set(all_modules()) - proved)"
expect "every module with proofs is proved for some game" status 0 out "set()"
run make -s verify GAME=chess
expect "an unknown game is refused, with the choices" status 2 err mines

done_testing
