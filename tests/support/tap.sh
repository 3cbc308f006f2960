# shellcheck shell=sh
# For end-to-end tests, which start in the project's root:
#
#   . tests/support/tap.sh
#   run assay mines round --hazards 3 --reveal 4 --json
#   expect "pays 27" status 0 json '.paid == "27"'
#   done_testing
#
# `assay` is the built program, and $scratch is an empty folder that is removed at the end.

root=$PWD
PATH=$root/build:$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# So that a busy machine changes no verdict. A test of a wait that runs out sets it back to 1.
export ASSAY_PATIENCE=100
unset MAKEFLAGS MAKELEVEL MFLAGS ONLY

# Keeps a command's status, output and errors for `expect`.
run() {
    "$@" >"$scratch/stdout" 2>"$scratch/stderr"
    echo $? >"$scratch/status"
}

holds() {
    case $1 in
    status) [ "$(cat "$scratch/status")" = "$2" ] ;;
    out) grep -qF -- "$2" "$scratch/stdout" ;;
    no-out) ! grep -qF -- "$2" "$scratch/stdout" ;;
    err) grep -qF -- "$2" "$scratch/stderr" ;;
    no-err) ! grep -qF -- "$2" "$scratch/stderr" ;;
    json) jq -es "length == 1 and (.[0] | $2)" "$scratch/stdout" >/dev/null ;;
    lines) jq -es "$2" "$scratch/stdout" >/dev/null ;;
    *) return 1 ;;
    esac
}

# expect NAME [status N | out TEXT | no-out TEXT | err TEXT | no-err TEXT | json JQ | lines JQ]...
expect() {
    expect_name=$1
    echo >>"$scratch/.expected"
    shift
    while [ $# -gt 0 ]; do
        if ! holds "$1" "$2"; then
            echo "not ok - $expect_name"
            printf '# wanted %s: %s\n# status %s\n' "$1" "$2" "$(cat "$scratch/status")"
            head -n 15 "$scratch/stdout" "$scratch/stderr" | cut -c 1-300 | sed 's/^/# /'
            return 0
        fi
        shift 2
    done
    echo "ok - $expect_name"
}

# check NAME COMMAND...: passes when the command succeeds.
check() {
    check_name=$1
    shift
    run "$@"
    expect "$check_name" status 0
}

# eventually COMMAND...: waits for it to succeed. Only a failing test waits the ten minutes.
eventually() {
    for _ in $(seq 6000); do
        "$@" && return
        sleep 0.1
    done
    return 1
}

# The last line of a test. tests/run.sh fails one that stops before it.
done_testing() {
    echo "1..$(wc -l <"$scratch/.expected")"
}
