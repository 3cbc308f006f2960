#!/bin/sh
# Builds that exit, hang, flood or print nonsense.
. tests/support/tap.sh
. tests/compare/plant.sh

compare() {
    run assay compare mines --quick --seed 1 --findings "$scratch/findings" "$@"
}
# breaks NAME CAUSE COMMAND [TIMEOUT]
breaks() {
    compare --exec "$3" --timeout "${4:-20}"
    expect "a build that $1" status 1 out "$2" out "last request: {" out "standard error:"
}
loaded='read -r line; echo "{\"ok\":true}"; read -r line'

breaks "exits" "exited with status 3" 'echo last words >&2; exit 3'
expect "its last words are shown" out "standard error: last words"
breaks "does not exist" "status 127" './no-such-build'
breaks "hangs" "no reply within 0.3 s" 'sleep 60' 0.3
breaks "closes its output" "closed its standard output" 'exec >&-; sleep 60'
breaks "closes its input" "timed out" 'exec <&-; sleep 60' 0.3
breaks "floods one line" "floods" 'exec cat /dev/zero'
breaks "floods standard error" "timed out" 'yes >&2' 0.5
breaks "answers without reading" "has not read" "exec yes '{\"ok\":true}'" 2
breaks "logs to standard output" "log line on standard output" 'echo starting up; sleep 60'
breaks "logs in JSON" "write logs to standard error" "echo '{\"level\":\"info\"}'; sleep 60"
breaks "prints null for its phase" '"phase": is null' "$loaded; echo '{\"ok\":true,\"phase\":null}'; sleep 60"
compare --exec "while read -r line; do echo '{\"ok\":false}'; done"
expect "a build that refuses everything" status 1 out "nothing was compared"

plant "$scratch/build" game "restore() {" "restore() { if (this.round) process.exit(9);"
compare --exec "node $scratch/build/exact.mjs" --timeout 60 --json
expect "a crash is traced to its request, and shrunk" status 1 \
    json '[.findings[0].commands[].op] == ["start", "restore"]'

alive() {
    for pid in $(xargs <"$scratch/pids"); do
        case $(ps -o stat= -p "$pid") in "" | Z*) ;; *) return 0 ;; esac
    done
    return 1
}
family="trap '' TERM; sleep 60 & a=\$!; setsid sleep 60 & echo \$\$ \$a \$! >$scratch/pids; wait"
compare --exec "$family" --timeout 1
run alive
expect "no child is left after a timeout" status 1

rm "$scratch/pids"
assay compare mines --exec "$family" >/dev/null &
comparer=$!
until [ -s "$scratch/pids" ]; do sleep 0.05; done
check "the children run meanwhile" alive
kill -KILL $comparer
for _ in $(seq 200); do alive && sleep 0.05; done
run alive
expect "no child is left when assay itself is killed" status 1

library() {
    ${CC:-cc} -shared -fPIC -Ifuzz/include "$@" -o "$scratch/build.so"
    compare --lib "$scratch/build.so"
}
library tests/compare/crashing_adapter.c
expect "a library's crash is a finding, and its logs do no harm" status 1 out "signal 11" \
    out '1  {"op":"reload"}' out "standard error: a log line"
library -DVERSION=99 tests/compare/crashing_adapter.c
expect "a library of another version is bad input" status 2 err "adapter version 99"
library fuzz/samples/c/money_doubles.c -lm
expect "so is one with no adapter" status 2 err "does not export assay_mines_adapter"
compare --lib "$scratch/absent.so"
expect "and a missing file" status 2 err "absent.so"
