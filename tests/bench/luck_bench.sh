#!/bin/sh
# The false alarms and the power of the audit, as the Markdown tables of docs/luck.md.
# shellcheck disable=SC2016 # jq programs
set -eu
PATH=$PWD/build:$PATH
judge() {
    node tests/audit/houses/judge.mjs "$@"
}

echo '| Honest logs | Logs | Rounds | Under 0.1 | Under 0.01 | Warn of luck | Fail |'
echo '|---|---|---|---|---|---|---|'
# honest TITLE KIND LOGS
honest() {
    judge "$2" "$3" 1000 | jq -rs --arg title "$1" 'def count(f): map(select(f)) | length;
        [$title, length, (map(.rounds) | add), count(.evidence >= 1), count(.evidence >= 2),
         count(.warned | index("luck")), count(.ok | not)] | "| \(join(" | ")) |"'
}
honest Mines honest 2000
honest 'Draws and ladders' families 500

printf '\n| Cheat, in 2,000 rounds | Fails, of 20 | Only warns |\n|---|---|---|\n'
judge cheats 20 2000 | jq -rs '. as $all | map(select(.seed == 0).name)[] as $name
    | $all | map(select(.name == $name))
    | "| \($name) | \(map(select(.ok | not)) | length) | \(map(select(.ok and (.warned | index("luck")))) | length) |"'

printf '\n| Wins stolen | Rounds | The report says it could hide | Fails, of 20 |\n|---|---|---|---|\n'
for trial in 5:1000 10:4000 20:16000; do
    judge cheats 20 "${trial#*:}" "1 win in ${trial%:*} stolen" | jq -rs --arg share "1 in ${trial%:*}" \
        '"| \($share) | \(.[0].rounds) | \(map(.hidden) | add / length * 1000 | round / 10)% | \(map(select(.ok | not)) | length) |"'
done
