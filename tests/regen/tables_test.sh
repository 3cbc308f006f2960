#!/bin/sh
# The check values of the recovery rules. They are computed from the rules, not measured on a server.
# shellcheck disable=SC2016 # jq programs have variables of their own
. tests/support/tap.sh

while read -r vit max_hp int max_sp level rathena hercules sp skill_hp skill_sp; do
    for model in rathena:"$rathena" hercules:"$hercules"; do
        run assay regen amounts --model "${model%:*}" --vit "$vit" --int "$int" --max-hp "$max_hp" \
            --max-sp "$max_sp" --skill "$level" --json
        expect "${model%:*} at VIT $vit, MaxHP $max_hp, INT $int" status 0 \
            json "[.hp, .sp, .skill_hp, .skill_sp] == [${model#*:}, $sp, $skill_hp, $skill_sp]"
    done
done <<END
1 100 1 10 0 1 1 1 0 0
10 1000 10 500 10 7 8 7 70 40
4 199 5 99 1 1 1 1 5 3
5 200 6 100 1 2 3 3 5 3
11 190 11 199 2 3 3 3 10 6
11 210 12 200 3 3 4 5 16 10
0 399 0 49 10 1 2 1 57 30
0 400 0 50 10 2 3 1 58 31
50 4999 60 499 5 34 35 15 74 19
99 20000 99 1500 10 119 120 32 450 60
30 3000 119 2000 7 21 22 40 77 49
30 3000 120 2000 7 21 22 45 77 49
30 3000 121 2000 7 21 22 45 77 49
30 3000 122 2000 7 21 22 46 77 49
255 1000000 255 1000000 10 5051 5052 10114 20050 20030
99 7000000 99 4000000 10 32767 32767 32767 32767 32767
END

# seconds MODEL CHARACTER: the state after each of 60 seconds, from HP 1 and SP 0.
seconds() {
    {
        echo "{\"op\":\"load\",\"protocol\":1,\"rules\":{\"format\":1,\"game\":\"regen\",\"model\":\"$1\"}}"
        echo "{\"op\":\"reset\",\"hp\":1,\"sp\":0,\"character\":{\"max_hp\":9999,\"max_sp\":9999,$2}}"
        yes '{"op":"wait","ms":1000}' | head -n 60
    } | assay serve regen | tail -n 60
}

# Each pool has its divisor, gain a tick, points, remainder and the second of its first point.
while read -r vit level int posture hp_divisor hp_gain hp hp_left hp_first sp_divisor sp_gain sp sp_left sp_first; do
    run seconds athena-2003 "\"vit\":$vit,\"base_level\":$level,\"int\":$int,\"posture\":\"$posture\""
    expect "the accumulator at VIT $vit, level $level, INT $int, $posture" lines "
        (last | [.hp_units, .hp - 1, .hp_timer, .sp_units, .sp, .sp_timer]) ==
            [$hp_gain, $hp, $hp_left, $sp_gain, $sp, $sp_left] and
        [map(select(.hp > 1))[0].time, map(select(.sp > 0))[0].time] == [${hp_first}000, ${sp_first}000]"
    run assay regen amounts --model athena-2003 --vit "$vit" --base-level "$level" --int "$int" --posture "$posture"
    expect "and its divisors" out "HP divisor is $hp_divisor," out "SP divisor is $sp_divisor,"
done <<END
1 1 1 standing 2971 337 20 880 3 7440 135 8 400 8
1 1 1 sitting 1485 674 40 1760 2 3720 269 16 560 4
10 10 10 standing 2710 370 22 800 3 6900 145 8 2800 7
10 10 10 sitting 1355 739 44 1360 2 3450 290 17 1600 4
50 50 50 standing 1550 646 38 3040 2 4500 223 13 1520 5
50 50 50 sitting 775 1291 77 1840 1 2250 445 26 2800 3
20 50 25 standing 2000 501 30 240 2 6000 167 10 80 6
80 99 99 standing 414 2416 144 3840 1 1560 642 38 2080 2
87 99 119 standing 309 3237 194 880 1 360 2778 166 2720 1
87 99 119 sitting 154 6494 389 2560 1 180 5556 333 1440 1
88 99 120 standing 300 3334 200 160 1 300 3334 200 160 1
88 99 120 sitting 150 6667 400 80 1 150 6667 400 80 1
99 99 126 standing 300 3334 200 160 1 300 3334 200 160 1
1 99 99 sitting 799 1252 75 480 1 780 1283 76 3920 1
99 1 1 standing 1501 667 40 80 2 7440 135 8 400 8
END

# Each model has its final HP, its final SP, and the time of its first natural HP, which is 7 or 8.
stroll=$(seq 5000 5000 55000 | awk '{ printf "%d walk/%d stand/", $1, $1 + 500 }')'60000 walk'
while read -r level rathena hercules events; do
    echo "character vit=10 int=10 max-hp=1000 max-sp=500 skill=$level/$events/end 60s" | tr / '\n' >"$scratch/timeline"
    run assay regen timeline "$scratch/timeline" --model rathena,hercules --json
    expect "level $level: $(echo "${events:-standing}" | cut -c 1-40)" status 0 json '.times as $times |
        [.models[] | .hp as $hp | [$hp[-1], .sp[-1],
            [range(1; $hp | length) | select($hp[.] - $hp[. - 1] | . > 0 and . != 70) | $times[.]][0]]] ==
        '"[[$rathena], [$hercules]]"
done <<END
0 71,49,6000 81,49,6000
0 141,105,3000 161,105,3000 0 sit
0 1,49,null 1,49,null 0 walk
0 36,49,12000 41,49,12000 0 set walking moving-recovery
10 1,0,null 1,0,null 0 set weight=50
10 491,289,6000 501,289,6000
10 561,345,3000 581,345,3000 0 sit
10 1,49,null 1,49,null 0 walk
0 134,98,5500 161,105,5500 5500 sit
0 1,49,null 73,49,6500 $stroll
10 351,249,null 423,249,6500 $stroll
0 43,35,26000 57,35,21000 5500 set weight=50/20500 clear weight
0 570,49,6000 572,49,11000 start hp=1000/5500 damage 500
10 1000,500,6000 1000,500,6000 start hp=990 sp=490
0 71,49,6000 81,49,6000 500 sit/3000 stand
END

while read -r int interval standing sitting rate; do
    run seconds forum-2002-interval "\"int\":$int"
    expect "R2 at INT $int" lines "last | .sp_interval == $interval and .sp == $standing"
    run seconds forum-2002-interval "\"int\":$int,\"posture\":\"sitting\""
    expect "and sitting" lines "last.sp == $sitting"
    run assay regen amounts --model forum-2002-rate --int "$int" --posture sitting --json
    expect "R3 at INT $int" json "((.interval_ms.sp | tonumber) * ($rate) - 60000 | fabs) < 1e-9"
done <<END
0 7540 7 15 750/47
1 7480 8 16 6000/373
10 6940 8 17 3000/173
20 6340 9 18 1500/79
30 5740 10 20 3000/143
40 5140 11 23 375/16
50 4540 13 26 3000/113
60 3940 15 30 1500/49
70 3340 17 35 3000/83
80 2740 21 43 750/17
90 2140 28 56 3000/53
99 1600 37 75 6000/79
110 940 63 127 3000/23
120 340 176 352 375
125 40 1500 3000 6000
END

for level in 1 2 3 4 5 6 7 8 9 10; do
    run assay regen amounts --model thai-2003 --skill $level --max-hp 5000 --max-sp 5000 --json
    expect "R33 at level $level" json "[.hp, .sp, .skill_hp, .skill_sp] == [null, null, 5 * $level, 3 * $level]"
done

done_testing
