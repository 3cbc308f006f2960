#!/bin/sh
# Audits of the classic game at 1 and 10 million rounds, beside awk adding up one column.
# Prints a Markdown table. Times are CPU seconds.
# shellcheck disable=SC2016 # awk programs
set -eu
. tests/bench/measure.sh

# log FORMAT ROUNDS: eight wins to each loss, so that the balance wanders.
log() {
    awk -v format="$1" -v rounds="$2" 'BEGIN {
        row = "{\"round\":%d,\"hazards\":3,\"stake\":1,\"revealed\":[%d],\"layout\":[0,1,2],\"paid\":%.2f,\"balance\":%.2f}\n"
        if (format == "CSV") {
            print "round,hazards,stake,revealed,layout,paid,balance"
            row = "%d,3,1,%d,0 1 2,%.2f,%.2f\n"
        }
        for (round = 1; round <= rounds; round++) {
            paid = round % 9 ? 113 : 0
            cents += paid - 100
            printf row, round, paid ? 3 + round % 22 : 0, paid / 100, 1000 + cents / 100
        } }'
}

echo '| Log | Rounds | Rounds a second | Time beside awk | Peak memory |'
echo '|---|---|---|---|---|'
for format in CSV 'JSON Lines'; do
    for rounds in 1000000 10000000; do
        log "$format" $rounds >"$work/log"
        measure awk -F, '{ sum += $6 } END { print sum }' "$work/log"
        awk_seconds=$seconds
        measure build/assay mines audit "$work/log" --rules spec/rules/classic-99.json
        echo "$rounds $seconds $awk_seconds $kilobytes" | awk -v format="$format" \
            '{ printf "| %s | %d million | %.2g | %.1f× | %.1f MiB |\n", format, $1 / 1e6, $1 / $2, $2 / $3, $4 / 1024 }'
    done
done
