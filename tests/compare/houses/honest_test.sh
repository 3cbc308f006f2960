#!/bin/sh
# An honest build passes under its rules. Under plain rules it draws only house rules, and passes
# once they are added.
. tests/support/tap.sh
. tests/compare/houses/houses.sh

passes='.verdict == "pass" and .steps > 1000'
for sample in houses/browser.mjs houses/database.mjs houses/limitless.mjs houses/minimum.mjs \
    houses/unrounded.mjs houses/unusual.mjs python/linear.py; do
    case $sample in
    *.py) command="python3 fuzz/samples/$sample" ;;
    *) command="node fuzz/samples/$sample" ;;
    esac
    compare_quickly "$command" "$(rules_of $sample)"
    expect "$sample passes under its rules" status 0 json "$passes"

    plain_rules_of $sample >"$scratch/plain.json"
    compare_quickly "$command" "$scratch/plain.json"
    expect "$sample draws only house rules under plain rules, each once" status 1 \
        json '[.findings[].severity] | unique == ["house-rule"]' \
        json '[.findings[].suggested_rules | paths(type != "object")] | sort == unique'

    jq --slurpfile report "$scratch/stdout" \
        'reduce ($report[0].findings[].suggested_rules // {}) as $keys (.; . * $keys)
        | del(.. | nulls)' "$scratch/plain.json" >"$scratch/suggested.json"
    # The last run has already played on under these keys, so a short one is enough.
    compare_quickly "$command" "$scratch/suggested.json" --steps 20000
    expect "$sample passes under the suggested rules" status 0 json "$passes"
done

jq 'del(.cap) | .settlement = "floor"' "$(rules_of houses/unusual.mjs)" >"$scratch/misstated.json"
compare_quickly 'node fuzz/samples/houses/unusual.mjs' "$scratch/misstated.json"
expect "a rounding or a cap that the rules do not state is a money finding" status 1 \
    json '[.findings[] | [.severity, .kind]]
        == [["overpays", "other-rounding"], ["underpays", "other-cap"]]'

run assay compare mines --payouts --rules fuzz/samples/python/payouts.json --json \
    --exec 'python3 fuzz/samples/python/payouts.py' --findings "$scratch/findings"
expect "the payout function is right at 100 stakes in 300 cells" status 0 \
    json '.payouts | .compared == 30000 and .low == 0 and .high == 0'
compare_quickly 'node fuzz/samples/houses/browser.mjs' spec/rules/classic-99.json
expect "a house refuses another game" status 1 json '.rules[0].refused'

done_testing
