#!/bin/sh
# A local campaign: its report, a killed worker, Ctrl-C and bad settings.
# needs: build/fuzz/bin/mines_generated build/coverage/bin/mines_generated
# needs: build/fuzz/bin/number build/coverage/bin/number
. tests/support/tap.sh
. tests/fuzz/support.sh
campaign=tools/campaign/campaign.sh

run env TARGET=mines_generated TIME=2 $campaign
expect "a clean campaign prints its tables" status 0 out "Verdict: clean" out "| mines_generated |" \
    out "| ref/mines " out cap_on
report
expect "the report holds rates, events, coverage and growth" json '.clean and .runs > 0
    and (.targets[0] | .runs_per_second > 0 and .corpus > 0 and .growth[-1].features > 1000)
    and any(.events[]; .name == "auto_bank" and .rule == "M9" and .count > 0)
    and any(.coverage.folders[]; .folder == "engine/mines" and .branches.covered > 300)'
expect "it lists each missed branch, with the reason if there is one" json '.coverage
    | (.misses | length) == ([.files[].branches | .count - .covered] | add)
    and any(.misses[]; .source | startswith("WIDE_REQUIRE"))
    and all(.misses[] | select(.source | startswith("WIDE_REQUIRE")); .reason != null)'
run cat "$CAMPAIGN/report.html"
expect "the page has a plot and no script" out '<path class="growth"' no-out '<script'

# stop_campaign SIGNAL PREFIX: starts a campaign, and signals it, or its group, once it has found an input.
stop_campaign() {
    # A shell starts background jobs with Ctrl-C ignored.
    setsid env --default-signal=INT $campaign >"$scratch/stopped" 2>&1 &
    leader=$!
    eventually has_inputs "$CAMPAIGN"
    run $campaign
    expect "two campaigns cannot share a folder" status 2 err "Another campaign"
    kill -s "$1" -- "$2$leader"
    wait $leader
    check "SIG$1 exits 130" test $? = 130
    check "SIG$1 ends the workers" eventually no_worker_runs
    run find "$CAMPAIGN/run/jobs" -name log -exec cat {} +
    expect "SIG$1 does not wait for them to finish" out INITED no-out DONE
    check "SIG$1 keeps what was found" test "$(find "$CAMPAIGN/kits/number/corpus" -type f | wc -l)" -gt "$seeds"
}

no_worker_runs() {
    find "$CAMPAIGN" -name pid -exec cat {} + | while read -r pid; do
        ! ps -o stat= -p "$pid" | grep -qv Z || return 1
    done
}

# Kills the first worker that it finds, and leaves its job's folder in $job.
kill_a_worker() {
    pid_file=$(find "$CAMPAIGN" -name pid -size +0 -print -quit)
    job=${pid_file%/attempt.*}
    [ -n "$pid_file" ] && kill -s KILL "$(cat "$pid_file")"
}

seeds=$(find fuzz/readers/targets/corpus/number -type f | wc -l)
export TARGET=number TIME=300 CAMPAIGN="$scratch/killed"
stop_campaign TERM ''
export CAMPAIGN="$scratch/interrupted"
stop_campaign INT -

# The plan is cut down to one short job, so that the test need not wait for the rest.
sed -i '1!d; s/ number [0-9]* / number 3 /' "$CAMPAIGN/run/plan"
find "$CAMPAIGN" -name pid -delete
$campaign >"$scratch/resumed" 2>&1 &
leader=$!
eventually kill_a_worker
wait $leader
check "a campaign outlives a killed worker" test $? = 0
run cat "$scratch/resumed"
expect "the same command resumes" out "Resuming" out "clean, at try" out "Verdict: clean"
check "the killed job is run again, to its end" grep -rq --include=log '^Done [0-9]* runs' "$job"

run env TARGET=nothing $campaign
expect "an unknown target is refused, with the choices" status 2 err mines_generated
run env TIME=1m $campaign
expect "a time that is no number is refused" status 2 err "TIME=1m"
run env HOSTS="$scratch/none" $campaign
expect "a missing list of hosts is refused" status 2 err "no such file"
run env CAMPAIGN="$scratch" $campaign
expect "a folder of other files is refused" status 2 err "holds other files"

# plan SECONDS: for 8 differential targets and 22 parsers on two workers, as lines of JSON.
plan() {
    seq 30 | awk '{ print "t" $1, $1 <= 8 ? 4 : 1 }' |
        awk -f tools/campaign/plan.awk -v seconds="$1" -v slots=2 -v run=r -v seed=7 |
        jq -R 'split(" ") | {target: .[1], seconds: (.[2] | tonumber), seed: .[3]}'
}
run plan 1080
# shellcheck disable=SC2016 # jq
expect "a plan shares the time by weight, with a seed for each job" lines '
    (group_by(.target) | map(map(.seconds) | add) | sort) as $shares
    | ($shares[:22] | min >= 38 and max <= 42) and ($shares[22:] | min >= 158 and max <= 162)
    and (map(.seed) | unique | length) == length'
run plan 55
expect "a short plan has every target, and still fits" lines 'length == 30 and (map(.seconds) | add) == 110'

done_testing
