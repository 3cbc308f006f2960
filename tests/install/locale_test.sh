#!/bin/sh
# A decimal comma in the locale of a host program, or of a loaded build, stays out of our numbers.
# needs: build/libassay.a
. tests/support/tap.sh

localedef -i de_DE -f ISO-8859-1 "$scratch/de_DE"
compile() {
    ${CC:-cc} -Iapp/include -Ifuzz/include tests/install/in_a_locale.c "$@"
}
compile build/libassay.a -ljson-c -lgmp -lsodium -lcsv -lm -ldl -pthread -o "$scratch/host"
compile -DAS_LIBRARY -shared -fPIC -o "$scratch/build.so"

LC_ALL=C "$scratch/host" 2>/dev/null | jq -c '.findings' >"$scratch/plain"
run env LOCPATH="$scratch" LC_ALL=de_DE "$scratch/host"
expect "the host keeps its locale" status 0 err "the build prints 0,5"
expect "a reply has a decimal point" lines '.[0].value | . > 19.39 and . < 19.41'
jq -c '.findings' "$scratch/stdout" >"$scratch/localised"
check "the findings are as in the C locale" cmp "$scratch/plain" "$scratch/localised"

# compare_in LOCALE
compare_in() {
    LOCPATH=$scratch LC_ALL=$1 assay compare mines --lib "$scratch/build.so" --quick --seed 1 \
        --rules spec/rules/two-prime.json --findings "$scratch/findings" --json | jq -c .findings
}
run compare_in de_DE
expect "a loaded build's replies are read" json 'length > 0' no-out "not one line of JSON"
check "and give the same findings" test "$(cat "$scratch/stdout")" = "$(compare_in C)"

done_testing
