#!/bin/sh
# Every target's committed corpus, under the sanitizers.
# needs: fuzz-programs
. tests/support/tap.sh
unset ASAN_OPTIONS

# replay TARGET CORPUS
replay() {
    inputs=$(find "$2" -type f | wc -l)
    [ "$inputs" -gt 0 ] || { echo "put an input in $2"; return 1; }
    find "$2" -type f -exec "build/fuzz/bin/$1" {} + 2>"$scratch/log" ||
        { grep -vE '^(Running|Executed|INFO)' "$scratch/log"; return 1; }
    [ "$(grep -c '^Executed ' "$scratch/log")" -eq "$inputs" ]
}

for source in fuzz/*/targets/*_fuzz.c; do
    target=$(basename "$source" _fuzz.c)
    check "the corpus of $target replays cleanly" replay "$target" "${source%/*}/corpus/$target"
done

# So `make verify` owes none of them to luck.
run env ASSAY_FUZZ_COUNTS="$scratch/counts" build/fuzz/bin/mines_generated -runs=0 \
    fuzz/mines/targets/corpus/mines_generated
run awk '$1 == "event" { print ($4 > 0 ? "reached" : "missed"), $2 }' "$scratch/counts"
expect "the corpus of mines_generated reaches every boundary event" out reached no-out missed

done_testing
