#!/bin/sh
# Usage: audit.sh GAME
# Once every unit has passed, holds what Frama-C saw against what SOUNDNESS.md says.
set -eu
# shellcheck source=tools/prove/common.sh
. tools/prove/common.sh
game=$1
tmp=$(mktemp -d)
trap 'rm -rf "$tmp"' EXIT

for unit in $(units_of "$game"); do
    for file in log program.c; do
        cat "$(unit_folder "$unit")/prove/$file" >>"$tmp/$file"
    done
    tail -n +2 "$(unit_folder "$unit")/prove/clauses.tsv" >>"$tmp/clauses"
done
: >"$tmp/faults"

# complain MESSAGE: one fault for each name on standard input.
complain() {
    sort -u | while read -r name; do
        echo "$game: $name $1"
    done >>"$tmp/faults"
}

# except FILE...: the names on standard input that are in none of the files.
except() {
    cat "$@" >"$tmp/except.$(basename "$1")"
    grep -vxFf "$tmp/except.$(basename "$1")" || true
}

# functions CONDITION: those with a clause that meets it. $5 is its kind, $6 its status, $7 its text.
functions() {
    awk -F'\t' "$1 { print \$4 }" "$tmp/clauses" | sort -u
}

# shellcheck disable=SC2016
check_functions() {
    held='$6 != "Considered valid"'
    listed exception all "$game" >"$tmp/exceptions"
    listed trusted all "$game" >"$tmp/trusted"
    functions "$held"' && $5 == "termination clause" && $7 == "\\true"' >"$tmp/ends"
    functions "$held"' && $5 == "postcondition" && $7 != "\\false"' >"$tmp/says"
    functions "$held"' && $5 == "assigns clause"' >"$tmp/assigns"
    # Frama-C prints the opening brace of a definition alone, at the start of a line.
    awk '/^[A-Za-z_].*\(/ { head = $0 } /^\{/ { sub(/\(.*/, "", head); sub(/.*[ *]/, "", head)
        print head }' "$tmp/program.c" | sort -u >"$tmp/defined"
    except "$tmp/exceptions" <"$tmp/defined" >"$tmp/to-prove"
    except "$tmp/ends" <"$tmp/to-prove" | complain "is not proved to end, and is no listed exception"
    except "$tmp/assigns" <"$tmp/to-prove" | complain "has no assigns clause"
    except "$tmp/says" <"$tmp/to-prove" | complain "has no ensures clause, and is no listed exception"
    listed exception "$game" | except "$tmp/defined" | complain "is a listed exception, but not defined"
    {
        functions '$6 == "Considered valid" && $1 !~ /FRAMAC_SHARE|\/libc/ && $5 != "user hypothesis"'
        awk -F'\t' 'sub(/^precondition of /, "", $5) { print $5 }' "$tmp/clauses"
    } | except "$tmp/ends" "$tmp/trusted" "$tmp/exceptions" |
        complain "has no body that is proved, and is not listed as trusted"
}

named() {
    sed -n "s/^.*\\<$1 \\([A-Za-z0-9_]*\\)[:{].*/\\1/p" "$tmp/program.c" | sort -u
}

check_assumptions() {
    listed axiom all "$game" >"$tmp/listed-axioms"
    named axiom >"$tmp/axioms"
    except "$tmp/listed-axioms" <"$tmp/axioms" | complain "is an axiom that SOUNDNESS.md does not list"
    listed axiom "$game" | except "$tmp/axioms" | complain "is a listed axiom that no unit has"
    listed admit all "$game" >"$tmp/listed-admits"
    grep -w admit "$tmp/program.c" |
        sed 's/.*admit \([a-z]* \)*\([A-Za-z0-9_][A-Za-z0-9_]*\)[:{].*/\2/' |
        except "$tmp/listed-admits" | complain "is admitted, and SOUNDNESS.md does not list it"
    sed -n 's/.*Goal typed_\(check_\)\{0,1\}lemma_\([A-Za-z0-9_]*\) : Valid.*/\2/p' "$tmp/log" |
        sed 's/_by_induction$//' >"$tmp/lemmas"
    named lemma | grep -v '^false_' | except "$tmp/lemmas" "$tmp/listed-admits" |
        complain "is a lemma that no unit proves"
}

check_models_are_tested() {
    for model in proofs/model/gmp.h "proofs/model/gmp_$game.h"; do
        [ -f "$model" ] || continue
        sed -n 's/^[a-z].*[ *]\(mp[zq]_[a-z0-9_]*\)(.*/\1/p' "$model" | while read -r name; do
            grep -rqs --include='*gmp*_test.c' "\\<$name *[(,)]" tests || echo "$name"
        done | complain "is trusted, but no tests/**/*gmp*_test.c file calls it"
    done
    cat proofs/model/gmp*.h | awk '/\/\*@/ { contract = "" } { contract = contract $0 }
        /^[a-z].*[ *]mp[zq]_[a-z0-9_]*\(/ && contract !~ /exits \\false/ {
            sub(/\(.*/, ""); sub(/.*[ *]/, ""); print }' |
        complain "has no 'exits \\\\false', so a smoke test cannot see past it"
}

check_rules() {
    game_rows "$game" >"$tmp/rows"
    awk -F'\t' '$2 ~ /^[A-Z][0-9]+$/ && $3 ~ /proved|enumerated|fuzzed|tested|assumed/ { print $2 }' \
        "$tmp/rows" >"$tmp/held"
    if [ -f "spec/$game.md" ]; then
        sed -n 's/^| \([A-Z][0-9][0-9]*\) |.*/\1/p' "spec/$game.md" | except "$tmp/held" |
            complain "has no row in SOUNDNESS.md that says how it is held"
    fi
    grep 'Goal .* : Valid' "$tmp/log" | tr -c 'A-Za-z0-9' '\n' | sort -u >"$tmp/goal-words"
    proved_rules "$game" | except "$tmp/goal-words" |
        complain "is called proved, but no proved clause is named after it"
    # shellcheck disable=SC2016
    grep -oE '`(ref|spec|proofs|tests|fuzz|engine|lib|app|tools)/[A-Za-z0-9_./-]*`' "$tmp/rows" | tr -d '`' |
        while read -r path; do [ -e "$path" ] || echo "$path"; done |
        complain "is named in SOUNDNESS.md, but does not exist"
}

# Every assumption stands on the one page, which links to a game's own.
check_pages() {
    page=proofs/$game/SOUNDNESS.md
    [ -f "$page" ] || return 0
    rows_of "$page" | awk -F'\t' '$2 ~ /^(trusted|axiom|admit|exception|unproved|assumed)$/ { print $3 }' |
        complain "is an assumption in $page; move its row to proofs/SOUNDNESS.md"
    grep -qF "]($game/SOUNDNESS.md" proofs/SOUNDNESS.md ||
        echo "$page" | complain "has no link from proofs/SOUNDNESS.md"
}

# A clause that is deleted fails no goal, so the number in each function is on record.
check_counts() {
    awk -F'\t' '$6 != "Considered valid" && $5 != "precondition" { count[$4]++ }
        END { for (name in count) print name "\t" count[name] }' "$tmp/clauses" | sort >"$tmp/counts"
    record=proofs/$game/clauses.tsv
    if [ -n "${RECORD:-}" ]; then cp "$tmp/counts" "$record"; fi
    [ -f "$record" ] || return 0
    awk -F'\t' 'FNR == NR { count[$1] = $2; next } count[$1] < $2 { print $1 }' "$tmp/counts" "$record" |
        complain "has fewer clauses than $record; if that is meant, run 'make prove GAME=$game RECORD=1'"
}

check_functions
check_assumptions
check_models_are_tested
check_rules
check_pages
check_counts
cat "$tmp/faults" >&2
[ ! -s "$tmp/faults" ]
