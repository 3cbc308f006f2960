"""Shares a campaign's time out as seeded jobs, in short rounds so that finds are soon shared."""

import math
from typing import NamedTuple

SHORTEST_ROUND = 20
LONGEST_ROUND = 600
USUAL_ROUNDS = 20
LARGEST_SEED = 2**31 - 1


class Job(NamedTuple):
    name: str
    target: str
    seconds: int
    seed: int
    may_wait: int  # 1 if it gives way to the clock


def plan_jobs(weights: dict[str, int], seconds: int, workers: int, run: str,
              seed: int) -> list[Job]:
    """However late it is, every target and every worker gets a job."""
    longest = min(seconds, max(SHORTEST_ROUND, seconds / USUAL_ROUNDS), LONGEST_ROUND)
    share = seconds * workers / sum(weights.values())
    rounds = math.ceil(share * max(weights.values()) / longest)
    if len(weights) == 1:
        rounds = math.ceil(rounds / workers) * workers
    jobs = []
    owed = 0.0
    for index, target in enumerate(sorted(weights, key=lambda name: -weights[name]) * rounds):
        # What one job gains or loses by rounding goes to the next, so many short ones fit too.
        owed += share * weights[target] / rounds
        length = max(1, int(owed + 0.5))
        owed -= length
        jobs.append(Job(f"{run}-{index + 1}", target, length, (seed + index - 1) % LARGEST_SEED + 1,
                        int(index >= max(len(weights), workers))))
    return jobs
