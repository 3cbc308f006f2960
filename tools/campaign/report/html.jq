# The report as one page, with no script and nothing to fetch.
include "tables";

def html_table:
  .align as $align
  | def cells($tag): to_entries
      | map("<\($tag) class=\"\($align[.key:.key + 1])\">\(.value | @html)</\($tag)>") | add;
    "<h2>\(.title)</h2><div class=\"scroll\"><table><thead><tr>\(.rows[0] | cells("th"))</tr></thead><tbody>",
    (.rows[1:][] | "<tr>\(cells("td"))</tr>"),
    "</tbody></table></div>";

def plot($seconds):
  {left: 48, right: 292, top: 10, bottom: 110} as $box
  | .growth[-1].features as $most
  | def x: $box.left + ($box.right - $box.left) * ([. / $seconds, 1] | min) | round;
    def y: $box.bottom - ($box.bottom - $box.top) * . / $most | round;
    "<figure><figcaption>\(.name | @html)</figcaption>",
    @html "<svg viewBox=\"0 0 300 130\" role=\"img\" aria-label=\"\(.name) grew from \(.growth[0].features) to \($most) features\">",
    "<path class=\"axis\" d=\"M\($box.left) \($box.top)V\($box.bottom)H\($box.right)\"/>",
    "<path class=\"growth\" d=\"M\(.growth[0].second | x) \(.growth[0].features | y)"
      + (.growth | map("H\(.second | x)V\(.features | y)") | add) + "H\($box.right)\"/>",
    "<text x=\"\($box.left - 4)\" y=\"\($box.top + 4)\" text-anchor=\"end\">\($most | count)</text>",
    "<text x=\"\($box.left - 4)\" y=\"\($box.bottom + 4)\" text-anchor=\"end\">0</text>",
    "<text x=\"\($box.left)\" y=\"126\">0 s</text>",
    "<text x=\"\($box.right)\" y=\"126\" text-anchor=\"end\">\($seconds | count) s</text>",
    "</svg></figure>";

"<!DOCTYPE html><html lang=\"en\"><head><meta charset=\"utf-8\">",
"<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">",
"<title>Assay fuzz campaign</title><style>\($style)</style></head><body><main>",
"<h1>Fuzz campaign: <span class=\"\(if .clean then "good" else "bad" end)\">\(verdict)</span></h1>",
@html "<p>Started \(.started). \(headline)</p>",
(findings_table, targets_table | with_rows | html_table),
"<h2>Growth over time</h2>",
"<p>A feature is an edge at some hit count, a boundary event, or a distance from a boundary.",
"A line that still climbs at the right calls for a longer campaign.</p><div class=\"plots\">",
(([.seconds, 1] | max) as $seconds | .targets[] | select(.growth != []) | plot($seconds)),
"</div>",
(coverage_table, events_table, misses_table | with_rows | html_table),
"</main></body></html>"
