#!/bin/sh
# A local campaign: its report, a killed worker, Ctrl-C and bad settings.
# needs: build/fuzz/bin/mines_generated build/coverage/bin/mines_generated
# needs: build/fuzz/bin/number build/coverage/bin/number
. tests/support/tap.sh
. tests/fuzz/support.sh
campaign=fuzz/campaign/campaign.sh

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

export TARGET=number TIME=4 CAMPAIGN="$scratch/second"
# A shell starts background jobs with Ctrl-C ignored.
setsid env --default-signal=INT $campaign >"$scratch/first" 2>&1 &
leader=$!
eventually has_inputs "$CAMPAIGN"
run $campaign
expect "two campaigns cannot share a folder" status 2 err "Another campaign"
kill -s INT -- "-$leader"
wait $leader
check "Ctrl-C exits 130" test $? = 130
no_worker_runs() {
    find "$CAMPAIGN" -name pid -exec cat {} + | while read -r pid; do
        ! ps -o stat= -p "$pid" | grep -qv Z || return 1
    done
}
check "Ctrl-C ends the workers" eventually no_worker_runs
seeds=$(find fuzz/harness/targets/corpus/number -type f | wc -l)
check "Ctrl-C keeps what was found" test "$(find "$CAMPAIGN/kits/number/corpus" -type f | wc -l)" -gt "$seeds"

find "$CAMPAIGN" -name pid -delete
$campaign >"$scratch/second.out" 2>&1 &
leader=$!
kill_a_worker() {
    worker=$(find "$CAMPAIGN" -name pid -exec cat {} + | head -n 1)
    [ -n "$worker" ] && kill -s KILL "$worker"
}
eventually kill_a_worker
wait $leader
check "a campaign outlives a killed worker" test $? = 0
run cat "$scratch/second.out"
expect "the same command resumes" out "Resuming" out "Verdict: clean"
run sh -c 'find "$CAMPAIGN/run/jobs" -name ended | wc -l'
expect "the killed job is run again" json '. >= 3'

run env TARGET=nothing $campaign
expect "an unknown target is refused, with the choices" status 2 err mines_generated
run env TIME=1m $campaign
expect "a time that is no number is refused" status 2 err "TIME=1m"
run env HOSTS="$scratch/none" $campaign
expect "a missing list of hosts is refused" status 2 err "no such file"
run env CAMPAIGN="$scratch" $campaign
expect "a folder of other files is refused" status 2 err "holds other files"

printf 'a 4\nb 4\nc 1\n' >"$scratch/weights"
run awk -f fuzz/campaign/plan.awk -v seconds=1200 -v slots=2 -v run=r -v seed=7 "$scratch/weights"
jq -R 'split(" ")' "$scratch/stdout" >"$scratch/plan"
run cat "$scratch/plan"
expect "a plan fills the time, with a seed for each job" lines '
    (map(.[2] | tonumber) | add | . >= 2400 and . < 2460) and (map(.[3]) | unique | length) == length'
