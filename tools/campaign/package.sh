#!/bin/sh
# package.sh PROGRAMS OUT: lays the targets out as OSS-Fuzz expects them.
set -eu
. tools/campaign/targets.sh
mkdir -p "$2"
for target in $(target_names); do
    cp -f "$1/$target" "$2/$target"
    rm -f "$2/${target}_seed_corpus.zip"
    [ ! -d "$(target_corpus "$target")" ] ||
        zip -q -j -r - "$(target_corpus "$target")" >"$2/${target}_seed_corpus.zip"
    [ -z "$(target_dictionary "$target")" ] || cp -f "$(target_dictionary "$target")" "$2"
    printf '[libfuzzer]\nmax_len = %s\n' "$(target_flags "$target" | sed 's/.*-max_len=\([0-9]*\).*/\1/')" \
        >"$2/$target.options"
done
echo "$(target_names | wc -l) fuzzers are in $2"
