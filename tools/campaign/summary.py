"""What a campaign did. The fields of these classes are those of report.json."""

import re
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from tools.campaign.coverage import Coverage, measure
from tools.campaign.store import Store
from tools.campaign.targets import Counts, Target, runs_in
from tools.campaign.triage import Finding
from tools.command import files_under, text_of

PROGRESS = re.compile(r"^#(\d+)\t.* ft: (\d+) .*exec/s: (\d+)", re.MULTILINE)


@dataclass(frozen=True, order=True)
class Point:
    second: int
    features: int


@dataclass(frozen=True)
class TargetSummary:
    name: str
    runs: int
    seconds: int
    runs_per_second: int
    commands: int
    refused_rules: int
    played_share: float | None
    corpus: int
    growth: list[Point]


@dataclass(frozen=True)
class Summary:
    format: int
    clean: bool
    started: str
    seconds: int
    workers: int
    first_seed: int
    jobs: dict[str, int]
    hosts: list[dict[str, str | int]]
    runs: int
    targets: list[TargetSummary]
    events: list[dict[str, str | int]]
    coverage: Coverage
    findings: list[Finding]


def start_of(attempt: Path) -> int:
    return int(text_of(attempt / "started"))


def counts_of(attempts: list[Path]) -> Counts:
    return Counts(*(text_of(attempt / "counts") for attempt in attempts))


def summarise_target(store: Store, name: str, origin: int) -> TargetSummary:
    runs, seconds, points = 0, 0, []
    for attempt in store.attempts(name):
        log, start, last = text_of(attempt / "log"), start_of(attempt), 0
        # A line of the log has no time, but its runs and its rate give one.
        for count, features, rate in PROGRESS.findall(log):
            last = int(count) // int(rate) if int(rate) else 0
            points.append(Point(start - origin + last, int(features)))
        runs += runs_in(log)
        seconds += int(text_of(attempt / "ended") or start + last) - start
    growth: list[Point] = []
    for point in sorted(points, key=lambda point: (point.second, -point.features)):
        if not growth or point.features > growth[-1].features:
            growth.append(point)
    totals = counts_of(store.attempts(name)).totals
    return TargetSummary(
        name, runs, seconds, round(runs / max(seconds, 1)), totals["commands"], totals["refused"],
        played_share=totals["played"] / totals["inputs"] if totals["inputs"] else None,
        corpus=len(files_under(store.kit(name) / "corpus")), growth=growth)


def summarise(store: Store, targets: list[Target], findings: list[Finding], started: int,
              workers: int) -> Summary:
    origin = min([started, *map(start_of, store.attempts())])
    summaries = [summarise_target(store, target.name, origin) for target in targets]
    games = {game: counts_of([attempt for target in targets if target.folder == game
                              for attempt in store.attempts(target.name)])
             for game in sorted({target.folder for target in targets})}
    failed = len(store.jobs_left())
    profiles = [path for path in store.run.glob("merged/*.profraw") if path.stat().st_size]
    return Summary(
        format=1, clean=not findings and not failed, findings=findings, workers=workers,
        started=time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(origin)),
        seconds=int(time.time()) - origin, first_seed=store.plan()[0].seed,
        jobs={"planned": len(store.plan()), "failed": failed},
        hosts=[{"host": host, "jobs": count}
               for host, count in sorted(Counter(store.hosts_by_job().values()).items())],
        runs=sum(summary.runs for summary in summaries), targets=summaries,
        events=[{"game": game, "rule": counts.rule_of[name], "name": name, "count": count}
                for game, counts in games.items() for name, count in counts.events.items()],
        coverage=measure(profiles, store.folder / "coverage.profdata",
                         f"build/coverage/bin/{targets[0].name}"))
