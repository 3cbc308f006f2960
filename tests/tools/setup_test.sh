#!/bin/sh
# The set-up script, on a tree of its own.
. tests/support/tap.sh

mkdir -p "$scratch/tree/tools"
cp tools/setup.sh "$scratch/tree/tools"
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

done_testing
