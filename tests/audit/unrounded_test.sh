#!/bin/sh
# assay mines audit under "settlement": "none", on the log of a house that works in doubles.
# shellcheck disable=SC2016 # jq programs
. tests/support/tap.sh

rules=$scratch/rules.json
good=$scratch/good.jsonl
jq 'del(.cap, .stakes.max) | .settlement = "none" | .unit = "0.00000001"
    | .wallet = {start: 1000, restore_below: 1, restore_to: 1000}
    | .round = {collect_unplayed: "refund", reload: "resume", second_start: "forfeit"}' \
    spec/rules/classic-99.json >"$rules"

# Two players take turns. Each at last loses all its whole units at once, and is restored with the
# dust that is left, once with an entry and once without.
jq -nc 'def round($player; $stake; $cells; $multiplier): .[$player] += $stake * ($multiplier - 1)
        | .row = {player: $player, hazards: 3, layout: [0, 1, 2], stake: $stake, revealed: $cells,
                  paid: ($stake * $multiplier), balance: .[$player]};
    foreach range(40) as $turn ({a: 1000, b: 1000}; ["a", "b"][$turn % 2] as $player
        | if $turn == 30 or $turn == 31 then round($player; .[$player] | floor; [3, 0]; 0)
          elif $turn == 32 or $turn == 33 then round($player; (.[$player] * 1e8 | floor) / 1e8; [1]; 0)
          elif $turn == 34 then .a += 1000 | .row = {player: "a", outcome: "restore", balance: .a}
          elif $turn == 35 then .b += 1000 | round($player; 1; []; 1)
          elif $turn == 7 then round($player; 2; [4]; 0) | .row.outcome = "abandoned"
          else round($player; 3 + $turn; [5, 6]; 0.99 * 25 / 22 * 24 / 21) end;
        .row + {round: $turn})' >"$good"
# changed JQ [OPTION...]
changed() {
    jq -c "$1" "$good" >"$scratch/log"
    shift
    run assay mines audit "$scratch/log" --rules "$rules" --extract "$@"
}
findings() {
    echo ".findings | map([.round, .check, .rule] | join(\" \")) == [$1]"
}

changed . --json
expect "an honest house passes" status 0 json '.restores == 2 and .checks.balance.checked == 40
    and .largest_deviation.relative > 0 and .unrounded_tolerance.relative == 1e-12'
changed .
expect "and the report says how closely it looked" out "1e-09 of a unit, or 1e-12 of themselves"
changed 'del(.balance)' --balance 1000
expect "without balances too" status 0
changed 'select(.round >= 34)' --balance unknown
expect "a log may begin with a restore, and unknown dust" status 0
changed 'if .round == 38 then (.paid - (.paid * 1e8 | floor) / 1e8) as $dust
    | (.paid, .balance) -= $dust else . end' --json
expect "a house that keeps the dust of a win fails" status 1 json "$(findings '"38 payout D26"')"
changed 'if .round == 34 then .balance = 1000 else . end' --json
expect "or the dust of a restored wallet" status 1 json "$(findings '"34 balance M13"')"
changed 'select(.round == 0) | .balance = .paid - 1e-9' --balance 2.999999999 --json
expect "dust is no stake" status 1 json "$(findings '"0 balance D5"')"
changed 'select(.round == 0) | del(.balance)' --balance 2.999999999 --json
expect "with no balance in the log either" status 1 json "$(findings '"0 balance D5"')"
changed '.carry = 0.5e-8' --json
expect "no fraction waits as a carry" status 1 json '.findings[0] | .check == "carry" and .rule == "D26"'
changed . --carry 0.5e-8
expect "nor can one be given" status 2 err "keep no carry"
done_testing
