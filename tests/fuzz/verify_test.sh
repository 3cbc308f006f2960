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
run build/release/fuzz/mines/sweep --control
cp "$scratch/stdout" "$scratch/control"
run grep -c '^fault .* [1-9][0-9]*$' "$scratch/control"
expect "it catches the control's three faults" json '. == 3'

# verdict SED: the table for a passing game, after this edit.
verdict() {
    sed "$1" <<'END' | awk -f tools/verify/count.awk -f tools/verify/table.awk
g sweep states 152914
g control_sweep fault short 1
g fuzz runs 1000
g fuzz commands 9000
g fuzz event cap_on M7 0
g fuzz event cap_on M7 4
g control_fuzz fault short 0
g control_fuzz fault short 2
g proofs goals 77
END
}

run verdict ''
expect "a game passes when its targets reach everything between them" status 0 out PASS \
    out 152,914 out "1 of 1"
run verdict '/control/d; /sweep/d'
expect "a game may have no sweep and no control" status 0 out none
run verdict 's/M7 4/M7 0/'
expect "an event that never happened fails" status 1 out "cap_on never happened" no-out PASS
run verdict 's/short 1/short 0/'
expect "a fault that the sweep missed fails" status 1 out "the sweep missed" out "0 of 1"
run verdict 's/short 2/short 0/'
expect "a fault that the targets missed fails" status 1 out "the targets missed"
run verdict 's/goals 77/failed -/'
expect "a failed proof fails" status 1 out "proofs failed"
run verdict 's/goals 77/goals 0/'
expect "proving nothing fails" status 1 out "no goal"
run verdict '/commands/d'
expect "comparing nothing fails" status 1 out "compared nothing"
run verdict 's/states 152914/states 0/'
expect "an empty sweep fails" status 1 out "the sweep compared nothing"
run verdict 's/runs 1000/failed some_target/'
expect "a failed target fails" status 1 out "some_target failed"
run make -s verify GAME=chess
expect "an unknown game is refused, with the choices" status 2 err mines

done_testing
