#!/bin/sh
# A thousand honest logs pass, and the cheat that the manual promises to catch is caught.
. tests/support/tap.sh

run node tests/audit/houses/judge.mjs honest 1000 1000
expect "1,000 honest logs of Mines pass" lines 'length == 1000 and all(.ok)'
expect "their evidence is no commoner than its bound" \
    lines '(map(select(.evidence >= 1)) | length <= 100) and (map(select(.evidence >= 3)) | length <= 1)'
run node tests/audit/houses/judge.mjs families 200 1000
expect "so do 200 of draws and ladders" lines 'length == 200 and all(.ok)'
run node tests/audit/houses/judge.mjs cheats 50 2000 "1 win in 5 stolen" "1 win in 5 stolen, no layouts"
expect "one win in five stolen is caught in 2,000 rounds" lines 'length == 100 and all(.failed == ["luck"])'

done_testing
