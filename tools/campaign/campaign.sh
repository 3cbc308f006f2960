#!/bin/sh
# `make fuzz`: plans seeded jobs, has GNU parallel run them, then merges, triages and reports.
# docs/fuzzing.md lists the settings, which come from the environment.
set -u
cd "$(dirname "$0")/../.." || exit 2
. tools/campaign/targets.sh

: "${TIME:=60}" "${JOBS:=1}" "${TARGET:=}" "${HOSTS:=}" "${CAMPAIGN:=.assay-campaign}"
programs=${FUZZ_PROGRAMS:-build/fuzz/bin}
# A differential target gets this many times a parser's share.
differential_weight=4
# The part of TIME that is kept for merging and the report.
closing_percent=8
attempts=3

refuse() {
    echo "$1" >&2
    exit 2
}

check_settings() {
    whole_number TIME "$TIME"
    whole_number JOBS "$JOBS"
    whole_number SEED "${SEED:-1}"
    targets=${TARGET:-$(target_names)}
    for target in $targets; do
        target_names | grep -qxF -- "$target" ||
            refuse "TARGET=$target: no such target; choose from $(target_names | xargs)"
    done
    case $(basename "$CAMPAIGN") in
    . | .. | -* | *[!A-Za-z0-9._-]*) refuse "CAMPAIGN=$CAMPAIGN: end it with a name of letters, digits, . _ and -" ;;
    esac
    [ -z "$HOSTS" ] || [ -f "$HOSTS" ] || refuse "HOSTS=$HOSTS: no such file; list a login a line in one"
    [ ! -d "$CAMPAIGN" ] || [ -f "$CAMPAIGN/lock" ] || [ -z "$(ls -A "$CAMPAIGN")" ] ||
        refuse "CAMPAIGN=$CAMPAIGN: it holds other files; name a new folder, or an earlier campaign's"
}

open_campaign() {
    mkdir -p "$CAMPAIGN/parallel" || exit 2
    CAMPAIGN=$(cd "$CAMPAIGN" && pwd)
    export CAMPAIGN PARALLEL_HOME="$CAMPAIGN/parallel"
    echo '*' >"$CAMPAIGN/.gitignore"
    exec 9>"$CAMPAIGN/lock"
    flock -n 9 || refuse "Another campaign is using $CAMPAIGN; wait for it, or set CAMPAIGN=folder"
}

# Writes the logins for GNU parallel, each with its number of workers.
list_hosts() {
    if [ -z "$HOSTS" ]; then
        echo "$JOBS/:"
        return
    fi
    awk -v jobs="$JOBS" '{ sub(/^\357\273\277/, ""); gsub(/^[ \t]+|[ \t\r]+$/, "") }
                         /^(#|$)/ { next }
                         { print /^[0-9]+\// ? $0 : jobs "/" $0 }' "$HOSTS"
}

# A kit is all that a host needs to fuzz one target.
pack_kit() {
    kit=$CAMPAIGN/kits/$1
    mkdir -p "$kit/corpus"
    # Left by a merge that was cut short.
    [ ! -d "$kit/unmerged" ] || { cp -R "$kit/unmerged/." "$kit/corpus" && rm -r "$kit/unmerged"; }
    [ ! -d "$(target_corpus "$1")" ] || cp -R "$(target_corpus "$1")/." "$kit/corpus"
    cp -pf "$programs/$1" "$kit/fuzzer" && cp -pf tools/campaign/job.sh "$kit" || exit 2
    target_flags "$1" >"$kit/flags"
    echo "$ASAN_OPTIONS" >"$kit/asan-options"
    rm -f "$kit/dictionary"
    [ -z "$(target_dictionary "$1")" ] || cp "$(target_dictionary "$1")" "$kit/dictionary"
}

# collect FOLDER: moves what the jobs in it found into their targets' corpora.
collect() {
    for new in "$1"/attempt.*/new "$1"/*/*/attempt.*/new; do
        [ -d "$new" ] || continue
        found_by=$(basename "$(dirname "$(dirname "$(dirname "$new")")")")
        find "$new" -type f -exec mv -f -t "$CAMPAIGN/kits/$found_by/corpus" {} +
    done
}

start_or_resume() {
    settings="TARGET=$TARGET TIME=$TIME SEED=${SEED:-} $(echo "$targets" | xargs)"
    if [ -f "$run/plan" ] && [ ! -f "$run/finished" ]; then
        collect "$run/jobs"
        if [ "$(cat "$run/settings")" = "$settings" ]; then
            echo "Resuming the campaign that was cut short."
            return
        fi
        tools/campaign/triage.sh
    fi
    rm -rf "$run"
    mkdir -p "$run/jobs"
    echo "$settings" >"$run/settings"
    : >"$run/joblog"
    for target in $targets; do
        if is_differential "$target"; then echo "$target $differential_weight"; else echo "$target 1"; fi
    done | sort -s -k 2,2nr |
        awk -f tools/campaign/plan.awk -v seconds="$fuzz_seconds" -v slots="$slots" \
            -v run="$started.$$" -v seed="${SEED:-$started}" >"$run/plan.new"
    mv "$run/plan.new" "$run/plan"
}

# The lines of the plan that no worker has completed.
jobs_left() {
    awk -F '\t' 'FILENAME == ARGV[1] { if ($7 == "0" && $8 == "0") done[$1] = 1; next }
                 !(FNR in done)' "$run/joblog" "$run/plan"
}

# Every target gets its first round. Later rounds give way to the clock.
run_jobs() {
    left=$(jobs_left | awk -v slots="$slots" '{ sum += $3 } END { print int(sum / slots) + 1 }')
    deadline=$((started + (left < fuzz_seconds ? left : fuzz_seconds)))
    name=$(basename "$CAMPAIGN")
    results="$name/run/jobs/{2}/{1}"
    cd "$CAMPAIGN/.." || exit 2
    export PARALLEL_SHELL=/bin/sh
    export PARALLEL_SSH="${PARALLEL_SSH:-ssh -o BatchMode=yes -o ConnectTimeout=15 -o ServerAliveInterval=15}"
    # shellcheck disable=SC2016 # Perl, for GNU parallel
    exec parallel --plain --sshloginfile "$run/hosts" --jobs 100% --colsep ' ' --arg-file "$run/plan" \
        --joblog "$run/joblog" --resume-failed --retries $attempts \
        ${HOSTS:+--rsync-opts -rlDzRt --transferfile "$name/kits/{2}" --return "$results"} \
        "$name/kits/{2}/job.sh" "$results" '{3}' '{4}' "{=5 \$_ = \$_ == 1 ? 0 : $deadline =}" 9>&-
}

clear_line() {
    [ ! -t 2 ] || printf '\r\033[K' >&2
}

announce_jobs() {
    while read -r job; do
        job=$CAMPAIGN/../$job
        collect "$job"
        log=$(find "$job" -name log -printf '%T@ %p\n' | sort -n | sed -n '$s/^[^ ]* //p')
        failure=$(failure_in "$log")
        tries=$(find "$job" -name log | wc -l)
        [ "$tries" = 1 ] || failure="${failure:-clean}, at try $tries"
        clear_line
        printf '[%4d s] %-20s %10d runs  %s\n' $(($(date +%s) - started)) \
            "$(basename "$(dirname "$job")")" "$(logged_runs "$log")" "${failure:-clean}"
    done
}

# Between jobs' ends, for a terminal. It sees the runs of remote jobs only once they are back.
show_progress() {
    while sleep 2 && kill -0 $$ 2>/dev/null; do
        runs=$(find "$run/jobs" -name log -exec tail -q -n 8 {} + |
            awk '/^#[0-9]+\t/ { n = substr($1, 2) + 0; if (n < last) sum += last; last = n }
                 END { printf "%.0f", sum + last }')
        printf '\r\033[K%d of %d s, %d jobs left, about %s runs' $(($(date +%s) - started)) "$TIME" \
            "$(jobs_left | wc -l)" "$runs" >&2
    done
}

stop_progress() {
    [ -z "$ticker" ] || kill "$ticker" 2>/dev/null
    ticker=
    clear_line
}

interrupted() {
    trap '' INT TERM HUP
    stop_progress
    [ -z "$runner" ] || { kill "$runner" && wait "$runner"; } 2>/dev/null
    collect "$run/jobs"
    echo "Stopped. The corpus and any findings are kept; the same command resumes." >&2
    exit 130
}

check_settings
open_campaign
run=$CAMPAIGN/run
started=$(date +%s)
fuzz_seconds=$((TIME - TIME * closing_percent / 100))
slots=$(list_hosts | awk '{ sum += $1 } END { print sum + 0 }')
[ "$slots" -gt 0 ] || refuse "HOSTS=$HOSTS: it names no worker; list a login a line, such as 8/user@host"
for target in $targets; do pack_kit "$target"; done
start_or_resume
list_hosts >"$run/hosts"
ticker=
runner=
trap interrupted INT TERM HUP
echo "Fuzzing $(echo "$targets" | wc -w) targets for $TIME s with $slots workers."
if [ -t 2 ]; then
    show_progress 9>&- &
    ticker=$!
fi
# Not a pipeline, during which the shell would hold back a signal that only it was sent.
rm -f "$run/done"
mkfifo "$run/done" || exit 2
run_jobs >"$run/done" &
runner=$!
announce_jobs <"$run/done"
wait "$runner"
runner=
rm "$run/done"
stop_progress
collect "$run/jobs"
jobs_left >"$run/failed"

echo "Merging the corpora and measuring coverage."
tools/campaign/triage.sh || exit 2
# shellcheck disable=SC2086 # a list of names
printf '%s\n' $targets | xargs -P "$JOBS" -n 1 tools/campaign/merge.sh || exit 2
echo "$started $(date +%s) $slots" >"$run/finished"
# shellcheck disable=SC2086 # a list of names
tools/campaign/report/report.sh $targets
