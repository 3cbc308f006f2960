#!/bin/sh
# How fast the engine is checked, and that a simulation's memory does not grow with its rounds.
# Prints a Markdown table. Times are CPU seconds.
# needs: build/release/fuzz/mines/sweep build/fuzz/bin/mines_published build/fuzz/bin/mines_generated
set -eu

. tests/bench/measure.sh
runs=500

echo '| Work | Measured |'
echo '|---|---|'
measure build/release/fuzz/mines/sweep
echo "| The full sweep, both sides | $seconds s |"

for target in mines_published mines_generated; do
    measure "build/fuzz/bin/$target" -runs=$runs -seed=1 -artifact_prefix="$work/"
    rate=$(awk -v runs=$runs -v seconds="$seconds" 'BEGIN { printf "%.0f", runs / seconds }')
    echo "| Fuzzing \`$target\` under ASan and UBSan, first $runs runs | $rate runs a second |"
done

for rounds in 1e6 1e10; do
    measure build/assay mines simulate --policy first-4 --rounds $rounds --threads 2 --seed 1
    echo "| \`simulate\`, $rounds rounds on two threads | $seconds s, $kilobytes KiB at the peak |"
done
