#!/bin/sh
# shellcheck disable=SC2016 # the backquotes are Markdown's
# The first steps of docs/http.md, on a free port, and the map that spec/http-maps.md shows.
. tests/http/support.sh

sed -n '/```json/,/```$/p' spec/http-maps.md | grep -v '```' | jq 'del(.rate)' >"$scratch/map.json"
sed -n '/```shell/,/```$/p' docs/http.md | grep -v '```' | sed 's/^ *//' >"$scratch/steps"
ln -s "$root/fuzz" "$root/spec" "$scratch"
cd "$scratch" || exit 1

while read -r step <&3; do
    case $step in
    node*) eval "serve $(echo "$step" | sed 's/3000/0 --secret manual/; s/&$//')" ;;
    kill*) stop ;;
    assay*)
        eval "run $(echo "$step" | sed "s|http://127.0.0.1:3000|$url|; s/--quick/--rounds 200/")"
        expect "$(echo "$step" | cut -c 1-60)" status "$(echo "$step" | grep -c '# exits 1')"
        ;;
    *) eval "$step" ;;
    esac
done 3<steps

sample --style bearer
export PLAYER=tester
play map.json --rounds 100
expect "the map of the specification plays" status 0

done_testing
