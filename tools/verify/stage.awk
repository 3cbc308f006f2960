# One stage's counts, as a line of progress.
function add(words) { line = line (line == "" ? "" : ", ") words }
$1 == "states" || $1 == "runs" || $1 == "commands" { total[$1] += $2 }
$1 == "fault" { control = 1; if ($3 > 0) add($2) }
END {
    if (control) { print "caught " (line == "" ? "nothing" : line); exit }
    if (total["states"]) add(count(total["states"]) " states")
    if (total["runs"]) add(count(total["runs"]) " runs")
    if (total["commands"]) add(count(total["commands"]) " commands")
    print line ", clean"
}
