#!/bin/sh
# dist.sh NAME: packs the sources as build/NAME.tar.gz. It needs no git, so an unpacked copy can too.
set -eu
cd "$(dirname "$0")/../.."
mkdir -p build
tar --create --gzip --file "build/$1.partial" --sort=name --owner=0 --group=0 --numeric-owner \
    --exclude node_modules --transform "s|^|$1/|S" \
    .ci .clang-format .clang-tidy .dockerignore .gitignore Containerfile LICENSE Makefile README.md \
    app docs engine fuzz lib proofs ref spec tests tools
mv "build/$1.partial" "build/$1.tar.gz"
echo "build/$1.tar.gz"
