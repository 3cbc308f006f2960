#!/bin/sh
# run.sh PROGRAM...: runs test programs that print TAP, JOBS at a time, and counts their results.
# Each must print its plan, 1..N, so that one that stops early fails.
set -u
cd "$(dirname "$0")/.." || exit 1

if [ "${1:-}" = --one ]; then
    log=$2/$(echo "$3" | tr / _)
    began=$(date +%s)
    CMOCKA_MESSAGE_OUTPUT=TAP timeout 1200 "$3" >"$log" 2>&1 </dev/null
    status=$?
    if ! grep -q '^not ok ' "$log"; then
        [ $status = 0 ] || echo "not ok - exited with status $status" >>"$log"
        ran=$(grep -c '^ok ' "$log")
        plan=$(grep '^1\.\.' "$log")
        [ "$ran" -gt 0 ] || echo "not ok - ran no test" >>"$log"
        [ "$plan" = "1..$ran" ] ||
            echo "not ok - ran $ran, with ${plan:-no plan}; a script must reach done_testing" >>"$log"
    fi
    if grep -q '^not ok ' "$log"; then
        printf 'FAIL %s\n%s\n' "$3" "$(grep -v '^ok ' "$log" | tail -n 80 | sed 's/^/     /')"
    else
        printf 'ok   %s (%s, in %s s)\n' "${3#build/sanitized/}" "$(grep -c '^ok ' "$log")" $(($(date +%s) - began))
    fi
    exit 0
fi

[ $# -gt 0 ] || { echo "no test matches" >&2; exit 2; }
logs=$(mktemp -d)
trap 'rm -rf "$logs"' EXIT
printf '%s\n' "$@" | xargs -P "${JOBS:-1}" -n 1 tests/run.sh --one "$logs" || exit 1
passed=$(cat "$logs"/* | grep -c '^ok ')
failed=$(cat "$logs"/* | grep -c '^not ok ')
echo "$passed passed, $failed failed"
[ "$failed" = 0 ]
