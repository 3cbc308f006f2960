#!/bin/sh
# The pay request, and what the reference and the engine show under house rules.
. tests/support/tap.sh

load() {
    jq -c "{op: \"load\", protocol: 1, rules: (${2:-.})}" "spec/rules/$1.json"
}

pay() {
    echo "{\"op\":\"pay\",\"hazards\":$1,\"picks\":$2,\"stake\":\"$3\"}"
}

for side in reference engine; do
    talk() {
        if [ $side = engine ]; then set -- --engine; fi
        run assay serve mines "$@" <"$scratch/requests"
    }

    {
        load classic-99
        echo '{"op":"start","hazards":1,"stake":1,"layout":[24]}'
        pay 3 2 10 && pay 1 3 1 && pay 24 1 1
        echo '{"op":"reveal","cell":3}'
    } >"$scratch/requests"
    talk
    expect "$side: a pay is answered with the amount alone" status 0 \
        lines '.[2:5] == (["643/50", "113/100", "99/4"] | map({ok: true, paid: .}))'
    expect "$side: and changes nothing" lines '.[5].ok and .[5].balance == .[1].balance'

    {
        load classic-99
        pay 3 0 10 && pay 3 23 10 && pay 0 1 10 && pay 25 1 10 && pay -1 -1 10
        pay 3 1 -10 && pay 3 1 0 && pay 3 1 10.001
        load two-prime && pay 3 1 20
    } >"$scratch/requests"
    talk
    expect "$side: a case outside the rules is not offered" \
        lines '.[1:9] + .[10:] | length == 9 and all(. == {ok: false})'

    {
        load classic-99 'del(.rtp) | .hazards = [3] | .pays = {"3": [2, 9, 3, 4]}
            | .cap = {profit: 40, mode: "close"}'
        pay 3 3 5 && pay 3 3 6 && pay 3 1 6 && pay 3 5 1
    } >"$scratch/requests"
    talk
    expect "$side: nor is one behind a closed pick" lines '[.[1:][].paid] == ["15", null, "12", null]'

    {
        load classic-99 '.settlement = "none" | .round.opening_value = "zero"'
        echo '{"op":"reset","balance":1}'
        echo '{"op":"start","hazards":1,"stake":1,"layout":[24]}'
        echo '{"op":"reveal","cell":3}'
        echo '{"op":"collect"}'
        pay 1 1 1
    } >"$scratch/requests"
    talk
    expect "$side: with no settlement, the balance holds the carry" lines '(.[2].value | tonumber) == 0
        and .[4].balance == "33/32" and .[5].paid == "33/32" and all(has("carry") | not)'
done

done_testing
