# shows.awk EXPECTED ACTUAL: succeeds when each expected line is among the actual ones, in order.
# "..." stands for lines left out, or for part of a line.
function matches(line, pattern,    parts, count, i, at) {
    count = split(pattern, parts, /\.\.\./)
    if (count <= 1) return line == pattern
    for (i = 1; i <= count; i++) {
        if (parts[i] == "") continue
        at = index(line, parts[i])
        if (!at) return 0
        line = substr(line, at + length(parts[i]))
    }
    return 1
}
{ sub(/ +$/, "") }
FILENAME == ARGV[1] { if ($0 !~ /^ *(\.\.\.)?$/) wanted[++total] = $0; next }
found < total && matches($0, wanted[found + 1]) { found++ }
END { if (found < total) { print "not shown: " wanted[found + 1]; exit 1 } }
