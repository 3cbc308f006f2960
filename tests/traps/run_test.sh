#!/bin/sh
# Scenarios, a rule at a time.
. tests/support/tap.sh

file=$scratch/floor
examples=spec/traps/examples
# floor ROWS LINES [OPTION...]: both are parted by slashes.
floor() {
    echo "map/$1/end/$2" | tr / '\n' >"$file"
    shift 2
    run assay traps run "$file" "$@"
}
# gives NAME ROWS LINES JQ VALUES: a value for each action.
gives() {
    floor "$2" "$3" --json
    expect "$1" status 0 json "[.turns[1:][] | $4] == [$5]"
}
refuses() {
    floor "$2" "$3"
    expect "$1" status 2 err "$4" no-out Start
}
x='.enemies[0].x'

run assay traps run $examples/worked-example.floor --json
expect "T30" status 0 json '[.turns[2].hits[].damage] == [58, 86, 115] and .best_combo == 259'
run assay traps run $examples/worked-example.floor
expect "T31, T32" out "3 COMBO" out "2 CHAIN" out "TOTAL 259" no-out "TOTAL 20" out "not known of the real game"
sed 's/$/ \r/' $examples/worked-example.floor | iconv -t UTF-16 >"$file"
run assay traps run "$file"
expect "as Windows saves it" status 0 out "TOTAL 259"
run assay traps run $examples/oil-and-fire.floor --json
expect "T47: a burn opens the goal that turn" json '.turns[5].goal_open and .phase == "cleared"'
run assay traps run $examples/hide.floor --json
expect "T4: chase, search, wander" json '[.turns[3, 5, 15].enemies[0].does] == ["chases", "searches", "wanders"]'
run assay traps run $examples/pond.floor --json
expect "a lure across water" json '.turns[4].hits[0] | .reaction == "shocks" and .damage == 150'

gives "T1: slow" '@.....A' 'enemy A slow/wait 3' "$x" 7,6,6
gives "T1: fast, with a trap at each step" '@...aaA' 'enemy A fast/trap a small/wait' '.hits[].damage' 20,30
gives "T2: turning and looking are free" '@.....A' 'enemy A/turn up/look/wait' '[.turn, .enemies[0].x]' '[0,7],[0,7],[1,6]'
gives "T2: a trap is picked up" '@a.A' 'enemy A/trap a/pickup/wait' '.hits | length' 0,0
gives "T3: Lily's trap, then countdowns, then enemies" '@a.bcA' \
    'enemy A hp=999/trap c/trap b timer delay=1 sweep reach=2/trap a line reach=9/move right' '.hits[].trap' '"a","b","c"'
gives "T5: sight is 6 cells" '@......A' 'enemy A/wait/move right' "$x" 8,7
gives "T5: off the line, it needs a room" '@../..A' 'enemy A/wait' '.enemies[0].does' '"wanders"'
gives "T5, T52: in one, it goes up first" '@../..A' 'room 1 1 3 2/enemy A/wait' '.enemies[0].y' 1
gives "T6: a hunter goes round a wall" '@#A/...' 'enemy A hunter/wait 3' "$x" 3,2,1
gives "T7: a fleer, and a guard" '.A@.B' 'enemy A fleer/enemy B guard/wait' '[.enemies[].x]' '[1,5]'
gives "T8: the blind see nothing" '@.aA' 'enemy A/trap a harmless status=blind/wait 2' '.enemies[0].does' '"chases","searches"'
gives "T9: lure, then decoy, then Lily" 'd.@../...Al' 'enemy A hunter/trap d harmless decoy/trap l harmless lure/wait 2' \
    '.enemies[0].does' '"goes to a lure","goes to a decoy"'
gives "T9: a status comes first" '@l.aA.' 'enemy A/trap l lure/trap a harmless status=confusion/wander A right/wait 2' "$x" 4,5
gives "T10: one that sees a trap goes round it" '.@/.a/.A' 'enemy A sees-traps/trap a/wait' '.enemies[0].y' 3
gives "T11, T46: three turns of sleep" '@...aA' 'enemy A/trap a harmless status=sleep/wait 5' "$x" 5,5,5,5,4
gives "and two on a boss" '@...aA' 'enemy A boss/trap a harmless status=sleep/wait 4' "$x" 5,5,5,4
gives "T12, T13: attacks, and healing" '@A' 'lily armour-hp=30/enemy A level=9 attack=40/wait/heal 99/wait 2' .hp 110,150,110,70
gives "T14: stone gives cover" 'A#a=B/@....' 'enemy A guard/enemy B guard/trap a timer delay=1 sweep reach=2/wait' '.hits[].enemy' '"B"'
gives "T15, T16, T17" '.=A/.~B/@~C/.=D' \
    'enemy A hunter jumps/enemy B hunter jumps/enemy C hunter flies/enemy D hunter swims/wait' '[.enemies[].x]' '[2,3,2,3]'
gives "T19" '@~=' 'lily wades climbs/move right 2' '.map[0]' '".@=",".~@"'
gives "T21, T28: a reaction adds to COMBO after its hit" '@.abcA' \
    'enemy A guard hp=999/trap a harmless status=freeze timer delay=1 sweep reach=9/trap b timer delay=1 sweep reach=9/trap c timer delay=1 sweep/wait' \
    '.hits[] | [.combo, .damage]' '[1,0],[2,108],[4,120]'
gives "T22: a turn without a hit breaks CHAIN" '@.a.aaA' 'enemy A hp=999/trap a/wait 4' '.enemies[0].chain' 1,2,0,1
gives "T23: a stopped enemy holds it" '@..baA' 'enemy A hp=999/trap a status=bind duration=2/trap b/wait 4' '.enemies[0].chain' 1,1,1,2
gives "T28: a burn is 3 turns of 3" '@.....foA' 'enemy A hunter hp=200/trap o harmless status=oil/trap f small fire/wait 5' \
    '.enemies[0].hp' 200,149,146,143,143
gives "T49: eight directions" '@./..' 'rules directions=8/move down-right' '.map[1]' '".@"'
floor '@A' 'enemy A attack=200/wait 2' --json
expect "Lily falls" status 0 json '.phase == "fallen" and .unplayed == 1'

refuses "T18: no trap on water" '@~' 'trap a/place a' "line 5: on turn 1, the terrain"
refuses "T2: no picking up a countdown" '@a' 'trap a timer/pickup' "counting down"
refuses "a ragged map" '@../..' '' "line 3: this row has 2 cells"
refuses "a letter with no line" '@A' 'wait' "enemy A"
refuses "a misspelt attribute" '@A' 'enemy A sihgt=3' '"sight"'
refuses "too many actions" '@' 'wait 1000/wait' "limit of 1000"
refuses "too wide a map" "@$(printf '%032d' 0 | tr 0 .)" '' "limited to 1 to 32"
refuses "a later format" '@' 'format 2' "upgrade"

done_testing
