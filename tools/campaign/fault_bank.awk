# Sums up lines of GAME, FAULT, MODE, RUNS and FAILURE, which are sorted by mode and runs. A survivor
# counts with all the runs that it was given. Exits 1 if a fault survives the full fuzzer.
BEGIN { early_runs = race_runs / 10 }
!($3 in hunts) { modes[++mode_count] = $3 }
{ runs[$3, ++hunts[$3]] = $4 }
$5 != "" { caught[$3]++; early[$3] += $4 <= early_runs; in_race[$3] += $4 <= race_runs }
END {
    printf "| Mode | Hunts | Caught in %s runs | In %s runs | Median runs |\n", count(early_runs),
        count(race_runs)
    print "|---|--:|--:|--:|--:|"
    for (i = 1; i <= mode_count; i++) {
        mode = modes[i]
        printf "| %s | %d | %d | %d | %s |\n", mode, hunts[mode], early[mode], in_race[mode],
            count(runs[mode, int((hunts[mode] + 1) / 2)])
    }
    if (!("full" in hunts)) exit
    printf "\nThe full fuzzer caught %d of %d. The longest hunt took %s runs.\n", caught["full"],
        hunts["full"], count(runs["full", hunts["full"]])
    if (caught["full"] < hunts["full"]) {
        print "A fault survived: improve the fuzzer until it is caught."
        exit 1
    }
}
