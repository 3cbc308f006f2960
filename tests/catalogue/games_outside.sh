#!/bin/sh
# Real bets, third-party vectors and published pay tables: $DATA/games/SOURCES.md credits each.
# shellcheck disable=SC2016 # jq programs
. tests/support/tap.sh

games=$DATA/games
rules=$scratch/rules.json
# rules GAME FILE MODES [MONEY]: both are jq programs on that file.
rules() {
    jq "{format: 1, game: \"$1\", unit: \"1e-18\", settlement: \"half-even\",
        stakes: {min: \"0.01\", max: 100}, modes: [$3]} + {${4:-}}" "$games/$2.json" >"$rules"
}
# audit FILE ROUNDS [OPTION...]
audit() {
    jq -c "$2" "$games/$1.json" >"$scratch/log.jsonl"
    shift 2
    run assay audit "$scratch/log.jsonl" --rules "$rules" --balance unknown --json "$@"
}
# verified NAME COUNT [DRAW]
verified() {
    expect "$1" status 0 json ".rounds == $2 and .unverified_rounds == 0 and .checks.payout.checked == $2" \
        json ".checks.${3:-result}.checked == $2"
}
has_rtps() {
    run assay par --rules "$rules" --stake 1 --json
    expect "the exact RTPs of $2 $1 tables" status 0 json ".modes | length == $2" \
        json "[.modes[].best_rtp] == $(jq -c '[.tables[].rtp]' "$games/$1-tables.json")"
}
stream=text-stream-floor
blocks=hex-blocks-reject
beacon='.client_seed = .drand_signature | del(.drand_signature)'

rules draw plinko-tables '.tables[] | {name: "\(.rows)-\(.risk)", draw: {kind: "binomial", rows}, pays: .multipliers}'
has_rtps plinko 28
expect "none of them is the advertised 99%" json 'all(.modes[]; .best_rtp != "99/100")' \
    json '[.modes[].best_rtp_decimal | select(. < 0.99)] | length == 15' \
    json '.modes | sort_by(.best_rtp_decimal) | [first, last | .best_rtp] == ["633/640", "5077/5120"]'
echo '{"mode": "${rows}-${risk}"}' >"$scratch/map.json"
audit plinko . --map "$scratch/map.json" --scheme hex-blocks1-reject
verified "real bets on Plinko, as they are" 3
audit plinko '.bets[] | .mode = "\(.rows)-\(.risk)" | .nonce += 1' --scheme hex-blocks1-reject
expect "which other seeds do not give" status 1

rules draw keno-tables '.tables[] | {name: "\(.risk)-\(.picks)", pays: .multipliers,
    draw: {kind: "hypergeometric", balls: 40, drawn: 10, picks}}' \
    'multiplier_rounding: {step: "1e-13", mode: "half-up"}'
has_rtps keno 30
audit keno '.bets[] | .mode = "\(.risk)-\(.picks | length)" | del(.risk, .hits)' --scheme $blocks-down
verified "real bets on Keno" 3

rules draw wheel-tables '.tables[] | {name: "\(.segments)-\(.risk)", pays: .multipliers,
    draw: {kind: "weighted", weights: [.multipliers[] | 1]}}'
has_rtps wheel 15
vectors() { echo ".vectors[] | select(.game == \"$1\") | del(.game) | .stake = 1 | $2"; }
# They share their nonces, which one log may not.
for vector in 0 1 2 3; do
    audit stake-style-vectors "[$(vectors wheel '.mode = "\(.segments)-\(.risk)" | .result = .index |
        .paid = .multiplier | del(.risk, .index, .segments)')][$vector]" --scheme $stream
    verified "a vector of Wheel" 1
done

# These vectors have only a result, so each is given a bet that it loses.
# vectors_of GAME COUNT DRAW TARGET
vectors_of() {
    rules draw stake-style-vectors "{name: \"$1\", draw: $3, rtp: \"0.99\"}"
    audit stake-style-vectors "$(vectors "$1" ".target = \"$4\" | .paid = 0")" --scheme $stream
    verified "vectors of $1" "$2"
}
vectors_of roulette 2 '{kind: "range", rolls: 37, step: 1}' 'under 1'
vectors_of dice 2 '{kind: "range", rolls: 10001}' 'under 1'
vectors_of limbo 4 '{kind: "target", rolls: 1e8, max: 1e7}' 5000000

audit limbo '.bets[]' --scheme $blocks
verified "real bets on Limbo" 3

rules draw over-under '{name: "dice", draw: {kind: "range", rolls: 10000}, rtp: "0.99"}' \
    'unit: "1e-8", multiplier_rounding: {step: "1e-8", mode: "half-up"}'
audit over-under '.bets[] | .target = "\(if .inverted then "outside " else "" end)\(.lower) to \(.upper)"' \
    --scheme $blocks
verified "real bets on over-under" 3

rules draw crash '{name: "crash", draw: {kind: "target", rolls: 4294967296}, rtp: "0.999", win_share: "0.999"}'
audit crash ".bets[] | $beacon" --scheme hex-beacon-mod
verified "real bets on Crash" 3
run assay par --rules "$rules" --stake 1 --target 1.5 --json
expect "which return 99.8%" json '.best.rtp_decimal | . > 0.998 and . < 0.998002'

rules draw roulette '.tiers[] | . as $tier | {name: "\(.multiplier)", draw: {kind: "weighted", weights: [range(48) | 1]},
    pays: [range(48) | if . >= $tier.first and . <= $tier.last then $tier.multiplier else 0 end]}'
audit roulette ".bets[] | $beacon | .mode = \"\(.backed)\" | .result = .position" --scheme hex-beacon-mod
verified "real bets on roulette" 3

rules ladder chicken '1, 3, 5, 10 | {name: "\(.)", steps: (20 - .), path: {cells: 20, hazards: .}, rtp: "0.992"}'
chicken='.bets[] | .mode = "\(.hazards)" | del(.hazards)'
audit chicken "$chicken" --scheme $blocks-down --tolerance 1e-15
verified "real bets on Chicken" 3 layout
audit chicken "$chicken" --scheme $blocks-down
expect "one of which shows its server's rounded chances" status 1 json '.failed_rounds == 1'

# Each game's seed is the hash of the one before. The log has no payouts, but a balance now and then:
# they are worked out here in doubles, held to the rules, and then summed up to those balances.
rules ladder towers '["easy", 3, 1], ["medium", 2, 1], ["hard", 3, 2] |
    {name: .[0], steps: 8, row: {cells: .[1], hazards: .[2]}, step_rtp: "0.95"}'
seed=$(jq -r .first_game_seed "$games/towers.json")
seeds=$(for _ in $(seq 16); do
    echo "\"$seed\""
    seed=$(printf %s "$seed" | sha256sum | cut -d ' ' -f 1)
done | jq -cs .)
audit towers '. as $all | .bets | to_entries[] | .value + ($all | {server_seed, commitment, client_seed}) +
    {nonce: '"$seeds"'[.key]} | (.logged | startswith("cash")) as $won | .outcome = (if $won then "win" else "loss" end) |
    .paid = (if $won then (.stake | tonumber) * pow(1.425; .picks | length) else 0 end) | del(.logged)' \
    --scheme text-blocks-floor52 --tolerance 1e-12
expect "real bets on Towers" status 0 json '.rounds == 16 and .unverified_rounds == 0 and .endings.lost == 8'
run jq -s "[foreach .[] as \$bet ($(jq -r .balance_before "$games/towers.json"); . + \$bet.paid - (\$bet.stake | tonumber);
    select(\$bet.balance_shown) as \$balance | \$balance - (\$bet.balance_shown | tonumber))]" "$scratch/log.jsonl"
expect "whose payouts give the six balances, cut to cents" json 'length == 6 and all(. >= 0 and . < 0.01)'

done_testing
