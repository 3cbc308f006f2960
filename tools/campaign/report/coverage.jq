# llvm-cov's export, cut down to ref/ and engine/. A condition has two branches. One that is compiled
# many times, in a header or a macro, counts once, with the runs of all its copies.
def conditions:
  [(.branches[] | {line: .[0], place: .[1:4], yes: .[4], no: .[5]}),
   (.expansions[] | .source_region as $use | .branches[]
    | {line: $use[0], place: ($use[1:2] + .[0:4]), yes: .[4], no: .[5]})]
  | group_by([.line, .place])
  | map({line: .[0].line, yes: (map(.yes) | add), no: (map(.no) | add)});

[.data[0].files[]
 | (.filename | capture("^(.*/)?(?<path>(ref|engine)/.*)$").path) as $file
 | conditions as $conditions
 | [$conditions[] | {file: $file, line} + ((select(.yes == 0) | {never: "true"}),
                                           (select(.no == 0) | {never: "false"}))] as $misses
 | {file: $file,
    lines: (.summary.lines | {covered, count}),
    branches: {covered: (2 * ($conditions | length) - ($misses | length)),
               count: (2 * ($conditions | length))},
    misses: $misses}]
| {files: map(del(.misses)), misses: map(.misses[])}
