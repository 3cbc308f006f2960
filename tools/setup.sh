#!/bin/sh
# setup.sh GROUP...: installs the Debian packages that these groups need and the machine lacks.
#
# Any file named `packages` lists them, a line each: GROUP PACKAGE PROBE. A probe is a command, a
# header in <>, or - when only dpkg can tell. The group `node` also
# installs the JavaScript tools in tools/node. NO_INSTALL=1 only prints what it would run.
set -eu
cd "$(dirname "$0")/.."

on_debian() {
    [ -r "${OS_RELEASE:=/etc/os-release}" ] && grep -qx 'ID=debian' "$OS_RELEASE"
}

# The proofs are made for the provers of Debian 12. Debian 13 has no Frama-C, and another Z3.
lacks_provers() {
    on_debian && grep '^VERSION_CODENAME=' "$OS_RELEASE" | grep -qv bookworm
}

# has PACKAGE PROBE
has() {
    case $2 in
    -) ! on_debian || dpkg-query -W -f '${Status}' "$1" 2>/dev/null | grep -q 'ok installed' ;;
    \<*) echo "#include $2" | ${CC:-cc} ${CPPFLAGS:+"$CPPFLAGS"} -E - >/dev/null 2>&1 ;;
    *) command -v "$2" >/dev/null || [ -x "/usr/sbin/$2" ] ;;
    esac
}

missing='' provers=''
while read -r group package probe; do
    case " $* " in *" $group "*) ;; *) continue ;; esac
    case $package in frama-c-base | why3 | z3 | cvc5 | ocaml)
        ! lacks_provers || package=mmdebstrap probe=mmdebstrap provers=build/provers ;;
    esac
    case "$missing " in *" $package "*) continue ;; esac
    has "$package" "$probe" || missing="$missing $package"
done <<LIST
$(find . \( -name build -o -name node_modules -o -name .git \) -prune -o -type f -name packages -exec cat {} +)
LIST

if [ -n "$missing" ]; then
    if ! on_debian; then
        echo "Missing, by their Debian names:$missing" >&2
        echo "Install this system's equivalents, then run the command again." >&2
        exit 1
    fi
    sudo=
    [ "$(id -u)" = 0 ] || sudo="sudo "
    echo "${sudo}apt-get update && ${sudo}apt-get install -y --no-install-recommends$missing" >&2
    [ "${NO_INSTALL:-0}" = 0 ] || exit 1
    $sudo apt-get update -qq
    # shellcheck disable=SC2086 # a list of words
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
fi </dev/null

if [ -n "$provers" ] && ! cmp -s tools/provers.sh "$provers/made-by"; then
    echo "tools/provers.sh $provers" >&2
    [ "${NO_INSTALL:-0}" = 0 ] || exit 1
    tools/provers.sh "$provers" </dev/null
    cp tools/provers.sh "$provers/made-by"
fi

case " $* " in
*" node "*)
    stamp=tools/node/node_modules/.installed
    if ! cmp -s tools/node/package-lock.json "$stamp"; then
        echo "npm ci --prefix tools/node" >&2
        [ "${NO_INSTALL:-0}" = 0 ] || exit 1
        npm ci --prefix tools/node --ignore-scripts --no-audit --no-fund --loglevel=error
        cp tools/node/package-lock.json "$stamp"
    fi
    ;;
esac
