# shellcheck shell=sh
# Where a target's files are, and how it is run. For scripts that start in the project's root.

# The scripts compare and print numbers, whatever the user's locale.
export LC_ALL=C
export UBSAN_OPTIONS="${UBSAN_OPTIONS:-print_stacktrace=1}"
# Short stacks and a small quarantine double the rate, as GMP allocates at every step.
export ASAN_OPTIONS="${ASAN_OPTIONS:-malloc_context_size=2:quarantine_size_mb=32}"

# target_names [FOLDER...]
target_names() {
    [ $# -gt 0 ] || set -- fuzz
    find "$@" -path '*/targets/*_fuzz.c' | sed 's|.*/||; s|_fuzz\.c$||' | sort
}

target_source() {
    find fuzz -path "*/targets/$1_fuzz.c"
}

target_corpus() {
    echo "$(dirname "$(target_source "$1")")/corpus/$1"
}

# Prints nothing for a target that has none.
target_dictionary() {
    find fuzz -path "*/targets/$1.dict"
}

is_differential() {
    grep -q '^const struct differential differential' "$(target_source "$1")"
}

has_control() {
    is_differential "$1" && grep -q '\.control = ' "$(target_source "$1")"
}

# target_setting NAME KEY DEFAULT: from a comment such as "/* verify-runs: 3000 */" in its source.
target_setting() {
    sed -n "s|^/\* $2: \([0-9]*\) \*/\$|\1|p" "$(target_source "$1")" | grep . || echo "$3"
}

# libFuzzer's flags, but for the dictionary. With them a seed repeats a differential target's run.
target_flags() {
    printf '%s ' -reload=0 -timeout=120 -print_final_stats=1 -print_funcs=0
    if is_differential "$1"; then
        echo -max_len=768 -use_cmp=0 -use_memmem=0
    else
        echo "-max_len=$(target_setting "$1" max-length 4096)"
    fi
}

# The number of inputs that a libFuzzer log says were run.
logged_runs() {
    awk '/^#[0-9]+\t/ { runs = substr($1, 2) }
         /^stat::number_of_executed_units/ { runs = $2 }
         END { print runs + 0 }' "$1"
}

# What went wrong in a log, in words that are the same each time that it does. Empty if nothing did.
failure_in() {
    {
        grep -E '^(DIVERGENCE|FAILED CHECK): ' "$1"
        grep -E '^SUMMARY: [A-Za-z]*Sanitizer' "$1" | sed 's/[0-9]* byte.*/memory leaked/'
        # The first frame in the project tells one abort from another.
        grep -E '^SUMMARY: libFuzzer' "$1" | tr '\n' ' '
        sed -n 's/^ *#[0-9]* 0x[0-9a-f]* in \([a-z_0-9]*\) .*\.[ch]:[0-9]*:[0-9]*$/in \1/p' "$1" |
            grep -vE '^in (_|raise|abort|gsignal|pthread)'
    } | sed 's/^SUMMARY: //; s/ *(BuildId.*//; s/ *$//; q'
}

# whole_number NAME VALUE: refuses anything but a number from 1 up.
whole_number() {
    case $2 in
    '' | 0* | *[!0-9]* | ??????????*)
        echo "$1=$2: give a whole number from 1 to 999999999" >&2
        exit 2
        ;;
    esac
}
