# Reads the reasons ("FILE or FOLDER, TEXT or *, REASON"), then the misses ("PATH, LINE, SIDE"), and adds to each
# miss its source line and reason. Matching on text lets lines move.
!misses { if (!/^#/ && NF == 3) { path[++reasons] = $1; text[reasons] = $2; why[reasons] = $3 }; next }
!($1 in loaded) {
    loaded[$1] = 1
    for (number = 1; (getline line < $1) > 0; number++) source[$1, number] = line
    close($1)
}
{
    line = source[$1, $2]
    gsub(/^[ \t]+|\t/, "", line)
    reason = ""
    for (i = 1; i <= reasons && reason == ""; i++)
        if (index($1, path[i]) == 1 && (text[i] == "*" || index(line, text[i]))) reason = why[i]
    print $0 "\t" line "\t" reason
}
