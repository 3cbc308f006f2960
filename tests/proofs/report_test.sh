#!/bin/sh
# The report for a lab says what this run proved, and no more.
# shellcheck disable=SC2016
. tests/support/tap.sh
. tests/proofs/toy.sh

# report STATUS NAME JQ
report() {
    python3 -m tools.prove.report >/dev/null 2>&1
    status=$?
    run cat build/proof-report.json
    expect "$2" json "$status == $1 and ($3)"
}
RULE='.modules[0].rules[0]'

fresh_toy
edit_code 's/ensures .result == 100;/ensures R2_top: \\result == 100;/'
echo '| R2 | A <script>alert(1)</script> is `text`. |' >>spec/toy.md
add_row '| R2 | tested | |' '| assumed | The sun rises | It has so far | Waiting |'
add_code '/*@ lemma R1_square: \forall integer x; x <= x * x;' \
    '    logic integer sum(integer n) = n <= 0 ? 0 : n + sum(n - 1); */'
git init -q . && echo build >.gitignore && git add . &&
    git -c user.name=t -c user.email=t@example.org commit -qm toy
report 0 "it gives each rule, its clauses, the assumptions, the tools and the commit" "
    .passed and .commit == \"$(git rev-parse HEAD)\" and .has_uncommitted_changes == false and
    .tools.Z3 == \"$(z3 --version | cut -d ' ' -f 3)\" and
    .sources_sha256[\"ref/toy/pay.c\"] == \"$(sha256sum <ref/toy/pay.c | cut -c 1-64)\" and
    ($RULE | .text == \"A payout is cut to 100.\" and .status == \"proved\") and
    [$RULE.clauses[] | [.name, .place, .status]] ==
        [[\"R1_cut\", \"ref/toy/pay.c:2\", \"proved\"], [\"R1_square\", \"ref/toy/pay.c:12\", \"proved\"]] and
    .modules[0].rules[1].status == \"no proof claimed\" and .modules[0].recursive_definitions == [\"sum\"] and
    .modules[0].rules[1].clauses[0].given == [\"behavior large: assumes won > 100\"] and
    (.assumptions[0] | .what == \"The sun rises\" and .checked_by == \"Waiting\")"
run cat build/proof-report.html
expect "the page says the same, and keeps text as text" out PASS out R1_cut out "The sun rises" \
    out "$(git rev-parse HEAD)" out "&lt;script&gt;" no-out "<script"

edit_code 's/return won > 100/return won > 101/'
report 1 "a failed clause is shown, and nothing beside it is called proved" "
    (.passed | not) and .has_uncommitted_changes and $RULE.status == \"not proved\" and
    [$RULE.clauses[].status] == [\"not proved\", \"rests on what is not proved\"]"
run cat build/proof-report.html
expect "the page fails too" out FAIL no-out PASS out "with uncommitted changes"

rm -rf .git
fresh_toy
add_code '/*@ admit lemma handy: 1 + 1 == 2; */'
report 1 "a failed audit leaves no rule proved" "
    .commit == null and $RULE.status == \"not proved\" and (.modules[0].failures[0] | test(\"handy\"))"

done_testing
