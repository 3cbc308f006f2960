"""report.json, report.txt, and report.html, which has no script and nothing to fetch."""

import json
from dataclasses import asdict
from itertools import groupby
from pathlib import Path

from tools.campaign.coverage import Coverage, Tally
from tools.campaign.summary import Summary, TargetSummary
from tools.campaign.table import Table
from tools.command import say, text_of

LEFT, RIGHT, TOP, BOTTOM = 48, 292, 10, 110


def percent(share: float) -> str:
    """Rounded down, so that 100% means all."""
    return f"{int(share * 1000) / 10:.1f}%"


def covered(tally: Tally) -> str:
    if not tally.count:
        return "-"
    return f"{tally.covered:,} of {tally.count:,} ({percent(tally.covered / tally.count)})"


def targets_table(targets: list[TargetSummary]) -> Table:
    return Table(
        "Targets",
        "Target|Seconds>|Runs>|Runs a second>|Commands compared>|Inputs played>|Features>|Corpus>",
        ([it.name, it.seconds, it.runs, it.runs_per_second,
          "-" if it.played_share is None else it.commands,
          "-" if it.played_share is None else percent(it.played_share),
          it.growth[-1].features if it.growth else 0, it.corpus] for it in targets))


def coverage_table(coverage: Coverage) -> Table:
    return Table("Coverage", "Folder|Lines>|Branches>|Missed with no reason>", (
        [it.folder, covered(it.lines), covered(it.branches),
         sum(miss.file.startswith(it.folder + "/") and not miss.reason for miss in coverage.misses)]
        for it in coverage.folders))


def misses_table(coverage: Coverage) -> Table:
    lines = groupby(coverage.misses, lambda it: (f"{it.file}:{it.line}", it.source, it.reason))
    return Table("Branches missed", "Place|Source|Never|Reason", (
        [place, source, ", ".join(sorted({miss.never for miss in misses})), reason or "none given"]
        for (place, source, reason), misses in lines))


def plot(target: TargetSummary, seconds: int) -> str:
    first, most = target.growth[0].features, target.growth[-1].features
    points = [(round(LEFT + (RIGHT - LEFT) * min(point.second / seconds, 1)),
               round(BOTTOM - (BOTTOM - TOP) * point.features / most)) for point in target.growth]
    steps = "".join(f"H{x}V{y}" for x, y in points)
    return f"""<figure><figcaption>{target.name}</figcaption>
<svg viewBox="0 0 300 130" role="img" aria-label="It grew from {first} to {most} features">
<path class="axis" d="M{LEFT} {TOP}V{BOTTOM}H{RIGHT}"/>
<path class="growth" d="M{points[0][0]} {points[0][1]}{steps}H{RIGHT}"/>
<text x="{LEFT - 4}" y="{TOP + 4}" text-anchor="end">{most:,}</text>
<text x="{LEFT - 4}" y="{BOTTOM + 4}" text-anchor="end">0</text>
<text x="{LEFT}" y="126">0 s</text>
<text x="{RIGHT}" y="126" text-anchor="end">{seconds:,} s</text></svg></figure>
"""


def write_reports(folder: Path, summary: Summary) -> None:
    verdict = "clean" if summary.clean else (
        f"NOT CLEAN (findings: {len(summary.findings)}; failed jobs: {summary.jobs['failed']})")
    headline = (f"{summary.runs:,} runs in {summary.seconds:,} s. Workers: {summary.workers}. "
                f"Jobs: {summary.jobs['planned']}, from seed {summary.first_seed}.")
    targets, coverage = targets_table(summary.targets), coverage_table(summary.coverage)
    events = Table("Boundary events", "Game|Rule|Event|Count>",
                   (list(event.values()) for event in summary.events))
    findings = Table("Findings", "Target|Failure|Input|For assay replay", (
        [it.target, it.failure, it.input, it.replay or "-"] for it in summary.findings))
    plots = "".join(plot(it, max(summary.seconds, 1)) for it in summary.targets if it.growth)
    text = "".join(table.markdown() for table in (events, targets, coverage, findings))
    text += f"{headline}\nVerdict: {verdict}.\n"

    (folder / "report.json").write_text(json.dumps(asdict(summary), indent=2) + "\n")
    (folder / "report.txt").write_text(text, "utf-8")
    (folder / "report.html").write_text(f"""<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Assay fuzz campaign</title><style>{text_of(Path(__file__).with_name("report.css"))}</style>
</head><body><main>
<h1>Fuzz campaign: <span class="{"good" if summary.clean else "bad"}">{verdict}</span></h1>
<p>Started {summary.started}. {headline}</p>{findings.html()}{targets.html()}
<h2>Growth over time</h2><p>A feature is an edge at some hit count, or a boundary event.
A line that still climbs at the right calls for a longer campaign.</p>
<div class="plots">{plots}</div>{coverage.html()}{events.html()}
{misses_table(summary.coverage).html()}</main></body></html>
""", "utf-8")
    say(f"\n{text}The plots, and each branch that was missed, are in {folder}/report.html "
        "and report.json.")
