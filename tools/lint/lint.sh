#!/bin/sh
# lint.sh [FILE...]: every linter on these files, or on the whole tree. Reports all that fail.
set -u
cd "$(dirname "$0")/../.." || exit 1
tools=tools/node/node_modules/.bin
failed=

if [ $# -gt 0 ]; then
    files=$(printf '%s\n' "$@")
else
    files=$(find .ci tools spec ref engine lib fuzz app tests proofs \
        \( -name node_modules -o -name corpus \) -prune -o -type f -print | LC_ALL=C sort)
fi

# check NAME PATTERN EXCEPT COMMAND...: runs the command on the files that match.
check() {
    name=$1
    chosen=$(echo "$files" | grep -E "$2" | grep -vE "$3") || return 0
    shift 3
    echo "lint: $name"
    echo "$chosen" | xargs "$@" || failed="$failed $name"
}

# Only Frama-C can parse the C under proofs/, and the proof gate fails on its warnings.
strict="$PROJECT_FLAGS -fsyntax-only -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Werror"
each="-P ${JOBS:-1} -n 8"
# A cycle shows only in the whole tree.
echo "lint: layers"
find spec ref engine proofs lib app fuzz tests -type f \( -name '*.[ch]' -o -name '*.acsl' \) \
    -exec tools/lint/layers.py {} + || failed=" layers"
if echo "$files" | grep -qE '^(engine/|proofs/engine/|proofs/SOUNDNESS.md)'; then
    echo "lint: engines"
    python3 -m tools.lint.engines || failed="$failed engines"
fi
check clang-format '\.[ch]$' '^$' clang-format --dry-run --Werror
# shellcheck disable=SC2086 # lists of flags
{
    check gcc '\.c$' '^(tests|proofs)/' $each gcc $strict
    check clang '\.c$' '^(tests|proofs)/' $each clang $strict
    # One file a run: clang-tidy 14's va_list check carries state from one file to the next.
    # shellcheck disable=SC2016 # expanded by the inner shell
    check clang-tidy '\.c$' '^proofs/' -P "${JOBS:-1}" -n 1 sh -c \
        'said=$(clang-tidy --quiet "$0" -- $PROJECT_FLAGS 2>&1) || { echo "$said" | grep -a -A 2 "error:"; exit 1; }'
}
check shellcheck '\.sh$|^\.ci/run$|\.bash$' '^$' shellcheck -x
check eslint '\.m?js$' '^$' "$tools/eslint" --config tools/node/eslint.config.mjs --max-warnings 0
check tsc '\.m?js$' '^(tests|\tools)/' "$tools/tsc" --noEmit --allowJs --checkJs --strict \
    --skipLibCheck --target es2022 --module nodenext --lib es2022,dom,dom.iterable \
    --typeRoots tools/node/node_modules/@types --types node
check flake8 '\.py$' '^$' flake8 --max-line-length 100
check mypy '\.py$' '^tests/' mypy --strict --cache-dir build/mypy --no-error-summary

[ -z "$failed" ] || { echo "lint failed:$failed" >&2; exit 1; }
echo "lint: clean"
