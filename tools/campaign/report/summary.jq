# Builds report.json. docs/fuzzing.md lists its fields.
def rows($separator): split("\n") | map(select(. != "") | split($separator));
def total(f): map(f) | add // 0;
def or_null: if . == "" then null else . end;
def tally(f): {covered: total(f.covered), count: total(f.count)};

# The best so far, at each moment that it rose.
def growth($origin):
  map(.growth[]) | sort
  | reduce .[] as [$time, $features] ([];
      if length == 0 or $features > .[-1].features
      then . + [{second: ($time - $origin), features: $features}] else . end);

($finished | rows(" ")[0] | map(tonumber)) as [$started, $ended, $workers]
| ([$attempts[].started, $started] | min) as $origin
| ($findings | rows("\t") | map({target: .[0], failure: .[1], input: .[2], replay: (.[3] | or_null)}))
  as $found
| ($failed | rows(" ") | length) as $failed_jobs
| {
    format: 1,
    clean: (($found | length) == 0 and $failed_jobs == 0),
    started: ($origin | todate),
    seconds: ($ended - $origin),
    workers: $workers,
    first_seed: ($plan | rows(" ")[0][3] | tonumber),
    jobs: {planned: ($plan | rows(" ") | length), failed: $failed_jobs},
    hosts: ($joblog | rows("\t") | map(select(.[6] == "0" and .[7] == "0") | .[1]) | group_by(.)
            | map({host: .[0], jobs: length})),
    runs: ($attempts | total(.runs)),
    targets: [$targets[] | . as $target | $attempts | map(select(.target == $target.name))
      | total(.seconds) as $seconds
      | {name: $target.name, runs: total(.runs), seconds: $seconds,
         runs_per_second: (total(.runs) / ([$seconds, 1] | max) | round),
         commands: total(.commands), refused_rules: total(.refused),
         played_share: (if total(.inputs) > 0 then total(.played) / total(.inputs) else null end),
         corpus: $target.corpus, growth: growth($origin)}],
    events: ([$targets[] | . as $target | $attempts[] | select(.target == $target.name)
              | .events | to_entries[] | .value + {game: $target.folder, order: .key}]
      | group_by([.game, .name]) | sort_by([.[0].game, .[0].order])
      | map((.[0] | {game, rule, name}) + {count: total(.count)})),
    coverage: {
      folders: ($coverage[0].files | map(.folder = (.file | split("/")[0:2] | join("/")))
        | group_by(.folder)
        | map({folder: .[0].folder, lines: tally(.lines), branches: tally(.branches)})),
      files: $coverage[0].files,
      misses: ($misses | rows("\t") | map({file: .[0], line: (.[1] | tonumber), never: .[2],
                                           source: .[3], reason: (.[4] | or_null)}))
    },
    findings: $found
  }
