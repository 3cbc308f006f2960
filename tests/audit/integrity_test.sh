#!/bin/sh
# A log's ids, nonces and chain of seeds.
. tests/support/tap.sh

log=$scratch/log.jsonl
for seed in a b c d; do
    printf '%s' $seed | sha256sum | jq -R --arg seed $seed '{($seed): .[:64]}'
done | jq -s add >"$scratch/hashes.json"
# given ROUNDS [OPTION...]: each is "seed client nonce", and then more fields. Seeds are not revealed.
given() {
    jq -nc --slurpfile hash "$scratch/hashes.json" "def hash: \$hash[0][.];
        def r(\$text): (\$text / \" \") as [\$seed, \$client, \$nonce, \$next] | {hazards: 3, stake: 1, revealed: [0],
            paid: 1.13, commitment: (\$seed | hash), client_seed: \$client, nonce: (\$nonce | tonumber)}
            + if \$next then {next_commitment: (\$next | hash)} else {} end;
        [$1][] | if type == \"string\" then r(.) else r(.[0]) + .[1] end" >"$log"
    shift
    run assay mines audit "$log" --rules spec/rules/classic-99.json --json "$@"
}
# finds NAME CHECKS [WARNINGS]
finds() {
    expect "$1" json "[.findings[].check] == [$2] and [.warnings[].kind] - [\"seeds\", \"rtp\"] == [${3:-}]"
}

given '"a x 0", "a x 1", "b x 0", "b y 0", "b y 1"'
finds "a nonce starts again with either seed" ''
given '"a x 0", "a x 1", "a x 0"'
finds "but not under the same two" '"nonce"'
given '["a x 0", {player: 1}], ["a x 0", {player: 2}]'
finds "even for another player" '"nonce"'
given '["a x 0", {client_seed: null}], ["a x 0", {client_seed: null}]'
finds "with no client seed it is in doubt" '' '"nonces"'

given '"a x 5", "a x 6", "a x 9"'
finds "a gap warns" '' '"gaps"'
expect "and is counted" json '.missing_nonces == 2 and (.warnings[] | select(.kind == "gaps").message | contains("line 3"))'
given '"a x 5", "a x 6", "a x 9"' --complete
finds "it fails a complete log" '"nonce"'
given '"a x 5", "a x 6", "a x 9"' --extract
finds "and is nothing in an extract" ''
given '"a x 7", "a x 5", "a x 8", "a x 6"' --complete
finds "rows may come in any order" ''
given '"a x 1", "a y 2", "a z 3", "a x 4"' --complete
finds "a counter may run on through client seeds" ''
given '"a x 1", "b x 2", "c x 3", "d x 5" | ., (select(. == "c x 3") | "c y 4")' --complete
finds "or through both" ''
given '"a p 1", "a q 2", "a r 3", "a s 4", "a t 6"' --complete
finds "where a gap still shows" '"nonce"'
given '"a x 1", ["a x 2", {commitment: null, client_seed: null}], "a x 3"' --complete
finds "a round with blank seeds leaves no gap" ''
given '"a x 0", "a x 18446744073709549568", "b x 0", "b x 18446744073709549568"'
expect "huge gaps do not wrap round" json '.missing_nonces > 1.8e19'

given '["a x 0", {round: "r"}], ["a x 1", {round: "s"}], ["a x 2", {round: "r"}], ["a x 3", {round: "r"}]'
expect "an id that is paid again" status 1 json '[.findings[] | [.line, .check]] == [[3, "id"], [4, "id"]]'
given '["a x 0", {round: 1, player: 1}], ["b x 0", {round: 1, player: 2}]'
finds "each player has ids of their own" ''

given '"a x 0 b", "a x 1 b", "b x 0 c", "b x 1 c", "c x 0 d"'
finds "each seed was announced" ''
given '"c x 0 d", "b x 1 c", "b x 0 c", "a x 1 b", "a x 0 b"'
finds "newest first too" ''
given '"a x 0 a", "a x 1 b", "b x 2 b", "b x 3 c"'
finds "an announcement may be of the next round's seed" ''
given '"a x 0 b", "a x 1 b", "c x 0 d"'
finds "another seed comes" '"chain"'
given '"a x 0 b", "a x 1 c", "c x 0 d"'
finds "or the announcement changes" '"chain"'
given '["a x 0 b", {player: 1}], ["c y 0 d", {player: 2}], ["b x 0 a", {player: 1}], ["d y 0 c", {player: 2}]'
finds "each player has a chain" ''
given '("a x 0 b", "c x 0 d", "b x 0 c") | [., {paid: 0}]'
finds "rows that fit in another order only warn" '' '"chain"'
given '"a x 0 b", "c x 0 d"'
finds "and so do wins with the losses cut out" '' '"chain"'
given '"a x 0 b", "c x 0 d"' --complete
finds "unless the log is complete" '"chain"' '"complete"'
given '"a x 0", "b y 0", "a x 1", "b y 1"'
finds "seeds that alternate may be two players'" '' '"chain"'
given '("a x 0", "b x 0", "a x 1") | [., {player: 1}]'
finds "but not one player's" '"chain"'

# spin ROW...: round,player,target,result,paid at a roulette table.
spin() {
    printf '%s\n' round,player,target,result,paid,mode,stake >"$scratch/spins.csv"
    printf '%s,straight,1\n' "$@" | sed 's/,seven,/,7 to 8,/; s/,eight,/,8 to 9,/' >>"$scratch/spins.csv"
    run assay audit "$scratch/spins.csv" --rules spec/rules/roulette.json --json
}
spin 1,a,seven,7,36 1,a,eight,7,0 1,b,seven,7,36 2,a,seven,30,0
finds "bets may share a spin" '' '"shared_draws"'
spin 1,a,seven,7,36 1,a,eight,7,0 1,a,seven,7,36
finds "but none is paid twice" '"id"' '"shared_draws"'

done_testing
