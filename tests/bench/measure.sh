# shellcheck shell=sh disable=SC2034
# For benchmarks. $work is a folder that is removed at the end.

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Sets $seconds and $kilobytes.
measure() {
    env time -f '%U %S %M' -o "$work/time" "$@" >"$work/output" 2>&1 || {
        cat "$work/output" >&2
        exit 1
    }
    seconds=$(awk '{ print $1 + $2 }' "$work/time")
    kilobytes=$(awk '{ print $3 }' "$work/time")
}
