#!/bin/sh
# assay par on lookup tables of 1 and 10 million rows, beside awk working out the RTP in doubles.
# Prints a Markdown table. Times are CPU seconds.
# shellcheck disable=SC2016 # awk programs
set -eu
. tests/bench/measure.sh

echo '{"modes": [{"name": "base", "cost": 1.0, "weights": "base.csv"}]}' >"$work/index.json"
echo '| Rows | Time beside awk | Peak memory |'
echo '|---|---|---|'
for rows in 1000000 10000000; do
    awk -v rows=$rows 'BEGIN { for (id = 1; id <= rows; id++)
        printf "%d,%.0f,%d\n", id, int(rand() * 2e11), rand() < 0.6 ? 0 : 10 * int(7 / (rand() + 1e-4)) }' \
        >"$work/base.csv"
    measure awk -F, '{ weight += $2; paid += $2 * $3 } END { print paid / weight }' "$work/base.csv"
    awk_seconds=$seconds
    measure build/assay par --rules "$work/index.json"
    echo "$rows $seconds $awk_seconds $kilobytes" |
        awk '{ printf "| %d million | %.1f× | %.1f MiB |\n", $1 / 1e6, $2 / $3, $4 / 1024 }'
done
