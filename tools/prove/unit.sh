#!/bin/sh
# Usage: unit.sh prove|smoke UNIT [FUNCTION]
# Runs WP on one unit, unless it has passed with these very inputs. Exits 1 on a goal that is not
# proved, and 2 when Frama-C cannot read the unit. Leaves its log, the status of each clause and the
# program as Frama-C saw it in the unit's folder.
set -eu
# shellcheck source=tools/prove/common.sh
. tools/prove/common.sh
mode=$1 unit=$2 only=${3:-}
out=$(unit_folder "$unit")/$mode${only:+-$only}
mkdir -p "$out"

game=$(echo "$unit" | cut -d/ -f2)
preprocess="-I. -Iproofs/model"
if [ -f "proofs/model/gmp_$game.h" ]; then
    preprocess="$preprocess -DGMP_GAME_MODEL=\\<gmp_$game.h\\>"
fi

source=$unit
case $unit in *.acsl)
    source=$out/logic.c
    printf '#define %s\n#include "%s"\n' "$(show_macro "$unit")" "$unit" >"$source"
    ;;
esac

inputs=$(eval "gcc -D__FRAMAC__ $preprocess -MM \"\$source\"") || exit 2
inputs=$(echo "$inputs" | tr ' ' '\n' | grep -E '\.(c|h|acsl)$' | grep -vxF "$out/logic.c")

lemmas_in() {
    sed -n 's/^[ @/*]*\(check \)\{0,1\}lemma \([A-Za-z0-9_]*\).*/\2/p' "$@"
}

# shellcheck disable=SC2046,SC2086
skipped=$(lemmas_in /dev/null $(hiding_logic $(echo "$inputs" | grep '\.acsl$' | grep -vxF "$unit")) |
    sed 's/^/-/' | paste -sd, -)
exceptions=$(listed exception all "$game" | while read -r name; do
    if grep -q "^[a-z].*[ *]$name(" "$unit"; then echo "$name"; fi
done | paste -sd, -)

# A unit may choose its provers and splitting, in a line "// wp: OPTIONS", and nothing else.
options=$(sed -n 's|^// wp: ||p' "$unit")
if echo "$options" | grep -Evq '^( ?(-wp-split|-wp-steps [0-9]+|-wp-prover [a-z0-9,]+))*$'; then
    die "$unit: '// wp:' takes only -wp-split, -wp-steps and -wp-prover"
fi

# shellcheck disable=SC2086
key=$({
    echo "$TOOLS $mode $only $exceptions"
    sha256sum $inputs tools/prove/common.sh tools/prove/unit.sh tools/prove/z3.sh tools/prove/*.awk
} | digest)
if [ "$(cat "$out/passed" 2>/dev/null)" = "$key" ]; then exit 0; fi
rm -rf "$out/passed" "$out/clauses.tsv" "$out/program.c" "$out/script"

# "lemma NAME: by_induction: \forall ... n ..." is proved by WP's induction tactic on n, from 0.
write_scripts() {
    mkdir -p "$out/script"
    by="[{\"prover\": \"Z3:$Z3_VERSION\", \"verdict\": \"valid\"}]"
    # shellcheck disable=SC2086
    for lemma in $(grep -h ': by_induction:' $inputs | lemmas_in); do
        cat >"$out/script/lemma_${lemma}_by_induction.json" <<EOF
[{"header": "Induction", "tactic": "Wp.induction",
  "params": {"base": {"select": "kint", "val": "0"}},
  "select": {"select": "inside-goal", "occur": 0, "target": "n_0", "pattern": "\$n"},
  "children": {"Base": $by, "Induction (sup)": $by, "Induction (inf)": $by}}]
EOF
    done
}

if [ "$mode" = prove ]; then
    write_scripts
    case $options in *-wp-prover*) ;; *) options="$options -wp-prover z3" ;; esac
    # shellcheck disable=SC2086
    set -- -wp-prover script -wp-steps "$STEPS" $options ${skipped:+"-wp-prop=$skipped"}
else
    others=-@lemma,-@requires,-@assigns,-@ensures,-@exits,-@assert,-@check,-@invariant,-@variant
    others=$others,-@terminates,-@decreases,-@complete_behaviors,-@disjoint_behaviors
    set -- -wp-prover z3 -wp-steps "$SMOKE_STEPS" -wp-smoke-tests -wp-no-smoke-dead-code \
        -wp-prop="$others"
fi

# Without a terminates clause a function gets `terminates \true`, which is then proved.
frama-c -c11 -machdep x86_64 -cpp-extra-args="$preprocess" "$source" \
    -warn-unsigned-overflow -warn-unsigned-downcast -warn-signed-downcast \
    -wp -wp-rte -wp-definitions-terminate -wp-declarations-terminate \
    -wp-warn-key pedantic-assigns=inactive -wp-session "$out" -wp-par "${WP_PAR:-1}" \
    -wp-cache update -wp-cache-dir "$GOAL_CACHE" \
    -wp-timeout "$TIMEOUT" -wp-smoke-timeout "$TIMEOUT" \
    ${only:+-wp-fct "$only"} ${exceptions:+-wp-skip-fct "$exceptions"} "$@" \
    -then -report-csv "$out/clauses.tsv" -print -ocode "$out/program.c" >"$out/log" 2>&1 || {
    echo "$unit: Frama-C stopped" >&2
    grep -v -e '^\[rte' -e 'Missing terminates' "$out/log" | tail -n 20 >&2
    exit 2
}

# Frama-C exits 0 whatever WP concludes, so the verdict is read from what it wrote.
awk -v unit="$unit" -v mode="$mode" -v counts="$out/count" -v rules="spec/$game.md" \
    -f tools/prove/verdict.awk "$out/log" "$out/clauses.tsv" >&2
echo "$key" >"$out/passed"
