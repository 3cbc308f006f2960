# The verdict, from lines of "GAME KIND COUNT-LINE". Exits 1 unless every game passes.
function fail(game, why) { reasons = reasons "  " game ": " why "\n"; failed[game] = 1 }
function share(part, whole) { return whole ? part + 0 " of " whole : "none" }

!($1 in known) { known[$1] = 1; games[++game_count] = $1 }
$3 == "failed" { fail($1, $2 ($4 == "-" ? "" : " " $4) " failed"); next }
$2 == "sweep" { swept[$1] = 1 }
$2 == "sweep" && $3 == "states" { states[$1] += $4 }
$2 == "fuzz" && $3 == "runs" { runs[$1] += $4 }
$2 == "fuzz" && $3 == "commands" { compared[$1] += $4 }
$2 == "fuzz" && $3 == "event" {
    if (!(($1, $4) in hits)) event[$1, ++events[$1]] = $4
    hits[$1, $4] += $6
}
$2 == "proofs" { goals[$1] = $4 }
# The sweep and the targets must each catch every fault that they list.
$3 == "fault" {
    if (!(($1, $4) in listed)) fault[$1, ++faults[$1]] = $4
    listed[$1, $4] = 1
    catches[$1, $4, $2] += $5
}

function events_reached(game, i, reached) {
    for (i = 1; i <= events[game]; i++)
        if (hits[game, event[game, i]] > 0) reached++
        else fail(game, "the boundary event " event[game, i] " never happened")
    return reached
}

function is_caught_by(game, name, kind, noun) {
    if (!((game, name, kind) in catches) || catches[game, name, kind] > 0) return 1
    fail(game, noun " missed the control's fault " name)
    return 0
}

function faults_caught(game, i, caught) {
    for (i = 1; i <= faults[game]; i++)
        caught += is_caught_by(game, fault[game, i], "control_sweep", "the sweep") * \
                  is_caught_by(game, fault[game, i], "control_fuzz", "the targets")
    return caught
}

END {
    row = "%-7s %15s %10s %16s %13s %15s  %s\n"
    printf row, "Game", "States compared", "Fuzz runs", "Boundary events", "Goals proved",
        "Control faults", "Verdict"
    for (g = 1; g <= game_count; g++) {
        game = games[g]
        reached = share(events_reached(game), events[game])
        caught = share(faults_caught(game), faults[game])
        if (!failed[game] && swept[game] && !states[game]) fail(game, "the sweep compared nothing")
        if (!failed[game] && !compared[game]) fail(game, "the targets compared nothing")
        if (!failed[game] && !events[game]) fail(game, "the targets count no boundary event")
        if (!failed[game] && !goals[game]) fail(game, "no goal was proved")
        printf row, game, count(states[game]), count(runs[game]), reached, count(goals[game]),
            caught, failed[game] ? "FAIL" : "PASS"
    }
    if (reasons != "") { printf "\n%s", reasons; exit 1 }
}
