#!/bin/sh
# Each house rule under each command that takes Mines rules.
. tests/support/tap.sh

rules=$scratch/rules.json
log=$scratch/log.csv
table=$scratch/table.csv

# house JQ: 5×5 with 3 hazards at 99%, floored to cents. Two picks are worth 9/7, and come up 77 times
# in 100.
house() {
    jq '.hazards = [3] | .stakes = {min: 1, max: 100} | .default_stake = 10 | del(.cap)
        | .settlement = "floor" | .first_label = 1 | '"$1" spec/rules/classic-99.json >"$rules"
}
mines() {
    run assay mines "$@" --rules "$rules"
}
play() {
    rm -f "$scratch/wallet.json"
    typed=$1
    shift
    printf '%b' "$typed" | mines play --seed 1 --wallet "$scratch/wallet.json" "$@"
}
# audit ROW...: each has the stake, the cells revealed, the payout and the outcome.
audit() {
    echo hazards,layout,stake,revealed,paid,outcome >"$log"
    printf '3,23 24 25,%s\n' "$@" >>"$log"
    mines audit "$log" --json
}
figures() {
    printf '%s\n' Mines,Picks,Multiplier "$@" >"$table"
    mines check "$table" --json
}

real='def real: tostring | split("/") | map(tonumber) | .[0] / (.[1] // 1);
    def near(x): (real - (x | real) | fabs) < 1e-9;'
house .
layout=$(assay mines layout --scheme hmac-pick --server-seed a --client-seed b --nonce 1 --hazards 3 \
    --rules "$rules" --json | jq -c .layout)

# everywhere JQ PAID MULTIPLIER: two picks at a stake of 10 pay PAID under every command.
everywhere() {
    house "$1"
    name=$1 paid="\"$2\""
    rtp="($paid | real) * 0.077"
    mines round --reveal 1,2 --json
    expect "round: $name" json "$real .paid | near($paid)"
    mines par --stake 10 --policy first-2 --json
    expect "par: $name" json "$real .modes[0] | (.pay_table[1].paid | near($paid))
        and (.stakes[0].policies[0].rtp | near($rtp))"
    mines simulate --policy random-2 --rounds 1e5 --seed 1 --threads 1 --json
    expect "simulate: $name" json "$real (.exact_rtp | near($rtp))
        and (.rtp / .hit_rate * 10 | near($paid))"
    figures "3,2,$3" 3,2,7.7777
    expect "check: $name" json '[.findings[].line] == [3]'
    mines layout --scheme hmac-pick --server-seed a --client-seed b --nonce 1 --hazards 3 --json
    expect "layout: $name" json ".layout == $layout and (.layout | length) == 3"
    for side in "" --engine; do
        printf '%s\n' '{"op":"start","hazards":3,"stake":10,"layout":[23,24,25]}' \
            '{"op":"reveal","cell":1}' '{"op":"reveal","cell":2}' '{"op":"collect"}' |
            run assay serve mines --rules "$rules" $side
        expect "serve $side: $name" lines "$real .[-1] | (.balance | real) - 990 | near($paid)"
    done
    audit "10,1 2,$2,win" "10,1 2,12.84,win"
    expect "audit: $name" json '[.findings[].line] == [3]'
    play 'start\n1\n2\ncollect\n' --json
    expect "play: $name" lines "$real .[-1] | (.balance | real) - 990 | near($paid)"
}

pays='del(.rtp) | .pays = {"3": ["1.5", "1.4", "2"]}'
everywhere . 12.85 1.2857
everywhere '.round.opening_value = "stake"' 12.85 1.2857
everywhere '.round.opening_value = "zero"' 12.85 1.2857
everywhere '.round.collect_unplayed = "refund"' 12.85 1.2857
everywhere '.round.collect_unplayed = "forfeit"' 12.85 1.2857
everywhere '.round.reload = "resume"' 12.85 1.2857
everywhere '.round.auto_bank = false' 12.85 1.2857
everywhere '.round.second_start = "forfeit"' 12.85 1.2857
everywhere '.round.checks_layout = false' 12.85 1.2857
everywhere '.stakes.step = 1' 12.85 1.2857
everywhere 'del(.stakes.max)' 12.85 1.2857
everywhere "$pays" 14 1.4
everywhere '.max_picks."3" = 2' 12.85 1.2857
everywhere '.min_multiplier = 1.5' 15 1.5
everywhere '.cap = {profit: 2, mode: "clamp"}' 12 1.2
everywhere '.settlement = "ceiling"' 12.86 1.2857
everywhere '.settlement = "none"' 90/7 1.2857
everywhere '.multiplier_rounding = {step: 0.25, mode: "ceiling"}' 15 1.5

# What a key changes besides that payout.
house '.round.opening_value = "zero"'
mines round --reveal 1
expect "round shows the opening value" out "start      value 0"
play 'start\n' --json
expect "play shows the opening value" lines '.[1].value == "0"'
figures 3,0,0 3,0,1 3,0,0.99
expect "check holds the opening value" json '[.findings[].line] == [4]'

house '.round.collect_unplayed = "refund" | .min_multiplier = 2'
audit 10,,10,win 10,,9.9,win
expect "audit wants exactly the stake back" json '[.findings[] | [.line, .rule]] == [[3, "D16"]]'
play 'start\ncollect\n'
expect "play refunds" out "Collected 10, before any pick (D16)."
mines par --summary
expect "par says what it leaves out" out "A collect before any pick"
house '.round.collect_unplayed = "forfeit"'
audit 10,,0,win 10,,10,win
expect "audit wants nothing back" json '[.findings[] | [.line, .rule]] == [[3, "D16"]]'

house '.round.reload = "resume"'
audit 10,1,0, 10,1,0,reload
expect "audit excuses no round as a reload" json '[.findings[].rule] == ["D12", "D17"]'
play 'start\n1\nquit\n'
expect "play leaves a round without a warning" status 0 no-out forfeits
echo quit | mines play --wallet "$scratch/wallet.json"
expect "and shows it again" out "goes on (D17)" out "|  1   safe |"
cp "$scratch/wallet.json" "$scratch/kept.json"
printf '2\ncollect\n' | mines play --wallet "$scratch/wallet.json" --json
expect "and pays it in full" lines '.[0].value == "45/4" and .[-1].balance == "20057/20"'
jq '.round.revealed = [.round.layout[0]]' "$scratch/kept.json" >"$scratch/wallet.json"
mines play --wallet "$scratch/wallet.json" </dev/null
expect "play resumes no round that was lost" status 2 err "round: is not a round in play"
house .
mines play --wallet "$scratch/kept.json" </dev/null
expect "other rules forfeit a kept round" out "stake of 10 is forfeit" out "balance 990"
house '.round.reload = "resume" | .round.second_start = "forfeit"'
audit 10,1,0, 10,1,0,abandoned
expect "audit excuses it as a second start" status 0 out "(D19)"
house '.round.second_start = "forfeit"'
play 'start\n1\nstart\n'
expect "play starts again" out "forfeit (D19)" out "balance 980"
check "and saves both stakes as spent" jq -e '.balance == "980"' "$scratch/wallet.json"

house '.max_picks."3" = 2 | .round.auto_bank = false'
mines round --reveal 1,2 --json
expect "round waits for the collect" json '.outcome == "collect"'
mines round --reveal 1,2,3
expect "round names the limit" status 2 err "(D23)"
play 'start\n1\n2\n3\n'
expect "play names the limit" out limit out "(D23)" no-out Banked
audit "10,1 2,0,reload" "10,1 2 3,14.78,win"
expect "audit lets it wait, and go no further" json '[.findings[] | [.line, .rule]] == [[3, "D23"]]'
mines par --stake 10 --policy first-5 --json
expect "par stops at the limit" json '.modes[0] | (.pay_table | length) == 2
    and .stakes[0].policies[0].hit_rate == "77/100"'
mines simulate --policy first-5 --rounds 1e4 --seed 1 --json
expect "simulate stops at the limit" json "$real .rtp / .hit_rate | near(1.285)"
figures 3,2,1.29 3,3,1.48
expect "check knows no later pick" json '[.findings[].cause] == ["impossible"]'

jq '.max_picks."3" = 1' spec/rules/two-prime.json >"$rules"
mines par --hazards 3 --stake 20 --json
expect "par stops at the limit on any support" json '.modes[0].stakes[0].top_win.reveal | length == 1'

house "$pays | .cap = {multiple: 1.9, mode: \"close\"}"
mines par --stake 10 --json
expect "par follows a table that falls, up to the cap" json '.modes[0].stakes[0]
    | .best.rtp == "33/25" and .top_win.paid == "15" and .cap_binds'
house "$pays"
mines round --reveal 1,2,3 --json
expect "round banks at the table's end" json '.outcome == "auto-bank" and .paid == "20"'
mines simulate --policy random-2 --wallet --histories 1 --rounds 100 --seed 1 --balance 1e11 --json
expect "simulate's exact wallet pays by the table" json '.hits > 0
    and .wallet.mean_final_balance == 1e11 - 1000 + 14 * .hits'
audit "10,1 2,14,win"
expect "audit expects the table's return" json "$real .rtp.expected | near(1.32 + 1.4 * 7 / 8 - 1.5)"
house 'del(.rtp) | .hazards = [1, 2] | .pays = {"1": ["1.1", "1.2"], "2": ["1.3", "1.4"]}'
printf ',1,2\n1,1.1,1.3\n2,1.2,1.4\n' >"$table"
mines check "$table"
expect "check finds the axes of a pay table" status 0

house '.stakes = {min: 3, max: 20, step: 3} | del(.default_stake)'
mines par --json
expect "par covers only stakes on the step" json '[.modes[0].stakes[].stake] == ["3", "9", "18"]'
audit 4,1,4.5,win
expect "audit holds a stake to the step" json '.findings[0].rule == "M1"'
house 'del(.stakes.max)'
mines par
expect "par says where it stops, with no maximum" out "500, 1000." out "no maximum"
house 'del(.stakes.max) | .cap = {payout: 5000, mode: "clamp"}'
mines par --strict --json
expect "par goes on until the cap bites" status 1 json '.modes[0].stakes[-1]
    | .stake == "50000" and .best.rtp == "11/125"'

house '.cap = {profit: 3, mode: "close"}'
mines par --policy first-2 --stake 20 --json
expect "par closes at a profit" json '.modes[0].stakes[0].policies[0].hit_rate == "22/25"'
mines par --policy first-2 --json
expect "which depends on the stake" json '[.modes[0].stakes[] | select(.stake == ("10", "20"))
    | .policies[0].hit_rate] == ["77/100", "22/25"]'
audit "10,1 2,12.85,win" "20,1 2,25.71,win"
expect "audit closes at a profit, by stake" json '[.findings[] | [.line, .rule]] == [[3, "M9"]]'
house '.cap = {payout: 14, mode: "clamp"} | .min_multiplier = 1.5 | .max_picks."3" = 1'
mines par --stake 10 --json
expect "par sees the cap cut a minimum" json '.modes[0].stakes[0].cap_binds'
house '.settlement = "carry" | .min_multiplier = 1.5'
mines simulate --policy first-2 --rounds 100 --json
expect "simulate does not take a minimum for the stated RTP" json '.exact_rtp == "231/200"'
house '.settlement = "ceiling"'
mines par --summary
expect "par words the rounding" out "A win is rounded up"
house '.settlement = "none"'
mines par --stake 10 --json
expect "par names no settlement" json '.settlement == "none"' out "not rounded" no-out "carry"
mines simulate --policy first-2 --wallet --histories 1 --rounds 10 --seed 1 --json
expect "simulate rounds no last balance" json '.hits % 7 > 0
    and (.wallet.mean_final_balance - 900 - 90 / 7 * .hits | fabs) < 1e-9'

done_testing
