# Turns lines of "TARGET WEIGHT" into jobs that fill `slots` workers for `seconds`, a line each:
# ID TARGET SECONDS SEED ROUND. Short rounds let workers and hosts share what they find.
function ceiling(x) { return x == int(x) ? x : int(x) + 1 }
{ name[NR] = $1; weight[NR] = $2; total += $2; if ($2 > heaviest) heaviest = $2 }
END {
    longest = seconds / 20
    if (longest < 20) longest = 20
    if (longest > 600) longest = 600
    share = seconds * slots / total
    rounds = ceiling(share * heaviest / (seconds < longest ? seconds : longest))
    if (NR == 1) rounds = ceiling(rounds / slots) * slots
    for (round = 1; round <= rounds; round++)
        for (i = 1; i <= NR; i++) {
            job++
            # What one job gains or loses by rounding goes to the next, so many short ones fit too.
            owed += share * weight[i] / rounds
            slice = owed < 1 ? 1 : int(owed + 0.5)
            owed -= slice
            printf "%s-%d %s %d %d %d\n", run, job, name[i], slice,
                (seed + job - 2) % 2147483647 + 1, round
        }
}
