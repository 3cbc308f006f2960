#!/bin/sh
# The lint of doubles in the engines, on a made-up tree.
. tests/support/tap.sh

tree=$scratch/tree
mkdir -p "$tree/ref" "$tree/engine/money" "$tree/engine/ladder" "$tree/proofs/engine/money"
cat >"$tree/engine/money/estimate.h" <<'END'
struct prize { double estimate, steps[2]; };
union bits { double real; long whole; };
static inline int is_below(double a, double b)
{
    return a < b;
}
END
printf '// proves: is_below\n#include "engine/money/estimate.h"\n' >"$tree/proofs/engine/money/unit.c"

# page HELD [ROW]
page() {
    # shellcheck disable=SC2016 # Markdown
    printf '%s\n' '| `engine/money/` | `estimate.h` | proved |' \
        "| \`engine/ladder/\` | \`step.c\` | $1 |" "${2:-}" >"$tree/proofs/SOUNDNESS.md"
}

# lint STATEMENT...: each has a line of its own, from line 6.
lint() {
    printf '%s\n' '#include "engine/money/estimate.h"' '#include <math.h>' '#include <string.h>' \
        'double step(double x, long n, struct prize *p, union bits u)' '{' "$@" 'return x; }' \
        >"$tree/engine/ladder/step.c"
    run env -C "$tree" PYTHONPATH="$root" python3 -m tools.lint.engines
}

page fuzzed
lint 'double shown = p->estimate * (double)n;' 'x = n > 0 ? fabs(shown) : -x;' '*p = (struct prize){};'
expect "arithmetic for display passes" status 0

set -- 'n = x < 1;' 'n = (long)x;' 'n = x;' 'if (x) n++;' 'n = !x;' 'n = x && n;' 'n = x ? 1 : 2;' \
    'n = lround(x);' 'n = isless(x, 1.0);' 'memcpy(&n, &x, sizeof n);' 'n = *(long *)&x;' \
    'n = u.whole;' 'n = is_below(x * 2, 1);' 'p->estimate *= 2;' 'p->steps[n] = x;' \
    '*p = (struct prize){.estimate = x};' 'double *alias = &p->estimate;'
lint "$@"
line=6
for statement; do
    expect "it refuses $statement" status 1 err "step.c:$line: step "
    line=$((line + 1))
done

# shellcheck disable=SC2016 # Markdown
page fuzzed '| doubles | `engine/ladder/step.c` `step` | A reason |'
lint 'n = x < 1;'
expect "a listed function may decide" status 0
lint
expect "a row that is not needed is refused" status 1 err "no longer needs"
page proved
lint
expect "a file is not called proved without a unit" status 1 err "no unit proves step"
cp "$tree/engine/ladder/step.c" "$tree/engine/ladder/fall.c"
page fuzzed
lint
expect "a new file needs a row" status 1 err "fall.c: no row"

done_testing
