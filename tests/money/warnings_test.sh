#!/bin/sh
# Rules that are valid, but seldom meant, open with a warning.
. tests/support/tap.sh

# play KEYS: two safe reveals of four cells, which are worth twice the RTP.
play() {
    echo '{"format":1,"game":"mines","cells":4,"hazards":[1],"support":{"kind":"uniform"},'"$1}" \
        >"$scratch/rules.json"
    run assay mines round --rules "$scratch/rules.json" --hazards 1 --reveal 1,2 --json
}
CAPPED='"rtp":"0.8","stakes":[100],"cap":{"multiple":"1.6","mode":"close"}'

play "$CAPPED"',"settlement":"carry","multiplier_rounding":{"step":"1","mode":"half-up"},
    "wallet":{"start":500,"restore_below":1000,"restore_to":5}'
expect "rounding over the cap and a restore that takes money both warn, and the rules open" status 0 \
    json '.paid == "200"' err "rules.json: cap: at a stake of 100, a round worth the cap of 160 pays 200" \
    err "wallet: a restore lowers a balance of 999 to 5"
for command in "mines par" par "serve mines" "mines simulate --rounds 10"; do
    # shellcheck disable=SC2086 # a list of words
    run assay $command --rules "$scratch/rules.json" </dev/null
    expect "$command warns too" err "cap of 160 pays 200"
done

play "$CAPPED"',"settlement":"carry","multiplier_rounding":{"step":"1","mode":"floor"},
    "wallet":{"restore_below":6,"restore_to":5}'
expect "rounding down and a restore that changes nothing do not" status 0 no-err warning
play "$CAPPED"',"settlement":"ceiling","multiplier_rounding":{"step":"0.1","mode":"ceiling"}'
expect "nor does rounding up to a cap that is on a step" status 0 no-err warning
play '"rtp":"0.8","stakes":{"min":10,"max":100},"cap":{"multiple":"1.5","mode":"clamp"},"settlement":"half-up"'
expect "a stake inside a range can pass a clamp" status 0 err "pays" err "a whole number of units"
play '"rtp":"0.8","stakes":{"min":10,"max":100,"step":2},"cap":{"multiple":"1.5","mode":"clamp"},"settlement":"half-up"'
expect "but not if the step leaves it out" status 0 no-err warning

play '"rtp":99,"stakes":[100],"settlement":"floor"'
expect "an RTP of 99 may be a percentage" status 0 json '.paid == "19800"' \
    err 'this is 9900%; write 0.99 or "99%"'
play '"rtp":"99%","stakes":[100],"settlement":"floor"'
expect "and the advice works" status 0 json '.paid == "198"' no-err warning
echo '{"format":1,"game":"ladder","stakes":[1],"settlement":"floor",
    "modes":[{"name":"easy","steps":2,"safe":"2/3","RTP":98}]}' >"$scratch/ladder.json"
run assay par --rules "$scratch/ladder.json"
expect "a mode's RTP is looked at too" err 'modes: entry 1: rtp: this is 9800%'

run assay serve mines --rules spec/rules/classic-97-cap.json </dev/null
expect "a cap that only takes away gives no warning" status 0 no-err warning

done_testing
