# shellcheck shell=sh
# For tests of the samples that have house rules. A SAMPLE is a path like houses/browser.mjs.
export PYTHONDONTWRITEBYTECODE=1

rules_of() {
    echo "fuzz/samples/${1%.*}.json"
}

# What a studio would write before it has heard of house rules. A pay table, a cap and a way of
# rounding stay: a build that departs from those pays the wrong money.
plain_rules_of() {
    jq 'del(.round, .max_picks, .min_multiplier, .stakes.step, .wallet)
        | .stakes.max //= 10000
        | .settlement |= if . == "none" then "floor" else . end' "$(rules_of "$1")"
}

# compare_quickly COMMAND RULES [OPTION...]
# shellcheck disable=SC2154 # tap.sh sets scratch
compare_quickly() {
    build=$1 rules=$2
    shift 2
    run assay compare mines --exec "$build" --rules "$rules" --quick --seed "${SEED:-1}" \
        --findings "$scratch/findings" --json "$@"
}
