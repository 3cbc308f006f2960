#!/bin/sh
# Each faulty sample server and each cheat gives its finding.
. tests/http/support.sh

while read -r name style rounds kind severity; do
    [ "$name" != '#' ] || continue
    sample --style "$style" --fault "$name"
    play "$samples/$style.json" --rounds "$rounds" --json
    expect_finding "$name, on $style, gives $kind" "$kind" "$severity"
done <tests/http/faults.txt

while read -r name style rounds kind severity; do
    [ "$name" != '#' ] || continue
    serve node tests/http/cheats.mjs "$style" "$name"
    play "$samples/$style.json" --rounds "$rounds" --json
    expect_finding "$name, on $style, gives $kind" "$kind" "$severity"
done <tests/http/cheats.txt

done_testing
