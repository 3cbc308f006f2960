#!/bin/sh
# assay mines infer, on games that are written without our code.
. tests/support/tap.sh

house="python3 -B tests/infer/house.py"

# from_build PRICE, from_file KIND PRICE
from_build() {
    run assay mines infer --json --exec "$house pay '$1'"
}
from_file() {
    $house "$1" "$2" >"$scratch/$1.csv"
    run assay mines infer --json "--$1" "$scratch/$1.csv"
}

from_build 'min(nearest(s * floor(m * F("0.97"), "0.0001")), s + 5000) if 1 <= s <= 200 else None'
expect "a payout function gives its RTP, roundings, cap and stakes" status 0 json '
    .exceptions == [] and .fitted == .used and (.rules | .rtp == "0.97" and .settlement == "half-up"
    and .multiplier_rounding == {step: "0.0001", mode: "floor"}
    and .cap == {profit: "5000", mode: "clamp"} and .stakes == {min: "1", max: "200"})'

from_build 'math.floor(float(s) * 0.99 * float(m) * 100) / 100 if s <= 1000 else None'
expect "a build in doubles keeps its rules, and its lost cents are drift" status 0 json '
    .rules.rtp == "0.99" and .rules.settlement == "floor" and (.rules | has("pays") | not)
    and (.exceptions | length > 0 and all(.kind == "drift"))'

from_build 'floor(s * (1 + F(h * k, 10))) if k <= 3 and s <= 100 else None'
expect "a price that is no RTP becomes a pay table" status 0 json '
    .exceptions == [] and .rules.pays["2"] == ["1.2", "1.4", "1.6"]'

from_build 'floor(s * m * F("0.99")) * (2 if (h, k) == (7, 2) else 1) if s <= 100 else None'
expect "one wrong cell is listed, and does not bend the rules" status 0 json '
    .rules.rtp == "0.99" and (.exceptions | length > 0 and all(.hazards == 7 and .picks == 2))'

from_build None
expect "a build that pays nothing is an error" status 2 err "pays for no first step"

from_file log 'floor(s * nearest(m * F("0.96"))) + (n == 701)'
expect "a log gives its rules, and the line of its one overpayment" status 0 json '
    .rules.rtp == "0.96" and .rules.multiplier_rounding == {step: "0.01", mode: "half-up"}
    and .rules.settlement == "floor" and [.exceptions[].line] == [703]
    and .used + .unused.no_win == 1500 and (.undecided.cap | contains("would not show"))'

from_file log 'carried(s * m * F("0.99"))'
expect "a carry shows in a log" status 0 json '
    .rules.settlement == "carry" and .rules.rtp == "0.99" and .exceptions == []'
run assay mines infer --log "$scratch/log.csv"
expect "the rules go to standard output, and the rest beside them" status 0 json '.game == "mines"' \
    err "1,500 read" err "What the data cannot tell"
cp "$scratch/stdout" "$scratch/rules.json"
check "and that log passes its audit under them" assay mines audit "$scratch/log.csv" \
    --rules "$scratch/rules.json"

sed '1s/.*/wager,bombs,tiles,prize/' "$scratch/log.csv" >"$scratch/own.csv"
echo '{"stake": "wager", "hazards": "bombs", "revealed": "tiles", "paid": "prize"}' >"$scratch/map.json"
run assay mines infer --log "$scratch/own.csv" --map "$scratch/map.json"
expect "a map is honoured" status 0 json '.settlement == "carry"'

printf 'stake,hazards,revealed,paid\n1,3,4,1.12\n' >"$scratch/one.csv"
run assay mines infer --json --log "$scratch/one.csv"
expect "one win leaves the RTP open, and says so" status 0 json '.undecided.rtp | contains("Anything")'
printf 'stake,hazards,revealed,paid\n1,3,4,0\n' >"$scratch/none.csv"
run assay mines infer --log "$scratch/none.csv"
expect "no win is an error" status 2 err "no win to work from: 1 paid nothing"

from_file table 'min(nearest(m * F("0.985")), 10000)'
expect "a table gives its RTP and cap, and says what it cannot show" status 0 json '
    .rules.rtp == "0.985" and .rules.cap == {multiple: "10000", mode: "clamp"} and .fitted == 300
    and (.undecided | has("settlement") and (.multiplier_rounding | contains("printed")))'
sed '1s/$/,Note/; 2,$s/$/,a/' "$scratch/table.csv" >"$scratch/noted.csv"
run assay mines infer --table "$scratch/noted.csv"
expect "a column that is not read is named" status 0 err Note

run assay mines infer --log "$scratch/log.csv" --table "$scratch/table.csv"
expect "two sources are an error" status 2 err "name one source"
run assay mines infer --table "$scratch/table.csv" --spend 5
expect "and so is an option of another source" status 2 err "--spend goes with --http"

node fuzz/samples/servers/mines.mjs --port 0 --style bearer --fault low-rtp >"$scratch/url" &
server=$!
eventually grep -q http "$scratch/url"
run assay mines infer --json --http fuzz/samples/servers/bearer.json --rounds 600 \
    --url "$(grep -o 'http[^ ]*' "$scratch/url")"
kill $server
expect "a server gives its RTP and settlement, and its probes the stakes" status 0 json '
    .exceptions == [] and .used + ([.unused[]] | add) <= 600 and (.rules | .rtp == "0.97"
    and .settlement == "half-up" and .stakes == {min: "0.01", max: "1000"})'

done_testing
