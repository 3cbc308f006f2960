#!/bin/sh
# Ways to have wrong code called proved. The gate refuses each.
# shellcheck disable=SC2016
. tests/support/tap.sh
. tests/proofs/toy.sh

fresh_toy
mkdir spec/toy
cat >spec/toy/hidden.acsl <<'END'
// Nothing depends on SHOW_HIDDEN.
/*@ lemma handy: \forall integer x; x <= x * x; */
END
edit_code '1i#include "spec/toy/hidden.acsl"
s|/\* The limit.*|won /= 2; //@ assert handy: won == \\at(won, Pre);|'
refused "an assertion that is skipped for its name" "was never tried, as it is named like a lemma"

# hides NAME TEXT CODE: the compiler would pay twice.
hides() {
    edit_code "s|/\\* The limit.*|$3|"
    refused "$1" "$2"
}
hides "code for the compiler alone" "may not see: won *= 2;" '\n#ifndef __FRAMAC__\nwon *= 2;\n#endif'
hides "code for an optimised build alone" "may not see" '\n#ifdef __OPTIMIZE__\nwon *= 2;\n#endif'
hides "a condition that looks like an include guard" "may not see" '\n#ifndef PAY_H\n#define PAY_H\nwon *= 2;\n#endif'
hides "a macro for the prover alone" "sets twice" 'void twice(int *);\n#ifdef __FRAMAC__\n#define twice(x)\n#endif\ntwice(\&won);'
hides "an attribute that the prover passes over" "uses __attribute__" 'int mark __attribute__((cleanup(pay_again)));'
hides "the size of a number of GMP" "uses sizeof" 'if (sizeof(mpq_t) > 8) won *= 2;'
hides "a comment that only the compiler continues" "has a trigraph" 'won *= 2; // ??/\nwon /= 2;'
hides "an assertion that passes for a false claim" "must be a 'check'" \
    'won /= 2; //@ assert false_check_it: won == \\at(won, Pre);'

echo '#define LIMIT 100' >proofs/model/limits.h
edit_code '1i#include <limits.h>'
refused "a header for the prover alone" "proofs/model/limits.h stands in for another header"

edit_code 's|/\* The limit.*|\n#ifdef __OPTIMIZE__\n(void)won;\n#endif|'
assume differs ref/toy/pay.c
check "a file may differ if the soundness page says so" python3 -m tools.prove.gate toy
fresh_toy

# unit NAME LINE...
unit() {
    file=ref/toy/$1.c
    shift
    printf '%s\n' "$@" >"$file"
}
ONE='/*@ assigns \nothing; ensures \result == 1; */'
unit one "$ONE" 'int one(void)' '{' '    return 1;' '}'
unit two '/*@ assigns \nothing; ensures \result == 2; */' 'int one(void);' \
    '/*@ assigns \nothing; ensures \result == 2; */' 'int two(void)' '{' '    return one();' '}'
refused "a caller that promises itself more" "one has another contract in ref/toy/two.c"

unit same '/*@ requires x == 1; assigns \nothing; ensures \result == 1; */' 'int same(int x)' '{' '    return x;' '}'
unit one "$ONE" 'int same(int x);' "$ONE" 'int one(void)' '{' '    return same(2);' '}'
refused "a precondition that no caller sees" "same has another contract in ref/toy/one.c"

unit hen "$ONE" 'int egg(void);' "$ONE" 'int hen(void)' '{' '    return egg();' '}'
unit egg "$ONE" 'int hen(void);' "$ONE" 'int egg(void)' '{' '    return hen();' '}'
refused "two functions that prove each other" "hen calls itself through another function"

mkdir spec/toy
cat >spec/toy/faces.acsl <<'END'
#ifdef SHOW_FACES
/*@ lemma two_faced: \forall integer x; x <= x * x; */
#else
/*@ lemma two_faced: \forall integer x; x * x != 1000000; */
#endif
END
edit_code '1i#include "spec/toy/faces.acsl"'
refused "a lemma that says more where it is used" "two_faced has one meaning in one unit"

for n in 1 2; do
    echo "/*@ logic integer own = $n; */" >"ref/toy/own$n.h"
    unit "own$n" "#include \"ref/toy/own$n.h\""
done
check "units that share no header may each give a name a meaning" python3 -m tools.prove.gate toy
fresh_toy

mkdir spec/toy
for pair in hen:egg egg:hen; do
    printf '%s\n' "#ifndef ${pair%:*}_read" "#define ${pair%:*}_read" "#include \"spec/toy/${pair#*:}.acsl\"" \
        "// SHOW_$(echo "${pair%:*}" | tr '[:lower:]' '[:upper:]')" \
        "/*@ lemma ${pair%:*}: \\forall integer x; x * x != 1000000; */" '#endif' >"spec/toy/${pair%:*}.acsl"
done
refused "two lemmas that prove each other" "is proved from a lemma that is proved from it"

# The theorem is pay, and the driver calls it with all that the rules allow.
with_premise() {
    edit_code '1i/*@ predicate is_win(integer won) = won >= 0; */
s/assigns .nothing;/requires is_win(won); &/'
    RECORD=1 python3 -m tools.prove.gate toy >/dev/null
}
with_premise
edit_code 's/is_win(won); /is_win(won) \&\& won != 63; /'
refused "a premise added to a theorem" "pay no longer states what proofs/toy/headlines.tsv has on record"
with_premise
edit_code 's/won >= 0;/won >= 63;/'
refused "a premise added to a word of a theorem" "pay no longer states"
with_premise
edit_code 's/won >= 0;/won  >=  0; \/\/ of a round\n/; s/return won > 100/return won >= 100/'
check "a new layout, comment or body changes no record" python3 -m tools.prove.gate toy
edit_code 's/won  >=  0;/won >= 63;/'
add_code '/*@ requires won >= 0; assigns \nothing; ensures \result <= 100; */' 'int from_rules(int won)' \
    '{' '    return pay(won);' '}'
export RECORD=1
refused "a premise that the driver cannot meet, even if recorded" "precondition of pay not proved"

done_testing
