#!/bin/sh
# Usage: [JOBS=n] [FUNCTION=name] [UNIT=file] [RECORD=1] tools/prove/prove.sh [GAME]
# The proof gate: docs/proving.md describes it. When a whole game passes, build/verify/GAME.proofs
# holds its number of proved goals.
set -eu
cd "$(dirname "$0")/../.."
# shellcheck source=tools/prove/common.sh
. tools/prove/common.sh
jobs=${JOBS:-$(nproc)}

# The slowest units are the largest, so they start first.
run_units() {
    # shellcheck disable=SC2046
    units=$(ls -S $(units_of "$1"))
    {
        echo "$units" | sed 's/^/prove /'
        echo "$units" | sed -n 's/.*\.c$/smoke &/p'
    } | xargs -P "$jobs" -L 1 sh -c '[ ! -t 2 ] || echo "  $*" >&2; tools/prove/unit.sh "$@"' unit
}

# total GAME MODE COLUMN. The shared arithmetic is counted once, under Mines.
total() {
    for unit in $(units_of "$1"); do
        case $1:$unit in mines:* | *:*/"$1"/*) ;; *) continue ;; esac
        counts=$(unit_folder "$unit")/$2/count
        [ ! -f "$counts" ] || cat "$counts"
    done | awk -v column="$3" '{ sum += $column } END { print sum + 0 }'
}

# A check is any other proof tool. It exits 0 and ends with the line "N goals".
run_checks() {
    checked=0
    for check in "proofs/$1"/*.check.sh proofs/engine/*.check.sh; do
        case $1:$check in mines:* | *:proofs/"$1"/*) [ -f "$check" ] || continue ;; *) continue ;; esac
        run_check "$check" || return 1
        checked=$((checked + count))
    done
}

# A check may read any source, so its result is kept only while the code of its folder's game, or
# for proofs/engine/ the engine, stays the same.
run_check() {
    out=$(unit_folder "$1")
    mkdir -p "$out"
    folder=$(dirname "$1")
    key=$({
        echo "$TOOLS $(gappa --version 2>&1)"
        find "$folder" proofs/model spec engine "ref/$(basename "$folder")" -type f \
            -exec sha256sum {} + 2>/dev/null | sort
    } | digest)
    if [ "$(cat "$out/passed" 2>/dev/null)" != "$key" ]; then
        rm -f "$out/passed"
        sh "$1" >"$out/log" 2>&1 </dev/null || {
            tail -n 30 "$out/log" >&2
            echo "$1 failed" >&2
            return 1
        }
    fi
    count=$(sed -n '$s/^\([1-9][0-9]*\) goals\{0,1\}$/\1/p' "$out/log")
    [ -n "$count" ] || die "$1 did not end with the line 'N goals'"
    echo "$key" >"$out/passed"
}

prove_game() {
    result=build/verify/$1.proofs
    rm -f "$result"
    if [ ! -d "proofs/$1" ]; then
        echo "$1: FAILED, as ref/$1 has no proofs/$1" >&2
        return 1
    fi
    if run_units "$1" && tools/prove/audit.sh "$1" && run_checks "$1"; then
        goals=$(($(total "$1" prove 1) + checked))
        mkdir -p build/verify
        echo "goals=$goals" >"$result"
        echo "$1: $goals goals proved, $(total "$1" smoke 1) smoke tests passed," \
            "$(total "$1" prove 2) false claims refused"
    else
        echo "$1: FAILED" >&2
        return 1
    fi
}

# prove_part UNIT [FUNCTION]: for working on a proof. It is no verdict on the game.
prove_part() {
    WP_PAR=$jobs tools/prove/unit.sh prove "$@"
    read -r goals _ <"$(unit_folder "$1")/prove${2:+-$2}/count"
    [ "$goals" -gt 0 ] || die "${2:-$1} has no goals; is it a listed exception?"
    echo "${2:-$1}: $goals goals proved, given the contracts and lemmas that it uses"
}

games=${1:-$(all_games)}
for game in $games; do require_game "$game"; done
configure_provers

if [ -n "${FUNCTION:-}" ]; then
    # shellcheck disable=SC2046
    units=$(grep -lE "^ {0,2}[a-z].*[ *]$FUNCTION\(" $(for game in $games; do
        units_of "$game" 2>/dev/null
    done | grep '\.c$' | sort -u)) || die "no function '$FUNCTION' is defined in ref/ or proofs/"
    for unit in $units; do prove_part "$unit" "$FUNCTION"; done
elif [ -n "${UNIT:-}" ]; then
    [ -f "$UNIT" ] || die "no file '$UNIT'"
    prove_part "$UNIT"
else
    status=0
    for game in $games; do prove_game "$game" || status=1; done
    exit "$status"
fi
