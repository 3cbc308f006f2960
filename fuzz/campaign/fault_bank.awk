# Sums up lines of GAME, FAULT, MODE, RUNS and FAILURE, which are sorted by mode and runs. A survivor
# counts with all the runs that it was given. Exits 1 if a fault survives the full fuzzer.
!($3 in hunts) { modes[++mode_count] = $3 }
{ runs[$3, ++hunts[$3]] = $4; total[$3] += $4; caught[$3] += $5 != "" }
END {
    print "| Mode | Caught | Median runs | Most runs | All runs |"
    print "|---|--:|--:|--:|--:|"
    for (i = 1; i <= mode_count; i++) {
        mode = modes[i]
        printf "| %s | %d of %d | %s | %s | %s |\n", mode, caught[mode], hunts[mode],
            count(runs[mode, int((hunts[mode] + 1) / 2)]), count(runs[mode, hunts[mode]]),
            count(total[mode])
    }
    if (caught["full"] < hunts["full"]) {
        print "A fault survived: improve the fuzzer until it is caught."
        exit 1
    }
}
