#!/bin/sh
# Budgets, interruptions, progress and report files. A build ends each run itself, so no test waits.
. tests/support/tap.sh
. tests/compare/plant.sh

published=--rules=$root/spec/rules/two-prime.json
compare() {
    rm -rf "$scratch/findings"
    run sh -c 'echo $$ >"$0"; exec "$@"' "$scratch/pid" \
        assay compare mines --seed 1 --findings "$scratch/findings" "$@"
}
build="node $scratch/build/exact.mjs"
# variant OLD NEW [OLD NEW]...
variant() {
    rm -rf "$scratch/build"
    while [ $# -gt 0 ]; do
        plant "$scratch/build" game "$1" "$2" || echo "not ok - cannot plant $1"
        shift 2
    done
}
files='import * as fs from "node:fs"; import {'
signal() {
    echo "if (!globalThis.sent && ($2)) globalThis.sent = process.kill(+fs.readFileSync('$scratch/pid'), '$1');"
}
late='(globalThis.starts = (globalThis.starts ?? 0) + 1) > 300'
start='start(hazards, amount, layout) {'
twice='this.balance = math.add(this.balance, paid);'

compare --engine --steps 5000 --json
expect "a run that ends on its steps passes, and says what it left" status 0 \
    json '.verdict == "pass" and .ended_by == "steps" and .steps > 4000 and .steps <= 5000' \
    json 'any(.not_covered[]; test("ended early")) and any(.not_covered[]; test("generated"))'
compare --exec "sleep 1; exec assay serve mines" --time 0.001 --json
expect "one that compared nothing does not" status 1 json '.ended_by == "time" and .steps == 0'
variant "$twice" "$twice $twice"
compare --exec "$build" --steps 1000 --json
expect "a small budget finds a plain fault, and its cause" status 1 \
    json '.findings[0].kind == "paid-twice"'
for option in --steps=0 --time=0 --time=soon; do
    compare --engine $option
    expect "$option is refused" status 2 err "${option%=*}"
done

for name in INT TERM; do
    variant "import {" "$files" "$twice" "$twice $twice" "$start" "$start $(signal SIG$name "$late")"
    compare --exec "$build" "$published" --json --html "$scratch/page.html"
    expect "SIG$name after a fault gives a partial report" status 1 \
        json '.ended_by == "interrupt" and .findings[0].kind == "paid-twice"'
    run assay replay "$scratch"/findings/*paid-twice*.json --exec "$build" --json
    expect "and a saved finding" status 1 json '.findings[0].kind == "paid-twice"'
done
variant "import {" "$files" "$start" "$start $(signal SIGINT "$late")"
compare --exec "$build" "$published" --json
expect "an interrupted run never passes" status 130 json '.verdict == "interrupted" and .steps > 0'

dawdle='globalThis.sent || Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);'
variant "import {" "$files" "describe() {" \
    "describe() { $dawdle $(signal SIGTERM "fs.statSync('$scratch/stderr').size")"
compare --exec "$build" "$published"
expect "a slow build gets progress on a pipe" status 143 err "steps, on rules 1"

for option in --html --junit; do
    compare --exec "touch $scratch/ran" $option "$scratch/no/folder/report"
    expect "$option in no folder is refused" status 2 err "$option"
    check "before the build runs" test ! -e "$scratch/ran"
done

run assay compare traps --engine --quick --seed 1 --junit "$scratch/junit.xml"
run xmllint --xpath 'count(//testcase) > 5 and
    not(//testcase[@name = preceding-sibling::testcase/@name])' "$scratch/junit.xml"
expect "JUnit names differ" status 0 out true

jq '.name = "a\nPASS: fake"' spec/rules/two-prime.json >"$scratch/named.json"
compare --engine --steps 100 --rules "$scratch/named.json"
cp "$scratch/stdout" "$scratch/report"
run grep -n 'PASS: fake' "$scratch/report"
expect "a line feed in a name stays on its line" status 0 out 'a\x0aPASS: fake'

done_testing
