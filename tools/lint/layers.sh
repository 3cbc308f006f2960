#!/bin/sh
# layers.sh FILE...: holds includes to the directions in docs/architecture.md.
exec awk '
function refuse(why) { printf "%s:%d: %s\n", FILENAME, FNR, why; bad = 1 }
BEGIN {
    may["spec"] = "spec generated"
    may["ref"] = "spec ref"
    may["engine"] = "spec engine"
    may["proofs"] = "spec ref engine proofs"
    may["fuzz"] = "spec ref engine fuzz generated"
    may["app"] = "spec ref engine fuzz app generated"
    may["tests"] = "spec ref engine fuzz app proofs tests generated"
}
FNR == 1 { layer = FILENAME; sub(/\/.*/, "", layer); side = layer == "ref" || layer == "engine" }
/^# *include/ {
    header = $0
    sub(/^[^<"]*[<"]/, "", header)
    sub(/[>"].*/, "", header)
    folder = header
    sub(/\/.*/, "", folder)
    if (header ~ /\.\.\//) refuse("include from the root, not through ..")
    else if ((folder in may || folder == "generated") && !index(" " may[layer] " ", " " folder " "))
        refuse(layer "/ may not include " header)
    else if (side && header ~ /^(spec\/io\/|json-c\/|stdio\.h|time\.h|unistd\.h)/)
        refuse(layer "/ does no reading, writing or timing: " header)
    else if (layer == "engine" && header == "gmp.h") refuse("the engine has no GMP")
}
layer == "ref" && /(^|[(,;] *|^ +|const |static )(double|float) [*a-z_]+ *[=;,()[]/ {
    refuse("the reference has no floating point")
}
END { exit bad }
' "$@"
