#!/bin/sh
# Even a quick compare finds each planted fault, and names its kind.
. tests/support/tap.sh
. tests/compare/plant.sh

grep -v '^#' tests/compare/faults.txt | sed 's/ | /	/g' >"$scratch/faults"
while IFS='	' read -r name kind file old new; do
    rm -rf "$scratch/build"
    plant "$scratch/build" "$file" "$old" "$new" || echo "not ok - cannot plant $name"
    case $name in
    *cap* | *ties* | *clamp*) set -- ;;
    *) set -- --rules spec/rules/two-prime.json ;;
    esac
    run assay compare mines --exec "node $scratch/build/exact.mjs" --quick --seed "${SEED:-1}" \
        --findings "$scratch/findings" --json "$@"
    expect "finds $name" status 1 json "any(.findings[]; .kind == \"$kind\" and .repeats)"
done <"$scratch/faults"

done_testing
