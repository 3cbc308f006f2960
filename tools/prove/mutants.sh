#!/bin/sh
# Usage: [JOBS=n] [RULE=id] [SAMPLE=n] tools/prove/mutants.sh [--check] [GAME]
# Applies each change in proofs/GAME/mutants.tsv to a copy of the tree, and requires the proofs to
# reject it. --check runs no prover: it only sees that each change applies and compiles, and that
# each proved rule has one. docs/proving.md gives the format.
set -eu
cd "$(dirname "$0")/../.."
# shellcheck source=tools/prove/common.sh
. tools/prove/common.sh
jobs=${JOBS:-$(nproc)}
action=prove
if [ "${1:-}" = --check ]; then
    action=check
    shift
fi
case ${SAMPLE:-1} in 0* | *[!0-9]*) die "SAMPLE must be a whole number above 0" ;; esac
games=${1:-$(all_games)}
for game in $games; do require_game "$game"; done

tmp=$(mktemp -d)
trap 'rm -rf "$tmp"' EXIT
trap 'exit 130' INT TERM
mkdir "$tmp/tree"
cp -R proofs ref spec "$tmp/tree"
mkdir "$tmp/tree/tools" && cp -R tools/prove "$tmp/tree/tools"

# The chosen rows of a table, each after its line number. A sample is spread evenly over them.
chosen_rows() {
    awk -F'\t' -v rule="${RULE:-}" -v sample="${SAMPLE:-0}" '
        /^#/ || /^$/ { next }
        rule == "" || index("," $1 ",", "," rule ",") { row[++count] = NR "\t" $0 }
        END {
            wanted = sample > 0 && sample < count ? sample : count
            for (i = 0; i < wanted; i++) print row[1 + int(i * count / wanted)]
        }' "$1"
}

check_coverage() {
    grep -v '^#' "$table" | cut -f1 | tr , '\n' >"$tmp/covered"
    missing=$(proved_rules "$game" | grep -vxFf "$tmp/covered" | paste -sd' ' -)
    [ -n "$missing" ] || return 0
    echo "$table: no mutant for $missing, which SOUNDNESS.md calls proved" >&2
    return 1
}

# A rejection means nothing unless the function proves as it stands, in just such a copy.
prove_originals() {
    cut -f3,4 "$tmp/rows" | sort -u | (cd "$tmp/tree" &&
        PROOF_WORK=$here xargs -P "$jobs" -L 1 tools/prove/unit.sh prove) && return 0
    echo "$game: a function does not prove even unchanged; run 'make prove GAME=$game'" >&2
    return 1
}

each_mutant() {
    cut -f1 "$tmp/rows" | xargs -P "$jobs" -n 1 tools/prove/mutant.sh "$1" "$tmp/tree" "$table"
}

try_game() {
    table=proofs/$game/mutants.tsv
    if [ ! -f "$table" ]; then
        echo "$game: $table is missing" >&2
        return 1
    fi
    chosen_rows "$table" >"$tmp/rows"
    count=$(grep -c . "$tmp/rows") || die "$table has no mutant${RULE:+ for $RULE}"
    check_coverage && each_mutant check || return 1
    if [ "$action" = check ]; then
        echo "$game: $count mutants apply and compile"
    else
        prove_originals && each_mutant prove || return 1
        echo "$game: the proofs reject $count of $count mutants"
    fi
}

[ "$action" = check ] || configure_provers
status=0
for game in $games; do
    if ! try_game; then
        echo "$game: FAILED" >&2
        status=1
    fi
done
exit "$status"
