#!/bin/sh
# Proves the engine's error bound in Gappa, for the constants that the C source holds.
# Prints "N goals" last, and exits 0 only when all of them are proved.
set -eu
cd "$(dirname "$0")/../.."

# What one script proves and the next assumes, in units of 2^-53.
leading=17b-56 # 2.125: a wide integer
ratio=6b-53    # a quotient of two
compared=14b-53
rounded=18b-53

bound=$(sed -n 's/^#define MONEY_ERROR_BOUND //p' engine/money/estimate.h)
multiplier=$(sed -n 's/^#define MONEY_MULTIPLIER_ERROR //p' engine/money/money.h)

fail() {
    echo "bound: $1" >&2
    exit 1
}

# prove SCRIPT BOUND: prints whatever Gappa has to say.
prove() {
    sed -e "s/@BOUND@/$2/g" -e "s/@LEADING@/$leading/g" -e "s/@RATIO@/$ratio/g" \
        -e "s/@COMPARED@/$compared/g" -e "s/@ROUNDED@/$rounded/g" \
        -e "s/@MULTIPLIER@/$multiplier/g" "$1" |
        gappa -Eprecision=200 -Echange-threshold=0 2>&1
}

# Each "#> FILE: TEXT" line quotes the C that a script transcribes.
check_quotes() {
    sed -n 's/^#> //p' "$1" | while IFS= read -r quote; do
        tr -s ' \n' '  ' <"${quote%%: *}" | grep -qF -- "${quote#*: }" ||
            fail "$1 transcribes code that has changed: $quote"
    done
}

# One goal for each line of conclusions, which follow the first line that ends in an arrow.
count_goals() {
    awk 'inside && NF { goals++ } inside && /}$/ { print goals; exit } /^[{ ].*->$/ { inside = 1 }' "$1"
}

[ -n "$bound" ] || fail "engine/money/estimate.h does not define MONEY_ERROR_BOUND"
[ -n "$multiplier" ] || fail "engine/money/money.h does not define MONEY_MULTIPLIER_ERROR"
goals=0
for script in proofs/engine/*.gappa; do
    check_quotes "$script"
    output=$(prove "$script" "$bound") || fail "$script is not proved: $output"
    # Gappa only warns of a hint that is not an identity, and then uses it.
    [ -z "$output" ] || fail "$script drew a warning: $output"
    goals=$((goals + $(count_goals "$script")))
done

# A bound that is truly too small must not prove.
for script in proofs/engine/compare.gappa proofs/engine/floor.gappa; do
    if prove "$script" 1b-50 >/dev/null; then
        fail "$script also proves a bound of 2^-50, so it proves nothing"
    fi
done

echo "error bound $bound"
echo "$goals goals"
