#!/bin/sh
# The line protocol, on both sides.
. tests/support/tap.sh

load() {
    jq -c '{op: "load", protocol: 1, rules: .}' "spec/rules/$1.json"
}

for side in reference engine; do
    talk() {
        cat >"$scratch/requests"
        if [ $side = engine ]; then set -- --engine; fi
        run assay serve mines "$@" <"$scratch/requests"
    }

    talk <<END
$(load cap-edge)
{"op":"start","hazards":1,"stake":20,"layout":[3]}
{"op":"reveal","cell":1}
{"op":"reveal","cell":2}
END
    expect "$side: exactly 1000x is open, and pays 20,000" status 0 lines '.[0] == {ok: true}
        and .[2].open == [2, 3, 4] and .[3].phase == "idle" and .[3].balance == "20980"'

    for _ in $(seq 50); do
        echo '{"op":"start","hazards":5,"stake":20,"layout":[1,2,3,4,6]}'
        echo '{"op":"reveal","cell":5}'
        echo '{"op":"collect"}'
    done | talk
    expect "$side: the 50th win running pays 22" \
        lines '(.[-1].balance | tonumber) - (.[-2].balance | tonumber) == 22'

    talk <<'END'
{"op":"start","hazards":3,"stake":"40/2","layout":[9,4,8]}
not json
{"op":"revael","cell":1}
{"op":"reveal"}
{"op":"reveal","cell":1.5}
{"op":"reset","balance":NaN}

{"op":"reveal","cell":17}
{"op":"reveal","cell":4294967297}
{"op":"reset","balance":-1}
{"op":"reset","balance":0.5}
{"op":"load","protocol":2,"rules":{}}
{"op":"load","protocol":1,"rules":{"format":1}}
{"op":"reveal","cell":1}
END
    expect "$side: a malformed line gets an error, and changes nothing" status 0 lines 'length == 14
        and all(.[1:7][]; .ok == false and .error and .phase == "active" and .balance == "980")'
    expect "$side: a refusal changes nothing" lines 'all(.[7:11][]; .ok == false and .balance == "980")
        and (.[7] | has("error") | not)'
    expect "$side: a refused load keeps the game" lines 'all(.[11:13][]; .ok == false and .error) and .[13].ok'

    printf '\357\273\277{"op":"reset","balance":123456789012345678901234567890}\r\n{"op":"restore"}' | talk
    expect "$side: takes a BOM, CRLF, a huge balance and no last newline" \
        lines 'length == 2 and .[1].balance == "123456789012345678901234567890"'

    { head -c 34000000 /dev/zero && echo && echo '{"op":"reload"}'; } | talk
    expect "$side: carries on after an overlong line" lines 'length == 2 and (.[0].error | test("limit")) and .[1].ok'
done

done_testing
