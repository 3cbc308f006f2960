#!/bin/sh
# run.sh FOLDER: runs the fuzzer that `make fuzz-adapter` built there, and says what it found.
set -u
. tools/campaign/targets.sh
: "${TIME:=60}" "${FINDINGS:=findings}"
whole_number TIME "$TIME"
whole_number SEED "${SEED:-1}"
work=$1
export ASSAY_FUZZ_FINDINGS="$FINDINGS"
[ -z "${RULES:-}" ] || export ASSAY_FUZZ_RULES="$RULES"

# A crash saves nothing by itself, so its input is played again with a journal.
save_crash() {
    [ -f "$work/input" ] || return 0
    rm -f "$work/journal.json"
    ASSAY_FUZZ_FINDINGS=$work ASSAY_FUZZ_JOURNAL=1 "$work/fuzzer" -timeout=10 \
        -exact_artifact_path=/dev/null "$work/input" >/dev/null 2>&1
    saved=$FINDINGS/mines-crash-$(sha256sum <"$work/input" | cut -c 1-8).json
    mkdir -p "$FINDINGS" && jq --arg error "$1" '.error = $error' "$work/journal.json" >"$work/finding" &&
        mv "$work/finding" "$saved" && echo "Saved as $saved"
}

mkdir -p "$work/corpus"
rm -f "$work/input" "$work/counts"
echo "Fuzzing the build for $TIME s."
# shellcheck disable=SC2046 # a list of flags
ASSAY_FUZZ_COUNTS=$work/counts "$work/fuzzer" $(target_flags mines_generated) -timeout=10 \
    -seed="${SEED:-0}" -max_total_time="$TIME" -artifact_prefix="$work/" \
    -exact_artifact_path="$work/input" "$work/corpus" >"$work/log" 2>&1
status=$?
failure=$(failure_in "$work/log")

case $status:$failure in
0:) ;;
*:DIVERGENCE*)
    sed -n '/^DIVERGENCE/,/^==[0-9]*==/p' "$work/log" | sed '$d'
    exit 1
    ;;
*:)
    tail -n 20 "$work/log" >&2
    exit 2
    ;;
*)
    sed -n '/ERROR: \|runtime error: /,/^SUMMARY/p' "$work/log"
    save_crash "$failure"
    exit 1
    ;;
esac

if grep -qx 'played 0' "$work/counts"; then
    echo "Nothing was compared: the build played none of the rules. Name its own with RULES=file." >&2
    exit 1
fi
awk '$1 == "event" && $4 == 0 && $2 !~ /^exact_fallback|^reset_refused|^house_/ { missed = missed " " $2 }
     { count[$1] = $2 }
     END {
         print "The build agrees with the reference on " count["commands"] " commands, in " \
             count["played"] " games. It refused the rules of " count["refused"] " more."
         if (missed) print "Never reached:" missed
     }' "$work/counts" | fold -s -w 100
