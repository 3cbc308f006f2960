#!/bin/sh
# The gate passes a sound proof, and fails each kind of empty one.
# shellcheck disable=SC2016
. tests/support/tap.sh
. tests/proofs/toy.sh

HOME=$scratch/home
mkdir "$HOME"
echo 'not a configuration' >"$HOME/.why3.conf"
fresh_toy
run env WHY3CONFIG="$HOME/.why3.conf" python3 -m tools.prove.gate toy
expect "passes a sound proof, whatever the user's Why3 configuration" status 0 out "goals proved"
check "leaves that configuration alone" test "$(cat "$HOME/.why3.conf")" = 'not a configuration'
run env FUNCTION=pay python3 -m tools.prove.gate
expect "proves one function" status 0 out "pay: "
run env FUNCTION=absent python3 -m tools.prove.gate
expect "names a function that is not there" status 2 err "no function 'absent'"

edit_code 's/return won > 100/return won > 101/'
run python3 -m tools.prove.gate toy
expect "an unproved goal fails, with its rule, clause, file and line" status 1 \
    err "ref/toy/pay.c:2: in pay, postcondition not proved: R1_cut" \
    err "rule R1: A payout is cut to 100."
run python3 -m tools.prove.gate toy
expect "and is not remembered as a pass" status 1 no-out "goals proved"
fresh_toy

edit_code 's/assigns .nothing;/requires won > 0 \&\& won < 0; &/'
refused "a contradictory precondition fails its smoke test" "dead code or a contradiction"

add_code '/*@ axiomatic Sly { logic integer f(integer x); axiom sly: f(0) == 1; } */'
run python3 -m tools.prove.gate toy
expect "an unlisted axiom fails" status 1 err "sly is an axiom that proofs/assumptions.toml does not list"
printf '%s\n' '| axiom | `sly` | | |' >proofs/toy/SOUNDNESS.md
run python3 -m tools.prove.gate toy
expect "listing it off the main page fails" status 1 err "move its row" err "has no link"
rm proofs/toy/SOUNDNESS.md
assume axiom sly
check "listing it in both places passes" python3 -m tools.prove.gate toy
sed -i 's/`sly`/`shy`/' proofs/SOUNDNESS.md
run python3 -m tools.prove.gate toy
expect "the page must agree with the list" status 1 err "sly is listed as axiom, but has no such row" \
    err "shy is axiom in proofs/SOUNDNESS.md, but not in"
fresh_toy

edit_code 's|/\* The limit.*|//@ admit small: won < 5;|'
add_code '/*@ admit lemma handy: 1 + 1 == 2; */'
run python3 -m tools.prove.gate toy
expect "an unlisted admit fails" status 1 err "small is admitted" err "handy is an axiom"
fresh_toy

add_code '/*@ assigns \nothing; ensures \result == 1; */' 'int oracle(void);' \
    '/*@ assigns \nothing; ensures \result == 1; */' 'int one(void)' '{' '    return oracle();' '}'
refused "an unlisted bodiless function fails" "oracle has no body that is proved"

add_code 'int bare(void)' '{' '    return 1;' '}'
run python3 -m tools.prove.gate toy
expect "a function with no contract fails" status 1 err "bare has no ensures clause"
assume exception bare
check "unless it is a listed exception" python3 -m tools.prove.gate toy
fresh_toy

add_code '/*@ check lemma false_but_true: \forall integer x; x < x + 1; */'
refused "a false claim that proves fails" "proved a false claim"

add_code '/*@ lemma false_and_used: \forall integer x; x < 5; */'
refused "a false claim that other proofs could lean on fails" "must be a 'check'"

add_code 'int broken('
refused "a file that does not parse fails" "Frama-C stopped"

RECORD=1 python3 -m tools.prove.gate toy >/dev/null
edit_code 's/ensures .result <= 100;//'
refused "a deleted clause fails" "pay has fewer clauses"

echo '| R2 | Another rule. |' >>spec/toy.md
run python3 -m tools.prove.gate toy
expect "a rule with no row fails" status 1 err "R2 has no row"
add_row '| R2 | proved | `ref/toy/gone.c` |'
assume exception gone
run python3 -m tools.prove.gate toy
expect "rows that the build does not bear out fail" status 1 err "R2 is called proved" \
    err "ref/toy/gone.c is named in SOUNDNESS.md" err "gone is a listed exception, but not defined"
fresh_toy

echo 'void mpz_new(int r);' >proofs/model/gmp.h
run python3 -m tools.prove.gate toy
expect "a GMP contract needs a test and an exits clause" status 1 \
    err "mpz_new is trusted, but no tests" err "mpz_new has no 'exits"
fresh_toy

echo 'exit 1' >proofs/toy/other.check.sh
refused "a failed check by another tool fails" "other.check.sh failed"

# A module that is no game, and that the game calls.
mkdir ref/shared proofs/shared
printf '%s\n' '/*@ assigns \nothing; ensures \result == 100; */' 'int limit(void);' >ref/shared/limit.h
printf '%s\n' '#include "ref/shared/limit.h"' 'int limit(void)' '{' '    return 100;' '}' >ref/shared/limit.c
edit_code '1i#include "ref/shared/limit.h"
s/return won > 100/return won > limit()/'
run python3 -m tools.prove.gate toy
expect "a game is proved with the module that it uses" status 0 out "shared: " out "toy: "
run python3 -m tools.prove.gate
check "that module is proved once" test "$(grep -c '^shared: ' "$scratch/stdout")" = 1
echo '| S1 | A rule with no row. |' >spec/shared.md
refused "a game fails with the module that it uses" "toy: it uses shared, which is not proved"

done_testing
