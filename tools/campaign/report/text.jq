# The report for a terminal. Its tables are Markdown.
include "tables";

def repeated($times): if $times > 0 then . * $times else "" end;
def markdown:
  .align as $align
  | (.rows | map(map(gsub("[[:cntrl:]|]"; "?")))) as $rows
  | ($rows | transpose | map(map(length) | max)) as $widths
  | def right($column): $align[$column:$column + 1] == "r";
    def line: to_entries
      | map(. as {$key, $value} | (" " | repeated($widths[$key] - ($value | length))) as $gap
            | if right($key) then $gap + $value else $value + $gap end)
      | "| " + join(" | ") + " |";
    ($rows[0] | line),
    ($widths | to_entries | map(("-" * (.value + 1)) + (if right(.key) then ":" else "-" end))
     | "|" + join("|") + "|"),
    ($rows[1:][] | line);

(events_table, targets_table, coverage_table, findings_table | with_rows | markdown, ""),
headline,
"Verdict: \(verdict)."
