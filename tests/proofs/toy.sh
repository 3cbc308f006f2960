# shellcheck shell=sh disable=SC2154,SC2016
# A project with one tiny game, under the real gate. Source it after tests/support/tap.sh.

unset FUNCTION UNIT RECORD RULE SAMPLE PROOF_WORK PROOF_CACHE
export JOBS=1 PYTHONPATH="$root"
toy=$scratch/toy

# Puts the project back as it passes. What has been proved stays cached.
fresh_toy() {
    cd "$root" || exit 1
    rm -rf "$toy/ref" "$toy/proofs" "$toy/spec" "$toy/tests"
    mkdir -p "$toy/ref/toy" "$toy/proofs/toy" "$toy/proofs/model" "$toy/spec" "$toy/tests"
    cd "$toy" || exit 1
    : >proofs/model/gmp.h
    echo '| R1 | A payout is cut to 100. |' >spec/toy.md
    printf '%s\n' '<!-- game: toy -->' '| R1 | proved | `ref/toy/pay.c` |' >proofs/SOUNDNESS.md
    cat >ref/toy/pay.c <<'END'
/*@ assigns \nothing;
    ensures R1_cut: \result == (won > 100 ? 100 : won);
    ensures \result <= 100;
    behavior small: assumes won <= 100; ensures \result == won;
    behavior large: assumes won > 100; ensures \result == 100;
    complete behaviors; disjoint behaviors; */
int pay(int won)
{
    /* The limit is inclusive. */
    return won > 100 ? 100 : won;
}
END
}

add_code() {
    printf '%s\n' "$@" >>ref/toy/pay.c
}

add_row() {
    printf '%s\n' "$@" >>proofs/SOUNDNESS.md
}

# assume KIND NAME
assume() {
    printf '[toy]\n%s = ["%s"]\n' "$1" "$2" >proofs/assumptions.toml
    add_row "| $1 | \`$2\` | | |"
}

edit_code() {
    sed "$1" ref/toy/pay.c >"$scratch/edited" && mv "$scratch/edited" ref/toy/pay.c
}

# refused NAME TEXT: the gate fails and says TEXT. Then the project is put back.
refused() {
    run python3 -m tools.prove.gate toy
    expect "$1" status 1 err "$2" err "toy: FAILED"
    fresh_toy
}
