#!/bin/sh
# serve and compare on draws and ladders, over a pipe and a library.
# needs: build/samples/families.so
. tests/support/tap.sh
export PYTHONDONTWRITEBYTECODE=1
samples=$root/fuzz/samples/families
rules=$root/spec/rules
cd "$scratch" || exit 1

# compare FAMILY RULES OPTION...
compare() {
    family=$1 file=$2
    shift 2
    run assay compare "$family" --rules "$file" --quick --seed 1 --json "$@"
}
kinds='[.findings[].kind] | unique'

# The reference and the engine must each give these replies.
cat >limbo.in <<'END'
{"op":"reset","balance":200}
{"op":"play","mode":"limbo","stake":"0.1","target":"2.9","draw":33793102}
{"op":"play","mode":"limbo","stake":"0.1","target":"2.9","draw":33793103}
{"op":"play","mode":"limbo","stake":100,"target":"100.01","draw":0}
{"op":"play","mode":"limbo","stake":100,"target":100,"draw":0}
{"op":"play","mode":"limbo","stake":1,"target":"2.005","draw":0}
{"op":"play","mode":"limbo","stake":1,"target":2,"draw":100000000}
{"op":"play","mode":"limbo","stake":-1,"target":2,"draw":0}
{"op":"play","mode":"limbo","stake":1,"draw":0}
{"op":"play","mode":"limbo","stake":1,"target":2}
{"op":"step"}
END
cat >towers.in <<'END'
{"op":"start","mode":"hard","stake":"16.5","fall":2}
{"op":"collect"}
{"op":"step"}
{"op":"collect"}
{"op":"start","mode":"hard","stake":1,"fall":1}
{"op":"step"}
{"op":"start","mode":"hard","stake":1,"fall":10}
{"op":"start","mode":3,"stake":1,"fall":1}
END
for side in '' --engine; do
    run assay serve draw --rules "$rules/limbo.json" $side <limbo.in
    expect "serve $side plays a target to its last roll, and to the cap" status 0 \
        lines '[.[].ok] == [true, true, true, false, true, false, false, false, false, false, false]' \
        lines '[.[0:5][].balance] == ["200", "20019/100", "20009/100", "20009/100", "1010009/100"]' \
        lines '(.[9].error | test("draw: is missing")) and (.[10].error | test("unknown op"))'
    run assay serve ladder --rules "$rules/towers.json" $side <towers.in
    expect "serve $side climbs, collects and falls" status 0 \
        lines '[.[].ok] == [true, false, true, true, true, true, false, false]' \
        lines '[.[2:6][].phase] == ["active", "idle", "active", "idle"]' \
        lines '.[5].balance == "25371/25" and (.[7].error | test("mode: "))'
done

for pair in draw:plinko ladder:chicken; do
    family=${pair%:*} file=$rules/${pair#*:}.json
    run assay compare "$family" --quick --seed 1 --engine
    expect "the $family engine passes, on generated rules too" status 0 no-out refused
    run assay compare "$family" --quick --seed 2 --exec "python3 $samples/exact.py"
    expect "an exact $family build passes" status 0 out "generated: half-even"
    compare "$family" "$file" --exec "python3 $samples/doubles.py" --findings "$family"
    expect "a $family in doubles loses a unit" status 1 json "($kinds) == [\"unit-lost\"]" \
        json '.findings[0].severity == "underpays"'
    run assay replay "$family"/*.json --exec "python3 $samples/doubles.py"
    expect "its finding replays" status 1 out unit-lost
    check "and the exact build passes it" assay replay "$family"/*.json --exec "python3 $samples/exact.py"
    compare "$family" "$file" --lib "$root/build/samples/families.so"
    expect "so does a $family library in doubles" status 1 json "($kinds) == [\"unit-lost\"]"
done
jq '.modes[0].rtp = "0.97"' "$rules/limbo.json" >limbo-97.json
compare draw limbo-97.json --exec "python3 $samples/doubles.py"
expect "Limbo in doubles loses the last winning roll" status 1 json "$kinds | index(\"edge-roll-lost\")"

for pair in draw:keno draw:roulette draw:over-under ladder:coin-streak; do
    compare "${pair%:*}" "$rules/${pair#*:}.json" --exec "node $root/tests/families/studio.mjs"
    expect "a studio's own ${pair#*:} passes" status 0
done

# Each row is a family, its rules, the kind of finding, and a change to the exact build.
while IFS='|' read -r family file kind old new; do
    rm -rf planted && cp -r "$samples" planted
    python3 -c 'import sys; old, new = sys.argv[1:]; text = open("planted/games.py").read()
assert text.count(old) == 1, old
open("planted/games.py", "w").write(text.replace(old, new))' "$old" "$new" || exit 1
    compare "$family" "$rules/$file.json" --exec "python3 planted/exact.py" </dev/null
    expect "$file: '$new' is $kind" status 1 json "$kinds | index(\"$kind\")"
done <"$root/tests/families/faults.txt"

done_testing
