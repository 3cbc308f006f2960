# shellcheck shell=sh
# What the gate's scripts share. They all run from the top of the tree.

LC_ALL=C
export LC_ALL

# Steps decide a verdict. Z3 does not count them in parts of its non-linear arithmetic, so a limit on
# CPU time, which a busy machine does not use up, ends a prover that has hung. That is no verdict.
CPU_SECONDS=${CPU_SECONDS:-60}
STEPS=10000000
SMOKE_STEPS=300000
export TIMEOUT=3600
work=${PROOF_WORK:-build/prove}

die() {
    echo "prove: $*" >&2
    exit 2
}

digest() {
    sha256sum | cut -c1-32
}

# Every folder of ref/ is a game, except the arithmetic that games share.
all_games() {
    for folder in ref/*/; do
        [ "$folder" = ref/exact/ ] || basename "$folder"
    done
}

require_game() {
    all_games | grep -qxF "$1" || die "no game '$1'; there are: $(all_games | paste -sd' ' -)"
}

# A logic file that can hide its definitions is a unit of its own, where its lemmas are proved.
show_macro() {
    echo "SHOW_$(basename "$1" .acsl | tr 'a-z-' 'A-Z_')"
}

hiding_logic() {
    for logic in "$@"; do
        if [ -f "$logic" ] && grep -qw "$(show_macro "$logic")" "$logic"; then echo "$logic"; fi
    done
}

# A unit is one run of Frama-C.
units_of() {
    find "ref/$1" "proofs/$1" -name '*.c' | sort |
        LEFT_OUT=$(listed unproved "$1") awk 'BEGIN { split(ENVIRON["LEFT_OUT"], folders, "\n") }
            { for (i in folders) if (index($0, folders[i]) == 1) next; print }'
    hiding_logic "spec/$1"/*.acsl
    if grep -rqs -e ref/exact/ -e spec/exact.acsl "ref/$1" "proofs/$1" "spec/$1"; then
        find ref/exact -name '*.c' | sort
        hiding_logic spec/*.acsl
    fi
}

unit_folder() {
    echo "$work/units/$(echo "$1" | tr / -)"
}

# rows_of FILE...: their table rows, as "game<TAB>first cell<TAB>second cell<TAB>whole row".
rows_of() {
    awk -F'|' '
        function trim(text) { gsub(/^ +| +$/, "", text); return text }
        FNR == 1 { game = split(FILENAME, part, "/") == 3 ? part[2] : "all" }
        /^<!-- game: [a-z]+ -->/ { split($0, word, " "); game = word[3] }
        /^\|/ { print game "\t" trim($2) "\t" trim($3) "\t" $0 }' "$@"
}

# A game's table of rules may stand in proofs/GAME/SOUNDNESS.md. Its assumptions may not.
game_rows() {
    for page in proofs/SOUNDNESS.md "proofs/$1/SOUNDNESS.md"; do
        [ ! -f "$page" ] || rows_of "$page"
    done | awk -F'\t' -v game="$1" '$1 == game'
}

proved_rules() {
    game_rows "$1" | awk -F'\t' '$2 ~ /^[A-Z][0-9]+$/ && $3 ~ /proved/ && $3 !~ /not proved/ { print $2 }'
}

# listed KIND SECTION...: the names that proofs/SOUNDNESS.md gives as axiom, admit, trusted,
# exception or unproved (a whole folder). A section is a game, or "all".
listed() {
    rows_of proofs/SOUNDNESS.md | awk -F'\t' -v kind="$1" -v sections=" $* " '
        $2 == kind && index(sections, " " $1 " ") {
            count = split($3, part, "`")
            for (i = 2; i < count; i += 2) print part[i]
        }' | sort -u
}

# Writes a Why3 configuration of our own, so the user's is neither read nor changed. A prover needs
# a shortcut to be named in -wp-prover. cvc5 borrows CVC4's driver. Both lose the non-linear axioms
# that they have built in, and a redundant one on separation that matches cubically often.
# Z3 loses model-based instantiation, which stalls it on easy goals.
configure_provers() {
    for tool in frama-c why3 z3 cvc5 gcc prlimit; do
        command -v "$tool" >/dev/null || die "$tool is missing; 'make verify' installs it"
    done
    mkdir -p "$work"
    here=$(cd "$work" && pwd)
    drivers=$(why3 --print-datadir)/drivers
    for driver in z3_471 cvc4_17; do
        cat >"$work/$driver.$$" <<EOF
import "$drivers/$driver.drv"
timeout "^timeout"
theory int.Int remove prop CompatOrderMult end
theory real.Real remove allprops end
theory frama_c_wp.memory.Memory remove prop separated_1 end
EOF
        mv "$work/$driver.$$" "$work/$driver.drv"
    done
    Z3_VERSION=$(z3 --version | cut -d' ' -f3)
    cvc5_version=$(cvc5 --version | sed -n '1s/.*version \([0-9.]*\).*/\1/p')
    limit="prlimit --core=0 --cpu=$CPU_SECONDS"
    z3="$PWD/tools/prove/z3.sh %f"
    cvc5="cvc5 --lang=smt2 --force-logic=ALL"
    cat >"$work/why3.$$" <<EOF
[main]
magic = 14
memlimit = 2000

[prover]
name = "Z3"
shortcut = "z3"
version = "$Z3_VERSION"
driver = "$here/z3_471.drv"
command = "$limit $z3 -T:%t"
command_steps = "$limit $z3 rlimit=%S"

[prover]
name = "CVC5"
shortcut = "cvc5"
version = "$cvc5_version"
driver = "$here/cvc4_17.drv"
command = "$limit $cvc5 --tlimit=%t000 %f"
command_steps = "$limit $cvc5 --rlimit=%S %f"
EOF
    mv "$work/why3.$$" "$work/why3.conf"
    WHY3CONFIG=$here/why3.conf
    TOOLS="Frama-C $(frama-c -version), $(why3 --version), Z3 $Z3_VERSION, cvc5 $cvc5_version"
    GOAL_CACHE=$here/goals-$(echo "$TOOLS $STEPS $SMOKE_STEPS" |
        cat - "$work"/*.drv "$WHY3CONFIG" tools/prove/z3.sh tools/prove/triggers.awk | digest)
    export WHY3CONFIG TOOLS GOAL_CACHE Z3_VERSION
}
