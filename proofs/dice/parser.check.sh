#!/bin/sh
# Runs Eva on the dice parser, for any text, length and depth. Prints "N goals" last.
set -eu
cd "$(dirname "$0")/../.."

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cat >"$work/main.c" <<'END'
#include "spec/dice/reader.h"

static struct dice_roll roll;
static char text[DICE_MAX_TEXT - MISSING];
static volatile char any_letter;
static volatile size_t any_length;
static volatile unsigned any_depth;

int main(void)
{
    struct dice_error error;
    //@ loop unroll DICE_MAX_TEXT;
    for (size_t i = 0; i < sizeof text; i++)
        text[i] = any_letter;
    return dice_parse(&roll, text, any_length, any_depth, &error);
}
END

# is_clean MISSING_BYTES
is_clean() {
    frama-c -machdep gcc_x86_64 -cpp-extra-args="-I. -DMISSING=$1" "$work/main.c" \
        spec/dice/scan.c spec/dice/parse.c spec/dice/pool.c -eva -eva-no-show-progress \
        -eva-plevel 1000 -eva-widening-delay 40 -eva-msg-key=-initial-state,-final-states \
        >"$work/log" 2>&1 && grep -q '^ *0 alarms generated' "$work/log"
}

is_clean 0 || { grep -A3 -e 'eva:alarm' -e rror "$work/log" >&2; exit 1; }
grep -E 'functions analyzed|statements reached' "$work/log"
! is_clean 1 || { echo "a text one byte too short raises no alarm, so this check proves nothing" >&2; exit 1; }
echo "1 goal"
