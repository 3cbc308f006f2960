#!/bin/sh
# assay mines play. Seed 1 deals the hazards 1, 8, 12, and then 1, 5, 15.
. tests/support/tap.sh

export XDG_STATE_HOME="$scratch/state"
wallet=$XDG_STATE_HOME/assay/mines-wallet.json

# play "COMMAND;COMMAND..." [OPTION...]
play() {
    echo "$1" | tr ';' '\n' >"$scratch/typed"
    shift
    run assay mines play --seed 1 "$@" <"$scratch/typed"
}

play 'start;4;collect'
expect "shows each cell's chance and next value, and the layout at the end" status 0 \
    out '|  4  71.3% |' out '27.23' out '| 12 hazard |' out 'Collected 27.' out 'play money'
check "saves the carry exactly" cmp "$wallet" tests/released/files/wallet.json

play 'start;4;collect;start;1' --json
expect "opens a format 1 wallet, adds to its carry, and keeps that through a loss" status 0 \
    lines '.[0].carry == "134/595" and .[3].carry == "268/595" and .[3].layout == [1, 8, 12] and
        (.[5] | .phase == "idle" and .balance == "994" and .carry == "268/595")'

rm "$wallet"
play 'collect;4;restore;stake 7;hazards 9;dance;start;collect;stake 50;hazards 4;restore;start;17' --json
expect "refuses what the rules refuse, with the reason" \
    lines '(map(.ok) | indices(true)) == [0, 7] and .[-1].balance == "980"' \
    out '10, 20, 50 or 100' out '(M8)' out '(M12)' out '(M13)' out 'no such cell'

play 'start;quit;4;quit;quit;collect' --json
expect "warns before leaving a round" out 'forfeits the stake' \
    lines 'length == 6 and .[-1].phase == "active"'

rm "$wallet"
mkfifo "$scratch/keys" "$scratch/screen"
assay mines play --seed 1 --json <"$scratch/keys" >"$scratch/screen" &
game=$!
exec 3>"$scratch/keys" 4<"$scratch/screen"
printf 'stake 100\nstart\n4\n' >&3
for _ in 1 2 3 4; do read -r _ <&4; done
play 'start'
expect "a second game cannot use the same wallet" status 2 err 'another game is using this wallet'
kill -9 $game
wait $game 2>/dev/null
exec 3>&- 4<&-
play '' --json
expect "killing it in mid-round is a reload" out 'stake of 100 is forfeit' \
    lines '.[0] | .phase == "idle" and .balance == "900" and .stake == "20"'
play '' --json
expect "the stake is forfeit once" no-out 'forfeit' lines '.[0].balance == "900"'

echo '{"format":1,"game":"mines","balance":9,"carry":"1/3","at_stake":0}' >"$wallet"
play 'stake 10;start;restore' --json
expect "restores a poor wallet, and keeps the carry" out '(D5)' \
    lines '.[3] | .balance == "1000" and .carry == "1/3"'

keeps() {
    printf '%s' "$2" | tee "$wallet" >"$scratch/kept"
    play 'start'
    cmp -s "$wallet" "$scratch/kept" || echo changed >"$scratch/status"
    expect "refuses and keeps a wallet: $1" status 2 err "$1" err 'left as it is'
}
keeps 'line 1' '{"format":1,"game":"mi'
keeps 'upgrade Assay' '{"format":2,"game":"mines","vault":[]}'
keeps 'carry: is not less' '{"format":1,"game":"mines","balance":5,"carry":1,"at_stake":0}'
keeps 'balance: is negative' '{"format":1,"game":"mines","balance":-5,"carry":0,"at_stake":0}'
keeps 'balance: is not a whole' '{"format":1,"game":"mines","balance":0.5,"carry":0,"at_stake":0}'

play 'start' --rules spec/rules/classic-99.json --json
expect "other rules have a wallet of their own" status 0 lines '.[1].open | length == 25'

cat >"$scratch/capped.json" <<'JSON'
{"format": 1, "game": "mines", "cells": 4, "hazards": [1], "rtp": 1, "stakes": [10],
 "settlement": "carry", "cap": {"multiple": 2, "mode": "close"},
 "support": {"kind": "listed", "layouts": [{"cells": [1], "weight": 999999999}, {"cells": [2]}]}}
JSON
play 'start;1;2' --rules "$scratch/capped.json" --wallet "$scratch/own.json"
expect "shows closed cells, near-certain ones and auto-bank" out '|  1 closed |  2 >99.9% |' \
    out '|  3   100% |' out 'would pass the cap (M7)' out '(M9). Banked 10.'
check "--wallet names the file" test -s "$scratch/own.json"

play "$(printf '%0300d' 0)" --wallet "$scratch/long.json"
expect "refuses an overlong line" status 2 err 'line 1: past the limit'

done_testing
