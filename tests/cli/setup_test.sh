#!/bin/sh
# The set-up script and the layer check, each on a tree of its own.
. tests/support/tap.sh

mkdir -p "$scratch/tree/tools" "$scratch/tree/ref" "$scratch/tree/engine"
cp tools/setup.sh tools/lint/layers.sh "$scratch/tree/tools"
cd "$scratch/tree" || exit 1
printf '%s\n' 'build dash sh' 'build libc6-dev <stdio.h>' 'prove absent-tool absent-tool' \
    'prove libabsent-dev <absent.h>' >tools/packages
echo ID=debian >debian
echo ID=fedora >fedora

run env NO_INSTALL=1 OS_RELEASE=debian tools/setup.sh build
expect "set-up is silent when nothing is missing" status 0 no-err apt-get
run env NO_INSTALL=1 OS_RELEASE=debian tools/setup.sh build prove
expect "NO_INSTALL prints the command" status 1 err "apt-get install -y --no-install-recommends absent-tool libabsent-dev"
run env NO_INSTALL=1 OS_RELEASE=fedora tools/setup.sh prove
expect "other systems get a list" status 1 err "absent-tool libabsent-dev" no-err apt-get

# layer FILE LINE CAUSE
layer() {
    echo "$2" >"$1"
    run tools/lint/layers.sh "$1"
    expect "$1 may not have $2" status 1 out "$3"
}
layer ref/a.c '#include "engine/mines/engine.h"' "may not include"
layer engine/a.c '#include "ref/mines/mines.h"' "may not include"
layer engine/a.c '#include <gmp.h>' "no GMP"
layer ref/a.c '#include "lib/io/number.h"' "no reading"
layer ref/a.c '    double value = 0;' "no floating point"
