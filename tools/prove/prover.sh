#!/bin/sh
# Usage, by Why3: prover.sh PROVER TIMEOUT STEPS FILE
prover=$1 steps=$3 goal=$4
# WP has one step limit for all goals, but gives smoke tests a timeout of their own.
[ "$2" != 3599 ] || steps=300000
[ "$prover" != cvc5 ] || exec cvc5 --lang=smt2 --force-logic=ALL --rlimit="$steps" "$goal"

# Z3's older solver is the quicker on linear goals, and weak on products.
case $prover in *-simplex) solver=smt.arith.solver=2 ;; *) solver= ;; esac
# Model-based instantiation is off, as it stalls Z3 on easy goals.
awk -f "${0%/*}/triggers.awk" "$goal" |
    z3 -smt2 -st auto_config=false smt.mbqi=false $solver rlimit="$steps" -in
