#!/bin/sh
# Usage: z3.sh OPTION... FILE
# Model-based instantiation is off, as it stalls Z3 on easy goals.
for goal; do :; done
awk -f "${0%/*}/triggers.awk" "$goal" >"$goal.hinted" && mv "$goal.hinted" "$goal" &&
    exec z3 -smt2 -st auto_config=false smt.mbqi=false "$@"
