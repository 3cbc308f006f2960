# shellcheck shell=sh
# plant FOLDER FILE OLD NEW: changes a copy of the Node sample, and fails if OLD is not there.
plant() {
    [ -d "$1" ] || cp -r fuzz/samples/node "$1"
    OLD=$3 NEW=$4 awk '
        (at = index($0, ENVIRON["OLD"])) && !done {
            $0 = substr($0, 1, at - 1) ENVIRON["NEW"] substr($0, at + length(ENVIRON["OLD"]))
            done = 1
        }
        { print }
        END { exit !done }' "$1/$2.mjs" >"$1/planted" && mv "$1/planted" "$1/$2.mjs"
}
