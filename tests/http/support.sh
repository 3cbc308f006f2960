# shellcheck shell=sh
# For tests that play on a server of their own, on a free loopback port.
. tests/support/tap.sh

samples=$root/fuzz/samples/servers
classic=$root/spec/rules/classic-99.json
export PASSWORD=correct-horse-battery
server=

stop() {
    [ -z "$server" ] || { kill "$server"; wait "$server"; } 2>/dev/null
    server=
}
trap 'stop; rm -rf "$scratch"' EXIT

has_url() {
    url=$(head -n 1 "$scratch/served")
    [ -n "$url" ] || ! kill -0 "$server"
}

# serve COMMAND...: ends the last server, starts this one, and sets $url.
serve() {
    stop
    : >"$scratch/served"
    "$@" >"$scratch/served" &
    server=$!
    eventually has_url
}

sample() {
    serve node "$samples/mines.mjs" --port 0 --secret test "$@"
}

# play MAP OPTION...: under $rules, or else the classic ones.
play() {
    play_map=$1
    shift
    run assay compare "${game:-mines}" --rules "${rules:-$classic}" --http "$play_map" --url "$url" \
        --seed 1 --findings "$scratch/findings" "$@"
}

# expect_finding NAME KIND SEVERITY
expect_finding() {
    expect "$1" status 1 json ".findings | any(.kind == \"$2\" and .severity == \"$3\")"
}
