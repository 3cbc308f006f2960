#!/bin/sh
# Usage: mutant.sh check|prove TREE TABLE LINE
# Applies one row of a table of mutants to a copy of TREE. Fails if the result is no valid mutant or,
# under `prove`, if the proofs accept it.
set -eu
# shellcheck source=tools/prove/common.sh
. tools/prove/common.sh
action=$1 tree=$2 table=$3 line=$4

field() {
    sed -n "${line}p" "$table" | cut -f"$1"
}
rule=$(field 1) file=$(field 2) name=$(field 3) old=$(field 4) new=$(field 5)

invalid() {
    echo "$table:$line: $*" >&2
    exit 1
}

[ -n "$old" ] || invalid "a row needs a rule, a file, a function, old text and new text, with tabs"
case $file in /* | *..*) invalid "$file is outside the project" ;; esac
[ -f "$tree/$file" ] || invalid "there is no file $file"
copy=$(mktemp -d "$tree.XXXXXX")
trap 'rm -rf "$copy"' EXIT
cp -R "$tree"/* "$copy"
cd "$copy"

OLD=$old NEW=$new awk -v name="$name" '
    $0 ~ "^ ? ?[a-z].*[ *]" name "\\(" && !in_body { in_head = 1 }
    in_head && /;$/ { in_head = 0 }
    in_head && /^ *\{/ { in_head = 0; in_body = 1 }
    in_body && (at = index($0, ENVIRON["OLD"])) {
        rest = substr($0, at + length(ENVIRON["OLD"]))
        found += 1 + (index(rest, ENVIRON["OLD"]) > 0)
        $0 = substr($0, 1, at - 1) ENVIRON["NEW"] rest
    }
    /^\}/ { in_body = 0 }
    { print }
    END { exit found != 1 }' "$tree/$file" >"$file" ||
    invalid "'$old' must stand exactly once in the body of $name"

code_in() {
    (cd "$1" && gcc -std=c11 -I. -E -P "$file" | tr -d ' \n' | digest)
}

if [ "$action" = check ]; then
    gcc -std=c11 -I. -fsyntax-only -Werror=implicit-function-declaration "$file" 2>errors ||
        invalid "does not compile, so it does not count: $(grep -m1 error errors)"
    [ "$(code_in "$tree")" != "$(code_in .)" ] || invalid "changes no code, so it does not count"
    exit 0
fi

status=0
PROOF_WORK=$copy/work tools/prove/unit.sh prove "$file" "$name" 2>errors || status=$?
change="$rule $name: '$old' to '$new'"
[ "$status" -ne 0 ] || invalid "SURVIVED $change"
# Only a goal that was put to a prover counts, not a parse error or a warning.
goal=$(sed -n "s/^.*: not proved: typed_\\(${name}_\\)\\{0,1\\}//p" errors | head -n 1)
if [ "$status" -ne 1 ] || [ -z "$goal" ]; then
    invalid "Frama-C gave no verdict, so it does not count: $(head -n 5 errors)"
fi
printf 'rejected %s (%s)\n' "$change" "$goal"
