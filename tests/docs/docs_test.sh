#!/bin/sh
# Runs the commands that the docs show, and follows their links. A command that is meant to fail
# ends in "# exits N". For a make command, which has tests of its own, the target must exist.
# needs: build/samples/exact.so build/samples/doubles.so
. tests/support/tap.sh

targets=$(make -s help | cut -d ' ' -f 1 | xargs)
export XDG_STATE_HOME="$scratch/state"

has_targets() {
    words=$(sed "s/#.*//; s/'[^']*'//g; s/\"[^\"]*\"//g; s/[^ ]*=[^ ]*//g; s/ -[^ ]*//g; s/^.*make//" "$1")
    for word in $words; do
        case " $targets \\ " in *" $word "*) ;; *) return 1 ;; esac
    done
}

try_example() {
    name="$1: $(head -n 1 "$2" | cut -c 1-70 | tr -d '#')"
    if grep -qE '^(sudo |[A-Z_]+=[^ ]* )*make( |$)' "$2"; then
        check "$name" has_targets "$2"
        return
    fi
    wanted=$(sed -n 's/.*# exits \([0-9]\).*/\1/p' "$2")
    (cd "$scratch/root" && sh "$2") >"$scratch/shown" 2>&1 </dev/null
    got=$?
    if [ "$got" = "${wanted:-0}" ]; then
        check "$name" awk -f tests/docs/shows.awk "${2%.sh}.expected" "$scratch/shown"
    else
        echo "not ok - $name exited with $got"
        head -n 5 "$scratch/shown" | sed 's/^/# /'
    fi
}

broken_links() {
    grep -o '](\([^)#:]*\)[)#]' "$1" | sed 's/^](//; s/.$//' | while read -r link; do
        [ -e "$(dirname "$1")/$link" ] || echo "$link"
    done
}

# The examples write their files here, among links to the project's folders.
mkdir "$scratch/root"
ln -s "$root"/app "$root"/build "$root"/docs "$root"/fuzz "$root"/lib "$root"/spec "$root"/tests "$scratch/root"

for page in README.md $(find docs spec proofs -name '*.md' | sort); do
    rm -rf "$scratch/examples"
    mkdir "$scratch/examples"
    awk -v out="$scratch/examples" -f tests/docs/examples.awk "$page"
    for example in "$scratch"/examples/*.sh; do
        [ ! -f "$example" ] || try_example "$page" "$example"
    done
    check "$page: its links lead somewhere" test -z "$(broken_links "$page")"
done
for page in docs/*.md; do
    check "the README lists $page" grep -qF "($page)" README.md
done

done_testing
