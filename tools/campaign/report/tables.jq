# What the text and the page both show. A table is {title, align, rows}, and its first row heads it.
def count: tostring | if length > 3 then (.[:-3] | count) + "," + .[-3:] else . end;
def percent: (. * 1000 | floor) as $tenths | "\($tenths / 10 | floor).\($tenths % 10)%";
def covered:
  if .count == 0 then "-" else "\(.covered | count) of \(.count | count) (\(.covered / .count | percent))" end;

def verdict:
  if .clean then "clean"
  else "NOT CLEAN (findings: \(.findings | length); failed jobs: \(.jobs.failed))" end;
def headline:
  "\(.runs | count) runs in \(.seconds | count) s. Workers: \(.workers). Jobs: \(.jobs.planned),"
  + " from seed \(.first_seed).";

def findings_table:
  {title: "Findings", align: "llll",
   rows: [["Target", "Failure", "Input", "For assay replay"],
          (.findings[] | [.target, .failure, .input, .replay // "-"])]};

def targets_table:
  {title: "Targets", align: "lrrrrrrr",
   rows: [["Target", "Seconds", "Runs", "Runs a second", "Commands compared", "Inputs played", "Features", "Corpus"],
          (.targets[] | [.name, (.seconds | count), (.runs | count), (.runs_per_second | count),
                         (if .played_share then (.commands | count), (.played_share | percent) else "-", "-" end),
                         (.growth[-1].features // 0 | count), (.corpus | count)])]};

def events_table:
  {title: "Boundary events", align: "lllr",
   rows: [["Game", "Rule", "Event", "Count"], (.events[] | [.game, .rule, .name, (.count | count)])]};

def coverage_table:
  .coverage.misses as $misses
  | {title: "Coverage", align: "lrrr",
     rows: [["Folder", "Lines", "Branches", "Missed with no reason"],
            (.coverage.folders[] | (.folder + "/") as $folder
             | [.folder, (.lines | covered), (.branches | covered),
                ([$misses[] | select((.file | startswith($folder)) and .reason == null)] | length | count)])]};

def misses_table:
  {title: "Branches missed", align: "llll",
   rows: [["Place", "Source", "Never", "Reason"],
          (.coverage.misses | group_by([.file, .line])[]
           | ["\(.[0].file):\(.[0].line)", .[0].source, (map(.never) | unique | join(", ")),
              .[0].reason // "none given"])]};

def with_rows: select(.rows | length > 1);
