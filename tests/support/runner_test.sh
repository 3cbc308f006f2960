#!/bin/sh
# tests/run.sh passes a test only if it ran to its end.
. tests/support/tap.sh

# try LINE...: runs a test of these lines.
try() {
    printf '%s\n' '#!/bin/sh' '. tests/support/tap.sh' "$@" >"$scratch/inner"
    chmod +x "$scratch/inner"
    run tests/run.sh "$scratch/inner"
}

try 'check a true' 'echo | check b true' done_testing
expect "a whole test passes" status 0 out "2 passed"
try 'check a true' 'exit 0' 'check b true' done_testing
expect "one that stops early fails" status 1 out "no plan"
try 'echo 1..2' 'echo ok 1 - a'
expect "so does one that falls short of a leading plan, like cmocka's" status 1 out "ran 1, with 1..2"
try 'check a true' 'check b false >/dev/null' done_testing
expect "and one whose result is lost" status 1 out "ran 1, with 1..2"
try 'echo 1..0'
expect "and one that runs nothing" status 1 out "ran no test"

done_testing
