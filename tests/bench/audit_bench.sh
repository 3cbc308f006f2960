#!/bin/sh
# Audits of the classic game at 1 and 10 million rounds, beside awk adding up one column.
# Then beside the first release, which checks neither luck nor ids. Prints Markdown tables.
# Times are CPU seconds.
# shellcheck disable=SC2016 # awk programs
set -eu
. tests/bench/baseline.sh

# log FORMAT ROUNDS: honest rounds of one pick. Those of "CSV, new seeds" each have a commitment.
log() {
    awk -v format="$1" -v rounds="$2" 'BEGIN {
        row = "{\"round\":%d,\"hazards\":3,\"stake\":1,\"revealed\":[%d],\"layout\":[%d,%d,%d],\"paid\":%.2f,\"balance\":%.2f}\n"
        if (format ~ /CSV/) {
            print "round,hazards,stake,revealed,layout,paid,balance" (format ~ /seeds/ ? ",commitment,client_seed,nonce" : "")
            row = "%d,3,1,%d,%d %d %d,%.2f,%.2f" (format ~ /seeds/ ? ",%064d,x,0\n" : "\n")
        }
        for (round = 1; round <= rounds; round++) {
            a = int(25 * rand())
            do b = int(25 * rand()); while (b == a)
            do c = int(25 * rand()); while (c == a || c == b)
            pick = round % 25
            paid = pick == a || pick == b || pick == c ? 0 : 113
            cents += paid - 100
            printf row, round, pick, a, b, c, paid / 100, 1000000 + cents / 100, round
        } }'
}

echo '| Log | Rounds | Rounds a second | Time beside awk | Peak memory |'
echo '|---|---|---|---|---|'
for format in CSV 'JSON Lines' 'CSV, new seeds'; do
    for rounds in 1000000 10000000; do
        log "$format" $rounds >"$work/log"
        measure awk -F, '{ sum += $6 } END { print sum }' "$work/log"
        awk_seconds=$seconds
        measure build/assay mines audit "$work/log" --rules spec/rules/classic-99.json --balance 1000000
        echo "$rounds $seconds $awk_seconds $kilobytes" | awk -v format="$format" \
            '{ printf "| %s | %d million | %.2g | %.1f× | %.1f MiB |\n", format, $1 / 1e6, $1 / $2, $2 / $3, $4 / 1024 }'
    done
done

# audit ROOT
audit() {
    amount=1000000
    measure "$1/build/assay" mines audit "$work/log" --rules spec/rules/classic-99.json --balance 1000000
}

# audit_published ROOT
audit_published() {
    amount=500000
    measure "$1/build/assay" mines audit "$work/log"
}

echo
need_baseline build/assay
ratio_heading
for format in CSV 'JSON Lines' 'CSV, new seeds'; do
    log "$format" 1000000 >"$work/log"
    ratio_row "Rounds of \`mines audit\`, $format" 4 audit
done
node tests/audit/log.mjs 500000 >"$work/log"
ratio_row "Rounds of \`mines audit\`, the published game" 4 audit_published
