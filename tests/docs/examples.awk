# Cuts a page's ```sh and ```console blocks into numbered files in the folder `out`: N.sh holds one
# command, and N.expected the lines that a console block shows for it.
function begin(command) {
    if (script) { close(script); close(expected) }
    stem = sprintf("%s/%03d", out, ++count)
    script = stem ".sh"
    expected = stem ".expected"
    printf "" >expected
    add(command)
}
function add(line) {
    print line >script
    continued = line ~ /(\\|\||&&)$/
    if (match(line, /<<-?'?[A-Z]+/)) {
        heredoc = substr(line, RSTART, RLENGTH)
        sub(/^<<-?'?/, "", heredoc)
    }
}
/^ *```/ {
    indent = index($0, "`")
    kind = inside ? "" : substr($0, indent + 3)
    inside = !inside
    next
}
kind != "sh" && kind != "console" { next }
{ line = substr($0, indent) }
heredoc { print line >script; if (line == heredoc) heredoc = ""; next }
continued { add(line); next }
kind == "sh" { if (line !~ /^(#|$)/) begin(line); next }
line ~ /^\$ / { begin(substr(line, 3)); next }
{ print line >expected }
