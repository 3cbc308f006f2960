# One fuzzer's log and counts, as JSON. A log line has no time, but its runs and rate give one.
function after(word, i) {
    for (i = 1; i < NF; i++) if ($i == word) return $(i + 1) + 0
    return 0
}
FILENAME == ARGV[1] && /^#[0-9]+\t/ {
    runs = substr($1, 2) + 0
    second = after("exec/s:") ? int(runs / after("exec/s:")) : 0
    if (after("ft:") > features[second]) features[second] = after("ft:")
    if (second > last) last = second
}
FILENAME == ARGV[1] { if (/^stat::number_of_executed_units/) runs = $2; next }
$1 == "event" {
    events = events (events ? "," : "") sprintf("{\"name\":\"%s\",\"rule\":\"%s\",\"count\":%s}", $2, $3, $4)
    next
}
{ counts[$1] = $2 }
END {
    for (second = 0; second <= last; second++)
        if (features[second])
            growth = growth (growth ? "," : "") sprintf("[%.0f,%d]", started + second, features[second])
    printf "{\"target\":\"%s\",\"started\":%s,\"seconds\":%d,\"runs\":%.0f,", target, started,
        ended ? ended - started : last, runs
    printf "\"inputs\":%.0f,\"played\":%.0f,\"refused\":%.0f,\"commands\":%.0f,", counts["inputs"],
        counts["played"], counts["refused"], counts["commands"]
    printf "\"events\":[%s],\"growth\":[%s]}\n", events, growth
}
