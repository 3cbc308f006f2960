#!/bin/sh
# Builds that exit, hang, flood or print nonsense. One that sleeps outlasts any test.
. tests/support/tap.sh
. tests/compare/plant.sh

compare() {
    run assay compare mines --quick --seed 1 --findings "$scratch/findings" "$@"
}
# breaks NAME CAUSE COMMAND [TIMEOUT]
breaks() {
    compare --exec "$3" --timeout "${4:-3600}"
    expect "a build that $1" status 1 out "$2" out "last request: {" out "standard error:"
}
# For a wait of assay's own that is meant to run out.
impatiently() (
    ASSAY_PATIENCE=1
    "$@"
)
# times_out BUILD COMMAND...: doubles the timeout until the build got far enough for the command.
times_out() {
    build=$1
    shift
    for seconds in 1 2 4 8 16 32 64 128; do
        compare --exec "$build" --timeout $seconds
        ! "$@" || return 0
    done
}
loaded='read -r line; echo "{\"ok\":true}"; read -r line'

breaks "exits" "exited with status 3" 'echo last words >&2; exit 3'
expect "its last words are shown" out "standard error: last words"
breaks "exits, and leaves a child" "exited with status 3" 'sleep 3000 & exit 3'
times_out 'exec 3<&0; sleep 3000 <&3 & exit 0' holds out "exited with status 0"
expect "a build that exits with 0, and leaves a child" status 1 out "exited with status 0" \
    out "last request: {" out "standard error:"
crash="sh -c 'kill -SEGV \$\$'"
breaks "crashes" "killed by SIGSEGV" "exec $crash"
breaks "crashes below its shell" "killed by SIGSEGV" "$crash; exit"
breaks "exits with a status past the signals" "exited with status 200" 'exit 200'
breaks "does not exist" "status 127" './no-such-build'
breaks "hangs" "no reply within 0.3 s" 'sleep 3000' 0.3
impatiently breaks "closes its output" "closed its standard output" 'exec >&-; sleep 3000'
breaks "closes its input" "timed out" 'exec <&-; sleep 3000' 0.3
breaks "floods one line" "floods" 'exec cat /dev/zero'
breaks "floods standard error" "timed out" 'yes >&2' 0.5
breaks "answers without reading" "has not read" "exec yes '{\"ok\":true}'"
breaks "logs to standard output" "log line on standard output" 'echo starting up; sleep 3000'
breaks "logs in JSON" "write logs to standard error" "echo '{\"level\":\"info\"}'; sleep 3000"
breaks "prints null for its phase" '"phase": is null' "$loaded; echo '{\"ok\":true,\"phase\":null}'; sleep 3000"
compare --exec "while read -r line; do echo '{\"ok\":false}'; done"
expect "a build that refuses everything" status 1 out "nothing was compared"

compare --steps 200 --exec 'exec 3<&0; assay serve mines <&3 & exit 0'
expect "a launcher may exit and leave the build to answer" status 0

on_a_terminal() {
    run script -qec "assay compare mines --findings $scratch/findings --exec '$1'" /dev/null </dev/null
}
on_a_terminal 'head -n 1 /dev/tty; sleep 3000'
expect "a build that reads the terminal" status 1 out "tried to read the terminal"
on_a_terminal 'stty -echo </dev/tty; sleep 3000'
expect "a build that prepares to ask for a password" status 1 out "change or write to the terminal"

plant "$scratch/build" game "restore() {" "restore() { if (this.round) process.exit(9);"
compare --exec "node $scratch/build/exact.mjs" --timeout 3600 --json
expect "a crash is traced to its request, and shrunk" status 1 \
    json '[.findings[0].commands[].op] == ["start", "restore"]'

alive() {
    for pid in $(xargs <"$scratch/pids"); do
        case $(ps -o stat= -p "$pid") in "" | Z*) ;; *) return 0 ;; esac
    done
    return 1
}
gone() {
    ! alive
}
family="trap '' TERM; sleep 3000 & a=\$!; setsid sleep 3000 & echo \$\$ \$a \$! >$scratch/pids; wait"
times_out "$family" test -s "$scratch/pids"
run alive
expect "no child is left after a timeout" status 1

# signalled SIGNAL COMMAND...: signals assay and its keeper, but for SIGKILL, once the build runs.
signalled() {
    signal=$1
    shift
    rm "$scratch/pids"
    ASSAY_PATIENCE=1 "$@" --exec "echo \$PPID >$scratch/keeper; $family" --timeout 3600 >"$scratch/report" &
    comparer=$!
    eventually test -s "$scratch/pids"
    check "the children run meanwhile" alive
    [ "$signal" = KILL ] || kill "-$signal" "$(cat "$scratch/keeper")"
    kill "-$signal" $comparer
    wait $comparer 2>/dev/null
    eventually gone
    run alive
}
signalled KILL assay compare mines
expect "no child is left when assay itself is killed" status 1
signalled TERM assay replay fuzz/regressions/mines-closed-on-the-cap.json
expect "nor after SIGTERM to both assay and its keeper" status 1
signalled HUP assay compare mines
expect "nor after SIGHUP to both" status 1

impatiently compare --timeout 3600 \
    --exec "$loaded; kill -INT \$(ps -o ppid= -p \$PPID); sleep 3000; : >$scratch/woke"
expect "Ctrl-C ends a run whose build is silent" status 130
check "and does not wait for it" test ! -e "$scratch/woke"

library() {
    ${CC:-cc} -shared -fPIC -Ifuzz/include "$@" -o "$scratch/build.so"
    compare --lib "$scratch/build.so"
}
library tests/compare/crashing_adapter.c
expect "a library's crash is a finding, and its logs do no harm" status 1 out "signal 11" \
    out '1  {"op":"reload"}' out "standard error: a log line"
library -DOWN_NAMES tests/compare/crashing_adapter.c
expect "a library calls its own functions, whatever ours are named" out "standard error: its own line"
library -DVERSION=99 tests/compare/crashing_adapter.c
expect "a library of another version is bad input" status 2 err "adapter version 99"
library fuzz/samples/c/money_doubles.c -lm
expect "so is one with no adapter" status 2 err "does not export assay_mines_adapter"
compare --lib "$scratch/absent.so"
expect "and a missing file" status 2 err "absent.so"

done_testing
