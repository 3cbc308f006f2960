#!/bin/sh
# The set-up script, on a tree of its own.
# shellcheck disable=SC2016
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

printf '%s\n' ID=debian VERSION_CODENAME=trixie >trixie
printf '%s\n' ID=debian VERSION_CODENAME=bookworm >bookworm
echo 'prove frama-c-base absent-tool' >tools/packages
run env NO_INSTALL=1 OS_RELEASE=bookworm tools/setup.sh prove
expect "Debian 12 installs its own provers" status 1 err frama-c-base no-err provers.sh
mkdir bin
printf '#!/bin/sh\n' >bin/mmdebstrap
printf '#!/bin/sh\nmkdir -p "$1"; echo unpacked\n' >tools/provers.sh
chmod +x bin/mmdebstrap tools/provers.sh
run env PATH="$PWD/bin:$PATH" OS_RELEASE=trixie tools/setup.sh prove
expect "Debian 13 unpacks those of Debian 12" status 0 out unpacked no-err frama-c-base
run env PATH="$PWD/bin:$PATH" OS_RELEASE=trixie tools/setup.sh prove
expect "and only once" status 0 no-out unpacked

done_testing
