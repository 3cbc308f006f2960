# Reads WP's log and then its table of clauses. Prints what failed, and writes the number of goals
# that passed to `counts`. Exits 1 on a failed goal, and 2 on a warning or a log that makes no sense.
# A clause named false_... is a false claim: it passes by staying unproved.

function fail(text) {
    print unit ": " text
    failed++
}

function print_rules(label,    part, count, i, row) {
    count = split(label, part, "_")
    for (i = 1; i <= count; i++) {
        while (part[i] ~ /^[A-Z][0-9]+$/ && (getline row <rules) > 0)
            if (sub("^\\| " part[i] " \\| ", "", row) && sub(/ \|$/, "", row))
                print "    rule " part[i] ": " row
        close(rules)
    }
}

BEGIN { FS = "\t" }

FNR == NR && warning != "" {
    if ($0 !~ /Missing terminates clause/) {
        print unit ": " warning $0
        broken++
    }
    warning = ""
}
FNR == NR && /Warning:/ && !/No goal generated|Missing terminates clause/ { warning = $0 }
FNR == NR && /^\[wp\] Proved goals:/ {
    split($0, figure, /[^0-9]+/)
    shortfall = figure[3] - figure[2]
    proved = figure[2]
    summarised = 1
}
FNR == NR && /No goal generated|\] 0 goal scheduled/ { summarised = 1 }
FNR == NR && /^\[wp\] \[Failed\] Smoke-test/ { fail("dead code or a contradiction: " $0) }
FNR == NR && /^\[wp\] .*Goal .* : (Failed|Timeout)/ && !/^\[wp\] \[Script/ {
    print unit ": a prover gave no verdict: " $0
    broken++
}
FNR == NR && mode == "prove" && /^\[wp\] \[[^]]*\] Goal / {
    goal = $0
    sub(/.* Goal /, "", goal)
    sub(/[ :].*/, "", goal)
    valid = $0 ~ / : Valid/
    if (goal ~ /_false_/ && valid)
        fail("proved a false claim: " goal)
    else if (goal ~ /_false_/ && goal !~ /_check_/ && unit !~ /false_claims[a-z_]*\.c$/)
        fail("a false claim must be a 'check', or stand in false_claims.c: " goal)
    else if (goal ~ /_false_/)
        refused++
    else if (!valid)
        fail("not proved: " goal)
}

FNR != NR && FNR > 1 && mode == "prove" && $7 !~ /^false_/ && $6 ~ /^(Unknown|Invalid)/ &&
    $5 != "precondition" {
    print $1 "/" $2 ":" $3 ": in " $4 ", " $5 " not proved: " $7
    if (match($7, /^[A-Za-z0-9_]+:/))
        print_rules(substr($7, 1, RLENGTH - 1))
    failed++
}

END {
    if (!summarised)
        print unit ": WP printed no result"
    else if (shortfall != refused && !failed)
        fail((shortfall - refused) " goals failed; see " ARGV[1])
    print proved + 0, refused + 0 >counts
    exit failed ? 1 : broken || !summarised ? 2 : 0
}
