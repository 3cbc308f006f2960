#!/bin/sh
# Usage: z3.sh FILE OPTION...
goal=$1
shift
awk -f "$(dirname "$0")/triggers.awk" "$goal" >"$goal.hinted" && mv "$goal.hinted" "$goal" &&
    exec z3 -smt2 -st auto_config=false smt.mbqi=false "$@" "$goal"
