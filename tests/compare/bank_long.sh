#!/bin/sh
# A slice of the bank of faulty builds, and the verdicts of its runner.
. tests/support/tap.sh

bank() {
    run python3 -B fuzz/bank/bank.py --jobs 1 "$@"
}

bank --every 20
expect "compare catches one fault in twenty of the bank" status 0 out "PASS: 4 of 4"

# small_bank EVERY_BUILD EDITS...: a bank on the classic sample, with a fault for each list of edits.
small_bank() {
    echo "every_build = [$1]"
    shift
    echo 'houses.classic = {sample = "houses/classic.mjs", rules = "spec/rules/classic-99.json"}'
    printf '[[faults]]\nkind = "test"\nname = "fault"\nedits = [%s]\n' "$@"
} >"$scratch/bank.toml"

small_bank '' '["no such text", ""]' '["class Classic", "class class"]' \
    '["Classic 5x5", "Another game"]'
bank --bank "$scratch/bank.toml"
expect "a build that cannot be patched, started or loaded is no catch" status 2 \
    out "occurs 0 times" out "misbehaves" out "refuses its rules" out "0 of 3 caught"
small_bank '["rtpPercent = 99n", "rtpPercent = 98n"]' ''
bank --bank "$scratch/bank.toml"
expect "the build must pass before it is patched" status 2 err "fails with no fault planted"
bank --only "no such fault"
expect "choosing no fault is an error" status 2 err "no fault's kind or name"

# Stands in for assay: a word in the build says which runs find what.
cat >"$scratch/assay" <<'END'
#!/bin/sh
word=$(grep -o 'seen-by-[a-z]*' "${4#node }")
case "$word $*" in
seen-by-full*--quick | " "*) echo '{"findings": []}' && exit 0 ;;
seen-by-display*) echo '{"findings": [{"severity": "display", "kind": "value"}]}' ;;
*) echo '{"findings": [{"severity": "underpays", "kind": "payout"}]}' ;;
esac
exit 1
END
chmod +x "$scratch/assay"
bank --assay "$scratch/assay"
expect "every fault of the bank can be planted" status 1 out MISSED no-out ERROR

quick='["Classic 5x5", "seen-by-quick"]'
full='["Classic 5x5", "seen-by-full"]'
judged() {
    small_bank '' "$@"
    bank --bank "$scratch/bank.toml" --assay "$scratch/assay"
}
judged "$quick" "$quick" "$quick" "$quick" "$full"
expect "80% by --quick is enough" status 0 out "PASS: 5 of 5"
judged "$quick" "$quick" "$quick" "$full"
expect "75% is not" status 1 out "3 by --quick (75%)"
judged "$quick" "$quick" "$quick" "$quick" ''
expect "one miss fails the bank" status 1 out MISSED out "4 of 5 caught"
judged '["Classic 5x5", "seen-by-display"]'
expect "a lesser finding is a miss" status 1 out "MISSED  display"
echo 'severity = "display"' >>"$scratch/bank.toml"
bank --bank "$scratch/bank.toml" --assay "$scratch/assay"
expect "unless the fault names that severity" status 0 out "PASS: 1 of 1"

done_testing
