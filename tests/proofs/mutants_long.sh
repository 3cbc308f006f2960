#!/bin/sh
# The mutant runner counts only what the proofs really reject.
. tests/support/tap.sh
. tests/proofs/toy.sh

check "every mutant applies and compiles" python3 -m tools.prove.mutants --check
check "Mines has at least 25" test "$(grep -c '^[MD]' proofs/mines/mutants.tsv)" -ge 25

run env RULE=M8 python3 -m tools.prove.mutants ref/mines
expect "the proofs reject collecting before a reveal" status 0 out "rejected M8 mines_ref_collect"
run env RULE=M3 python3 -m tools.prove.mutants --check ref/mines
expect "RULE chooses mutants" status 0 out "2 mutants"

# mutate RULE OLD NEW
mutate() {
    printf '%s\tref/toy/pay.c\tpay\t%s\t%s\n' "$@" >proofs/toy/mutants.tsv
    run python3 -m tools.prove.mutants toy
}

fresh_toy
mutate R1 '> 100' '> 101'
expect "a fault is rejected, by a named goal" status 0 out "(ensures_" out "reject 1 of 1"
mutate R1 '> 100' '>= 100'
expect "a survivor fails the run" status 1 err "SURVIVED"
mutate R1 '> 100' '> > 100'
expect "a mutant that does not compile does not count" status 1 err "does not compile"
mutate R1 '> 100' '> _Generic(won, int: 101)'
expect "nor one that Frama-C cannot parse" status 1 err "gave no verdict"
# A prover that ends at its CPU limit, or crashes, on the goals of the mutant.
mkdir "$scratch/bin"
for signal in XCPU SEGV; do
    cat >"$scratch/bin/z3" <<END
#!/bin/sh
[ "\$1" != --version ] || exec $(command -v z3) --version
goal=\$(cat)
case \$goal in *7919* | *7920*) kill -$signal \$\$ ;; esac
printf '%s\n' "\$goal" | $(command -v z3) "\$@"
END
    chmod +x "$scratch/bin/z3"
    PATH=$scratch/bin:$PATH mutate R1 '> 100' '> 7919'
    expect "nor one whose prover ends on SIG$signal" status 1 err "gave no verdict" no-out rejected
    PATH=${PATH#"$scratch/bin:"}
done
mutate R1 inclusive exclusive
expect "nor one that changes no code" status 1 err "changes no code"
mutate R1 100 101
expect "the old text must be unique" status 1 err "exactly once"
mutate R2 '> 100' '> 101'
expect "each proved rule needs a mutant" status 1 err "no mutant for R1"
edit_code 's/return won > 100/return won > 102/'
mutate R1 '> 102' '> 101'
expect "the function must prove before it is changed" status 1 err "does not prove even unchanged"

done_testing
